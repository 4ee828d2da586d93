/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The courses of puzzles: rated ones, the streak, and the daily one, which leads on to rated ones.
 * All but the daily one, which looks the same to everyone, are turned to the player's corner. */

#include "model/learn/fw-course-private.h"

#include <glib/gi18n.h>

#include "model/coaching/fw-coaching.h"
#include "model/fw-today.h"
#include "model/history/fw-streak.h"
#include "model/learn/fw-puzzle-set.h"

static FwExercise *
set_puzzle (FwCourse       *self,
            const FwPuzzle *puzzle)
{
  FwPuzzle turned = fw_puzzle_turn (puzzle, fw_coaching_get_usual_corner (self->database));

  self->puzzle = puzzle;

  return fw_exercise_new (&turned.board, &turned.goal, &turned.chances);
}

/* A theme is a hint, so it is named only afterwards, unless the player chose it. */
static char *
introduce (const FwCourse *self)
{
  if (!self->is_graded && self->theme == FW_PUZZLE_THEME_ANY)
    return g_strdup (_ ("Find the move with the best chance, then play on to the goal."));

  return g_strdup (fw_puzzle_theme_get_advice (self->puzzle->theme));
}

static FwExercise *
pick_rated (FwCourse *self)
{
  return set_puzzle (self, fw_puzzle_progress_pick (self->database, self->theme));
}

static void
grade_rated (FwCourse *self,
             gboolean  is_success)
{
  self->figure = fw_puzzle_progress_rate (self->database, self->puzzle, is_success);
}

static void
describe_rated (const FwCourse *self,
                FwCourseTexts  *texts)
{
  guint rating = fw_puzzle_progress_get_rating (self->database);

  texts->title = g_strdup (
      self->theme == FW_PUZZLE_THEME_ANY ? _ ("Puzzles") : fw_puzzle_theme_get_label (self->theme));
  texts->subtitle = self->is_graded && self->figure != 0
                        ? g_strdup_printf (_ ("Your rating: %u (%s%d)"), rating,
                                           self->figure > 0 ? "+" : "−", ABS (self->figure))
                        : g_strdup_printf (_ ("Your rating: %u"), rating);
  texts->prompt = introduce (self);

  if (self->is_solved)
    /* Translators: a puzzle's theme, and its rating. */
    texts->outcome = g_strdup_printf (
        _ ("%s, rated %u"), fw_puzzle_theme_get_label (self->puzzle->theme), self->puzzle->rating);
  if (self->is_graded)
    texts->onward = g_strdup (_ ("Next Puzzle"));
}

static const FwCourseKind rated = { pick_rated, grade_rated, NULL, describe_rated };

FwCourse *
fw_course_new_rated (FwDatabase   *database,
                     FwPuzzleTheme theme)
{
  g_return_val_if_fail (theme <= FW_PUZZLE_THEME_ANY, NULL);

  return fw_course_new (&(FwCourse){ &rated, database, .theme = theme });
}

static FwExercise *
pick_against (FwCourse *self)
{
  return set_puzzle (self, fw_puzzle_progress_pick_against (self->database, self->error_theme));
}

static void
describe_against (const FwCourse *self,
                  FwCourseTexts  *texts)
{
  describe_rated (self, texts);
  g_free (texts->title);
  g_free (texts->prompt);
  texts->title = g_strdup (fw_move_theme_get_label (self->error_theme));
  texts->prompt = g_strdup (fw_move_theme_get_advice (self->error_theme, FW_STRENGTH_LEARNING));
}

FwCourse *
fw_course_new_against (FwDatabase *database,
                       FwMoveTheme theme)
{
  static const FwCourseKind kind = { pick_against, grade_rated, NULL, describe_against };

  g_return_val_if_fail (theme < FW_N_MOVE_THEMES, NULL);

  return fw_course_new (
      &(FwCourse){ &kind, database, .theme = FW_PUZZLE_THEME_ANY, .error_theme = theme });
}

static FwExercise *
pick_streak (FwCourse *self)
{
  self->figure = fw_puzzle_progress_get_streak (self->database);

  return set_puzzle (self, fw_puzzle_progress_pick_for_streak (self->database));
}

static void
grade_streak (FwCourse *self,
              gboolean  is_success)
{
  self->figure += is_success;
  fw_puzzle_progress_note_streak (self->database, self->puzzle, is_success);
}

static void
describe_streak (const FwCourse *self,
                 FwCourseTexts  *texts)
{
  gboolean is_over = self->is_graded && !self->is_success;
  guint    best = fw_puzzle_progress_get_best_streak (self->database);

  texts->title = g_strdup (_ ("Puzzle Streak"));
  texts->subtitle = g_strdup_printf (_ ("In a row: %u · Best: %u"),
                                     fw_puzzle_progress_get_streak (self->database), best);
  texts->prompt =
      self->is_graded
          ? introduce (self)
          : g_strdup (_ (
                "Each puzzle is harder than the last. One miss ends the streak, "
                "and so does a look at the answer."));

  if (is_over)
    texts->outcome = g_strdup_printf (_ ("Your streak ends at %d."), self->figure);
  if (self->is_graded)
    texts->onward = g_strdup (is_over ? _ ("New Streak") : _ ("Next Puzzle"));
}

FwCourse *
fw_course_new_streak (FwDatabase *database)
{
  static const FwCourseKind kind = { pick_streak, grade_streak, NULL, describe_streak };

  return fw_course_new (&(FwCourse){ &kind, database, .theme = FW_PUZZLE_THEME_ANY });
}

static FwExercise *
pick_daily (FwCourse *self)
{
  if (self->puzzle == NULL || self->day != fw_today_get_number ())
    {
      self->day = fw_today_get_number ();
      self->puzzle = fw_puzzle_set_get_daily (self->day);

      return fw_exercise_new (&self->puzzle->board, &self->puzzle->goal, &self->puzzle->chances);
    }

  self->kind = &rated;

  return pick_rated (self);
}

static void
finish_daily (FwCourse *self)
{
  fw_puzzle_progress_finish_daily (self->database, self->day);
}

static void
describe_daily (const FwCourse *self,
                FwCourseTexts  *texts)
{
  guint n_days = fw_streak_count (self->database, self->day);

  describe_rated (self, texts);
  g_clear_pointer (&texts->title, g_free);
  g_clear_pointer (&texts->outcome, g_free);
  g_clear_pointer (&texts->onward, g_free);

  texts->title = g_strdup (_ ("Daily Puzzle"));
  if (self->day != fw_today_get_number ())
    {
      texts->outcome = g_strdup (_ ("This puzzle is from an earlier day. Today’s is waiting."));
      texts->onward = g_strdup (_ ("Today’s Puzzle"));
      return;
    }

  if (!self->is_solved)
    return;

  texts->outcome =
      g_strdup_printf (ngettext ("%u day in a row. A new puzzle comes tomorrow.",
                                 "%u days in a row. A new puzzle comes tomorrow.", n_days),
                       n_days);
  texts->onward = g_strdup (_ ("More Puzzles"));
}

FwCourse *
fw_course_new_daily (FwDatabase *database)
{
  static const FwCourseKind kind = { pick_daily, grade_rated, finish_daily, describe_daily };

  return fw_course_new (&(FwCourse){ &kind, database, .theme = FW_PUZZLE_THEME_ANY });
}
