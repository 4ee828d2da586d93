/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-game-page.h"

G_BEGIN_DECLS

/* Whether there is an earlier run or a rival to race in the maze of @page. */
gboolean fw_maze_race_has_ghost (FwGamePage *page);

/* Each begins a race from the maze's @page, or says there why it cannot. */

/* Against the maze on show if it is solved, and else the fastest run through it. */
void fw_maze_race_earlier_run (FwGamePage *page);

/* Against a file, which it asks for. */
void fw_maze_race_file (FwGamePage *page);

G_END_DECLS
