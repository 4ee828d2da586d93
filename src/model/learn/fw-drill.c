/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An attempt that counts is stored as its seed and its keys, after every change, and is continued by
 * playing those again. */

#include "model/learn/fw-drill.h"

#include "coach/endgames/fw-endgame-reason.h"
#include "core/fw-random.h"
#include "model/coaching/fw-coaching.h"
#include "model/fw-object.h"
#include "model/fw-today.h"
#include "model/learn/fw-mistakes.h"

#define TAKE_BACK_KEY 'Z'

struct _FwDrill
{
  GObject parent_instance;

  FwDatabase        *database;
  const FwFormation *formation;
  const char        *name; /* in the player's progress, or NULL */
  FwCorner           corner;
  FwEndgameTask     *task;

  FwAttempt      *attempt;
  guint32         seed;
  GString        *keys;
  gboolean        counts;
  FwAttemptResult result;
};

G_DEFINE_FINAL_TYPE (FwDrill, fw_drill, G_TYPE_OBJECT)

static guint solved_signal;

static guint
count_moves (FwDrill *self)
{
  return fw_attempt_get_n_moves (self->attempt);
}

static gboolean
is_over (FwDrill *self)
{
  return fw_attempt_get_state (self->attempt) != FW_ATTEMPT_PLAYING;
}

static void
begin (FwDrill *self)
{
  FwEndgameTable *table = fw_endgame_task_get_table (self->task);
  guint64         seed = fw_random_bits (self->seed, 0);
  FwBoard         start = self->formation != NULL ? fw_attempt_deal (table, self->corner, seed)
                                                  : fw_drill_get_endgame (self)->start;

  g_clear_pointer (&self->attempt, fw_attempt_free);
  self->attempt = fw_attempt_new (table, &start, self->corner, seed);
  self->result = (FwAttemptResult){ 0 };
  g_string_truncate (self->keys, 0);
}

/* Unless it @ends, the attempt goes on. */
static void
save (FwDrill *self,
      gboolean ends)
{
  FwAttemptResult result = {
    .skill = fw_attempt_get_skill (self->attempt),
    .luck = fw_attempt_get_luck (self->attempt),
    .corner = self->corner,
    .seed = self->seed,
    .n_moves = count_moves (self),
    .is_over = ends,
    .is_won = fw_attempt_get_state (self->attempt) == FW_ATTEMPT_WON,
    .is_passed = fw_attempt_is_passed (self->attempt),
  };

  if (!self->counts)
    return;

  fw_attempt_progress_note (self->database, self->name, &result, self->keys->str,
                            &fw_attempt_get_turn (self->attempt, result.n_moves)->board);
  self->counts = !ends;
  if (ends)
    fw_attempt_progress_look_up (self->database, self->name, self->seed, &self->result);
}

static void
resume (FwDrill *self)
{
  g_autofree char *keys = fw_attempt_progress_get_keys (self->database, self->name, self->seed);
  FwDirection      direction;
  FwTrace          trace;

  for (const char *key = keys; *key != '\0'; key++)
    {
      if (*key == TAKE_BACK_KEY && count_moves (self) > 0)
        fw_attempt_take_back (self->attempt, count_moves (self) - 1);
      else if (fw_direction_from_key (*key, &direction))
        fw_attempt_play (self->attempt, direction, &trace);
    }

  g_string_assign (self->keys, keys);
  if (is_over (self))
    save (self, TRUE);
}

static void
done_cb (FwDrill *self)
{
  if (fw_endgame_task_get_table (self->task) != NULL)
    {
      begin (self);
      if (self->counts)
        resume (self);
    }

  g_signal_emit (self, solved_signal, 0);
}

static void
fw_drill_finalize (GObject *object)
{
  FwDrill *self = FW_DRILL (object);

  g_clear_pointer (&self->attempt, fw_attempt_free);
  g_clear_object (&self->task);
  g_string_free (self->keys, TRUE);

  G_OBJECT_CLASS (fw_drill_parent_class)->finalize (object);
}

static void
fw_drill_class_init (FwDrillClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_drill_finalize;

  solved_signal = fw_signal_new ("solved", klass, G_TYPE_NONE);
}

static void
fw_drill_init (FwDrill *self)
{
  self->keys = g_string_new (NULL);
}

static FwDrill *
create (FwDatabase      *database,
        const FwEndgame *endgame,
        FwCorner         corner,
        guint32          seed)
{
  FwDrill *self = g_object_new (FW_TYPE_DRILL, NULL);

  self->database = database;
  self->corner = corner;
  self->seed = seed;
  self->task = fw_endgame_task_new (endgame);
  g_signal_connect_object (self->task, "done", G_CALLBACK (done_cb), self, G_CONNECT_SWAPPED);

  return self;
}

static FwDrill *
create_kept (FwDatabase        *database,
             const FwFormation *formation,
             const char        *name,
             guint32            seed,
             gboolean           may_begin)
{
  FwAttemptResult kept;
  gboolean        is_kept = fw_attempt_progress_look_up (database, name, seed, &kept);
  FwCorner        corner = is_kept ? kept.corner : fw_coaching_get_usual_corner (database);
  FwEndgame       endgame = fw_formation_get_endgame (formation, corner);
  FwDrill        *self = create (database, &endgame, corner, seed);

  self->formation = formation;
  self->name = name;
  self->counts = is_kept ? !kept.is_over : may_begin;

  return self;
}

FwDrill *
fw_drill_new (FwDatabase        *database,
              const FwFormation *formation)
{
  guint32 seed = g_random_int ();

  g_return_val_if_fail (database != NULL && formation != NULL, NULL);

  fw_attempt_progress_find_open (database, formation->id, &seed);

  return create_kept (database, formation, formation->id, seed, TRUE);
}

FwDrill *
fw_drill_new_daily (FwDatabase *database,
                    guint       day)
{
  g_return_val_if_fail (database != NULL, NULL);

  return create_kept (database, fw_formation_get_daily (day), FW_DAILY_ENDGAME, day,
                      day == fw_today_get_number ());
}

FwDrill *
fw_drill_new_given (FwDatabase      *database,
                    const FwEndgame *endgame)
{
  g_return_val_if_fail (database != NULL && endgame != NULL, NULL);

  return create (database, endgame, fw_corner_find (&endgame->start), g_random_int ());
}

FwEndgameTask *
fw_drill_get_task (FwDrill *self)
{
  return self->task;
}

const FwEndgame *
fw_drill_get_endgame (FwDrill *self)
{
  return fw_endgame_task_get_endgame (self->task);
}

const FwFormation *
fw_drill_get_formation (FwDrill *self)
{
  return self->formation;
}

const FwAttempt *
fw_drill_get_attempt (FwDrill *self)
{
  return self->attempt;
}

const FwAttemptResult *
fw_drill_get_result (FwDrill *self)
{
  return self->result.is_over ? &self->result : NULL;
}

gboolean
fw_drill_is_daily (FwDrill *self)
{
  return g_strcmp0 (self->name, FW_DAILY_ENDGAME) == 0;
}

gboolean
fw_drill_counts (FwDrill *self)
{
  return self->counts;
}

gboolean
fw_drill_play (FwDrill    *self,
               FwDirection direction,
               FwTrace    *trace)
{
  const FwAttemptTurn *turn;

  g_return_val_if_fail (FW_IS_DRILL (self) && self->attempt != NULL, FALSE);

  if (!fw_attempt_play (self->attempt, direction, trace))
    return FALSE;

  /* The date may have changed while the start was on show. */
  if (fw_drill_is_daily (self) && self->keys->len == 0 && self->seed != fw_today_get_number ())
    self->counts = FALSE;

  g_string_append_c (self->keys, fw_direction_to_key (direction));
  save (self, is_over (self));

  turn = fw_attempt_get_turn (self->attempt, count_moves (self) - 1);
  if (fw_attempt_grade (&turn->keys, direction) >= FW_GRADE_MISTAKE)
    fw_mistakes_add_turn (self->database, fw_drill_get_endgame (self), self->corner, turn);

  return TRUE;
}

char *
fw_drill_explain (FwDrill *self,
                  guint    index,
                  guint8  *lit)
{
  g_return_val_if_fail (FW_IS_DRILL (self) && index < count_moves (self), NULL);

  return fw_endgame_reason_tell (fw_drill_get_endgame (self), self->corner,
                                 fw_attempt_get_turn (self->attempt, index), lit);
}

gboolean
fw_drill_can_take_back (FwDrill *self,
                        guint    index)
{
  const FwAttemptTurn *turn;

  if (self->attempt == NULL || index >= count_moves (self))
    return FALSE;

  turn = fw_attempt_get_turn (self->attempt, index);

  return !self->counts || (!fw_drill_is_daily (self) && index + 1 == count_moves (self) &&
                           fw_attempt_grade (&turn->keys, turn->played) >= FW_GRADE_MISTAKE);
}

void
fw_drill_take_back (FwDrill *self,
                    guint    index)
{
  g_return_if_fail (FW_IS_DRILL (self) && fw_drill_can_take_back (self, index));

  fw_attempt_take_back (self->attempt, index);
  self->result = (FwAttemptResult){ 0 };
  g_string_append_c (self->keys, TAKE_BACK_KEY);
  save (self, FALSE);
}

gboolean
fw_drill_can_watch (FwDrill *self)
{
  return fw_drill_can_deal (self) && (!self->counts || self->keys->len == 0);
}

void
fw_drill_watch (FwDrill *self)
{
  g_return_if_fail (FW_IS_DRILL (self) && fw_drill_can_watch (self));

  self->counts = FALSE;
  if (is_over (self))
    begin (self);
}

gboolean
fw_drill_can_deal (FwDrill *self)
{
  return self->attempt != NULL && !(self->counts && fw_drill_is_daily (self));
}

void
fw_drill_deal (FwDrill *self)
{
  g_return_if_fail (FW_IS_DRILL (self) && fw_drill_can_deal (self));

  if (self->keys->len > 0)
    save (self, TRUE);

  self->seed = g_random_int ();
  self->counts = self->name != NULL && !fw_drill_is_daily (self);
  begin (self);
}
