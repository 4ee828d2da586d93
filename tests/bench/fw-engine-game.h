/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine.h"

G_BEGIN_DECLS

/* A board is kept whenever the sum of the tiles passes the middle between two multiples of this.
 * The big merges come soon after the multiples, so the big tiles are then at rest. */
#define FW_ENGINE_GAME_STEP 256

/* What is kept of a whole game that the engine has played on 4×4. */
typedef struct
{
  guint64 seed;
  guint64 score;
  guint64 n_moves;
  guint64 cpu_ms;
  FwBoard last;
  GArray *boards; /* of FwBoard: one for each step */
} FwEngineGame;

/* Plays the game of @seed, as `fourways-cli autoplay` does. */
FwEngineGame *fw_engine_game_play (FwEngine *engine,
                                   FwEffort  effort,
                                   guint64   seed);

/* One line with its line end: the members in their order, between tabs. Free it with g_free(). */
char *fw_engine_game_to_line (const FwEngineGame *self);

/* Reads such a line, without its line end. */
FwEngineGame *fw_engine_game_parse (const char *line,
                                    GError    **error);

void fw_engine_game_free (FwEngineGame *self);

guint64 fw_engine_game_sum_tiles (const FwBoard *board);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwEngineGame, fw_engine_game_free)

G_END_DECLS
