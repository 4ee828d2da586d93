/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Undoes what chat programs, word processors and input methods do to text. What is left is in
 * lower case, with ASCII's digits, dashes and spaces, and with '"' for every quotation mark. */

/* The plain form of @c, or 0 if it cannot be seen. */
gunichar fw_fold_char (gunichar c);

/* @text need not be valid UTF-8. Lines end in "\n". Free the result with g_free(). */
char *fw_fold (const char *text);

G_END_DECLS
