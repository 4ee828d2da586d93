/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far the player has come in each lesson. */

#include "model/learn/fw-lesson-progress.h"

guint
fw_lesson_progress_get_step (FwDatabase     *database,
                             const FwLesson *lesson)
{
  guint64 step =
      fw_database_get_number (database, "SELECT step FROM lessons WHERE id = ?", "(s)", lesson->id);

  return step < fw_lesson_get_n_steps (lesson) ? step : 0;
}

gboolean
fw_lesson_progress_has_finished (FwDatabase     *database,
                                 const FwLesson *lesson)
{
  return fw_database_get_number (database, "SELECT 1 FROM lessons WHERE id = ? AND finished", "(s)",
                                 lesson->id);
}

void
fw_lesson_progress_pass_step (FwDatabase     *database,
                              const FwLesson *lesson,
                              guint           step)
{
  guint next = (step + 1) % fw_lesson_get_n_steps (lesson);

  fw_database_run (database,
                   "INSERT INTO lessons VALUES (?1, ?2, ?2 = 0)"
                   " ON CONFLICT DO UPDATE SET step = ?2, finished = finished OR ?2 = 0",
                   "(su)", lesson->id, next);
}

guint
fw_lesson_progress_count_finished (FwDatabase *database)
{
  guint count = 0;

  for (guint i = 0; i < FW_N_LESSONS; i++)
    count += fw_lesson_progress_has_finished (database, &fw_lessons[i]);

  return count;
}

const FwLesson *
fw_lesson_progress_find_next (FwDatabase     *database,
                              const FwLesson *after)
{
  guint first = after - fw_lessons + 1;

  for (guint i = 0; i < FW_N_LESSONS; i++)
    {
      const FwLesson *lesson = &fw_lessons[(first + i) % FW_N_LESSONS];

      if (lesson->tile == after->tile && !fw_lesson_progress_has_finished (database, lesson))
        return lesson;
    }

  return NULL;
}
