/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-search.h"

G_BEGIN_DECLS

/* Expectimax over the costs of rows and columns, for any board. A value is 1 for a board as good as
 * the best that one move can reach from the position. Free the search with g_free(). */
FwSearch *fw_heuristic_search_new (void);

G_END_DECLS
