/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-bitboard.h"

G_BEGIN_DECLS

/* Perfect play on the boards that perfect play itself meets most, for a size that is too large to
 * solve while a player waits. It never changes, so threads may share it.
 *
 * An entry is a board after a move, normalized, above 16 bits for its mean points to come, rounded.
 * The file is a gzip stream of:
 *
 *     FW_BOOK_MAGIC
 *     the number of entries, in 4 bytes, little-endian
 *     what each entry, in rising order, adds to the one before: all lowest bytes, then all second
 *     bytes, and so on to the eighth */
typedef struct _FwBook FwBook;

#define FW_BOOK_MAGIC "FWBOOK1\n"
#define FW_BOOK_MAX_ENTRIES 1000000

/* Reads the contents of a file. Damaged data is refused. */
FwBook *fw_book_new (GBytes  *bytes,
                     GError **error);

void fw_book_free (FwBook *self);

/* Fills @points, by direction, as fw_solver_get_points() would. Fails unless the book has every move
 * from @board, which must be of its size, and @rules bring 4s as often as the default ones. */
gboolean fw_book_look_up (const FwBook  *self,
                          const FwBoard *board,
                          const FwRules *rules,
                          double        *points);

/* The entry for the @points to come on @after, a board of @size that waits for its new tile. */
guint64 fw_book_make_entry (FwBitboard after,
                            FwSize     size,
                            double     points);

/* The contents of the file for @entries, which it sorts. One that is given twice is kept once. */
GBytes *fw_book_pack (GArray *entries);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwBook, fw_book_free)

G_END_DECLS
