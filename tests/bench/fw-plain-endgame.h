/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/exact/fw-endgame.h"

G_BEGIN_DECLS

/* The best chance at the start of @endgame, which has no tile above 16384, by a plain solver on one
 * thread. @n_boards receives the number of boards that it kept. */
double fw_plain_endgame_solve (const FwEndgame *endgame,
                               guint64         *n_boards);

G_END_DECLS
