/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"
#include "coach/exact/fw-endgame.h"
#include "model/game/fw-game.h"

G_BEGIN_DECLS

#define FW_N_FORMATIONS 14

/* An endgame of the road. Its held tiles run from @rank up without a gap, so that winning it makes
 * @tile. */
typedef struct
{
  const char *id;    /* in the player's progress: it never changes */
  const char *board; /* in the default corner, as fw_board_parse() reads it */
  guint       tile;  /* the stage that it belongs to */
  guint       rank;  /* of the tile to build and merge */
} FwFormation;

/* By stage, and within a stage the easiest first. */
extern const FwFormation fw_formations[FW_N_FORMATIONS];

/* That of the Daily Endgame on @day, which is as fw_today_get_number() gives it. They get
 * harder from Monday to Sunday. */
const FwFormation *fw_formation_get_daily (guint day);

FwEndgame fw_formation_get_endgame (const FwFormation *self,
                                    FwCorner           corner);

/* "Snake, 9 Free Cells", in the player's language. Free it with g_free(). */
char *fw_formation_get_title (const FwFormation *self);

/* Finds the last endgame that the player had in @game, up to its cursor, as it was when they came
 * to it. @move_count receives the moves that lead there. Returns FALSE if they had none. */
gboolean fw_formation_find_in_game (FwGame    *game,
                                    FwEndgame *endgame,
                                    guint     *move_count);

G_END_DECLS
