/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/window/fw-game-page.h"

G_BEGIN_DECLS

/* Each begins a race from the maze's @page, or says there why it cannot. */

/* Against the maze on show if it is solved, and else the fastest run through it in the history. */
void fw_maze_race_earlier_run (FwGamePage *page);

/* Against a file, which it asks for. */
void fw_maze_race_file (FwGamePage *page);

G_END_DECLS
