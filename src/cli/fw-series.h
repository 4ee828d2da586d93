/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine.h"
#include "coach/advice/fw-coach.h"
#include "model/game/fw-game.h"

G_BEGIN_DECLS

/* Games for the coach to play. */
typedef struct
{
  FwSetup  setup; /* of the first game; each later one has the next seed */
  guint    n_games;
  guint    n_threads;
  FwEffort level;
  guint64  until; /* a game stops at this tile, unless it is 0 */
} FwSeries;

/* All but the time is the same for any number of threads. Declare one with g_auto() and zero it. */
typedef struct
{
  guint   n_games;
  guint64 n_moves;
  double  cpu_ms;
  double  mean_score;
  double  standard_error;      /* of that mean; 0 for one game */
  guint   reached[FW_N_RANKS]; /* the games that ended with this rank or a higher one */
  FwGame *best_game;           /* the first with the highest score */
} FwResults;

/* Plays @series, with progress on a terminal. The corner coach has only one level. */
void fw_series_play (const FwSeries *series,
                     const FwCoach  *coach,
                     FwResults      *results);

void fw_results_clear (FwResults *results);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FwResults, fw_results_clear)

G_END_DECLS
