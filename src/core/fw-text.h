/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Turns the bytes of a text file into UTF-8 with "\n" line ends. Takes UTF-8 and UTF-16, with or
 * without a byte order mark, and any system's line ends. Free the result with g_free(). */
char *fw_text_decode (GBytes  *bytes,
                      GError **error);

/* Makes untrusted @text fit to show on one line. Free the result with g_free(). */
char *fw_text_printable (const char *text);

/* The same, cut short enough to quote in a message. */
char *fw_text_excerpt (const char *text);

/* A person's name from a file: printable and short, or NULL if blank. Free it with g_free(). */
char *fw_text_parse_name (const char *text);

/* Reads a whole number in decimal, from 0 to @max. */
gboolean fw_text_parse_number (const char *text,
                               guint64     max,
                               guint64    *number,
                               GError    **error);

/* Walks the lines of decoded text, which it cuts up in place. */
typedef struct
{
  char *rest;
  guint number; /* of the line returned last, from 1 */
} FwLines;

/* The next line that is not blank, without the spaces round it, or NULL at the end. */
char *fw_lines_next (FwLines *lines);

/* Puts the current line's number before the message of @error, and returns FALSE. */
gboolean fw_lines_blame (const FwLines *lines,
                         GError       **error);

/* Cuts the first word off @line and returns it; "" if none is left. */
char *fw_text_take_word (char **line);

/* Appends @sentence to those in @text: after a space, unless they end in a Chinese stop, which
 * brings its own. */
void fw_text_append_sentence (GString    *text,
                              const char *sentence);

G_END_DECLS
