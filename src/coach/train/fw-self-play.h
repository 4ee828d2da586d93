/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/train/fw-trainer.h"

G_BEGIN_DECLS

#define FW_SCHEDULE_MIN_REACH 8
#define FW_SCHEDULE_MAX_REACH 4096

typedef struct
{
  guint64  seed;
  int      n_threads;
  FwSize   size;          /* one that fw_tuples_init() takes */
  double   rate;          /* the largest share of an error that one update corrects */
  double   memory;        /* how many updates of a weight its coherence sums remember */
  int      horizon;       /* a move this far ahead counts 1/e as much as the next */
  gboolean sums_log_odds; /* else the weights add up to moves */
  int      n_replays;     /* how often the end of each lost game is played again */
  int      reach;         /* a replay starts up to this many moves before the loss */
  double   lambda;        /* the share of a move's target that comes from further than the next move */
  gboolean is_late;       /* the network of fw-late-tuples.h, in games from fw-late-start.h */
  int      long_every;    /* one in so many of its games is long; 0 for none */
} FwSchedule;

/* Of whole games; replays count only as moves. */
typedef struct
{
  guint64 n_moves;
  guint64 n_games;
  guint64 n_game_moves;
  guint64 n_lost; /* the others were cut off */
} FwTally;

/* Has @trainer play against chance, and learn, for at least @n_moves. With one thread the result
 * depends only on @trainer and @schedule. */
FwTally fw_self_play (FwTrainer        *trainer,
                      const FwSchedule *schedule,
                      guint64           n_moves);

G_END_DECLS
