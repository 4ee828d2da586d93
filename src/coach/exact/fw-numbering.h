/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/exact/fw-endgame.h"

G_BEGIN_DECLS

/* The free cells of an endgame's board, split into an upper and a lower half. The code of a half
 * has the ranks of its cells as digits. The upper code is in the bits from 32, and the lower one
 * below. So the code of a board is the sum of the codes of its tiles. */
typedef guint64 FwCode;

/* The bits from this one up are 0 in a code. */
#define FW_CODE_BITS 52

/* A group is the boards of one layer whose upper codes are the same when divided by this. */
#define FW_GROUP_UPPERS 128

/* The numbers of a group begin at a multiple of this, so that threads which work on different
 * groups never write to the same word. */
#define FW_GROUP_ALIGNMENT 256

/* Numbers the boards of an endgame. A layer is all boards whose free tiles have one sum, and sums
 * are counted in twos. The fields are read-only. */
typedef struct
{
  FwCode   weights[FW_ENDGAME_CELLS]; /* the code of a 2 in each cell; 0 if the cell is held */
  guint    n_digits;                  /* the ranks that a free cell can have, with 0 */
  guint    n_uppers;
  guint    n_lowers;
  guint    n_groups;      /* in each layer */
  guint    max_lower_sum; /* of the tiles in the lower half */
  guint32 *upper_sums;    /* by upper code */
  guint32 *sorted_lowers; /* the lower codes, in order of their sums */
  guint32 *first_lowers;  /* by sum: where its codes begin in @sorted_lowers */
  guint16 *lower_places;  /* by lower code: its place among those of the same sum */
} FwNumbering;

FwNumbering *fw_numbering_new (const FwEndgame *endgame);

void fw_numbering_free (FwNumbering *self);

/* The code of the free cells of @board, which must fit the endgame. */
FwCode fw_numbering_encode (const FwNumbering *self,
                            const FwBoard     *board);

/* The rank in the free @cell of the board with @code. */
guint fw_numbering_get_rank (const FwNumbering *self,
                             FwCode             code,
                             guint              cell);

/* The layer of @board. */
guint fw_numbering_get_sum (const FwNumbering *self,
                            const FwBoard     *board);

/* Sets @starts, which has room for one more than all upper codes, to the number of the first board
 * of the layer @sum with each of them. The last entry, which is also returned, is above the numbers
 * of all its boards. */
guint32 fw_numbering_fill_starts (const FwNumbering *self,
                                  guint              sum,
                                  guint32           *starts);

/* The number of a board of the layer @sum, counted from the start of its group. */
guint32 fw_numbering_get_offset (const FwNumbering *self,
                                 guint              sum,
                                 FwCode             code);

static inline guint
fw_code_get_upper (FwCode code)
{
  return (code >> 32) & ((1U << (FW_CODE_BITS - 32)) - 1);
}

static inline guint
fw_code_get_lower (FwCode code)
{
  return (guint32) code;
}

static inline FwCode
fw_code_join (guint upper,
              guint lower)
{
  return (FwCode) upper << 32 | lower;
}

/* The number of a board in the layer that has these @starts. */
static inline guint32
fw_numbering_get_number (const FwNumbering *self,
                         const guint32     *starts,
                         FwCode             code)
{
  return starts[fw_code_get_upper (code)] + self->lower_places[fw_code_get_lower (code)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwNumbering, fw_numbering_free)

G_END_DECLS
