/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints boards as programs and people do. It shares nothing with the reader. */

#include "fw-board-styles.h"

const FwBoardStyle fw_board_styles[] = {
  { "spaces", "0|.|-|_|--", .between_cells = " ", .beside = "    " },
  { "columns", "0|.|-|·|----", .between_cells = " ", .is_aligned = TRUE, .beside = "    " },
  { "double spacing", "0|.", .between_cells = "  ", .between_rows = "\n\n", .beside = "    " },
  { "slashes", "0|.|-", .between_cells = ",", .between_rows = "/", .beside = "    " },
  { "semicolons", "0", .between_cells = " ", .between_rows = "; ", .start = "[", .end = "]",
    .beside = "    " },
  { "spreadsheet", "0||-", .between_cells = "\t", .beside = "\t\t" },
  { "CSV", "0|", .between_cells = ",", .beside = ",," },
  { "quoted CSV", "0|", "\"", "\";\"", "\"", .beside = ";;" },
  { "lists", "0|None", "[", ", ", "]", .beside = "    " },
  { "JSON", "0|null", "[", ",", "]", ",", "{\"board\":[", "],\"score\":128}", .beside = "    " },
  { "NumPy", "0", "[", " ", "]", "\n ", "[", "]", .is_aligned = TRUE, .beside = "    " },
  { "C", "0", "  { ", ", ", " },", NULL, "int board[N][M] = {\n", "\n};" },
  { "bars", "0|.||-", "| ", " | ", " |", .is_aligned = TRUE, .beside = "    " },
  { "outer bars", "0|.|-", "| ", " ", " |", .rule = "------", .is_aligned = TRUE,
    .beside = "    " },
  { "frame", "0|.|", "|", "|", "|", .rule = "+------", .is_aligned = TRUE, .beside = "    " },
  { "grid", "0||-", "│", "│", "│", .rule = "┼──────", .has_inner_rules = TRUE, .is_aligned = TRUE,
    .beside = "    " },
  { "padded grid", "0|", "|", "|", "|", .rule = "+------", .has_inner_rules = TRUE, .has_padding = TRUE,
    .is_aligned = TRUE, .beside = "    " },
  { "padded frame", "0|.", "|", "|", "|", .rule = "+======", .has_padding = TRUE, .is_aligned = TRUE,
    .beside = "    " },
  { "dashed rules", "0|.", .between_cells = " ", .rule = "------ ", .is_aligned = TRUE,
    .beside = "    " },
  { "Markdown", "0|", "|", "|", "|", .rule = "|-", .header = "|", .beside = "    " },
  { "spaced Markdown", "0||-", "| ", " | ", " |", .rule = "| --- ", .header = "|   ",
    .beside = "    " },
  { "ranks", NULL, .beside = "    " },
  { "ranks with slashes", NULL, .between_rows = "/", .beside = "    " },
};

const guint fw_n_board_styles = G_N_ELEMENTS (fw_board_styles);

static void
append (GString    *out,
        const char *text)
{
  g_string_append (out, text != NULL ? text : "");
}

/* Prints @part for each column, and closes a frame with the first character of @part. */
static void
print_rule (GString    *out,
            const char *part,
            guint       cols)
{
  for (guint col = 0; col < cols; col++)
    append (out, part);
  if (*part != '-')
    g_string_append_unichar (out, g_utf8_get_char (part));
}

static char *
spell_cell (guint       rank,
            const char *empty,
            gboolean    abbreviates)
{
  if (empty == NULL)
    return g_strdup_printf ("%c", rank < 10 ? '0' + rank : 'a' + rank - 10);
  if (rank == 0)
    return g_strdup (empty);

  return abbreviates && rank >= 10 ? g_strdup_printf ("%uk", 1U << (rank - 10))
                                   : g_strdup_printf ("%u", 1U << rank);
}

static void
print_row (GString            *out,
           const FwBoardStyle *style,
           const guint8       *ranks,
           guint               cols,
           const char         *empty,
           gboolean            abbreviates)
{
  append (out, style->row_start);
  for (guint col = 0; col < cols; col++)
    {
      g_autofree char *cell = spell_cell (ranks[col], empty, abbreviates);

      append (out, col > 0 ? style->between_cells : NULL);
      for (glong width = g_utf8_strlen (cell, -1); style->is_aligned && width < 6; width++)
        append (out, " ");
      append (out, cell);
    }
  append (out, style->row_end);
}

char *
fw_board_style_print (const FwBoardStyle *style,
                      const FwBoard      *board,
                      const char         *empty,
                      gboolean            abbreviates)
{
  static const guint8 no_tiles[FW_BOARD_MAX_SIDE];
  GString            *out = g_string_new (style->start);
  guint               cols = board->size.cols;

  if (style->header != NULL)
    {
      print_rule (out, style->header, cols);
      append (out, "\n");
    }

  for (gsize row = 0; row < board->size.rows; row++)
    {
      if (row > 0)
        append (out, style->between_rows != NULL ? style->between_rows : "\n");

      if (style->rule != NULL && (row == 0 || style->has_inner_rules))
        {
          print_rule (out, style->rule, cols);
          append (out, "\n");
        }

      if (style->has_padding)
        {
          print_row (out, style, no_tiles, cols, "", FALSE);
          append (out, "\n");
        }

      print_row (out, style, board->ranks + row * cols, cols, empty, abbreviates);

      if (style->has_padding)
        {
          append (out, "\n");
          print_row (out, style, no_tiles, cols, "", FALSE);
        }
    }

  if (style->rule != NULL && style->header == NULL)
    {
      append (out, "\n");
      print_rule (out, style->rule, cols);
    }

  append (out, style->end);
  return g_string_free (out, FALSE);
}
