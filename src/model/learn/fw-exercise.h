/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-mistakes.h"

G_BEGIN_DECLS

/* FwExercise is one position being solved: a step of a lesson, a puzzle, or one of the player's
 * mistakes. It grades each choice by its chance, and deals the new tiles so that luck has no say:
 * after a right move the goal stays in reach. */
typedef struct _FwExercise FwExercise;

typedef enum
{
  FW_EXERCISE_ASKING,
  FW_EXERCISE_MISSED, /* the last choice was wrong, and must be taken back */
  FW_EXERCISE_SOLVED,
} FwExerciseState;

/* A position in which the player chose, or is to choose. */
typedef struct
{
  FwBoard     board;
  FwGoal      goal; /* with the moves left from here; a mistake has none */
  FwChances   chances;
  FwDirection best;
  guint       right; /* a bit for each direction that is as good as the best, or nearly */
  FwDirection played;
} FwTask;

/* A move with its new tile, and the board that they leave. */
typedef struct
{
  FwTrace trace;
  FwBoard board;
} FwStep;

/* @chances are those of @board if they are known, or else NULL. */
FwExercise *fw_exercise_new (const FwBoard   *board,
                             const FwGoal    *goal,
                             const FwChances *chances);

FwExercise *fw_exercise_new_for_mistake (const FwMistake *mistake);

void fw_exercise_free (FwExercise *self);

FwExerciseState fw_exercise_get_state (const FwExercise *self);

/* NULL unless the exercise is one. */
const FwMistake *fw_exercise_get_mistake (const FwExercise *self);

/* There is always one. The last is the one that is asked, or was missed, or solved the exercise. */
guint fw_exercise_get_n_tasks (const FwExercise *self);

/* What these three return lasts until the next move. */
const FwTask *fw_exercise_get_task (const FwExercise *self,
                                    guint             index);

const FwTask *fw_exercise_get_last_task (const FwExercise *self);

/* What the last move led to. After a right one, that is one step. After a wrong one, it goes on by
 * the best moves and likely bad luck until the goal is missed. */
const FwStep *fw_exercise_get_steps (const FwExercise *self,
                                     guint            *n_steps);

/* Returns FALSE, and changes nothing, if no move is asked for or nothing can move that way. */
gboolean fw_exercise_play (FwExercise *self,
                           FwDirection direction);

/* Takes back a wrong move. */
void fw_exercise_retry (FwExercise *self);

/* A sentence for or against @move in task @index. Sets @lit to TRUE for the cells of that task's
 * board that it is about. Free it with g_free(). */
char *fw_exercise_explain (const FwExercise *self,
                           guint             index,
                           FwDirection       move,
                           guint8           *lit);

/* What is to be done now, in a few words. Free it with g_free(). */
char *fw_exercise_describe_task (const FwExercise *self);

/* What the chances are of, in the player's language. */
const char *fw_exercise_get_legend (const FwExercise *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwExercise, fw_exercise_free)

G_END_DECLS
