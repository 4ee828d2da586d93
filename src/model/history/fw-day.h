/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"
#include "model/learn/fw-attempt-progress.h"

G_BEGIN_DECLS

/* A day has a game of each kind, a puzzle and an endgame. */
#define FW_GAMES_A_DAY (FW_N_KINDS + 2)

/* What the player has done with one day's games. It is a plain value. */
typedef struct
{
  FwSummary       games[FW_N_KINDS]; /* not listed for a game that was not begun */
  FwAttemptResult endgame;           /* without a move if it was not begun */
  gboolean        has_puzzle;
  guint           n_played;
  guint           n_finished;
} FwDay;

/* @number is as fw_today_get_number() gives it. */
FwDay fw_day_load (FwDatabase *database,
                   guint       number);

/* Noon, in UTC, of the day of @number. The caller owns it. */
GDateTime *fw_day_get_date (guint number);

G_END_DECLS
