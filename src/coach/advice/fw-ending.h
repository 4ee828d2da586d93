/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-consequence.h"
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

/* What had long been wrong with the board on which a game was lost. */
typedef enum
{
  FW_BURDEN_NONE,
  FW_BURDEN_CORNER, /* the highest tile was out of its corner */
  FW_BURDEN_BURIED, /* the base row had a small tile with a much bigger one above it */
} FwBurden;

/* How a game was lost. It is a plain value. */
typedef struct
{
  guint   turn; /* from 0: after this move and its new tile the game never recovered */
  FwCause cause;

  FwExplanation explanation; /* of an error */
  guint         new_rank;    /* for bad luck, the tile that came */
  double        odds;        /* and the chance of one that bad */

  /* The player's chance after the better move or the average tile, and after this one. They are the
   * health of the graph, unless @is_tried: then models of the player have played both moves out. */
  double        best_chance;
  double        played_chance;
  gboolean      is_tried;
  FwConsequence consequence;

  FwBurden burden;
  guint    burden_turn; /* from 0: every board since this move has had it */

  FwSequel    sequel;
  FwDirection forced;
  guint       small_rank;
  guint       n_moves_left; /* after that of @turn */
} FwEnding;

/* "error" or "luck": for scripts, never translated. */
const char *fw_cause_to_string (FwCause cause);

/* A title in the player's language. */
const char *fw_cause_get_label (FwCause cause);

/* Whether the error ran a risk, of a forced move or of the end, whose odds its sentence gives. */
gboolean fw_ending_is_gamble (const FwEnding *self);

/* A few sentences in the player's language. @figures says what the error or the tile cost. Free the
 * result with g_free(). */
char *fw_ending_to_text (const FwEnding *self,
                         const char     *figures);

G_END_DECLS
