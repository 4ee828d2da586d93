/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The course of a lesson's steps. A wrong move costs nothing, and a step is passed once it is solved.
 * After the last, it goes on to the next lesson of its stage that is not finished, or ends, so that
 * the road can say what comes next. */

#include "model/learn/fw-course-private.h"

#include <glib/gi18n.h>

#include "model/learn/fw-lesson-progress.h"

static gboolean
is_at_end (const FwCourse *self)
{
  return self->step + 1 == fw_lesson_get_n_steps (self->lesson);
}

static FwExercise *
pick (FwCourse *self)
{
  const FwLessonStep *step;
  FwBoard             board;
  const FwLesson     *next = is_at_end (self) ? fw_lesson_progress_find_next (self->database, self->lesson) : NULL;

  /* Another window may have finished it meanwhile. */
  if (next != NULL)
    self->lesson = next;

  self->step = fw_lesson_progress_get_step (self->database, self->lesson);
  step = &self->lesson->steps[self->step];
  fw_board_parse (step->board, &board, NULL);

  return fw_exercise_new (&board, &step->goal, NULL);
}

static void
finish (FwCourse *self)
{
  fw_lesson_progress_pass_step (self->database, self->lesson, self->step);
  self->is_last =
      is_at_end (self) && fw_lesson_progress_find_next (self->database, self->lesson) == NULL;
}

static void
describe (const FwCourse *self,
          FwCourseTexts  *texts)
{
  texts->title = g_strdup (_ (self->lesson->title));
  texts->subtitle =
      g_strdup_printf (_ ("Step %u of %u"), self->step + 1, fw_lesson_get_n_steps (self->lesson));
  texts->prompt = g_strdup (_ (self->lesson->steps[self->step].text));

  if (!self->is_solved)
    return;

  if (is_at_end (self))
    {
      texts->verdict = g_strdup (_ ("Lesson finished!"));
      texts->outcome = g_strdup (_ (self->lesson->moral));
    }
  else if (self->lesson->steps[self->step].reason != NULL)
    {
      texts->verdict = g_strdup (_ ("Solved!"));
      texts->outcome = g_strdup (_ (self->lesson->steps[self->step].reason));
    }

  texts->onward = g_strdup (self->is_last ? _ ("Done") : is_at_end (self) ? _ ("Next Lesson")
                                                                          : _ ("Continue"));
}

FwCourse *
fw_course_new_lesson (FwDatabase     *database,
                      const FwLesson *lesson)
{
  static const FwCourseKind kind = { pick, NULL, finish, describe };

  g_return_val_if_fail (lesson != NULL, NULL);

  return fw_course_new (&(FwCourse){ &kind, database, .lesson = lesson });
}

FwCourse *
fw_course_new_practice (FwDatabase *database,
                        FwMoveTheme theme)
{
  const FwLesson *lesson;

  g_return_val_if_fail (theme < FW_N_MOVE_THEMES, NULL);

  lesson = fw_lesson_find_for_theme (theme);
  if (lesson != NULL && !fw_lesson_progress_has_finished (database, lesson))
    return fw_course_new_lesson (database, lesson);

  return fw_course_new_against (database, theme);
}
