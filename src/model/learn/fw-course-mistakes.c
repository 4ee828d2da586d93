/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The course of those of the player's mistakes that are due. With none, its prompt says why. */

#include "model/learn/fw-course-private.h"

#include <glib/gi18n.h>

#include "model/fw-today.h"

static FwExercise *
pick (FwCourse *self)
{
  return fw_mistakes_pick (self->database, fw_today_get_number (), &self->mistake)
             ? fw_exercise_new_for_mistake (&self->mistake)
             : NULL;
}

static void
grade (FwCourse *self,
       gboolean  is_success)
{
  self->figure = fw_mistakes_answer (self->database, &self->mistake, fw_today_get_number (), is_success);
}

static char *
describe_rest (const FwMistakeCounts *counts)
{
  guint n_days = counts->next_day - fw_today_get_number ();

  if (counts->n_waiting == 0)
    return g_strdup (_ (
        "Review one of your games, and its worst moves will come back here until "
        "you have solved them."));

  return g_strdup_printf (ngettext ("The next of your mistakes comes back in %u day.",
                                    "The next of your mistakes comes back in %u days.", n_days),
                          n_days);
}

static void
describe (const FwCourse *self,
          FwCourseTexts  *texts)
{
  FwMistakeCounts counts = fw_mistakes_count (self->database, fw_today_get_number ());

  texts->title = g_strdup (_ ("My Mistakes"));
  if (self->exercise == NULL)
    {
      texts->prompt = describe_rest (&counts);
      return;
    }

  texts->subtitle = g_strdup_printf (_ ("Left today: %u"), counts.n_due);
  texts->prompt = g_strdup (_ ("You went wrong here in one of your games."));
  if (!self->is_graded)
    return;

  texts->outcome =
      self->figure == 0
          ? g_strdup (_ ("Right three times in a row: this one is solved for good."))
          : g_strdup_printf (ngettext ("This position comes back in %d day.",
                                       "This position comes back in %d days.", self->figure),
                             self->figure);
  texts->onward = g_strdup (_ ("Continue"));
}

FwCourse *
fw_course_new_mistakes (FwDatabase *database)
{
  static const FwCourseKind kind = { pick, grade, NULL, describe };

  return fw_course_new (&(FwCourse){ &kind, database });
}
