/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What both games share: a record, the position at its cursor, and a clock. A subclass supplies the
 * rules. Every change is finished before the first signal tells of it, so a handler always sees a
 * whole position. */

#include "model/game/fw-game.h"

#include "model/fw-object.h"
#include "model/game/fw-timeline.h"

typedef struct
{
  FwTimeline  timeline;
  FwStopwatch stopwatch;
  gboolean    paused;

  /* As last notified. */
  FwStatus status;
  guint    move_count;
  gboolean can_redo;
} FwGamePrivate;

G_DEFINE_FLAGS_TYPE (FwStatus,
                     fw_status,
                     G_DEFINE_ENUM_VALUE (FW_STATUS_WON, "won"),
                     G_DEFINE_ENUM_VALUE (FW_STATUS_OVER, "over"))

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (FwGame, fw_game, G_TYPE_OBJECT)

enum
{
  PROP_STATUS = 1,
  PROP_MOVE_COUNT,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_SEED,
  PROP_ELAPSED,
  PROP_PAUSED,
  N_PROPS
};

enum
{
  MOVED,
  BLOCKED,
  RESET,
  FINISHED,
  CHANGED,
  N_SIGNALS
};

static GParamSpec *properties[N_PROPS];
static guint       signals[N_SIGNALS];

static void
notify_elapsed (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_ELAPSED]);
}

static void
update_stopwatch (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  fw_stopwatch_set_running (&priv->stopwatch, !priv->paused && !(priv->status & FW_STATUS_OVER));
}

/* Brings every property up to date, and only then notifies those that changed. */
static void
settle (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);
  FwGameClass   *klass = FW_GAME_GET_CLASS (self);
  GObject       *object = G_OBJECT (self);
  FwStatus       status = klass->get_status (self);
  guint          cursor = priv->timeline.record->cursor;
  gboolean       can_redo = cursor < fw_record_get_length (priv->timeline.record);

  g_object_freeze_notify (object);

  if (status != priv->status)
    {
      g_object_notify_by_pspec (object, properties[PROP_STATUS]);
      notify_elapsed (self);
    }
  if (cursor != priv->move_count)
    g_object_notify_by_pspec (object, properties[PROP_MOVE_COUNT]);
  if ((cursor > 0) != (priv->move_count > 0))
    g_object_notify_by_pspec (object, properties[PROP_CAN_UNDO]);
  if (can_redo != priv->can_redo)
    g_object_notify_by_pspec (object, properties[PROP_CAN_REDO]);

  priv->status = status;
  priv->move_count = cursor;
  priv->can_redo = can_redo;
  update_stopwatch (self);
  if (klass->settle != NULL)
    klass->settle (self);

  g_object_thaw_notify (object);
}

static void
fw_game_get_property (GObject    *object,
                      guint       prop_id,
                      GValue     *value,
                      GParamSpec *pspec)
{
  FwGame *self = FW_GAME (object);

  switch (prop_id)
    {
    case PROP_STATUS:
      g_value_set_flags (value, fw_game_get_status (self));
      break;
    case PROP_MOVE_COUNT:
      g_value_set_uint (value, fw_game_get_move_count (self));
      break;
    case PROP_CAN_UNDO:
      g_value_set_boolean (value, fw_game_get_can_undo (self));
      break;
    case PROP_CAN_REDO:
      g_value_set_boolean (value, fw_game_get_can_redo (self));
      break;
    case PROP_SEED:
      g_value_set_uint64 (value, fw_game_get_setup (self)->seed);
      break;
    case PROP_ELAPSED:
      g_value_set_uint64 (value, fw_game_get_elapsed (self));
      break;
    case PROP_PAUSED:
      g_value_set_boolean (value, fw_game_get_paused (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_game_set_property (GObject      *object,
                      guint         prop_id,
                      const GValue *value,
                      GParamSpec   *pspec)
{
  if (prop_id == PROP_PAUSED)
    fw_game_set_paused (FW_GAME (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_game_finalize (GObject *object)
{
  FwGamePrivate *priv = fw_game_get_instance_private (FW_GAME (object));

  fw_stopwatch_set_running (&priv->stopwatch, FALSE);
  fw_timeline_clear (&priv->timeline);

  G_OBJECT_CLASS (fw_game_parent_class)->finalize (object);
}

static void
fw_game_class_init (FwGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags   readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fw_game_get_property;
  object_class->set_property = fw_game_set_property;
  object_class->finalize = fw_game_finalize;

  properties[PROP_STATUS] = g_param_spec_flags ("status", NULL, NULL, FW_TYPE_STATUS, 0, readable);
  properties[PROP_MOVE_COUNT] =
      g_param_spec_uint ("move-count", NULL, NULL, 0, FW_MAX_MOVES, 0, readable);
  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, readable);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, readable);
  properties[PROP_SEED] = g_param_spec_uint64 ("seed", NULL, NULL, 0, G_MAXUINT64, 0, readable);
  properties[PROP_ELAPSED] =
      g_param_spec_uint64 ("elapsed", NULL, NULL, 0, G_MAXUINT64, 0, readable);
  properties[PROP_PAUSED] = g_param_spec_boolean (
      "paused", NULL, NULL, TRUE, readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[MOVED] = fw_signal_new ("moved", klass, G_TYPE_POINTER);
  signals[BLOCKED] = fw_signal_new ("blocked", klass, G_TYPE_UINT);
  signals[RESET] = fw_signal_new ("reset", klass, G_TYPE_NONE);
  signals[FINISHED] = fw_signal_new ("finished", klass, G_TYPE_NONE);
  signals[CHANGED] = fw_signal_new ("changed", klass, G_TYPE_NONE);
}

static void
fw_game_init (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  priv->paused = TRUE;
  priv->stopwatch.clock = g_get_monotonic_time;
  priv->stopwatch.tick_data = self;
}

/* Takes @record, and stands at its opening position. */
static FwGame *
begin_game (GType     type,
            FwRecord *record)
{
  FwGame        *self = g_object_new (type, NULL);
  FwGamePrivate *priv = fw_game_get_instance_private (self);
  FwGameClass   *klass = FW_GAME_GET_CLASS (self);

  fw_timeline_init (&priv->timeline, record, klass->begin (self, &record->setup),
                    klass->position_size, (FwStepFunc) klass->step, self);
  priv->stopwatch.banked = record->elapsed * 1000;
  priv->stopwatch.tick = klass->ticks ? notify_elapsed : NULL;

  return self;
}

FwGame *
fw_game_replay (GType           type,
                const FwRecord *record,
                guint          *n_legal)
{
  g_autoptr (FwGame) self = begin_game (type, fw_record_copy (record));
  FwGamePrivate *priv = fw_game_get_instance_private (self);
  FwMove         move = { 0 };

  for (*n_legal = 0; *n_legal < fw_record_get_length (record); (*n_legal)++)
    {
      if (!fw_timeline_advance (&priv->timeline, &move))
        return NULL;
    }

  fw_timeline_jump (&priv->timeline, record->cursor);
  settle (self);

  return g_steal_pointer (&self);
}

FwGame *
fw_game_copy (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);
  FwGame        *copy = begin_game (G_OBJECT_TYPE (self), fw_record_copy (fw_game_get_record (self)));
  FwGamePrivate *copy_priv = fw_game_get_instance_private (copy);

  if (FW_GAME_GET_CLASS (self)->copy != NULL)
    FW_GAME_GET_CLASS (self)->copy (copy, self);

  fw_timeline_catch_up (&copy_priv->timeline, &priv->timeline);
  settle (copy);

  return copy;
}

FwGame *
fw_game_copy_as (FwGame  *self,
                 FwOrigin origin)
{
  FwGame        *copy = fw_game_copy (self);
  FwGamePrivate *priv = fw_game_get_instance_private (copy);

  priv->timeline.record->origin = origin;
  priv->timeline.record->inherited = 0;

  return copy;
}

const FwRecord *
fw_game_get_record (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  priv->timeline.record->elapsed = fw_game_get_elapsed (self);

  return priv->timeline.record;
}

const FwSetup *
fw_game_get_setup (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  return &priv->timeline.record->setup;
}

static void
cut (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);
  FwRecord      *record = priv->timeline.record;

  if (record->cursor == fw_record_get_length (record))
    return;

  fw_timeline_cut (&priv->timeline);
  if (FW_GAME_GET_CLASS (self)->cut != NULL)
    FW_GAME_GET_CLASS (self)->cut (self, record->cursor);
}

/* Plays one new move, if it is legal and there is room for it. */
static gboolean
extend (FwGame     *self,
        FwDirection direction,
        gboolean    joined,
        FwMove     *move)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  if (fw_game_is_full (self) || !FW_GAME_GET_CLASS (self)->can_step (self, direction))
    return FALSE;

  cut (self);
  fw_record_append (priv->timeline.record, direction, joined);

  return fw_timeline_advance (&priv->timeline, move);
}

gboolean
fw_game_move (FwGame     *self,
              FwDirection direction,
              FwPress     press)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);
  g_autoptr (FwGame) alive = NULL;
  FwMove       move = { .is_live = TRUE };
  FwGameClass *klass;
  FwStatus     before;
  gboolean     held;

  g_return_val_if_fail (FW_IS_GAME (self), FALSE);
  g_return_val_if_fail (direction < FW_N_DIRECTIONS, FALSE);

  alive = g_object_ref (self); /* A handler may replace the game. */
  klass = FW_GAME_GET_CLASS (alive);
  before = priv->status;
  held = press == FW_PRESS_HOLD && klass->follow != NULL && priv->move_count > 0 &&
         fw_record_get_move (priv->timeline.record, priv->move_count - 1) == direction;

  if (!extend (self, direction, held, &move))
    {
      g_signal_emit (self, signals[BLOCKED], 0, direction);
      return FALSE;
    }

  if (press == FW_PRESS_RUN && klass->follow != NULL)
    {
      while (klass->follow (self, &direction) &&
             extend (self, direction, TRUE, &move))
        continue;
    }

  priv->timeline.record->date = CLAMP (g_get_real_time () / G_USEC_PER_SEC, 0, FW_MAX_DATE);
  settle (self);

  g_signal_emit (self, signals[MOVED], 0, &move);
  if ((priv->status & ~before & FW_STATUS_WON) && klass->won != NULL)
    klass->won (self);
  if (priv->status & FW_STATUS_OVER)
    g_signal_emit (self, signals[FINISHED], 0);
  g_signal_emit (self, signals[CHANGED], 0);

  return TRUE;
}

gboolean
fw_game_undo (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  g_return_val_if_fail (FW_IS_GAME (self), FALSE);

  if (!fw_game_get_can_undo (self))
    return FALSE;

  priv->timeline.record->undos += priv->timeline.record->undos < FW_MAX_COUNT;
  fw_game_seek (self, fw_record_get_previous_press (priv->timeline.record));

  return TRUE;
}

gboolean
fw_game_redo (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);
  FwMove         move = { 0 };

  g_return_val_if_fail (FW_IS_GAME (self), FALSE);

  if (!priv->can_redo)
    return FALSE;

  for (guint end = fw_record_get_next_press (priv->timeline.record);
       priv->timeline.record->cursor < end;)
    fw_timeline_advance (&priv->timeline, &move);

  settle (self);
  g_signal_emit (self, signals[MOVED], 0, &move);
  g_signal_emit (self, signals[CHANGED], 0);

  return TRUE;
}

void
fw_game_seek (FwGame *self,
              guint   move_count)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  g_return_if_fail (FW_IS_GAME (self));
  g_return_if_fail (move_count <= fw_record_get_length (priv->timeline.record));

  if (move_count == priv->move_count)
    return;

  fw_timeline_jump (&priv->timeline, move_count);
  settle (self);
  g_signal_emit (self, signals[RESET], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

FwGame *
fw_game_branch (FwGame  *self,
                FwOrigin origin)
{
  const FwRecord *source = fw_game_get_record (self);
  g_autoptr (FwRecord) record = FW_GAME_GET_CLASS (self)->branch (self);
  guint n_legal;

  record->origin = origin;
  record->inherited = record->cursor = fw_record_get_length (record);
  record->elapsed = source->elapsed;
  record->date = source->date;

  return fw_game_replay (G_OBJECT_TYPE (self), record, &n_legal);
}

void
fw_game_count_hint (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  priv->timeline.record->hints += priv->timeline.record->hints < FW_MAX_COUNT;
  g_signal_emit (self, signals[CHANGED], 0);
}

void
fw_game_set_forgotten (FwGame *self,
                       guint64 n_moves)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  priv->timeline.record->forgotten = n_moves;
}

FwStatus
fw_game_get_status (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  return priv->status;
}

gboolean
fw_game_is_over (FwGame *self)
{
  return (fw_game_get_status (self) & FW_STATUS_OVER) != 0;
}

guint
fw_game_get_move_count (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  return priv->timeline.record->cursor;
}

gboolean
fw_game_get_can_undo (FwGame *self)
{
  return fw_game_get_move_count (self) > 0;
}

gboolean
fw_game_get_can_redo (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  return priv->can_redo;
}

gboolean
fw_game_is_full (FwGame *self)
{
  return fw_game_get_move_count (self) == FW_MAX_MOVES;
}

guint64
fw_game_get_elapsed (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  return MIN (fw_stopwatch_read (&priv->stopwatch), FW_MAX_COUNT);
}

void
fw_game_add_time (FwGame *self,
                  guint64 milliseconds)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  priv->stopwatch.banked += milliseconds * 1000;
  notify_elapsed (self);
}

gboolean
fw_game_get_paused (FwGame *self)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  return priv->paused;
}

void
fw_game_set_paused (FwGame  *self,
                    gboolean paused)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  g_return_if_fail (FW_IS_GAME (self));

  if (priv->paused == !!paused)
    return;

  priv->paused = !!paused;
  update_stopwatch (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAUSED]);
}

void
fw_game_set_clock (FwGame *self,
                   FwClock clock)
{
  FwGamePrivate *priv = fw_game_get_instance_private (self);

  g_return_if_fail (fw_game_get_paused (self));

  priv->stopwatch.clock = clock;
}
