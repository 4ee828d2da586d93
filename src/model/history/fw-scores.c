/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/history/fw-scores.h"

#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"

/* In a sandbox every write rewrites the settings file, which is too slow for each move. */
#define WRITE_DELAY_MS 400

static const char *const keys[FW_N_BESTS] = { "best-scores", "best-times", "fewest-extra-moves" };

struct _FwScores
{
  GObject parent_instance;

  GSettings    *settings;
  GSignalGroup *game_signals;
  char         *category;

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

static gboolean
is_better (FwBest  which,
           guint64 value,
           guint64 other)
{
  return which == FW_BEST_SCORE ? value > other : value < other;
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

static void
game_moved_cb (FwScores     *self,
               const FwMove *move,
               FwGame       *game)
{
  forget_news (self);

  if (!move->is_live || !fw_record_is_ranked (fw_game_get_record (game)))
    return;

  if (FW_IS_TILES_GAME (game))
    {
      guint64 score = fw_tiles_game_get_score (FW_TILES_GAME (game));

      if (score > 0)
        submit (self, FW_BEST_SCORE, score);
    }
  else if (fw_game_get_status (game) & FW_STATUS_WON)
    {
      guint shortest = fw_maze_get_shortest (fw_maze_game_get_maze (FW_MAZE_GAME (game)));

      submit (self, FW_BEST_TIME, fw_game_get_elapsed (game));
      submit (self, FW_BEST_EXTRA_MOVES, fw_game_get_move_count (game) - shortest);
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
  g_return_if_fail (FW_IS_SCORES (self));

  fw_scores_flush (self);
  forget_news (self);

  g_free (self->category);
  self->category = fw_rules_to_category (&fw_game_get_setup (game)->rules);
  g_signal_group_set_target (self->game_signals, game);
  notify_best_score (self);
}

gboolean
fw_scores_get_best (FwScores *self,
                    FwBest    which,
                    guint64  *value)
{
  g_autoptr (GVariant) table = g_settings_get_value (self->settings, keys[which]);
  gboolean found = self->category != NULL && g_variant_lookup (table, self->category, "t", value);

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

static void
write_best (FwScores *self,
            FwBest    which,
            guint64   best)
{
  g_autoptr (GVariant) table = g_settings_get_value (self->settings, keys[which]);
  GVariantBuilder builder;
  GVariantIter    iter;
  const char     *category;
  guint64         value;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{st}"));
  g_variant_iter_init (&iter, table);
  while (g_variant_iter_next (&iter, "{&st}", &category, &value))
    {
      if (!g_str_equal (category, self->category))
        g_variant_builder_add (&builder, "{st}", category, value);
    }

  g_variant_builder_add (&builder, "{st}", self->category, best);
  g_settings_set_value (self->settings, keys[which], g_variant_builder_end (&builder));
}

void
fw_scores_flush (FwScores *self)
{
  g_clear_handle_id (&self->timer_id, g_source_remove);

  for (FwBest which = 0; which < FW_N_BESTS; which++)
    {
      guint64 best;

      if (self->bests[which].is_pending && fw_scores_get_best (self, which, &best))
        write_best (self, which, best);
      self->bests[which].is_pending = FALSE;
    }
}
