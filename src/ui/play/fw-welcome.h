/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fw-session.h"
#include "ui/tiles/fw-tile-painter.h"

G_BEGIN_DECLS

/* FwWelcome tells a newcomer the goal and how to move. It lies on empty rows of the first board. */
#define FW_TYPE_WELCOME (fw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (FwWelcome, fw_welcome, FW, WELCOME, AdwBin)

/* For the game of 2048 on show in @session. NULL once the player has ever scored, and for any board
 * but a fresh one that has an empty row. */
FwWelcome *fw_welcome_new (FwSession *session);

/* Where it belongs on a board that lies at @layout. */
GdkRectangle fw_welcome_locate (FwWelcome           *self,
                                const FwBoardLayout *layout);

/* Fades out for good. */
void fw_welcome_fade (FwWelcome *self);

/* Its words, or NULL once it fades. Free them with g_free(). */
char *fw_welcome_describe (FwWelcome *self);

G_END_DECLS
