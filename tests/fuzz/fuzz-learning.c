/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file of the player's progress, and that of the puzzles. */

#include "fw-fuzz.h"
#include "model/learn/fw-course.h"

static void
assert_prints_stably (const FwProgress *progress)
{
  g_autoptr (GBytes) printed = fw_progress_print (progress);
  g_autoptr (FwProgress) again = fw_progress_parse (printed, NULL);
  g_autoptr (GBytes) reprinted = NULL;

  g_assert (again != NULL);
  reprinted = fw_progress_print (again);
  g_assert (g_bytes_equal (printed, reprinted));
}

/* Whatever was read can be played. A progress that was never loaded saves nothing. */
static void
answer_mistake (const FwProgress *progress)
{
  g_autoptr (GList) names = fw_progress_list (progress, FW_ENTRY_MISTAKE);
  g_autoptr (FwLearning) learning = fw_learning_new ();
  g_autoptr (FwCourse) course = NULL;
  guint8 lit[FW_BOARD_MAX_CELLS];

  if (names != NULL)
    fw_learning_set_entry (learning, FW_ENTRY_MISTAKE, names->data,
                           fw_progress_find (progress, FW_ENTRY_MISTAKE, names->data));

  course = fw_course_new_mistakes (learning, G_MAXINT);
  for (FwDirection move = 0; move < FW_N_DIRECTIONS && fw_course_get_exercise (course) != NULL; move++)
    if (fw_course_play (course, move))
      g_free (fw_exercise_explain (fw_course_get_exercise (course), 0, move, lit));
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (FwProgress) progress = fw_progress_parse (bytes, NULL);
  g_autoptr (GArray) puzzles = fw_puzzle_parse_file (bytes, NULL);

  for (guint i = 0; puzzles != NULL && i < puzzles->len; i++)
    g_free (fw_puzzle_to_string (&g_array_index (puzzles, FwPuzzle, i)));

  if (progress != NULL)
    {
      assert_prints_stably (progress);
      answer_mistake (progress);
    }

  return 0;
}
