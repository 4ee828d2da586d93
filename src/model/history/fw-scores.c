/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-scores.h"

#include "model/fw-object.h"
#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

/* In a sandbox every write rewrites the settings file, which is too slow for each move. */
#define WRITE_DELAY_MS 400

#define FIRST_CHEERED_RANK 8
#define MILESTONES_KEY "fastest-tiles"

static const char *const keys[FW_N_BESTS] = {
  [FW_BEST_SCORE] = "best-scores",
  [FW_BEST_TIME] = "best-times",
  [FW_BEST_EXTRA_MOVES] = "fewest-extra-moves",
  [FW_BEST_UNAIDED] = "best-unaided-scores",
  [FW_BEST_TILE] = "highest-tiles",
  [FW_BEST_PACE] = "best-times", /* a category has times or paces, never both */
  [FW_BEST_EXTRA_SHARE] = "fewest-extra-moves",
};

struct _FwScores
{
  GObject parent_instance;

  GSettings    *settings;
  GSignalGroup *game_signals;
  char         *category;
  gboolean      leads; /* the game has had the best score, or there is none to pass */

  struct
  {
    guint64  value;
    gboolean is_pending;
    gboolean is_new;
  } bests[FW_N_BESTS];
  guint timer_id;
};

G_DEFINE_FINAL_TYPE (FwScores, fw_scores, G_TYPE_OBJECT)

enum
{
  PROP_BEST_SCORE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint       surpassed_signal;

static gboolean
read_entry (FwScores   *self,
            const char *key,
            const char *name,
            guint64    *value)
{
  g_autoptr (GVariant) table = g_settings_get_value (self->settings, key);

  return g_variant_lookup (table, name, "t", value);
}

static void
write_entry (FwScores   *self,
             const char *key,
             const char *name,
             guint64     best)
{
  g_autoptr (GVariant) table = g_settings_get_value (self->settings, key);
  GVariantBuilder builder;
  GVariantIter    iter;
  const char     *other;
  guint64         value;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{st}"));
  g_variant_iter_init (&iter, table);
  while (g_variant_iter_next (&iter, "{&st}", &other, &value))
    {
      if (!g_str_equal (other, name))
        g_variant_builder_add (&builder, "{st}", other, value);
    }

  g_variant_builder_add (&builder, "{st}", name, best);
  g_settings_set_value (self->settings, key, g_variant_builder_end (&builder));
}

static gboolean
is_better (FwBest  which,
           guint64 value,
           guint64 other)
{
  return which == FW_BEST_TIME || which == FW_BEST_EXTRA_MOVES || which == FW_BEST_PACE ||
                 which == FW_BEST_EXTRA_SHARE
             ? value < other
             : value > other;
}

static void
notify_best_score (FwScores *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST_SCORE]);
}

static void
timer_cb (gpointer data)
{
  FwScores *self = data;

  self->timer_id = 0;
  fw_scores_flush (self);
}

static void
submit (FwScores *self,
        FwBest    which,
        guint64   value)
{
  guint64 best;

  if (fw_scores_get_best (self, which, &best) && !is_better (which, value, best))
    return;

  self->bests[which].value = value;
  self->bests[which].is_pending = TRUE;
  self->bests[which].is_new = TRUE;

  if (self->timer_id == 0)
    self->timer_id = g_timeout_add_once (WRITE_DELAY_MS, timer_cb, self);
  if (which == FW_BEST_SCORE)
    notify_best_score (self);
}

static void
forget_news (FwScores *self)
{
  for (FwBest which = 0; which < FW_N_BESTS; which++)
    self->bests[which].is_new = FALSE;
}

static char *
name_milestone (const FwRules *rules,
                guint          rank)
{
  g_autofree char *category = fw_rules_to_category (rules);

  return g_strdup_printf ("%s/%" G_GUINT64_FORMAT, category, fw_rank_to_value (rank));
}

/* The first release kept no highest tile. A tile of rank n takes at least (n - 2) × 2^n points, so
 * whatever is above this was certainly never made. */
static guint64
get_highest_possible_tile (guint64 best_score)
{
  guint rank = 2;

  while (rank + 1 < FW_N_RANKS && (rank - 1) * fw_rank_to_value (rank + 1) <= best_score)
    rank++;

  return fw_rank_to_value (rank);
}

/* The game has just made its first tile of @rank. */
static void
submit_tile (FwScores *self,
             FwGame   *game,
             guint     rank)
{
  const FwRecord  *record = fw_game_get_record (game);
  g_autofree char *name = name_milestone (&record->setup.rules, rank);
  guint64          fastest;

  submit (self, FW_BEST_TILE, fw_rank_to_value (rank));

  if (rank >= FW_FIRST_MILESTONE_RANK && record->undos == 0 && record->hints == 0 &&
      (!read_entry (self, MILESTONES_KEY, name, &fastest) || record->elapsed < fastest))
    write_entry (self, MILESTONES_KEY, name, record->elapsed);

  if (self->bests[FW_BEST_TILE].is_new && rank >= FIRST_CHEERED_RANK)
    g_signal_emit (self, surpassed_signal, 0, FW_BEST_TILE);
}

static void
submit_tiles_move (FwScores      *self,
                   FwTilesGame   *game,
                   const FwTrace *trace)
{
  const FwRecord *record = fw_game_get_record (FW_GAME (game));
  guint64         score = fw_tiles_game_get_score (game);
  guint           rank = fw_board_get_highest_rank (fw_tiles_game_get_board (game));
  guint64         best, tile;

  if (score == 0)
    return;

  if (!fw_scores_get_best (self, FW_BEST_TILE, &tile) &&
      fw_scores_get_best (self, FW_BEST_SCORE, &best))
    write_entry (self, keys[FW_BEST_TILE], self->category, get_highest_possible_tile (best));

  if (rank > fw_board_get_highest_rank (&trace->before) ||
      !fw_scores_get_best (self, FW_BEST_TILE, &tile))
    submit_tile (self, FW_GAME (game), rank);
  if (record->undos == 0 && record->hints == 0)
    submit (self, FW_BEST_UNAIDED, score);

  submit (self, FW_BEST_SCORE, score);
  if (self->bests[FW_BEST_SCORE].is_new && !self->leads)
    {
      self->leads = TRUE;
      g_signal_emit (self, surpassed_signal, 0, FW_BEST_SCORE);
    }
}

static void
submit_maze (FwScores   *self,
             FwMazeGame *game)
{
  const FwRecord *record = fw_game_get_record (FW_GAME (game));
  guint           par = fw_maze_get_shortest (fw_maze_game_get_maze (game));
  guint64         n_extra = fw_record_count_moves_made (record) - par;

  if (fw_rules_go_by_par (&record->setup.rules))
    {
      submit (self, FW_BEST_PACE, fw_maze_game_get_pace (game));
      submit (self, FW_BEST_EXTRA_SHARE, (n_extra * 1000 + par - 1) / par);
    }
  else
    {
      submit (self, FW_BEST_TIME, record->elapsed);
      submit (self, FW_BEST_EXTRA_MOVES, n_extra);
    }
}

static void
game_moved_cb (FwScores     *self,
               const FwMove *move,
               FwGame       *game)
{
  gboolean had_best_score = self->bests[FW_BEST_SCORE].is_new;

  /* The move that ends a game often merges nothing, and its score is the new best all the same. */
  forget_news (self);
  self->bests[FW_BEST_SCORE].is_new = had_best_score && move->is_live;

  if (!move->is_live || !fw_record_is_ranked (fw_game_get_record (game)))
    return;

  if (FW_IS_TILES_GAME (game))
    {
      submit_tiles_move (self, FW_TILES_GAME (game), move->trace);
    }
  else if (fw_game_get_status (game) & FW_STATUS_WON)
    {
      submit_maze (self, FW_MAZE_GAME (game));
    }
}

static void
fw_scores_get_property (GObject    *object,
                        guint       prop_id,
                        GValue     *value,
                        GParamSpec *pspec)
{
  guint64 best;

  if (prop_id == PROP_BEST_SCORE)
    g_value_set_uint64 (value,
                        fw_scores_get_best (FW_SCORES (object), FW_BEST_SCORE, &best) ? best : 0);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_scores_dispose (GObject *object)
{
  FwScores *self = FW_SCORES (object);

  fw_scores_flush (self);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->category, g_free);

  G_OBJECT_CLASS (fw_scores_parent_class)->dispose (object);
}

static void
fw_scores_class_init (FwScoresClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fw_scores_get_property;
  object_class->dispose = fw_scores_dispose;

  properties[PROP_BEST_SCORE] = g_param_spec_uint64 ("best-score", NULL, NULL, 0, G_MAXUINT64, 0,
                                                     G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  surpassed_signal = fw_signal_new ("surpassed", klass, G_TYPE_UINT);
}

static void
fw_scores_init (FwScores *self)
{
  self->game_signals = g_signal_group_new (FW_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (game_moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "reset", G_CALLBACK (forget_news), self);
}

FwScores *
fw_scores_new (GSettings *settings)
{
  FwScores *self = g_object_new (FW_TYPE_SCORES, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::best-scores", G_CALLBACK (notify_best_score), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
fw_scores_set_game (FwScores *self,
                    FwGame   *game)
{
  guint64 best;

  g_return_if_fail (FW_IS_SCORES (self));

  fw_scores_flush (self);
  forget_news (self);

  g_free (self->category);
  self->category = fw_rules_to_category (&fw_game_get_setup (game)->rules);
  g_signal_group_set_target (self->game_signals, game);
  self->leads = !FW_IS_TILES_GAME (game) || !fw_scores_get_best (self, FW_BEST_SCORE, &best) ||
                fw_tiles_game_get_score (FW_TILES_GAME (game)) >= best;
  notify_best_score (self);
}

gboolean
fw_scores_get_best (FwScores *self,
                    FwBest    which,
                    guint64  *value)
{
  gboolean found = self->category != NULL && read_entry (self, keys[which], self->category, value);

  /* Another process may have done better while ours waited. */
  if (!self->bests[which].is_pending ||
      (found && is_better (which, *value, self->bests[which].value)))
    return found;

  *value = self->bests[which].value;
  return TRUE;
}

gboolean
fw_scores_is_new (FwScores *self,
                  FwBest    which)
{
  return self->bests[which].is_new;
}

gboolean
fw_scores_look_up (FwScores      *self,
                   const FwRules *rules,
                   FwBest         which,
                   guint64       *value)
{
  g_autofree char *category = fw_rules_to_category (rules);

  fw_scores_flush (self);

  return read_entry (self, keys[which], category, value);
}

gboolean
fw_scores_look_up_milestone (FwScores      *self,
                             const FwRules *rules,
                             guint          rank,
                             guint64       *milliseconds)
{
  g_autofree char *name = name_milestone (rules, rank);

  return read_entry (self, MILESTONES_KEY, name, milliseconds);
}

static FwBest
get_main_best (const FwRules *rules)
{
  if (fw_rules_go_by_par (rules))
    return FW_BEST_PACE;

  return rules->kind == FW_KIND_MAZE ? FW_BEST_TIME : FW_BEST_SCORE;
}

gboolean
fw_scores_look_up_best (FwScores           *self,
                        const FwStatistics *statistics,
                        guint64            *value)
{
  *value = statistics->best;

  return fw_scores_look_up (self, &statistics->rules, get_main_best (&statistics->rules), value) ||
         statistics->has_best;
}

guint64
fw_scores_look_up_unaided (FwScores           *self,
                           const FwStatistics *statistics)
{
  guint64 unaided = 0;
  guint64 best;

  fw_scores_look_up (self, &statistics->rules, FW_BEST_UNAIDED, &unaided);
  fw_scores_look_up_best (self, statistics, &best);

  return MIN (MAX (unaided, statistics->best_unaided), best);
}

void
fw_scores_catch_up (FwScores           *self,
                    const FwStatistics *statistics)
{
  g_autofree char *category = fw_rules_to_category (&statistics->rules);
  FwBest           which = get_main_best (&statistics->rules);
  guint64          best;

  if (statistics->best > 0 && !fw_scores_look_up (self, &statistics->rules, which, &best))
    write_entry (self, keys[which], category, statistics->best);
}

void
fw_scores_flush (FwScores *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);

  for (FwBest which = 0; which < FW_N_BESTS; which++)
    {
      guint64 best;

      if (self->bests[which].is_pending && fw_scores_get_best (self, which, &best))
        write_entry (self, keys[which], self->category, best);
      self->bests[which].is_pending = FALSE;
    }
}
