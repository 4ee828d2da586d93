/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-goal.h"
#include "coach/advice/fw-move-theme.h"

G_BEGIN_DECLS

#define FW_N_LESSONS 17
#define FW_LESSON_MAX_STEPS 5

/* Pass the texts of steps and lessons through gettext(). */
typedef struct
{
  const char *board; /* as fw_board_parse() reads it */
  FwGoal      goal;
  const char *answers; /* the keys of the first moves that the text means */
  const char *text;
  const char *reason; /* said once it is solved, or NULL; on the last step the moral is said instead */
} FwLessonStep;

typedef struct
{
  const char  *id;   /* in the player's progress: it never changes */
  guint        tile; /* the stage of the road that it belongs to: 512, 1024… 32768 */
  const char  *title;
  const char  *summary;
  const char  *moral; /* said at the end */
  FwLessonStep steps[FW_LESSON_MAX_STEPS];
} FwLesson;

/* In the order in which they are taught. */
extern const FwLesson fw_lessons[FW_N_LESSONS];

guint fw_lesson_get_n_steps (const FwLesson *lesson);

/* The lesson against mistakes of @theme, or NULL. */
const FwLesson *fw_lesson_find_for_theme (FwMoveTheme theme);

G_END_DECLS
