/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The two courses in which to find a better move. One has those of the player's mistakes that are
 * due, and with none its prompt says why. The other has those of one review, and keeps no results. */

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
  self->figure =
      fw_mistakes_answer (self->database, &self->mistake, fw_today_get_number (), is_success);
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

static char *
recall (const FwMistake *mistake)
{
  if (mistake->held != 0)
    /* Translators: a direction, and a tile. */
    return g_strdup_printf (_ ("You played %s in this endgame. The %u and all bigger tiles must stand still."),
                            fw_direction_get_label (mistake->played), (guint) fw_rank_to_value (mistake->rank));

  /* Translators: %s is a direction. */
  return g_strdup_printf (_ ("You played %s here. The ring marks your corner."),
                          fw_direction_get_label (mistake->played));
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
  texts->prompt = recall (&self->mistake);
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

static FwExercise *
pick_reviewed (FwCourse *self)
{
  self->mistake = g_array_index (self->mistakes, FwMistake, self->step++);
  self->is_last = self->step == self->mistakes->len;

  return fw_exercise_new_for_mistake (&self->mistake);
}

static void
describe_reviewed (const FwCourse *self,
                   FwCourseTexts  *texts)
{
  texts->title = g_strdup (_ ("Learn From Your Mistakes"));
  texts->subtitle = g_strdup_printf (_ ("%u of %u"), self->step, self->mistakes->len);
  texts->prompt = recall (&self->mistake);
  if (self->is_last)
    texts->onward = g_strdup (_ ("Back to Review"));
  else
    texts->onward = g_strdup (self->is_solved ? _ ("Continue") : _ ("Skip"));
}

FwCourse *
fw_course_new_review (FwDatabase *database,
                      GArray     *mistakes)
{
  static const FwCourseKind kind = { pick_reviewed, NULL, NULL, describe_reviewed };

  g_return_val_if_fail (mistakes != NULL && mistakes->len > 0, NULL);

  return fw_course_new (&(FwCourse){ &kind, database, .mistakes = g_array_ref (mistakes) });
}
