/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-move-theme.h"
#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* The things that can be said of a move. "The other" is the move that it is compared with. */
typedef enum
{
  /* Against a move */
  FW_REMARK_WEAKER,        /* none of the following holds */
  FW_REMARK_LOSES,         /* it loses for certain within @n_moves */
  FW_REMARK_RISKS,         /* it has @chance of losing within @n_moves, and the other less */
  FW_REMARK_LEAVES_CORNER, /* it takes @rank out of the corner */
  FW_REMARK_SLIDES_CORNER, /* the same, because the base row is open */
  FW_REMARK_STAYS_OUT,     /* the other brings @rank to the corner */
  FW_REMARK_BLOCKS_WAY,    /* only after the other can @rank go straight to the corner, with @chance */
  FW_REMARK_LEAVES_WALL,   /* it takes @rank from the edge of the board into the middle */
  FW_REMARK_SLIDES_BASE,   /* it slides the open base row, with @rank, away from the corner */
  FW_REMARK_LEAVES_OPEN,   /* the other locks the base row */
  FW_REMARK_LIFTS_BASE,    /* it takes @rank off the base row */
  FW_REMARK_FORCES,        /* with @chance only the fourth direction, @other, is left after it */
  FW_REMARK_TRAPS,         /* it leaves @rank with only much bigger neighbors */
  FW_REMARK_DISORDERS,     /* it leaves @second_rank between @rank and the base or the corner */
  FW_REMARK_MISSES_MERGE,  /* the other merges two of @rank */
  FW_REMARK_MISSES_PAIR,   /* the other puts two of @rank side by side */
  FW_REMARK_PARTS_PAIR,    /* two of @rank were in line, and only the other keeps them so */
  FW_REMARK_SCATTERS,      /* the other leaves two of @rank nearer each other */
  FW_REMARK_BREAKS_CHAIN,  /* the other has @rank next to @second_rank, which is half of it */
  FW_REMARK_CROWDS,        /* the other leaves more empty cells */
  FW_REMARK_STALLS,        /* it makes @rank within @n_moves with @chance, the other @better_chance */

  /* For a move */
  FW_REMARK_STRONGEST, /* none of the following holds */
  FW_REMARK_ONLY_MOVE,
  FW_REMARK_ANY_MOVE,
  FW_REMARK_SAFER,           /* the other has @chance of losing within @n_moves, and it less */
  FW_REMARK_GIVES_UP_CORNER, /* it takes @rank out of the corner, and is still the best */
  FW_REMARK_MUST_LEAVE,      /* every move takes @rank out of the corner */
  FW_REMARK_KEEPS_CORNER,
  FW_REMARK_RETURNS,
  FW_REMARK_CLEARS_WAY,
  FW_REMARK_KEEPS_WALL,
  FW_REMARK_KEEPS_BASE,
  FW_REMARK_HOLDS_BASE,
  FW_REMARK_LOCKS_BASE,
  FW_REMARK_AVOIDS_FORCE,
  FW_REMARK_AVOIDS_TRAP,
  FW_REMARK_KEEPS_ORDER,
  FW_REMARK_MERGES,
  FW_REMARK_PAIRS,
  FW_REMARK_KEEPS_PAIR,
  FW_REMARK_GATHERS,
  FW_REMARK_KEEPS_CHAIN,
  FW_REMARK_MAKES_ROOM,
  FW_REMARK_STARTS_CHAIN,
} FwRemark;

/* One fact about a move, read from the board, which holds wherever the new tile falls or else gives
 * its chance. It is a plain value. */
typedef struct
{
  FwMoveTheme theme;
  guint8      lit[FW_BOARD_MAX_CELLS]; /* TRUE for the tiles concerned,
      on the board before the move */

  /* What the sentence is made of */
  FwRemark    remark;
  FwDirection move;
  FwDirection other;
  guint8      rank;
  guint8      second_rank;
  guint       n_moves;
  double      chance;
  double      better_chance;
} FwExplanation;

/* One sentence in the player's language and the present tense, which names the move: "Up pulls the
 * 1024 out of its corner." Free it with g_free(). */
char *fw_explanation_to_text (const FwExplanation *explanation);

/* The same against a move, without giving the better one away. */
char *fw_explanation_to_text_without_answer (const FwExplanation *explanation);

/* What a sentence calls the move in @direction, as its first word or as a later one. */
const char *fw_explanation_name_move (FwDirection direction,
                                      gboolean    is_first);

/* @chance as a percentage that is 0 or 100 only for a certainty. Free it with g_free(). */
char *fw_explanation_format_chance (double chance);

G_END_DECLS
