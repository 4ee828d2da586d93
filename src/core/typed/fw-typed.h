/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-setup.h"

G_BEGIN_DECLS

/* Readers of what people type and paste, as docs/command-line.md describes it. They take any
 * spelling that has one meaning, and refuse with its cause one that has two. On failure they leave
 * their result alone. Files have strict readers instead. */

/* Finds the challenge code in @text. */
gboolean fw_typed_read_code (const char *text,
                             FwSetup    *setup,
                             GError    **error);

/* Reads a board that has a tile. @shape, unless NULL, decides where more than one shape fits. */
gboolean fw_typed_read_board (const char   *text,
                              const FwSize *shape,
                              FwBoard      *board,
                              GError      **error);

/* Each FwBoard that @text is under some shape, for the player to choose from where it is refused.
 * Free the result with g_array_unref(). */
GArray *fw_typed_list_boards (const char *text);

/* Reads a code or a board, whichever @text is. A board leaves the seed and rules of @setup. */
gboolean fw_typed_read_game (const char *text,
                             FwSetup    *setup,
                             GError    **error);

/* The keys of @text as a string of L, R, U, D, Z (undo) and Y (redo). Free it with g_free(). */
char *fw_typed_read_keys (const char *text,
                          GError    **error);

G_END_DECLS
