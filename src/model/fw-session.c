/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which game is on show, and its clock. The ways to change it are in fw-session-doors.c. */

#include "model/fw-session-private.h"

#include "model/fw-object.h"
#include "model/fw-recent.h"
#include "model/store/fw-attempts.h"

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
  PROBLEM,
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
problem_cb (FwSession  *self,
            const char *text)
{
  g_signal_emit (self, signals[PROBLEM], 0, text);
}

/* What the player has seen in a later attempt at a maze is a hint for the first. */
static void
charge_first_attempt (FwSession *self)
{
  const FwRecord *left = fw_game_get_record (self->game);
  g_autoptr (GPtrArray) games = NULL;

  if (!fw_record_is_attempt (left))
    return;

  games = fw_save_slots_list_games (self->slots, FALSE);
  for (guint i = 0; i < games->len; i++)
    {
      FwGame         *game = games->pdata[i];
      const FwRecord *record = fw_game_get_record (game);

      if (game != self->game && fw_attempts_are_of_one_maze (&left->setup, &record->setup) &&
          fw_record_is_ranked (record) && !(fw_game_get_status (game) & FW_STATUS_OVER))
        fw_game_count_hint (game);
    }
}

static void
leave_game (FwSession *self)
{
  if (self->game == NULL)
    return;

  fw_game_set_paused (self->game, TRUE);
  charge_first_attempt (self);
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
                  FwSaveSlot *slot,
                  gboolean    is_side,
                  FwChange    change)
{
  FwGame  *game = fw_save_slot_get_game (slot, FW_ROLE_CURRENT);
  gboolean was_loading = fw_session_get_loading (self);

  g_assert (game != NULL);

  forget_request (self);
  if (game == self->game && !was_loading)
    return;

  leave_game (self);
  self->slot = slot;
  self->is_in_side_slot = is_side;
  self->game = g_object_ref (game);
  g_signal_connect_swapped (game, "notify::can-undo", G_CALLBACK (notify_can_undo), self);
  g_debug ("Showing a game of origin %s%s",
           fw_origin_get_rights (fw_game_get_record (game)->origin)->name, is_side ? ", aside" : "");

  if (!is_side)
    {
      fw_save_slots_clear_side (self->slots);
      fw_recent_remember (self->settings, fw_game_get_setup (game));
    }

  /* Before anyone else connects, so that a move's records are known to all who hear of it. */
  fw_scores_set_game (self->scores, game);

  fw_session_set_paused (self, FALSE);
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
  if (was_loading)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
  notify_can_undo (self);
  g_signal_emit (self, signals[GAME_CHANGED], 0, change);
}

void
fw_session_request (FwSession       *self,
                    const FwRequest *request)
{
  FwRequest copy = *request; /* It may be the one that is waiting. */
  g_autoptr (FwGame) game = copy.game != NULL ? g_object_ref (copy.game) : NULL;
  FwSaveSlot *slot = fw_save_slots_open (self->slots, copy.is_for_side ? NULL : &copy.setup.rules);

  if (slot != NULL)
    {
      copy.run (self, slot, &copy);
      return;
    }

  forget_request (self);
  self->waiting = copy;
  self->waiting.game = g_steal_pointer (&game);
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LOADING]);
  notify_can_undo (self);
}

static void
loaded_cb (FwSession *self)
{
  if (fw_session_get_loading (self))
    fw_session_request (self, &self->waiting);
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
  if (self->slots != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->slots, self);
      fw_save_slots_flush (self->slots);
    }

  g_clear_object (&self->slots);
  g_clear_object (&self->scores);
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
  signals[PROBLEM] = fw_signal_new ("problem", klass, G_TYPE_STRING);
}

static void
fw_session_init (FwSession *self)
{
  self->slots = fw_save_slots_new ();
  g_signal_connect_swapped (self->slots, "loaded", G_CALLBACK (loaded_cb), self);
  g_signal_connect_swapped (self->slots, "deleted", G_CALLBACK (notify_can_undo), self);
  g_signal_connect_swapped (self->slots, "problem", G_CALLBACK (problem_cb), self);
  g_signal_connect_swapped (self->slots, "error-changed", G_CALLBACK (notify_save_error), self);
}

FwSession *
fw_session_new (GSettings *settings)
{
  FwSession *self = g_object_new (FW_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->scores = fw_scores_new (settings);
  fw_preferred_rules_init (&self->preferred, settings);
  g_signal_connect_object (settings, "changed", G_CALLBACK (setting_changed_cb), self,
                           G_CONNECT_SWAPPED);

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

FwSaveSlots *
fw_session_get_slots (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return self->slots;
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

/* The first release kept the coach's copy in the player's slot, and it may still be there. */
gboolean
fw_session_shows_side_game (FwSession *self)
{
  return self->game != NULL && !fw_session_get_loading (self) &&
         (self->is_in_side_slot || fw_game_get_record (self->game)->origin == FW_ORIGIN_AUTOPLAY);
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
  return self->game != NULL && !fw_session_get_loading (self) &&
         (fw_game_get_can_undo (self->game) ||
          (!fw_session_shows_side_game (self) && fw_session_can_restore (self)));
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
  update_clock (self);
}

const char *
fw_session_get_save_error (FwSession *self)
{
  g_return_val_if_fail (FW_IS_SESSION (self), NULL);

  return fw_save_slots_get_error (self->slots);
}

void
fw_session_flush (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  fw_save_slots_flush (self->slots);
  fw_scores_flush (self->scores);
}
