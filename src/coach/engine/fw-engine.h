/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine-data.h"
#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

typedef enum
{
  FW_EFFORT_QUICK,  /* hundredths of a millisecond on 4×4 */
  FW_EFFORT_NORMAL, /* under a millisecond on average */
  FW_EFFORT_DEEP,   /* for a hint: under 50 ms on any board */
} FwEffort;

/* What the coach thinks of one direction. The numbers are 0 where it is not legal. */
typedef struct
{
  gboolean legal;
  double   value; /* higher is better; it compares only with the others of the same advice */
  double   share; /* for a player: 1 for the best, above 0.9 if as good, below 0.5 if bad */
  double   risk;  /* the chance of losing within the horizon even with the most careful play */
} FwMoveValue;

typedef struct
{
  FwDirection best;
  FwMoveValue options[FW_N_DIRECTIONS]; /* by direction */
  guint       horizon;                  /* the moves that a risk covers, this one included */
} FwAdvice;

/* A search and its scratch memory, about 3 MB. Only one thread may use it at a time. */
typedef struct _FwEngine FwEngine;

/* Keeps a reference to @engine_data. Without one, its sizes get the heuristic like larger ones. */
FwEngine *fw_engine_new (FwEngineData *engine_data);

void fw_engine_free (FwEngine *self);

/* Weighs the moves from @board, under @rules. Returns FALSE if no move
 * is left. The advice depends only on the arguments, never on the clock or on earlier calls. */
gboolean fw_engine_advise (FwEngine      *self,
                           const FwBoard *board,
                           const FwRules *rules,
                           FwEffort       level,
                           FwAdvice      *advice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwEngine, fw_engine_free)

G_END_DECLS
