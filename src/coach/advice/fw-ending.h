/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-explanation.h"

G_BEGIN_DECLS

typedef enum
{
  FW_CAUSE_ERROR,
  FW_CAUSE_LUCK,
} FwCause;

/* What came of the move that lost a game. */
typedef enum
{
  FW_SEQUEL_NONE,          /* the board just filled up */
  FW_SEQUEL_FORCED,        /* a new tile left @forced, the fourth direction, as the only move */
  FW_SEQUEL_FORCED_BURIED, /* and then a tile of @small_rank got under the base row */
  FW_SEQUEL_BURIED,        /* it got there by another way */
  FW_SEQUEL_CORNER_TAKEN,  /* it took the corner from the highest tile */
} FwSequel;

/* How a game was lost. It is a plain value. */
typedef struct
{
  guint   turn; /* from 0: after this move and its new tile the game never recovered */
  FwCause cause;

  FwExplanation explanation; /* of an error */
  guint         new_rank;    /* for bad luck, the tile that came */
  double        odds;        /* and the chance of one that bad */

  FwSequel    sequel;
  FwDirection forced;
  guint       small_rank;
  guint       n_moves_left; /* after that of @turn */
} FwEnding;

/* "error" or "luck": for scripts, never translated. */
const char *fw_cause_to_string (FwCause cause);

/* A title in the player's language. */
const char *fw_cause_get_label (FwCause cause);

/* A few sentences in the player's language. @figures is one that says what an error cost. Free the
 * result with g_free(). */
char *fw_ending_to_text (const FwEnding *self,
                         const char     *figures);

G_END_DECLS
