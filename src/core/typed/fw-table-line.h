/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What a line is made of. That alone does not say whether it is a row of the board. */
typedef enum
{
  FW_CONTENT_NOTHING,    /* spaces at most */
  FW_CONTENT_SEPARATORS, /* "|  |  |" or ",,," */
  FW_CONTENT_STROKES,    /* "+---+---+" or "- - -" */
  FW_CONTENT_CELLS,      /* "2 0 4" */
  FW_CONTENT_FIGURE,     /* "Score: 184" or "97% Up" */
  FW_CONTENT_TEXT,       /* anything else */
} FwContent;

typedef enum
{
  FW_LINE_NO_ROW,
  FW_LINE_UNLIKELY_ROW, /* left out if the board is square without it */
  FW_LINE_POSSIBLE_ROW, /* the player is asked */
  FW_LINE_LIKELY_ROW,   /* kept if the board is square with it */
  FW_LINE_ROW,
} FwLineRole;

typedef struct
{
  char      *text; /* what follows the label, as in "Row 1: 2 0 4" */
  gboolean   has_label;
  gboolean   is_marked_off; /* it was one of several rows on a line */
  FwContent  content;
  FwLineRole role;
  char     **cells; /* NULL until the table's style is known */
} FwTableLine;

/* Cuts text from fw_lists_flatten() into an array of FwTableLine, and gives FW_LINE_ROW to the
 * lines that most plainly hold a board, if there are any. Rows that share a line, as in "2,0/0,4",
 * get a line each. Free the array with g_ptr_array_unref(). */
GPtrArray *fw_table_lines_read (const char *text,
                                GError    **error);

/* Whether @line has a word too long to be a slip of the hand. */
gboolean fw_table_line_has_word (const FwTableLine *line);

/* Sets @error for a text with several boards, and returns FALSE. */
gboolean fw_table_fail_for_second_board (GError **error);

G_END_DECLS
