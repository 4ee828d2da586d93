/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Settles which lines are rows, from where they stand. The rows of one board are evenly spaced, so
 * blank lines that come at a steady pace are padding, and a wider gap lies between two boards. A
 * line that was likely or unlikely to be a row is decided if that makes the board square. */

#include "core/typed/fw-rows.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-size.h"

/* The lines from the first row of cells, filled or blank, to the last. */
typedef struct
{
  FwTableLine **lines;
  guint         length;
} Span;

static gboolean
is_blank_row (const FwTableLine *line)
{
  return line->content == FW_CONTENT_SEPARATORS && line->role != FW_LINE_NO_ROW;
}

static gboolean
is_filled_row (const FwTableLine *line)
{
  return line->content != FW_CONTENT_SEPARATORS && line->role != FW_LINE_NO_ROW;
}

static gboolean
is_rule (const FwTableLine *line)
{
  return line->content == FW_CONTENT_STROKES && line->role == FW_LINE_NO_ROW;
}

static guint
count_lines (Span span,
             gboolean (*test) (const FwTableLine *line))
{
  guint count = 0;

  for (guint i = 0; i < span.length; i++)
    count += test (span.lines[i]);

  return count;
}

/* A line that may be a title or a rule has a spacing of its own. */
static gboolean
is_outside (const FwTableLine *line)
{
  return line->role == FW_LINE_NO_ROW || (line->role == FW_LINE_UNLIKELY_ROW && !is_blank_row (line));
}

static Span
find_span (const FwTableLayout *layout)
{
  Span span = { layout->lines, layout->n_lines };

  while (span.length > 0 && is_outside (span.lines[0]))
    span = (Span){ span.lines + 1, span.length - 1 };
  while (span.length > 0 && is_outside (span.lines[span.length - 1]))
    span.length--;

  return span;
}

/* If only each @pace-th line from @offset on has anything in it, gives the blank ones between @role. */
static gboolean
mark_padding (Span       span,
              guint      pace,
              guint      offset,
              FwLineRole role)
{
  for (guint i = 0; i < span.length; i++)
    {
      if (i % pace != offset && is_filled_row (span.lines[i]))
        return FALSE;
    }

  for (guint i = 0; i < span.length; i++)
    {
      if (i % pace != offset)
        span.lines[i]->role = MIN (span.lines[i]->role, role);
    }

  return TRUE;
}

/* Rules at a steady pace prove that the lines between two of them are one row. */
static void
find_padding_between_rules (Span span)
{
  guint height = 0;

  while (!is_rule (span.lines[height]))
    height++;

  for (guint i = 0; i <= span.length; i++)
    {
      if ((i == span.length || is_rule (span.lines[i])) != (i % (height + 1) == height))
        return;
    }

  for (guint offset = 0; offset < height; offset++)
    {
      if (mark_padding (span, height + 1, offset, FW_LINE_NO_ROW))
        return;
    }
}

/* A frame's cell may be several lines high. Without rules, blank lines only suggest that: each row
 * has its own above and below, or shares them with its neighbours. */
static void
find_padding (const FwTableLayout *layout,
              Span                 span)
{
  if (count_lines (span, is_rule) > 0)
    {
      find_padding_between_rules (span);
      return;
    }

  if (span.length <= 2 * FW_MIN_SIDE || (span.length == layout->side && layout->has_blanks))
    return;
  if (span.length % 3 == 0 && mark_padding (span, 3, 1, FW_LINE_UNLIKELY_ROW))
    return;
  if (span.length % 2 == 1)
    mark_padding (span, 2, 1, FW_LINE_UNLIKELY_ROW);
}

/* Whether the only rule among the rows comes after the first, as in Markdown. */
static gboolean
has_header (Span span)
{
  return span.length >= 2 + FW_MIN_SIDE && is_rule (span.lines[1]) && count_lines (span, is_rule) == 1;
}

/* A blank row parts two boards if both are square, or if they write their own empty cells out. */
static gboolean
is_parted_by_blank_row (const FwTableLayout *layout,
                        Span                 span)
{
  for (guint i = FW_MIN_SIDE; i + FW_MIN_SIDE < span.length; i++)
    {
      Span above = { span.lines, i };
      Span below = { span.lines + i + 1, span.length - i - 1 };

      if (!is_blank_row (span.lines[i]) || count_lines (above, is_filled_row) == 0 ||
          count_lines (below, is_filled_row) == 0)
        continue;
      if (span.lines[i]->role != FW_LINE_ROW && is_filled_row (span.lines[i - 1]) &&
          is_filled_row (span.lines[i - 2]) && count_lines (below, is_filled_row) >= FW_MIN_SIDE)
        return TRUE;
      if (above.length == below.length && fw_table_layout_is_square (layout, above.length) &&
          !layout->style.has_outer_bars)
        return TRUE;
    }

  return FALSE;
}

static guint
count_role (Span       span,
            FwLineRole role)
{
  guint count = 0;

  for (guint i = 0; i < span.length; i++)
    count += span.lines[i]->role == role;

  return count;
}

static void
change_role (Span       span,
             FwLineRole from,
             FwLineRole to)
{
  for (guint i = 0; i < span.length; i++)
    {
      if (span.lines[i]->role == from)
        span.lines[i]->role = to;
    }
}

static void
settle_by_square (const FwTableLayout *layout)
{
  Span  span = { layout->lines, layout->n_lines };
  guint n_rows = count_role (span, FW_LINE_ROW) + count_role (span, FW_LINE_LIKELY_ROW);

  if (n_rows == layout->side)
    change_role (span, FW_LINE_LIKELY_ROW, FW_LINE_ROW);
  if (fw_table_layout_is_square (layout, n_rows))
    change_role (span, FW_LINE_UNLIKELY_ROW, FW_LINE_NO_ROW);
}

/* Blank rows above or below a square may be only more of the spreadsheet. */
static void
doubt_surplus_rows (const FwTableLayout *layout,
                    Span                 span)
{
  Span surplus;

  if (span.length <= layout->side || !fw_table_layout_is_square (layout, layout->side))
    return;

  surplus = (Span){ span.lines + layout->side, span.length - layout->side };
  if (count_lines (surplus, is_blank_row) < surplus.length)
    surplus.lines = span.lines;
  if (count_lines (surplus, is_blank_row) == surplus.length)
    change_role (surplus, FW_LINE_ROW, FW_LINE_POSSIBLE_ROW);
}

static gboolean
check_spacing (const FwTableLayout *layout,
               Span                 span,
               GError             **error)
{
  guint n_rows = span.length - count_role (span, FW_LINE_NO_ROW);
  guint narrowest = G_MAXUINT;
  guint widest = 0;
  guint rows_above_widest = 0;
  guint previous = 0;

  for (guint i = 1, rows_above = 1; i < span.length; i++)
    {
      guint gap = i - previous - (previous == 0 && has_header (span));

      if (span.lines[i]->role == FW_LINE_NO_ROW)
        continue;

      narrowest = MIN (narrowest, gap);
      if (gap > widest || (gap == widest && rows_above_widest < FW_MIN_SIDE))
        {
          widest = gap;
          rows_above_widest = rows_above;
        }

      previous = i;
      rows_above++;
    }

  if (widest <= narrowest)
    return TRUE;
  if (MIN (rows_above_widest, n_rows - rows_above_widest) >= FW_MIN_SIDE)
    return fw_table_fail_for_second_board (error);

  return (fw_table_layout_is_square (layout, n_rows) && !layout->has_blanks) ||
         fw_fail (error,
                  _ ("the line after row %u may be an empty row: remove it, or write 0 for each cell"),
                  rows_above_widest);
}

gboolean
fw_rows_settle (const FwTableLayout *layout,
                GError             **error)
{
  Span span = find_span (layout);

  if (layout->style.has_outer_bars || layout->style.separator == '|')
    find_padding (layout, span);

  /* Markdown needs a header, so a table that has nothing to put there leaves it blank. */
  if (has_header (span) && is_blank_row (span.lines[0]))
    span.lines[0]->role = layout->writes_empty ? FW_LINE_NO_ROW : FW_LINE_UNLIKELY_ROW;

  if (is_parted_by_blank_row (layout, span))
    return fw_table_fail_for_second_board (error);

  settle_by_square (layout);
  if (!layout->style.has_outer_bars)
    doubt_surplus_rows (layout, span);

  return check_spacing (layout, find_span (layout), error);
}
