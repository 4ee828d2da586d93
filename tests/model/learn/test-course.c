/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/fw-today.h"
#include "model/learn/fw-course.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/learn/fw-puzzle-set.h"

#define TODAY fw_today_get_number ()

static void
solve (FwCourse *course)
{
  const FwExercise *exercise = fw_course_get_exercise (course);

  while (fw_exercise_get_state (exercise) != FW_EXERCISE_SOLVED)
    g_assert_true (fw_course_play (course, fw_exercise_get_last_task (exercise)->best));
}

static void
miss (FwCourse *course)
{
  const FwTask *task = fw_exercise_get_last_task (fw_course_get_exercise (course));

  g_assert_true (fw_course_play (course, fw_chances_get_best (&task->chances, task->best)));
  fw_course_retry (course);
}

static void
test_lesson_is_remembered_and_leads_to_the_next (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwCourse) left = fw_course_new_lesson (database, &fw_lessons[2]);
  g_autoptr (FwCourse) course = NULL;

  miss (left);
  g_assert_null (fw_course_get_texts (left)->onward);
  solve (left);

  course = fw_course_new_lesson (database, &fw_lessons[2]);
  g_assert_cmpstr (fw_course_get_texts (course)->subtitle, ==, "Step 2 of 4");

  for (guint i = 0; i < 3; i++)
    {
      g_assert_false (fw_lesson_progress_has_finished (database, &fw_lessons[2]));
      solve (course);
      g_assert_cmpstr (fw_course_get_texts (course)->onward, ==, i < 2 ? "Continue" : "Next Lesson");
      g_assert_true (fw_course_advance (course));
    }

  g_assert_true (fw_lesson_progress_has_finished (database, &fw_lessons[2]));
  g_assert_cmpstr (fw_course_get_texts (course)->title, ==, "Merging");
}

static void
test_stage_ends_with_its_last_lesson (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwCourse) course = fw_course_new_lesson (database, &fw_lessons[FW_N_LESSONS - 2]);

  solve (course);
  fw_test_assert_contains (fw_course_get_texts (course)->outcome, "Right makes a 4 above the 4.");
  while (fw_course_advance (course))
    solve (course);

  g_assert_cmpstr (fw_course_get_texts (course)->title, ==, "The Block");
  g_assert_cmpstr (fw_course_get_texts (course)->onward, ==, "Done");
  g_assert_cmpuint (fw_lesson_progress_count_finished (database), ==, 2);
}

static void
test_practice_is_the_lesson_and_then_puzzles (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwCourse) before = fw_course_new_practice (database, FW_MOVE_THEME_RISK);
  g_autoptr (FwCourse) after = NULL;

  g_assert_cmpstr (fw_course_get_texts (before)->title, ==, "A Crowded Board");

  do
    solve (before);
  while (fw_course_advance (before));

  g_assert_cmpuint (fw_lesson_progress_count_finished (database), ==, 3);
  after = fw_course_new_practice (database, FW_MOVE_THEME_RISK);
  g_assert_cmpstr (fw_course_get_texts (after)->title, ==, "Risk of losing");
}

static void
test_rating_follows_first_tries (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();

  g_assert_cmpint (fw_puzzle_progress_rate (database, &(FwPuzzle){ "first", .rating = 800 }, TRUE),
                   ==, 80);
  g_assert_cmpint (fw_puzzle_progress_rate (database, &(FwPuzzle){ "first", .rating = 800 }, TRUE),
                   ==, 0);
  g_assert_cmpint (fw_puzzle_progress_rate (database, &(FwPuzzle){ "hard", .rating = 1280 }, FALSE),
                   ==, -12);
  g_assert_cmpuint (fw_puzzle_progress_get_rating (database), ==, 868);
}

/* The simulated player solves just the puzzles up to a rating. */
static void
test_rating_finds_a_players_level (void)
{
  for (int level = 700; level <= 1500; level += 400)
    {
      g_autoptr (FwDatabase) database = fw_test_new_database ();
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

      for (guint i = 0; i < 60; i++)
        {
          const FwPuzzle *puzzle = fw_puzzle_progress_pick (database, FW_PUZZLE_THEME_ANY);

          g_assert_true (g_hash_table_add (seen, (gpointer) puzzle));
          fw_puzzle_progress_rate (database, puzzle, (int) puzzle->rating <= level);
        }

      g_assert_cmpint (ABS ((int) fw_puzzle_progress_get_rating (database) - level), <, 150);
    }
}

static void
test_miss_or_hint_counts_once_and_stands (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwCourse) course = fw_course_new_rated (database, FW_PUZZLE_THEME_COMEBACK);
  guint rating, n_puzzles;

  g_assert_null (fw_course_get_texts (course)->onward);
  miss (course);
  rating = fw_puzzle_progress_get_rating (database);
  g_assert_cmpuint (rating, <, 800);
  miss (course);
  solve (course);
  g_assert_cmpuint (fw_puzzle_progress_get_rating (database), ==, rating);

  g_assert_true (fw_course_advance (course));
  fw_course_hint (course);
  solve (course);
  g_assert_cmpuint (fw_puzzle_progress_get_rating (database), <, rating);
  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, FW_PUZZLE_THEME_ANY, &n_puzzles), ==,
                    0);

  g_assert_true (fw_course_advance (course));
  solve (course);
  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, FW_PUZZLE_THEME_COMEBACK, &n_puzzles),
                    ==, 1);
  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, FW_PUZZLE_THEME_CHAIN, &n_puzzles), ==, 0);
}

static void
test_streak_gets_harder_until_the_first_miss (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwCourse) course = fw_course_new_streak (database);
  const FwPuzzle *first = fw_puzzle_progress_pick_for_streak (database);
  guint           rating = 0;

  for (guint i = 0; i < 39; i++)
    {
      g_assert_cmpuint (fw_puzzle_progress_pick_for_streak (database)->rating, >=, rating);
      rating = fw_puzzle_progress_pick_for_streak (database)->rating;
      solve (course);
      fw_course_advance (course);
    }

  g_assert_cmpuint (rating, >, first->rating + 800);
  miss (course);
  g_assert_cmpstr (fw_course_get_texts (course)->outcome, ==, "Your streak ends at 39.");
  g_assert_cmpuint (fw_puzzle_progress_get_streak (database), ==, 0);
  g_assert_cmpuint (fw_puzzle_progress_get_best_streak (database), ==, 39);
  g_assert_cmpuint (fw_puzzle_progress_get_rating (database), ==, 800);
  g_assert_true (fw_puzzle_progress_pick_for_streak (database) != first);
}

static void
test_daily_puzzle_counts_once_it_is_solved (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwCourse) course = fw_course_new_daily (database);

  g_assert_true (fw_board_equal (&fw_exercise_get_task (fw_course_get_exercise (course), 0)->board,
                                 &fw_puzzle_set_get_daily (TODAY)->board));
  fw_puzzle_progress_finish_daily (database, TODAY - 1);
  miss (course);
  g_assert_false (fw_puzzle_progress_has_daily (database, TODAY));
  solve (course);
  g_assert_cmpstr (fw_course_get_texts (course)->outcome, ==,
                   "2 days in a row. A new puzzle comes tomorrow.");

  g_assert_true (fw_course_advance (course));
  g_assert_cmpstr (fw_course_get_texts (course)->title, ==, "Puzzles");
}

static void
test_puzzle_whose_answer_was_shown_is_not_solved_without_a_miss (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwCourse) looked = fw_course_new_daily (database);
  g_autoptr (FwCourse) again = fw_course_new_daily (database);
  guint n_puzzles;

  fw_course_hint (looked);
  solve (again);

  g_assert_true (fw_puzzle_progress_has_daily (database, TODAY));
  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, FW_PUZZLE_THEME_ANY, &n_puzzles), ==,
                    0);
}

static void
test_yesterdays_puzzle_leads_to_todays (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  g_autoptr (FwCourse) course = fw_course_new_daily (database);

  fw_test_pass_days (1);
  g_assert_false (fw_course_follow_date (course));
  fw_test_assert_contains (fw_course_get_texts (course)->outcome, "Today’s is waiting");

  g_assert_true (fw_course_advance (course));
  g_assert_true (fw_board_equal (&fw_exercise_get_task (fw_course_get_exercise (course), 0)->board,
                                 &fw_puzzle_set_get_daily (TODAY)->board));
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/course/lesson-is-remembered-and-leads-to-the-next",
               test_lesson_is_remembered_and_leads_to_the_next);
  fw_test_add ("/course/stage-ends-with-its-last-lesson", test_stage_ends_with_its_last_lesson);
  fw_test_add ("/course/practice-is-the-lesson-and-then-puzzles",
               test_practice_is_the_lesson_and_then_puzzles);
  fw_test_add ("/course/rating-follows-first-tries", test_rating_follows_first_tries);
  fw_test_add ("/course/rating-finds-a-players-level", test_rating_finds_a_players_level);
  fw_test_add ("/course/miss-or-hint-counts-once-and-stands",
               test_miss_or_hint_counts_once_and_stands);
  fw_test_add ("/course/streak-gets-harder-until-the-first-miss",
               test_streak_gets_harder_until_the_first_miss);
  fw_test_add ("/course/daily-puzzle-counts-once-it-is-solved",
               test_daily_puzzle_counts_once_it_is_solved);
  fw_test_add ("/course/puzzle-whose-answer-was-shown-is-not-solved-without-a-miss",
               test_puzzle_whose_answer_was_shown_is_not_solved_without_a_miss);
  fw_test_add ("/course/yesterdays-puzzle-leads-to-todays", test_yesterdays_puzzle_leads_to_todays);

  return g_test_run ();
}
