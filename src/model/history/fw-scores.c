/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The player's records. Each move of the game on show is offered as a record, and what the settings
 * had before counts too. This file also knows which records that game has newly set, so that they
 * can be cheered. */

#include "model/history/fw-scores.h"

#include "model/fw-object.h"
#include "model/game/fw-tiles-game.h"

#define FIRST_CHEERED_RANK 8

struct _FwScores
{
  GObject parent_instance;

  FwStore      *store;
  GSettings    *settings;
  GSignalGroup *game_signals;
  char         *category;
  gboolean      has_led; /* the game has had the best score, and so cannot pass it */
  gboolean      is_new[FW_N_BESTS];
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
look_up (FwScores   *self,
         FwBest      which,
         const char *name,
         guint64    *value)
{
  g_autoptr (GVariant) table = g_settings_get_value (self->settings, fw_best_get_key (which));
  gboolean is_shown = fw_records_get (fw_store_get_database (self->store), which, name, value);
  guint64  kept;

  if (!g_variant_lookup (table, name, "t", &kept))
    return is_shown;

  if (!is_shown || fw_best_is_better (which, kept, *value))
    *value = kept;

  return TRUE;
}

static void
notify_best_score (FwScores *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BEST_SCORE]);
}

static void
forget_news (FwScores *self)
{
  memset (self->is_new, 0, sizeof self->is_new);
}

/* Returns whether @value is a new record. */
static gboolean
offer (FwScores   *self,
       FwBest      which,
       const char *name,
       guint64     value)
{
  guint64  best;
  gboolean is_new = !look_up (self, which, name, &best) || fw_best_is_better (which, value, best);

  /* Also if it is not, for the day on which the data folder is moved without the settings. */
  fw_records_offer (fw_store_get_database (self->store), which, name, value);

  return is_new;
}

static char *
name_milestone (const FwRules *rules,
                guint          rank)
{
  g_autofree char *category = fw_rules_to_category (rules);

  return g_strdup_printf ("%s/%" G_GUINT64_FORMAT, category, fw_rank_to_value (rank));
}

static void
note_tile (FwScores      *self,
           FwTilesGame   *game,
           const FwTrace *trace)
{
  const FwRecord  *record = fw_game_get_record (FW_GAME (game));
  guint            rank = fw_board_get_highest_rank (fw_tiles_game_get_board (game));
  g_autofree char *name = NULL;
  guint64          unaided;

  if (rank <= fw_board_get_highest_rank (&trace->before))
    return;

  name = name_milestone (&record->setup.rules, rank);
  if (rank >= FW_FIRST_MILESTONE_RANK && fw_records_measure (FW_GAME (game), FW_BEST_UNAIDED, &unaided))
    offer (self, FW_BEST_MILESTONE, name, record->elapsed);

  if (self->is_new[FW_BEST_TILE] && rank >= FIRST_CHEERED_RANK)
    g_signal_emit (self, surpassed_signal, 0, FW_BEST_TILE);
}

/* Only a best score that another game has set can be passed. */
static void
note_best_score (FwScores *self,
                 gboolean  had_any)
{
  gboolean passes = had_any && !self->has_led;

  self->has_led = TRUE;
  notify_best_score (self);
  if (passes)
    g_signal_emit (self, surpassed_signal, 0, FW_BEST_SCORE);
}

static void
game_moved_cb (FwScores     *self,
               const FwMove *move,
               FwGame       *game)
{
  gboolean had_best_score = self->is_new[FW_BEST_SCORE];
  gboolean had_any;
  guint64  value;

  forget_news (self);
  if (!move->is_live)
    return;

  had_any = fw_scores_get_best (self, FW_BEST_SCORE, &value);
  for (FwBest which = 0; which < FW_N_BESTS; which++)
    {
      if (fw_records_measure (game, which, &value))
        self->is_new[which] = offer (self, which, self->category, value);
    }

  if (!FW_IS_TILES_GAME (game) || !fw_records_measure (game, FW_BEST_SCORE, &value))
    return;

  note_tile (self, FW_TILES_GAME (game), move->trace);
  if (self->is_new[FW_BEST_SCORE])
    note_best_score (self, had_any);

  /* The move that ends a game often merges nothing, and its score is the new best all the same. */
  self->is_new[FW_BEST_SCORE] |= had_best_score;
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

  g_clear_object (&self->game_signals);
  g_clear_object (&self->store);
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
fw_scores_new (FwStore   *store,
               GSettings *settings)
{
  FwScores *self = g_object_new (FW_TYPE_SCORES, NULL);

  self->store = g_object_ref (store);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::best-scores", G_CALLBACK (notify_best_score), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (store, "reloaded", G_CALLBACK (notify_best_score), self, G_CONNECT_SWAPPED);

  return self;
}

void
fw_scores_set_game (FwScores *self,
                    FwGame   *game)
{
  guint64 best, score;

  g_return_if_fail (FW_IS_SCORES (self));

  forget_news (self);
  g_free (self->category);
  self->category = fw_rules_to_category (&fw_game_get_setup (game)->rules);
  g_signal_group_set_target (self->game_signals, game);
  self->has_led = fw_records_measure (game, FW_BEST_SCORE, &score) &&
                  fw_scores_get_best (self, FW_BEST_SCORE, &best) && score >= best;
  notify_best_score (self);
}

gboolean
fw_scores_get_best (FwScores *self,
                    FwBest    which,
                    guint64  *value)
{
  return self->category != NULL && look_up (self, which, self->category, value);
}

gboolean
fw_scores_is_new (FwScores *self,
                  FwBest    which)
{
  return self->is_new[which];
}

gboolean
fw_scores_look_up (FwScores      *self,
                   const FwRules *rules,
                   FwBest         which,
                   guint64       *value)
{
  g_autofree char *category = fw_rules_to_category (rules);

  return look_up (self, which, category, value);
}

gboolean
fw_scores_look_up_milestone (FwScores      *self,
                             const FwRules *rules,
                             guint          rank,
                             guint64       *milliseconds)
{
  g_autofree char *name = name_milestone (rules, rank);

  return look_up (self, FW_BEST_MILESTONE, name, milliseconds);
}

gboolean
fw_scores_look_up_best (FwScores      *self,
                        const FwRules *rules,
                        guint64       *value)
{
  FwBest timed = fw_rules_go_by_par (rules) ? FW_BEST_PACE : FW_BEST_TIME;

  return fw_scores_look_up (self, rules, rules->kind == FW_KIND_MAZE ? timed : FW_BEST_SCORE, value);
}

gboolean
fw_scores_have_any (FwScores *self)
{
  g_autoptr (GVariant) table = g_settings_get_value (self->settings, fw_best_get_key (FW_BEST_SCORE));
  g_autoptr (FwRows) rows = fw_records_list (fw_store_get_database (self->store), FW_BEST_SCORE);

  return g_variant_n_children (table) > 0 || fw_rows_next (rows);
}

/* @table with @value for @name. */
static GVariant *
replace_entry (GVariant   *table,
               const char *name,
               guint64     value)
{
  GVariantBuilder builder = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a{st}"));
  GVariantIter    iter;
  const char     *other;
  guint64         other_value;

  g_variant_iter_init (&iter, table);
  while (g_variant_iter_next (&iter, "{&st}", &other, &other_value))
    {
      if (!g_str_equal (other, name))
        g_variant_builder_add (&builder, "{st}", other, other_value);
    }

  g_variant_builder_add (&builder, "{st}", name, value);

  return g_variant_builder_end (&builder);
}

void
fw_scores_write_settings (FwScores *self)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_autoptr (GObject) backend = NULL;
  g_autoptr (GSettings) delayed = NULL;

  g_return_if_fail (FW_IS_SCORES (self));

  /* Settings that are once delayed stay so, and the preferences must not be. */
  g_object_get (self->settings, "settings-schema", &schema, "backend", &backend, NULL);
  delayed = g_settings_new_full (schema, (GSettingsBackend *) backend, NULL);
  g_settings_delay (delayed);

  for (FwBest which = 0; which < FW_N_BESTS; which++)
    {
      g_autoptr (FwRows) rows = fw_records_list (fw_store_get_database (self->store), which);

      while (fw_rows_next (rows))
        {
          g_autoptr (GVariant) table = g_settings_get_value (delayed, fw_best_get_key (which));
          const char *name = fw_rows_take_text (rows);
          guint64     value = fw_rows_take_number (rows, G_MAXINT64);
          guint64     kept;

          if (!g_variant_lookup (table, name, "t", &kept) || fw_best_is_better (which, value, kept))
            g_settings_set_value (delayed, fw_best_get_key (which), replace_entry (table, name, value));
        }
    }

  g_settings_apply (delayed);
}
