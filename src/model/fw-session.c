/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fw-session.h"

#include "model/fw-object.h"
#include "model/fw-recent.h"
#include "model/store/fw-save-slot.h"

struct _FwSession
{
  GObject parent_instance;

  GSettings  *settings;
  FwScores   *scores;
  GHashTable *slots; /* by kind and size, loaded at first use */
  FwSaveSlot *slot;
  FwGame     *game;

  /* For new games: the preferences, unless a command line has overridden them since. */
  guint    fours;
  gboolean fog;

  gboolean paused;
  gboolean visible;
};

G_DEFINE_FINAL_TYPE (FwSession, fw_session, G_TYPE_OBJECT)

enum
{
  PROP_GAME = 1,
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
    fw_game_set_paused (self->game, self->paused || !self->visible);
}

static FwSaveSlot *
get_slot (FwSession *self,
          FwKind     kind,
          FwSize     size)
{
  gpointer         key = GUINT_TO_POINTER (kind << 16 | size.cols << 8 | size.rows);
  FwSaveSlot      *slot = g_hash_table_lookup (self->slots, key);
  g_autofree char *problem = NULL;

  if (slot != NULL)
    return slot;

  slot = fw_save_slot_new (kind, size, &problem);
  g_hash_table_insert (self->slots, key, slot);
  g_signal_connect_object (slot, "error-changed", G_CALLBACK (notify_save_error), self,
                           G_CONNECT_SWAPPED);
  if (problem != NULL)
    g_signal_emit (self, signals[PROBLEM], 0, problem);

  return slot;
}

static void
leave_game (FwSession *self)
{
  if (self->game == NULL)
    return;

  fw_game_set_paused (self->game, TRUE);
  g_signal_handlers_disconnect_by_data (self->game, self);
  g_clear_object (&self->game);
}

static void
enter_slot (FwSession  *self,
            FwSaveSlot *slot,
            FwChange    change)
{
  FwGame *game = fw_save_slot_get_game (slot);

  if (game == self->game)
    return;

  leave_game (self);
  self->slot = slot;
  self->game = g_object_ref (game);
  g_signal_connect_swapped (game, "notify::can-undo", G_CALLBACK (notify_can_undo), self);

  /* Before anyone else connects, so that a move's records are known to all who hear of it. */
  fw_scores_set_game (self->scores, game);
  fw_recent_remember (self->settings, fw_game_get_setup (game));

  fw_session_set_paused (self, FALSE);
  update_clock (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_GAME]);
  notify_can_undo (self);
  g_signal_emit (self, signals[GAME_CHANGED], 0, change);
}

static void
begin_random (FwSession *self,
              FwKind     kind,
              FwSize     size)
{
  FwSetup setup = fw_setup_default (kind, fw_seed_new_random ());

  setup.rules.size = size;
  if (kind == FW_KIND_TILES)
    setup.rules.fours = self->fours;
  else
    setup.rules.fog = self->fog;

  fw_session_begin (self, &setup);
}

static void
resume (FwSession *self,
        FwKind     kind,
        FwSize     size)
{
  FwSaveSlot *slot = get_slot (self, kind, size);

  if (fw_save_slot_get_game (slot) != NULL)
    enter_slot (self, slot, FW_CHANGE_RESUMED);
  else
    begin_random (self, kind, size);
}

static void
read_rule (FwSession *self,
           FwKind     kind)
{
  g_autofree char *fours = g_settings_get_string (self->settings, "fours");

  if (kind == FW_KIND_TILES)
    self->fours = g_ascii_strtoull (fours, NULL, 10);
  else
    self->fog = g_settings_get_boolean (self->settings, "fog");
}

/* A game that has not been touched takes a new rule at once. */
static void
apply_rules (FwSession *self)
{
  const FwRecord *record = fw_game_get_record (self->game);
  const FwSetup  *setup = &record->setup;

  if (record->origin == FW_ORIGIN_PLAY && !setup->has_board &&
      !fw_record_is_worth_keeping (record) &&
      (setup->rules.kind == FW_KIND_TILES ? setup->rules.fours != self->fours : setup->rules.fog != self->fog))
    fw_session_new_game (self);
}

static void
rule_changed_cb (FwSession  *self,
                 const char *key)
{
  FwKind kind = g_str_equal (key, "fog") ? FW_KIND_MAZE : FW_KIND_TILES;

  read_rule (self, kind);
  if (self->game != NULL && fw_game_get_setup (self->game)->rules.kind == kind)
    apply_rules (self);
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
  g_clear_pointer (&self->slots, g_hash_table_unref);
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
  self->slots = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
}

FwSession *
fw_session_new (GSettings *settings)
{
  FwSession *self = g_object_new (FW_TYPE_SESSION, NULL);

  self->settings = g_object_ref (settings);
  self->scores = fw_scores_new (settings);
  g_signal_connect_object (settings, "changed::fours", G_CALLBACK (rule_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::fog", G_CALLBACK (rule_changed_cb), self,
                           G_CONNECT_SWAPPED);
  read_rule (self, FW_KIND_TILES);
  read_rule (self, FW_KIND_MAZE);

  return self;
}

GSettings *
fw_session_get_settings (FwSession *self)
{
  return self->settings;
}

FwScores *
fw_session_get_scores (FwSession *self)
{
  return self->scores;
}

FwGame *
fw_session_get_game (FwSession *self)
{
  return self->game;
}

void
fw_session_launch (FwSession       *self,
                   const FwOptions *options)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  FwKind kind =
      fw_options_are_given (options) ? options->setup.rules.kind : fw_recent_get_kind (self->settings);

  if (options->rules[FW_RULE_FOURS] != NULL)
    self->fours = options->setup.rules.fours;
  self->fog |= options->fog;

  if (options->daily)
    fw_session_begin_daily (self, kind, now);
  else if (fw_options_begin_game (options))
    fw_session_begin (self, &options->setup);
  else
    resume (self, kind,
            options->size != NULL ? options->setup.rules.size
                                  : fw_recent_get_size (self->settings, kind));

  if (options->rules[FW_RULE_FOURS] != NULL || options->fog)
    apply_rules (self);
}

void
fw_session_switch (FwSession *self,
                   FwKind     kind)
{
  g_return_if_fail (FW_IS_SESSION (self));

  resume (self, kind, fw_recent_get_size (self->settings, kind));
}

void
fw_session_choose_size (FwSession *self,
                        FwSize     size)
{
  FwKind      kind = fw_game_get_setup (self->game)->rules.kind;
  FwSaveSlot *slot = get_slot (self, kind, size);
  FwGame     *waiting = fw_save_slot_get_game (slot);

  if (slot != self->slot && waiting != NULL &&
      fw_record_is_worth_keeping (fw_game_get_record (waiting)) &&
      !(fw_game_get_status (waiting) & FW_STATUS_OVER))
    enter_slot (self, slot, FW_CHANGE_RESUMED);
  else
    begin_random (self, kind, size);
}

void
fw_session_new_game (FwSession *self)
{
  const FwSetup *setup = fw_game_get_setup (self->game);

  begin_random (self, setup->rules.kind, setup->rules.size);
}

void
fw_session_begin (FwSession     *self,
                  const FwSetup *setup)
{
  g_autoptr (FwGame) game = fw_game_new (setup);

  fw_session_adopt (self, game);
}

void
fw_session_begin_daily (FwSession *self,
                        FwKind     kind,
                        GDateTime *date)
{
  FwSetup     setup = fw_setup_daily (kind, date);
  FwSaveSlot *slot = get_slot (self, kind, setup.rules.size);
  FwGame     *waiting = fw_save_slot_get_game (slot);
  g_autoptr (FwRecord) record = fw_record_new (&setup);
  g_autoptr (FwGame) game = NULL;

  if (waiting != NULL && fw_game_get_record (waiting)->origin == FW_ORIGIN_DAILY &&
      fw_game_get_setup (waiting)->seed == setup.seed &&
      !(fw_game_get_status (waiting) & FW_STATUS_OVER))
    {
      enter_slot (self, slot, FW_CHANGE_RESUMED);
      return;
    }

  record->origin = FW_ORIGIN_DAILY;
  game = fw_game_new_for_record (record, NULL);
  fw_session_adopt (self, game);
}

void
fw_session_adopt (FwSession *self,
                  FwGame    *game)
{
  const FwSetup *setup = fw_game_get_setup (game);
  FwSaveSlot    *slot = get_slot (self, setup->rules.kind, setup->rules.size);
  FwGame        *old = fw_save_slot_get_game (slot);
  gboolean       was_played = old != NULL && fw_record_is_worth_keeping (fw_game_get_record (old));

  fw_save_slot_replace (slot, game);
  enter_slot (self, slot, was_played ? FW_CHANGE_REPLACED : FW_CHANGE_BEGUN);
}

gboolean
fw_session_can_restore (FwSession *self)
{
  return self->slot != NULL && fw_save_slot_can_restore (self->slot);
}

void
fw_session_restore (FwSession *self)
{
  if (!fw_session_can_restore (self))
    return;

  fw_save_slot_restore (self->slot);
  enter_slot (self, self->slot, FW_CHANGE_RESTORED);
}

void
fw_session_undo (FwSession *self)
{
  g_return_if_fail (FW_IS_SESSION (self));

  fw_session_set_paused (self, FALSE);
  if (!fw_game_undo (self->game))
    fw_session_restore (self);
}

gboolean
fw_session_get_can_undo (FwSession *self)
{
  return self->game != NULL && (fw_game_get_can_undo (self->game) || fw_session_can_restore (self));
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
  GHashTableIter iter;
  gpointer       slot;

  g_hash_table_iter_init (&iter, self->slots);
  while (g_hash_table_iter_next (&iter, NULL, &slot))
    {
      if (fw_save_slot_get_error (slot) != NULL)
        return fw_save_slot_get_error (slot)->message;
    }

  return NULL;
}

void
fw_session_flush (FwSession *self)
{
  GHashTableIter iter;
  gpointer       slot;

  g_return_if_fail (FW_IS_SESSION (self));

  g_hash_table_iter_init (&iter, self->slots);
  while (g_hash_table_iter_next (&iter, NULL, &slot))
    fw_save_slot_flush (slot);

  fw_scores_flush (self->scores);
}

void
fw_session_practice (FwSession *self,
                     FwGame    *game)
{
  g_autoptr (FwGame) copy = fw_game_branch (game, FW_ORIGIN_PLAY, 1, 0);

  fw_session_adopt (self, copy);
}

void
fw_session_lend_to_coach (FwSession *self)
{
  g_autoptr (FwGame) copy = NULL;

  if (fw_game_get_record (self->game)->origin == FW_ORIGIN_AUTOPLAY)
    return;

  copy = fw_game_branch (self->game, FW_ORIGIN_AUTOPLAY, 0, 0);
  fw_session_adopt (self, copy);
}
