/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board of 2048 as a plain value, and its rules: sliding, new tiles, winning and losing. A cell
 * holds a rank, which is the power of two of its tile, or 0 if it is empty. */

#include "core/tiles/fw-board.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/fw-error.h"
#include "core/fw-random.h"
#include "core/fw-text.h"

#define CLASSIC_GOAL_RANK 11

gboolean
fw_rank_parse (const char *text,
               guint8     *rank,
               GError    **error)
{
  guint64 value;

  if (!g_ascii_string_to_unsigned (text, 10, 0, fw_rank_to_value (FW_MAX_GIVEN_RANK), &value,
                                   NULL) ||
      value == 1 || (value & (value - 1)) != 0)
    {
      g_autofree char *shown = fw_text_excerpt (text);

      return fw_fail (error, _ ("“%s” is not a tile: use 0, or a power of two from 2 to 2^40"),
                      shown);
    }

  *rank = value == 0 ? 0 : __builtin_ctzll (value);
  return TRUE;
}

static gboolean
parse_row (const char *text,
           guint       row,
           FwBoard    *board,
           GError    **error)
{
  g_auto (GStrv) values = g_strsplit (text, ",", FW_BOARD_MAX_SIDE + 1);
  guint cols = g_strv_length (values);

  if (cols < FW_MIN_SIDE || cols > FW_BOARD_MAX_SIDE)
    return fw_fail (error, _ ("row %u of the board must have 2 to 9 cells, joined by commas"),
                    row + 1);
  if (row > 0 && cols != board->size.cols)
    return fw_fail (error, _ ("row %u of the board is not as long as the others"), row + 1);

  board->size.cols = cols;
  for (guint col = 0; col < cols; col++)
    {
      if (!fw_rank_parse (g_strstrip (values[col]), &board->ranks[row * cols + col], error))
        return FALSE;
    }

  return TRUE;
}

gboolean
fw_board_parse (const char *text,
                FwBoard    *board,
                GError    **error)
{
  g_auto (GStrv) rows = g_strsplit (text, "/", FW_BOARD_MAX_SIDE + 1);
  FwBoard parsed = { .size.rows = g_strv_length (rows) };

  if (parsed.size.rows < FW_MIN_SIDE || parsed.size.rows > FW_BOARD_MAX_SIDE)
    return fw_fail (error, _ ("a board must have 2 to 9 rows, joined by “/”"));

  for (guint row = 0; row < parsed.size.rows; row++)
    {
      if (!parse_row (rows[row], row, &parsed, error))
        return FALSE;
    }

  if (!fw_board_check_playable (&parsed, error))
    return FALSE;

  *board = parsed;
  return TRUE;
}

gboolean
fw_board_check_playable (const FwBoard *board,
                         GError       **error)
{
  if (fw_board_get_highest_rank (board) == 0)
    return fw_fail (error, _ ("the board is empty, so no move could be made"));

  return TRUE;
}

char *
fw_board_to_string (const FwBoard *board)
{
  GString *text = g_string_new (NULL);

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    {
      if (cell > 0)
        g_string_append_c (text, cell % board->size.cols == 0 ? '/' : ',');
      g_string_append_printf (text, "%" G_GUINT64_FORMAT, fw_rank_to_value (board->ranks[cell]));
    }

  return g_string_free (text, FALSE);
}

gboolean
fw_board_equal (const FwBoard *a,
                const FwBoard *b)
{
  return fw_size_equal (a->size, b->size) &&
         memcmp (a->ranks, b->ranks, fw_size_get_cells (a->size)) == 0;
}

/* The line begins at the cell by the wall, @first, and goes on in steps of @stride. */
static gboolean
slide_line (FwBoard *board,
            int      first,
            int      stride,
            int      length,
            FwTrace *trace)
{
  int      next_free = first;
  guint    mergeable = 0;
  gboolean moved = FALSE;

  for (int i = 0, cell = first; i < length; i++, cell += stride)
    {
      guint rank = trace->before.ranks[cell];
      int   target;

      if (rank == 0)
        continue;

      if (rank == mergeable)
        {
          target = next_free - stride;
          mergeable = 0;
          rank++;
          trace->merges[trace->n_merges++] = target;
          trace->points += fw_rank_to_value (rank);
        }
      else
        {
          target = next_free;
          next_free += stride;
          mergeable = rank;
        }

      board->ranks[cell] = 0;
      board->ranks[target] = rank;
      trace->targets[cell] = target;
      moved |= target != cell;
    }

  return moved;
}

gboolean
fw_board_slide (FwBoard    *board,
                FwDirection direction,
                FwTrace    *trace)
{
  int      cols = board->size.cols;
  int      rows = board->size.rows;
  gboolean across = fw_direction_dx (direction) != 0;
  int      length = across ? cols : rows;
  int      stride = -(fw_direction_dx (direction) + fw_direction_dy (direction) * cols);
  int      wall = stride < 0 ? (length - 1) * -stride : 0;
  gboolean moved = FALSE;
  FwTrace  unused;

  if (trace == NULL)
    trace = &unused;

  trace->before = *board;
  trace->n_merges = 0;
  trace->points = 0;

  for (int line = 0; line < (across ? rows : cols); line++)
    moved |= slide_line (board, wall + line * (across ? cols : 1), stride, length, trace);

  return moved;
}

guint
fw_board_spawn (FwBoard       *board,
                guint64        seed,
                guint64        n,
                const FwRules *rules)
{
  guint8 empty[FW_BOARD_MAX_CELLS] = { 0 };
  guint  n_cells = fw_size_get_cells (board->size);
  guint  n_empty = 0;
  guint  cell;

  /* No branch: opening a long game runs this for every move. */
  for (cell = 0; cell < n_cells; cell++)
    {
      empty[n_empty] = cell;
      n_empty += board->ranks[cell] == 0;
    }

  g_return_val_if_fail (n_empty > 0, 0);

  cell = empty[fw_random_below (seed, 2 * n + 1, n_empty)];
  board->ranks[cell] = fw_random_draw (seed, 2 * n) < 1 - rules->fours / 100.0 ? 1 : 2;

  return cell;
}

guint
fw_board_count_empty (const FwBoard *board)
{
  guint n_empty = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    n_empty += board->ranks[cell] == 0;

  return n_empty;
}

guint
fw_board_get_highest_rank (const FwBoard *board)
{
  guint highest = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    highest = MAX (highest, board->ranks[cell]);

  return highest;
}

guint
fw_board_get_goal_rank (const FwBoard *board)
{
  return MIN (CLASSIC_GOAL_RANK, fw_size_get_cells (board->size) - 1);
}

gboolean
fw_board_is_won (const FwBoard *board)
{
  return fw_board_get_highest_rank (board) >= fw_board_get_goal_rank (board);
}

gboolean
fw_board_is_over (const FwBoard *board)
{
  guint cols = board->size.cols;

  for (guint row = 0, cell = 0; row < board->size.rows; row++)
    for (guint col = 0; col < cols; col++, cell++)
      {
        guint rank = board->ranks[cell];

        if (rank == 0 || (col > 0 && rank == board->ranks[cell - 1]) ||
            (row > 0 && rank == board->ranks[cell - cols]))
          return FALSE;
      }

  return TRUE;
}
