/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files of earlier releases, and the tables that they fill: the input is a slot, the journey and the
 * learning progress at once. Whatever was taken in must be readable, and playable. */

#include <glib/gstdio.h>

#include "fw-fuzz.h"
#include "model/learn/fw-course.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/maze/fw-journey.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-schema.h"
#include "model/upgrade/fw-upgrade.h"

static const char *const names[] = { "journey", "learning", "current/2048-4x4", "current", NULL };

#define N_FILES 3

static char *home;

static void
remove_home (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = fw_data_folder_get_file (names[i]);

      g_remove (g_file_peek_path (file));
    }

  g_rmdir (home);
}

static void
write_files (GBytes *bytes)
{
  if (home == NULL)
    {
      home = g_dir_make_tmp (NULL, NULL);
      g_setenv ("XDG_DATA_HOME", home, TRUE);
      g_setenv ("GIO_USE_VFS", "local", TRUE);
      atexit (remove_home);
    }

  for (guint i = 0; i < N_FILES; i++)
    {
      g_autoptr (GFile) file = fw_data_folder_get_file (names[i]);

      g_assert (g_str_has_prefix (g_file_peek_path (file), home));
      g_remove (g_file_peek_path (file));
      g_assert (fw_data_folder_write (file, bytes, NULL));
    }
}

static void
use_progress (FwDatabase *database)
{
  FwJourney journey = fw_journey_load (database);
  FwMistake mistake;

  g_assert (fw_journey_count_stars (&journey) <= FW_N_LEVELS * FW_MAX_STARS);
  g_assert (fw_puzzle_progress_get_rating (database) <= FW_MAX_RATING);
  g_assert (fw_puzzle_progress_pick_for_streak (database) != NULL);
  g_assert (fw_lesson_progress_get_step (database, &fw_lessons[1]) < FW_LESSON_MAX_STEPS);
  g_array_unref (fw_mistakes_list_reviews (database));

  for (FwDirection move = 0;
       move < FW_N_DIRECTIONS && fw_mistakes_pick (database, G_MAXINT, &mistake); move++)
    {
      g_autoptr (FwExercise) exercise = fw_exercise_new_for_mistake (&mistake);
      guint8 lit[FW_BOARD_MAX_CELLS];

      if (fw_exercise_play (exercise, move))
        g_free (fw_exercise_explain (exercise, 0, move, lit));
    }
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GVariant) settings =
      g_variant_ref_sink (g_variant_new ("(sssa(sau))", "2048", "4x4", "20x20", NULL));
  g_autoptr (FwDatabase) database = fw_database_open (":memory:");
  g_autofree char *notice = NULL;

  write_files (bytes);
  fw_schema_create (database, "main");
  g_assert (fw_upgrade_folder (database, settings, &notice, NULL));
  use_progress (database);
  g_assert (fw_database_check (database, NULL));

  return 0;
}
