/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-maze-game.h"

G_BEGIN_DECLS

/* The styles and the levels in the player's language. Do not free a constant result. */

/* The style's rule, in one short sentence. */
const char *fw_maze_words_rule (FwStyle style);

/* One sentence for below the maze: what a level brings in or what its stars take, and outside the
 * Journey the rule. Free it with g_free(). */
char *fw_maze_words_tip (FwMazeGame *game);

const char *fw_maze_words_chapter (guint chapter);

/* "Level 7" for level 6. Free it with g_free(). */
char *fw_maze_words_level (guint level);

/* "2 of 3 stars". Free it with g_free(). */
char *fw_maze_words_stars (guint stars,
                           guint most);

G_END_DECLS
