/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-game-page.h"

G_BEGIN_DECLS

/* FwMazePage shows one maze, with the arrow buttons or, at the goal, the result in their place. */
#define FW_TYPE_MAZE_PAGE (fw_maze_page_get_type ())
G_DECLARE_FINAL_TYPE (FwMazePage, fw_maze_page, FW, MAZE_PAGE, FwGamePage)

/* For the game on show in @session. */
FwPage *fw_maze_page_new (FwSession *session);

G_END_DECLS
