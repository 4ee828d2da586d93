/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/maze/fw-maze-view.h"

G_BEGIN_DECLS

/* How much one key press or one click of the wheel zooms. */
#define FW_ZOOM_STEP 1.25

/* Lets a mouse or a finger play the game in @view, and zoom it. */
void fw_maze_pointer_attach (FwMazeView *view);

G_END_DECLS
