/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine-data.h"
#include "coach/engine/fw-search.h"

G_BEGIN_DECLS

/* Expectimax over @engine_data, for the sizes it knows. A value is the share of the coming moves that
 * the game is expected to last, the nearer ones counting more. @engine_data must outlive the search.
 * Free it with g_free(). */
FwSearch *fw_network_search_new (FwEngineData *engine_data);

G_END_DECLS
