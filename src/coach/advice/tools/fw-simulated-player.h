/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"

G_BEGIN_DECLS

/* Simulated players of 4×4, to measure the coach against and to try positions on. They share no
 * judgement with the coach: only the rules and the idea of a corner. */
typedef enum
{
  FW_SKILL_MASHER,   /* presses the two keys towards the corner in turn */
  FW_SKILL_BEGINNER, /* prefers those keys, and takes merges that it sees; usually ends at 256 */
  FW_SKILL_REGULAR,  /* judges the board after each move; usually ends at 512 */
  FW_SKILL_EXPERT,   /* plans two moves; usually ends at 1024 or 2048 */
  FW_SKILL_STRONG,   /* sorts its lines, and plans three moves on a full board; usually ends at 2048 */
  FW_SKILL_MASTER,   /* does so as soon as the board is crowded; usually ends at 4096 */
  FW_SKILL_WARY,     /* heaps tiles into the corner, and fears the worst tile; usually ends at 2048 */
} FwSkill;

#define FW_N_SKILLS 7

typedef struct
{
  FwSkill  skill;
  FwCorner corner;
} FwSimulatedPlayer;

/* "masher", "beginner", "regular" and so on. */
const char *fw_skill_to_string (FwSkill skill);

/* The player's move on @board, with the luck of the word @random. Returns FALSE if there is none. */
gboolean fw_simulated_player_choose (const FwSimulatedPlayer *self,
                                     const FwBoard           *board,
                                     guint64                  random,
                                     FwDirection             *move);

/* The share of @n_games in which the player makes @n_moves more after @first, a move on @board. */
double fw_simulated_player_survive (const FwSimulatedPlayer *self,
                                    const FwBoard           *board,
                                    FwDirection              first,
                                    const FwRules           *rules,
                                    guint                    n_moves,
                                    guint                    n_games,
                                    guint64                  seed);

/* Plays a new game to its end, which @end receives. Returns the FwTurn of each move; free the array
 * with g_array_unref(). */
GArray *fw_simulated_player_play (const FwSimulatedPlayer *self,
                                  const FwRules           *rules,
                                  guint64                  seed,
                                  FwBoard                 *end);

G_END_DECLS
