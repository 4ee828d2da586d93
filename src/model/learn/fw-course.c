/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What all courses do alike. Their kinds are in fw-course-*.c. */

#include "model/learn/fw-course-private.h"

static void
clear_texts (FwCourseTexts *texts)
{
  g_free (texts->title);
  g_free (texts->subtitle);
  g_free (texts->prompt);
  g_free (texts->verdict);
  g_free (texts->outcome);
  g_free (texts->onward);
  *texts = (FwCourseTexts){ 0 };
}

static void
describe (FwCourse *self)
{
  clear_texts (&self->texts);
  self->kind->describe (self, &self->texts);
}

static void
pick (FwCourse *self)
{
  g_clear_pointer (&self->exercise, fw_exercise_free);
  self->is_graded = self->is_success = self->is_solved = FALSE;
  self->exercise = self->kind->pick (self);
  describe (self);
}

static void
grade (FwCourse *self,
       gboolean  is_success)
{
  if (self->is_graded)
    return;

  self->is_graded = TRUE;
  self->is_success = is_success;
  if (self->kind->grade != NULL)
    self->kind->grade (self, is_success);
}

FwCourse *
fw_course_new (const FwCourse *model)
{
  FwCourse *self;

  g_return_val_if_fail (model->database != NULL, NULL);

  self = g_memdup2 (model, sizeof *model);
  pick (self);

  return self;
}

void
fw_course_free (FwCourse *self)
{
  g_clear_pointer (&self->exercise, fw_exercise_free);
  g_clear_pointer (&self->mistakes, g_array_unref);
  clear_texts (&self->texts);
  g_free (self);
}

const FwExercise *
fw_course_get_exercise (const FwCourse *self)
{
  return self->exercise;
}

const FwCourseTexts *
fw_course_get_texts (const FwCourse *self)
{
  return &self->texts;
}

gboolean
fw_course_follow_date (FwCourse *self)
{
  gboolean was_resting = self->exercise == NULL;

  if (was_resting)
    pick (self);
  else
    describe (self);

  return was_resting;
}

guint
fw_course_get_n_steps (const FwCourse *self,
                       guint          *n_passed)
{
  *n_passed = self->step + self->is_solved;

  return self->lesson != NULL ? fw_lesson_get_n_steps (self->lesson) : 0;
}

gboolean
fw_course_play (FwCourse   *self,
                FwDirection direction)
{
  FwExerciseState state;

  g_return_val_if_fail (self != NULL && self->exercise != NULL, FALSE);

  if (!fw_exercise_play (self->exercise, direction))
    return FALSE;

  state = fw_exercise_get_state (self->exercise);
  self->is_solved = state == FW_EXERCISE_SOLVED;
  if (state != FW_EXERCISE_ASKING)
    grade (self, self->is_solved);
  if (self->is_solved && self->kind->finish != NULL)
    self->kind->finish (self);

  describe (self);

  return TRUE;
}

void
fw_course_retry (FwCourse *self)
{
  g_return_if_fail (self != NULL && self->exercise != NULL);

  fw_exercise_retry (self->exercise);
}

FwDirection
fw_course_hint (FwCourse *self)
{
  g_return_val_if_fail (self != NULL && self->exercise != NULL && !self->is_solved, 0);

  if (fw_exercise_get_state (self->exercise) == FW_EXERCISE_MISSED)
    fw_exercise_retry (self->exercise);

  grade (self, FALSE);
  describe (self);

  return fw_exercise_get_last_task (self->exercise)->best;
}

gboolean
fw_course_advance (FwCourse *self)
{
  g_return_val_if_fail (self != NULL && self->texts.onward != NULL, FALSE);

  if (self->is_last)
    return FALSE;

  pick (self);

  return TRUE;
}
