/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Says how likely each line is to be a row of the board. No line is judged alone: it is held
 * against the plain rows. It may be a row if it has as many cells as they have, and it is one if it
 * also writes an empty cell as they do. */

#include "core/typed/fw-line-roles.h"

#include "core/typed/fw-pattern.h"

static gboolean
is_as_long_as_rows (const FwTableLayout *layout,
                    const FwTableLine   *line)
{
  return g_strv_length (line->cells) == layout->n_cells;
}

static gboolean
has_bars (const FwTableLayout *layout,
          guint                index)
{
  return index < layout->n_lines && strchr (layout->lines[index]->text, '|') != NULL;
}

/* The text that all the filled cells of @line share, or NULL. */
static const char *
find_repeated_cell (const FwTableLine *line)
{
  const char *repeated = NULL;

  for (char **cell = line->cells; *cell != NULL; cell++)
    {
      if (**cell != '\0' && repeated != NULL && !g_str_equal (*cell, repeated))
        return NULL;
      if (**cell != '\0')
        repeated = *cell;
    }

  return repeated;
}

/* Markdown has a rule as its second line, and no rule above its first. */
static gboolean
may_end_header (const FwTableLayout *layout,
                guint                index)
{
  const FwTableLine *top = index >= 2 ? layout->lines[index - 2] : NULL;

  if (!has_bars (layout, index) || !has_bars (layout, index - 1) || has_bars (layout, index - 2))
    return FALSE;

  return layout->lines[index - 1]->content != FW_CONTENT_STROKES &&
         (top == NULL || top->content != FW_CONTENT_STROKES ||
          strlen (top->text) != strlen (layout->lines[index]->text));
}

/* A line of dashes is a rule, or a row of empty cells. A single dash is a well-known empty cell,
 * while longer ones are better known as rules. */
static FwLineRole
judge_strokes (const FwTableLayout *layout,
               guint                index)
{
  const FwTableLine *line = layout->lines[index];
  const char        *mark = find_repeated_cell (line);
  gboolean           is_single = mark != NULL && g_utf8_strlen (mark, -1) == 1;
  gboolean           is_second = may_end_header (layout, index);
  gboolean           is_as_long = is_as_long_as_rows (layout, line);
  gboolean           has_other_mark = layout->writes_empty || fw_table_layout_has_cell (layout, "");

  if (mark == NULL || strchr (mark, ':') != NULL ||
      (fw_table_line_count_filled (line) == 1 && !(is_single && is_as_long)))
    return FW_LINE_NO_ROW;
  if (is_second && layout->lines[index - 1]->content != FW_CONTENT_CELLS)
    return FW_LINE_NO_ROW;

  if (fw_table_layout_has_cell (layout, mark))
    return is_second || (has_bars (layout, index) && !is_single) ? FW_LINE_LIKELY_ROW : FW_LINE_ROW;
  if (is_single && !is_second)
    return is_as_long && (!has_other_mark || layout->n_cells == 1) ? FW_LINE_ROW : FW_LINE_UNLIKELY_ROW;
  if (has_other_mark || !is_as_long)
    return FW_LINE_NO_ROW;

  /* No other row has an empty cell to compare with. */
  if (has_bars (layout, index) && !is_single && (is_second || strchr (line->text, ' ') == NULL))
    return FW_LINE_NO_ROW;

  return FW_LINE_POSSIBLE_ROW;
}

/* A line of blank cells is padding, or a row of empty cells. */
static FwLineRole
judge_separators (const FwTableLayout *layout,
                  const FwTableLine   *line)
{
  if (g_strv_length (line->cells) < 2)
    return layout->writes_empty || strchr (line->text, '|') == NULL ? FW_LINE_NO_ROW
                                                                    : FW_LINE_UNLIKELY_ROW;
  if (!is_as_long_as_rows (layout, line) || (layout->writes_empty && !layout->has_blanks))
    return FW_LINE_UNLIKELY_ROW;

  return FW_LINE_ROW;
}

/* Among rows such as "6789", a word is a title, or a row of high tiles such as "dcba". */
static FwLineRole
judge_word (const FwTableLayout *layout,
            const char          *word)
{
  /* No game makes a tile of a higher rank. */
  g_autofree char *ranks = g_strndup (FW_RANK_DIGITS, layout->side * layout->side + 2);
  gboolean         is_in_ranks = word[strspn (word, ranks)] == '\0';

  if (strlen (word) == layout->side)
    return is_in_ranks ? FW_LINE_LIKELY_ROW : FW_LINE_UNLIKELY_ROW;

  return is_in_ranks ? FW_LINE_UNLIKELY_ROW : FW_LINE_NO_ROW;
}

/* Any other line is a caption, or a row with a slip or a remark, which must be refused by name. */
static FwLineRole
judge_text (const FwTableLayout *layout,
            const FwTableLine   *line)
{
  gboolean is_as_long = is_as_long_as_rows (layout, line);
  gboolean is_labelled_as_rows = line->has_label && layout->lines[layout->first]->has_label;
  guint    n_filled = fw_table_line_count_filled (line);
  guint    n_tiles = 0;

  for (char **cell = line->cells; *cell != NULL; cell++)
    n_tiles += fw_pattern_matches ("^" FW_USUAL_CELL "$", *cell);

  if (line->content == FW_CONTENT_FIGURE)
    return is_labelled_as_rows && is_as_long && layout->n_cells > 1 ? FW_LINE_LIKELY_ROW
                                                                    : FW_LINE_NO_ROW;
  if (line->content == FW_CONTENT_CELLS)
    return is_as_long ? FW_LINE_LIKELY_ROW : FW_LINE_UNLIKELY_ROW;
  if (layout->is_in_words && fw_pattern_matches ("^ *+[a-z\\d]++ *+$", line->text))
    return judge_word (layout, line->cells[0]);

  /* A word that comes twice may be the writer's own for an empty cell. */
  if (fw_pattern_matches (FW_TWO_TILES, line->text) ||
      (n_filled > 1 && find_repeated_cell (line) != NULL) ||
      (is_as_long && n_tiles > 0 && fw_pattern_matches ("\\b(\\pL++)\\b.*\\b\\1\\b", line->text)))
    return FW_LINE_ROW;
  if (fw_table_line_has_word (line))
    return (is_as_long && n_tiles > 0) || 2 * n_tiles > n_filled ? FW_LINE_UNLIKELY_ROW : FW_LINE_NO_ROW;
  if (strpbrk (line->text, "0123456789.") == NULL)
    return FW_LINE_NO_ROW;

  return is_as_long ? FW_LINE_ROW : FW_LINE_UNLIKELY_ROW;
}

static gboolean
has_text (const FwTableLine *line)
{
  return line->content == FW_CONTENT_CELLS || line->content == FW_CONTENT_FIGURE ||
         line->content == FW_CONTENT_TEXT;
}

static FwLineRole
judge (const FwTableLayout *layout,
       guint                index)
{
  const FwTableLine *line = layout->lines[index];

  if (line->content == FW_CONTENT_STROKES)
    return judge_strokes (layout, index);
  if (line->content == FW_CONTENT_SEPARATORS)
    return judge_separators (layout, line);

  return has_text (line) ? judge_text (layout, line) : FW_LINE_NO_ROW;
}

/* Judges the lines beyond the plain row @edge, one @step at a time, up to a caption. */
static void
judge_outwards (const FwTableLayout *layout,
                guint                edge,
                int                  step)
{
  for (guint i = edge + step; i < layout->n_lines; i += step)
    {
      FwTableLine *line = layout->lines[i];
      FwTableLine *inner = layout->lines[i - step];

      line->role = judge (layout, i);
      if (layout->lines[edge]->is_marked_off)
        line->role = MIN (line->role, FW_LINE_POSSIBLE_ROW);
      if (!has_text (line))
        continue;

      /* A line of another length that stands apart from the rows is none of them. */
      if (line->role == FW_LINE_UNLIKELY_ROW && inner->role == FW_LINE_NO_ROW &&
          !is_as_long_as_rows (layout, line))
        line->role = FW_LINE_NO_ROW;

      /* A spreadsheet often has an empty row between its title and its table. */
      if (line->role <= FW_LINE_UNLIKELY_ROW && inner->content == FW_CONTENT_SEPARATORS &&
          is_as_long_as_rows (layout, line) && !layout->style.has_outer_bars)
        inner->role = MIN (inner->role, FW_LINE_LIKELY_ROW);

      if (line->role == FW_LINE_NO_ROW)
        return;
    }
}

/* Where all other cells are written out, a lone number in a spreadsheet's row is a title or a sum. */
static void
judge_outer_row (const FwTableLayout *layout,
                 FwTableLine         *outer)
{
  if (!layout->writes_empty || !layout->has_blanks || fw_table_line_count_filled (outer) != 1)
    return;

  for (guint i = layout->first; i <= layout->last; i++)
    {
      const FwTableLine *line = layout->lines[i];

      if (i != layout->first && i != layout->last && line->content == FW_CONTENT_CELLS &&
          fw_table_line_count_filled (line) < layout->side)
        return;
    }

  outer->role = FW_LINE_UNLIKELY_ROW;
}

gboolean
fw_line_roles_assign (const FwTableLayout *layout,
                      GError             **error)
{
  for (guint i = layout->first; i <= layout->last; i++)
    {
      FwTableLine *line = layout->lines[i];

      if (line->role == FW_LINE_ROW)
        continue;

      line->role = judge (layout, i);
      if (!has_text (line) || line->role > FW_LINE_UNLIKELY_ROW)
        continue;
      if (line->role == FW_LINE_NO_ROW || layout->is_in_words)
        return fw_table_fail_for_second_board (error);

      line->role = FW_LINE_ROW;
    }

  judge_outwards (layout, layout->first, -1);
  judge_outwards (layout, layout->last, +1);
  judge_outer_row (layout, layout->lines[layout->first]);
  judge_outer_row (layout, layout->lines[layout->last]);

  /* The game's name is also a row of ranks. */
  if (layout->is_in_words && !layout->lines[layout->first]->is_marked_off &&
      g_str_equal (layout->lines[layout->first]->cells[0], "2048"))
    layout->lines[layout->first]->role = FW_LINE_LIKELY_ROW;

  return TRUE;
}
