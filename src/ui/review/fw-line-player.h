/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-review.h"
#include "ui/tiles/fw-board-view.h"

G_BEGIN_DECLS

/* FwLinePlayer plays a few moves out on a board, slowly enough to follow. */
typedef struct _FwLinePlayer FwLinePlayer;

/* Begins at once. @line has the FwTurn of each move, and then one with the last board; the player
 * takes it. After a rest on that board it calls @done, which should free the player. */
FwLinePlayer *fw_line_player_new (FwBoardView    *view,
                                  GArray         *line,
                                  GSourceOnceFunc done,
                                  gpointer        user_data);

/* Stops, and leaves the board as it is. */
void fw_line_player_free (FwLinePlayer *self);

/* The moves, for a screen reader. Free the text with g_free(). */
char *fw_line_player_describe (FwLinePlayer *self);

G_END_DECLS
