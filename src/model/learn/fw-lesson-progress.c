/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How far the player has come in each lesson. */

#include "model/learn/fw-lesson-progress.h"

guint
fw_learning_get_step (FwLearning     *self,
                      const FwLesson *lesson)
{
  guint step = fw_learning_get_entry (self, FW_ENTRY_LESSON, lesson->id).at[FW_LESSON_STEP];

  return step < fw_lesson_get_n_steps (lesson) ? step : 0;
}

gboolean
fw_learning_has_finished (FwLearning     *self,
                          const FwLesson *lesson)
{
  return fw_learning_get_entry (self, FW_ENTRY_LESSON, lesson->id).at[FW_LESSON_FINISHED];
}

void
fw_learning_pass_step (FwLearning     *self,
                       const FwLesson *lesson,
                       guint           step)
{
  FwEntry entry = fw_learning_get_entry (self, FW_ENTRY_LESSON, lesson->id);

  entry.at[FW_LESSON_STEP] = (step + 1) % fw_lesson_get_n_steps (lesson);
  entry.at[FW_LESSON_FINISHED] |= entry.at[FW_LESSON_STEP] == 0;
  fw_learning_set_entry (self, FW_ENTRY_LESSON, lesson->id, &entry);
}

guint
fw_learning_count_finished (FwLearning *self)
{
  guint count = 0;

  for (guint i = 0; i < FW_N_LESSONS; i++)
    count += fw_learning_has_finished (self, &fw_lessons[i]);

  return count;
}

const FwLesson *
fw_learning_find_next_lesson (FwLearning     *self,
                              const FwLesson *after)
{
  guint first = after != NULL ? after - fw_lessons + 1 : 0;

  for (guint i = 0; i < FW_N_LESSONS; i++)
    {
      const FwLesson *lesson = &fw_lessons[(first + i) % FW_N_LESSONS];

      if (!fw_learning_has_finished (self, lesson))
        return lesson;
    }

  return NULL;
}
