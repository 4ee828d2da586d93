/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The processor time that the puzzles take: to be read, for the next to be set, and for a move. */

#include <math.h>
#include <time.h>

#include "model/learn/fw-course.h"
#include "model/learn/fw-puzzle-set.h"
#include "model/store/fw-schema.h"

#define N_PICKS 200

static double
get_ms (void)
{
  return clock () * 1e3 / CLOCKS_PER_SEC;
}

/* Tries every move of each position on the best line. */
static double
time_slowest_move (const FwPuzzle *puzzle)
{
  g_autoptr (FwExercise) exercise = fw_exercise_new (&puzzle->board, &puzzle->goal, &puzzle->chances);
  double slowest = 0;

  while (fw_exercise_get_state (exercise) == FW_EXERCISE_ASKING)
    {
      FwTask task = *fw_exercise_get_last_task (exercise);

      for (guint i = 1; i <= FW_N_DIRECTIONS; i++)
        {
          FwDirection direction = (task.best + i) % FW_N_DIRECTIONS;
          double      start = get_ms ();

          if (direction == task.best || !(task.right & 1 << direction))
            fw_exercise_play (exercise, direction);

          slowest = fmax (slowest, get_ms () - start);
          if (fw_exercise_get_state (exercise) == FW_EXERCISE_MISSED)
            fw_exercise_retry (exercise);
        }
    }

  return slowest;
}

int
main (void)
{
  g_autoptr (FwDatabase) database = fw_database_open (":memory:");
  double          start = get_ms (), slowest = 0;
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);

  g_print ("Reading %u puzzles: %.1f ms\n", n_puzzles, get_ms () - start);

  for (guint i = 0; i < n_puzzles; i++)
    slowest = fmax (slowest, time_slowest_move (&puzzles[i]));
  g_print ("Slowest move in any puzzle: %.1f ms\n", slowest);

  fw_schema_create (database, "main");
  fw_database_run (database, "ATTACH ':memory:' AS stored", NULL);
  fw_schema_create (database, "stored");
  start = get_ms ();
  for (guint i = 0; i < N_PICKS; i++)
    fw_course_free (fw_course_new_rated (database, FW_PUZZLE_THEME_ANY));
  g_print ("Setting the next puzzle: %.2f ms\n", (get_ms () - start) / N_PICKS);

  return 0;
}
