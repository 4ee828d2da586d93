/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A gap of this size leads to no board, and the next gap is added to it. */
#define FW_BOARD_GROUP_SKIP 255

/* The boards of one group of the numbering that can be reached, and their chances. A zeroed one is
 * empty. */
typedef struct
{
  guint32 first_board; /* the boards in the groups before it, in its layer */
  guint32 n_boards;
  guint32 n_gaps;
  guint8 *gaps;    /* from the group's start to the first board, and from each to the next */
  guint8 *chances; /* NULL until they are set */
} FwBoardGroup;

/* Fills an empty group from @n_words with a bit for each board, and zeroes those. */
void fw_board_group_take_bits (FwBoardGroup *self,
                               guint64      *words,
                               guint         n_words);

/* Stores a chance for each board. They are given as shares of G_MAXUINT32. */
void fw_board_group_set_chances (FwBoardGroup  *self,
                                 const guint32 *chances);

/* Finds the chance of the board that is @offset from the group's start, if the group has it. */
gboolean fw_board_group_find (const FwBoardGroup *self,
                              guint32             offset,
                              double             *chance);

/* The bytes that the group takes once it has its chances. */
gsize fw_board_group_get_size (const FwBoardGroup *self);

void fw_board_group_clear (FwBoardGroup *self);

G_END_DECLS
