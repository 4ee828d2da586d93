/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-puzzle.h"
#include "model/learn/fw-learning.h"

G_BEGIN_DECLS

/* Stands for all themes. */
#define FW_PUZZLE_THEME_ANY ((FwPuzzleTheme) FW_N_PUZZLE_THEMES)

/* Rated puzzles. What is picked stays the same until a result is noted. */

guint fw_learning_get_rating (FwLearning *self);

/* A puzzle of @theme near the player's rating, and one that is new to them if possible. */
const FwPuzzle *fw_learning_pick_puzzle (FwLearning   *self,
                                         FwPuzzleTheme theme);

/* Notes a result, and returns the change in the rating. Only a first try at @puzzle changes it. */
int fw_learning_rate_puzzle (FwLearning     *self,
                             const FwPuzzle *puzzle,
                             gboolean        is_solved);

/* How many puzzles of @theme were solved without a miss. @n_puzzles receives how many there are. */
guint fw_learning_count_solved (FwLearning   *self,
                                FwPuzzleTheme theme,
                                guint        *n_puzzles);

/* The streak: puzzles that get harder until the first miss. It is not rated. */

guint fw_learning_get_streak (FwLearning *self);

guint fw_learning_get_best_streak (FwLearning *self);

const FwPuzzle *fw_learning_pick_streak_puzzle (FwLearning *self);

void fw_learning_note_streak (FwLearning     *self,
                              const FwPuzzle *puzzle,
                              gboolean        is_solved);

/* The daily puzzle. A day counts once its puzzle has been played to the goal. */

void fw_learning_finish_daily (FwLearning *self,
                               guint       day);

gboolean fw_learning_has_daily (FwLearning *self,
                                guint       day);

/* The days in a row that end today, or yesterday while today's puzzle is still open. */
guint fw_learning_count_daily_streak (FwLearning *self,
                                      guint       today);

G_END_DECLS
