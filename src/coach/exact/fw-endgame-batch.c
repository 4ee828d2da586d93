/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lists the moves that follow the boards of a group, for both passes of the solver. Most of its
 * time is spent here. The lists are made without a branch on any move, and a pass then goes through
 * them in short loops, in which the processor can wait for many reads of memory at once. */

#include "coach/exact/fw-endgame-batch.h"

#include <string.h>

/* A board that waits for its new tile. */
typedef struct
{
  FwSlidePair        rows;    /* the sum of the slides of its rows */
  FwSlidePair        columns; /* and of its columns */
  const FwSlidePair *lines[FW_N_LINES];
  guint              empty;
} Board;

void
fw_endgame_batch_init (FwEndgameBatch       *self,
                       const FwEndgameTable *table,
                       const FwEndgameMoves *moves,
                       guint                 sum,
                       const guint32        *starts,
                       guint                 group)
{
  const FwBoardGroup *boards = &fw_endgame_table_get_layer (table, sum)->groups[group];

  self->numbering = table->numbering;
  self->moves = moves;
  self->starts = starts;
  self->sum = sum;
  self->gap = boards->gaps;
  self->n_left = boards->n_boards;
  self->upper = group * FW_GROUP_UPPERS;
  self->number = starts[self->upper];
}

static void
read_numbers (FwEndgameBatch *self)
{
  const guint8 *gap = self->gap;
  guint32       number = self->number;
  gsize         n_boards = self->n_boards;

  for (gsize i = 0; i < n_boards; gap++)
    {
      number += *gap;
      self->numbers[i] = number;
      i += *gap != FW_BOARD_GROUP_SKIP;
    }

  self->gap = gap;
  self->number = number;
}

static inline void
join_halves (const FwEndgameMoves *moves,
             const FwLineDigits   *upper,
             const FwLineDigits   *lower,
             Board                *board)
{
  const FwSlidePair *lines[FW_N_LINES];

#pragma GCC unroll 8
  for (guint line = 0; line < FW_N_LINES; line++)
    lines[line] = moves->slides[line] + (guint) (upper->digits[line] + lower->digits[line]);

  memcpy (board->lines, lines, sizeof lines);
  board->rows = *lines[0] + *lines[1] + *lines[2] + *lines[3];
  board->columns = *lines[4] + *lines[5] + *lines[6] + *lines[7];
  board->empty = upper->empty & lower->empty;
}

/* Sets @boards to those that have the batch's numbers. */
static void
read_boards (FwEndgameBatch *self,
             Board          *boards)
{
  const FwNumbering    *numbering = self->numbering;
  const FwEndgameMoves *moves = self->moves;
  const guint32        *starts = self->starts;
  gsize                 upper = self->upper;

  for (gsize i = 0, n_boards = self->n_boards; i < n_boards;)
    {
      const FwLineDigits *lowers;
      guint32             start;
      guint32             end;

      while (self->numbers[i] >= starts[upper + 1])
        upper++;

      lowers = moves->lowers + numbering->first_lowers[self->sum - numbering->upper_sums[upper]];
      start = starts[upper];
      end = starts[upper + 1];
      for (; i < n_boards && self->numbers[i] < end; i++)
        join_halves (moves, &moves->uppers[upper], &lowers[self->numbers[i] - start], &boards[i]);
    }

  self->upper = upper;
}

/* Adds those of the four slides that go on to the @n_moves so far, and returns the new number. */
static inline gsize
add_moves (FwFollowers *followers,
           gsize        n_moves,
           gsize        cell,
           FwSlidePair  rows,
           FwSlidePair  columns)
{
  const FwSlide slides[FW_N_DIRECTIONS] = { rows[0], rows[1], columns[0], columns[1] };

  /* If a line wins in one direction, it wins in the other too. */
  followers->wins[cell] = rows[0] | columns[0];

#pragma GCC unroll 4
  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    followers->cells[n_moves + i] = cell;

#pragma GCC unroll 4
  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    {
      followers->codes[n_moves] = slides[i];
      n_moves += fw_slide_goes_on (slides[i]);
    }

  return n_moves;
}

static void
list_moves (FwEndgameBatch *self,
            const Board    *boards)
{
  const FwCellLines *cells = self->moves->cells;
  gsize              n_boards = self->n_boards;
  gsize              n_after_two = 0;
  gsize              n_after_four = 0;
  gsize              n_cells = 0;

  for (gsize i = 0; i < n_boards; i++)
    {
      self->first_cells[i] = n_cells;
      for (guint empty = boards[i].empty; empty != 0; empty &= empty - 1, n_cells++)
        {
          /* The new tile changes one row and one column, and the rest of each sum stays. */
          const FwCellLines *through = &cells[__builtin_ctz (empty)];
          const FwSlidePair *row = boards[i].lines[through->row];
          const FwSlidePair *column = boards[i].lines[through->column];
          FwSlidePair        other_rows = boards[i].rows - *row;
          FwSlidePair        other_columns = boards[i].columns - *column;
          gsize              row_step = through->row_step;
          gsize              column_step = through->column_step;

          n_after_two = add_moves (&self->followers[0], n_after_two, n_cells,
                                   other_rows + row[row_step],
                                   other_columns + column[column_step]);
          n_after_four = add_moves (&self->followers[1], n_after_four, n_cells,
                                    other_rows + row[2 * row_step],
                                    other_columns + column[2 * column_step]);
        }
    }

  self->first_cells[n_boards] = n_cells;
  self->followers[0].n_moves = n_after_two;
  self->followers[1].n_moves = n_after_four;
}

gboolean
fw_endgame_batch_next (FwEndgameBatch *self)
{
  Board boards[FW_BATCH_BOARDS];

  if (self->n_left == 0)
    return FALSE;

  self->n_boards = MIN (self->n_left, FW_BATCH_BOARDS);
  self->n_left -= self->n_boards;
  read_numbers (self);
  read_boards (self, boards);
  list_moves (self, boards);

  return TRUE;
}
