/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine.h"
#include "coach/advice/fw-review.h"

G_BEGIN_DECLS

/* The rules of 2048 in which @fours percent of new tiles are 4. */
const FwRules *fw_fixture_get_rules (guint fours);

/* What the coach's tests and benchmarks share. */

/* Left loses at once. Right puts one 8 under another, and is safe. */
#define FW_FIXTURE_TRAP "64,128,64,256/128,16,32,128/16,8,16,64/4,4,32,256"

/* The contents of the weights file of the first stage and of 3×3. */
GBytes *fw_fixture_read_weights (void);

/* The shipped network, which the caller does not own. */
FwEngineData *fw_fixture_get_engine_data (void);

/* Where the build has put the images of that network. */
const char *fw_fixture_get_networks_folder (void);

FwBoard fw_fixture_parse_board (const char *text);

/* A board with at least one tile, where @empty_percent of the cells are empty on average and the
 * others have ranks up to @max_rank. */
FwBoard fw_fixture_random_board (FwSize  size,
                                 guint   max_rank,
                                 guint   empty_percent,
                                 guint64 seed);

/* The FwTurn of a game of at most @max_moves by a player who presses any key for @careless_percent
 * of the moves, and otherwise follows @coach at its quickest. */
GArray *fw_fixture_play (FwEngine *engine,
                         FwSize    size,
                         guint     careless_percent,
                         guint     max_moves,
                         guint64   seed);

/* Whether @engine, playing on from @start, doubles the biggest tile before the game ends. Its moves
 * are added to @n_moves. */
gboolean fw_fixture_doubles (FwEngine      *engine,
                             const FwBoard *start,
                             FwEffort       effort,
                             guint64        seed,
                             guint         *n_moves);

/* Whether @turn loses for certain within @n_moves, while another move cannot lose so soon. It is
 * worked out by plain recursion, which shares no code with the coach. */
gboolean fw_fixture_is_fatal (const FwTurn *turn,
                              guint         n_moves);

G_END_DECLS
