/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/exact/fw-numbering.h"

G_BEGIN_DECLS

/* The code of a board after a slide, and above it three counts: the lines that moved, those in
 * which a held tile shifted, and those that won. It is the sum of the same for its four lines. */
typedef guint64 FwSlide;

#define FW_SLIDE_MOVED (G_GUINT64_CONSTANT (1) << FW_CODE_BITS)
#define FW_SLIDE_FAILED (FW_SLIDE_MOVED << 3)
#define FW_SLIDE_WON (FW_SLIDE_FAILED << 3)

/* The lines of a board are its rows, and then its columns. */
#define FW_N_LINES (2 * FW_ENDGAME_SIDE)

/* A row after Left and after Right, or a column after Up and after Down. As a vector, the two are
 * added to another two in one instruction. */
typedef FwSlide FwSlidePair __attribute__ ((vector_size (2 * sizeof (FwSlide))));

/* The tiles of a board or of one half of it, in the form that the tables take. */
typedef struct
{
  guint16 digits[FW_N_LINES]; /* of the free cells of each line, as one number */
  guint16 empty;              /* a bit for each free cell that has no tile */
} FwLineDigits;

/* The lines through a free cell, and what a 2 in it adds to their digits. */
typedef struct
{
  guint16 row;
  guint16 column;
  guint16 row_step;
  guint16 column_step;
} FwCellLines;

/* The moves of one endgame as tables. The fields are read-only. */
typedef struct
{
  FwSlidePair  *slides[FW_N_LINES]; /* for each line, by its digits */
  FwCellLines   cells[FW_ENDGAME_CELLS];
  FwLineDigits *uppers; /* by upper code */
  FwLineDigits *lowers; /* in the order of the numbering's sorted_lowers */
} FwEndgameMoves;

FwEndgameMoves *fw_endgame_moves_new (const FwEndgame   *endgame,
                                      const FwNumbering *numbering);

void fw_endgame_moves_free (FwEndgameMoves *self);

static inline gboolean
fw_slide_goes_on (FwSlide slide)
{
  return slide - FW_SLIDE_MOVED < FW_SLIDE_FAILED - FW_SLIDE_MOVED;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwEndgameMoves, fw_endgame_moves_free)

G_END_DECLS
