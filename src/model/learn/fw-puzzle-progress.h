/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/puzzles/fw-puzzle.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* Stands for all themes. */
#define FW_PUZZLE_THEME_ANY ((FwPuzzleTheme) FW_N_PUZZLE_THEMES)

/* Rated puzzles. What is picked stays the same until a result is noted. */

guint fw_puzzle_progress_get_rating (FwDatabase *database);

/* A puzzle of @theme near the player's rating, and one that is new to them if possible. */
const FwPuzzle *fw_puzzle_progress_pick (FwDatabase   *database,
                                         FwPuzzleTheme theme);

/* The same among those that teach to avoid errors of @theme. */
const FwPuzzle *fw_puzzle_progress_pick_against (FwDatabase *database,
                                                 FwMoveTheme theme);

/* Notes a result, and returns the change in the rating. Only a first try at @puzzle changes it. */
int fw_puzzle_progress_rate (FwDatabase     *database,
                             const FwPuzzle *puzzle,
                             gboolean        is_solved);

/* How many puzzles of @theme were solved without a miss. @n_puzzles receives how many there are,
 * leaving out those that are neither solved nor set. */
guint fw_puzzle_progress_count_solved (FwDatabase   *database,
                                       FwPuzzleTheme theme,
                                       guint        *n_puzzles);

/* The streak: puzzles that get harder until the first miss. It is not rated. */

guint fw_puzzle_progress_get_streak (FwDatabase *database);

guint fw_puzzle_progress_get_best_streak (FwDatabase *database);

const FwPuzzle *fw_puzzle_progress_pick_for_streak (FwDatabase *database);

void fw_puzzle_progress_note_streak (FwDatabase     *database,
                                     const FwPuzzle *puzzle,
                                     gboolean        is_solved);

/* The daily puzzle. A day counts once its puzzle has been played to the goal. */

void fw_puzzle_progress_finish_daily (FwDatabase *database,
                                      guint       day);

gboolean fw_puzzle_progress_has_daily (FwDatabase *database,
                                       guint       day);

G_END_DECLS
