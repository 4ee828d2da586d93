/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which game is on show, and its clock. The files beside this one have the ways to another game, the
 * saving, and the counting of help. */

#include "model/fw-session-private.h"

#include "core/maze/fw-levels.h"
#include "model/fw-object.h"
#include "model/history/fw-daily.h"
#include "model/upgrade/fw-upgrade.h"

G_DEFINE_FINAL_TYPE (FwSession, fw_session, G_TYPE_OBJECT)

enum
{
  PROP_GAME = 1,
  PROP_LOADING,
  PROP_CAN_UNDO,
  PROP_PAUSED,
  PROP_SAVE_ERROR,
  N_PROPS
};

enum
{
  GAME_CHANGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint       signals[N_SIGNALS];

static void
notify_save_error (FwSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SAVE_ERROR]);
}

static void
notify_can_undo (FwSession *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
}

static void
update_clock (FwSession *self)
{
  if (self->game != NULL)
    fw_game_set_paused (self->game, self->paused || !self->visible || fw_session_get_loading (self));
}

static void
position_changed_cb (FwSession *self)
{
  self->has_helped = FALSE;
}

static void
leave_game (FwSession *self)
{
  if (self->game == NULL)
    return;

  fw_session_keep_game (self);
  fw_game_set_paused (self->game, TRUE);
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
}

static void
forget_request (FwSession *self)
{
  g_clear_object (&self->waiting.game);
  self->waiting.run = NULL;
}

void
fw_session_enter (FwSession  *self,
                  const FwId *id,
                  FwGame     *game,
                  FwStanding  standing,
                  FwChange    change)
{
  gboolean was_loading = fw_session_get_loading (self);
  FwId     new_id = *id; /* It may be the request's. */

  forget_request (self);
  g_hash_table_remove_all (self->unreadable);
  if (game == self->game && standing == self->standing && !was_loading)
    {
      /* Another window may have taken them. */
      fw_session_take_places (self);
      return;
    }

  g_object_ref (game);
  leave_game (self);
  self->game = game;
  self->id = new_id;
  self->standing = standing;
  self->has_helped = self->is_coach_playing = FALSE;
  g_debug ("Showing a game of origin %s%s", fw_origin_get_rights (fw_game_get_record (game)->origin)->name,
           standing != FW_STANDING_OWN ? ", aside" : "");

  /* Before anyone else connects, so that all that a move earns is known to those who hear of it. */
  fw_scores_set_game (self->scores, game);
  fw_session_follow_game (self);
  fw_session_charge_sights (self);
  g_signal_connect_swapped (game, "notify::move-count", G_CALLBACK (position_changed_cb), self);
  g_signal_connect_swapped (game, "notify::can-undo", G_CALLBACK (notify_can_undo), self);

  fw_session_set_paused (self, FALSE);
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
  if (was_loading)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
  notify_can_undo (self);
  g_signal_emit (self, signals[GAME_CHANGED], 0, change);
}

void
fw_session_wait (FwSession       *self,
                 const FwRequest *request)
{
  FwRequest copy = *request;

  if (copy.game != NULL)
    g_object_ref (copy.game);

  forget_request (self);
  self->waiting = copy;
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
  notify_can_undo (self);
}

void
fw_session_request (FwSession       *self,
                    const FwRequest *request)
{
  FwRequest     copy = *request; /* It may be the one that is waiting. */
  G_GNUC_UNUSED g_autoptr (FwGame) game = copy.game != NULL ? g_object_ref (copy.game) : NULL;

  if (!fw_store_is_ready (self->store))
    {
      fw_session_wait (self, &copy);
      return;
    }

  fw_store_catch_up (self->store);
  copy.run (self, &copy);
}

static void
reloaded_cb (FwSession *self)
{
  if (self->game == NULL && fw_session_get_loading (self))
    fw_session_request (self, &self->waiting);
  else
    notify_can_undo (self);
}

static void
renamed_cb (FwSession  *self,
            const FwId *ids)
{
  if (!fw_id_equal (&self->id, &ids[0]))
    return;

  self->id = ids[1];
  fw_session_save_game (self);
}

static void
setting_changed_cb (FwSession  *self,
                    const char *key)
{
  FwRule rule;

  if (fw_preferred_rules_follow (&self->preferred, self->settings, key, &rule) &&
      self->game != NULL && fw_session_get_rules (self)->kind == fw_rule_get_kind (rule))
    fw_session_apply_rules (self);
}

static void
fw_session_get_property (GObject    *object,
                         guint       prop_id,
                         GValue     *value,
                         GParamSpec *pspec)
{
  FwSession *self = FW_SESSION (object);

  switch (prop_id)
    {
    case PROP_GAME:
      g_value_set_object (value, self->game);
      break;
    case PROP_LOADING:
      g_value_set_boolean (value, fw_session_get_loading (self));
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, fw_session_get_can_undo (self));
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, self->paused);
      break;
    case PROP_SAVE_ERROR:
      g_value_set_string (value, fw_session_get_save_error (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_session_set_property (GObject      *object,
                         guint         prop_id,
                         const GValue *value,
                         GParamSpec   *pspec)
{
  if (prop_id == PROP_PAUSED)
    fw_session_set_paused (FW_SESSION (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_session_dispose (GObject *object)
{
  FwSession *self = FW_SESSION (object);

  leave_game (self);
  forget_request (self);
  if (self->store != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->store, self);
      fw_session_flush (self);
    }

  g_clear_pointer (&self->unreadable, g_hash_table_unref);
  g_clear_object (&self->scores);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (fw_session_parent_class)->dispose (object);
}

static void
fw_session_class_init (FwSessionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags   readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fw_session_get_property;
  object_class->set_property = fw_session_set_property;
  object_class->dispose = fw_session_dispose;

  properties[PROP_GAME] = g_param_spec_object ("game", NULL, NULL, FW_TYPE_GAME, readable);
  properties[PROP_LOADING] = g_param_spec_boolean ("loading", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  properties[PROP_PAUSED] = g_param_spec_boolean (
      "paused", NULL, NULL, FALSE, readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_SAVE_ERROR] = g_param_spec_string ("save-error", NULL, NULL, NULL, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[GAME_CHANGED] = fw_signal_new ("game-changed", klass, G_TYPE_UINT);
}

static void
fw_session_init (FwSession *self)
{
  self->unreadable = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

FwSession *
fw_session_new (GSettings *settings)
{
  FwSession *self = g_object_new (FW_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->store = fw_store_new (settings);
  self->database = fw_store_get_database (self->store);
  self->held = fw_store_get_held (self->store);
  self->scores = fw_scores_new (self->store, settings);
  fw_upgrade_settings (settings);
  fw_preferred_rules_init (&self->preferred, settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (setting_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->store, "reloaded", G_CALLBACK (reloaded_cb), self);
  g_signal_connect_swapped (self->store, "edited", G_CALLBACK (notify_can_undo), self);
  g_signal_connect_swapped (self->store, "renamed", G_CALLBACK (renamed_cb), self);
  g_signal_connect_swapped (self->store, "notify::error", G_CALLBACK (notify_save_error), self);

  return self;
}

GSettings *
fw_session_get_settings (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return self->settings;
}

FwScores *
fw_session_get_scores (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return self->scores;
}

FwGame *
fw_session_get_game (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return self->game;
}

const FwId *
fw_session_get_id (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return &self->id;
}

FwStore *
fw_session_get_store (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return self->store;
}

FwDatabase *
fw_session_get_database (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return self->database;
}

const FwRules *
fw_session_get_rules (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return fw_session_get_loading (self) ? &self->waiting.setup.rules
                                       : &fw_game_get_setup (self->game)->rules;
}

gboolean
fw_session_get_loading (FwSession *self)
{
  return self->waiting.run != NULL;
}

gboolean
fw_session_shows_side_game (FwSession *self)
{
  return self->game != NULL && !fw_session_get_loading (self) && self->standing != FW_STANDING_OWN;
}

gboolean
fw_session_shows_daily_game (FwSession *self)
{
  const FwRecord *record = fw_session_shows_side_game (self) ? fw_game_get_record (self->game) : NULL;

  return record != NULL && self->standing == FW_STANDING_ASIDE && fw_daily_is_setup (&record->setup) &&
         (record->origin == FW_ORIGIN_DAILY || record->origin == FW_ORIGIN_PRACTICE);
}

gboolean
fw_session_shows_level (FwSession *self,
                        guint     *level)
{
  const FwRecord *record = fw_session_shows_side_game (self) ? fw_game_get_record (self->game) : NULL;
  guint           unused;

  return record != NULL && record->origin != FW_ORIGIN_SHARED && !fw_record_is_copy (record) &&
         fw_level_find (&record->setup, level != NULL ? level : &unused);
}

void
fw_session_undo (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (!fw_session_get_can_undo (self))
    return;

  fw_session_set_paused (self, FALSE);
  if (!fw_game_undo (self->game))
    fw_session_restore (self);
}

gboolean
fw_session_get_can_undo (FwSession *self)
{
  if (self->game == NULL || fw_session_get_loading (self))
    return FALSE;
  if (fw_game_get_can_undo (self->game))
    return TRUE;
  if (self->standing == FW_STANDING_OWN)
    return fw_session_can_restore (self);

  return self->standing == FW_STANDING_ASIDE &&
         fw_record_get_length (fw_game_get_record (self->game)) <= FW_FRESH_MOVES;
}

gboolean
fw_session_get_paused (FwSession *self)
{
  return self->paused;
}

void
fw_session_set_paused (FwSession *self,
                       gboolean   paused)
{
  if (self->paused == !!paused)
    return;

  self->paused = !!paused;
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
}

void
fw_session_set_visible (FwSession *self,
                        gboolean   visible)
{
  self->visible = visible;
  fw_store_catch_up (self->store);
  if (visible)
    fw_session_charge_sights (self);

  update_clock (self);
}

const char *
fw_session_get_save_error (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return fw_store_get_error (self->store) != NULL ? fw_store_get_error (self->store)->message : NULL;
}

void
fw_session_note_absence (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  fw_scores_write_settings (self->scores);
}

void
fw_session_save_async (FwSession          *self,
                       GAsyncReadyCallback callback,
                       gpointer            user_data)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (self->game != NULL)
    fw_session_keep_game (self);

  fw_store_save_async (self->store, NULL, callback, user_data);
}

void
fw_session_flush (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  if (self->game != NULL)
    fw_session_keep_game (self);

  fw_store_flush (self->store);
  fw_scores_write_settings (self->scores);
}
