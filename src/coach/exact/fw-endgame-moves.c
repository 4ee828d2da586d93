/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Builds the tables from which the solver reads its moves. Each row and column has one, with the
 * result of both slides for every way to fill its free cells. The entries come from
 * fw_endgame_slide(), so the solver has no rules of its own and takes any shape of held tiles. */

#include "coach/exact/fw-endgame-moves.h"

static gboolean
is_row (guint line)
{
  return line < FW_ENDGAME_SIDE;
}

static guint
get_cell (guint line,
          guint place)
{
  return is_row (line) ? line * FW_ENDGAME_SIDE + place
                       : place * FW_ENDGAME_SIDE + line - FW_ENDGAME_SIDE;
}

/* @alone is the endgame with the tiles of one line, and no others. */
static FwSlide
slide_line (const FwEndgame   *alone,
            const FwNumbering *numbering,
            FwDirection        direction)
{
  FwBoard board = alone->start;

  switch (fw_endgame_slide (alone, &board, direction))
    {
    case FW_ENDGAME_WON:
      return FW_SLIDE_WON;
    case FW_ENDGAME_FAILED:
      return FW_SLIDE_FAILED;
    case FW_ENDGAME_GOES_ON:
      return FW_SLIDE_MOVED + fw_numbering_encode (numbering, &board);
    case FW_ENDGAME_NO_MOVE:
    default:
      return fw_numbering_encode (numbering, &board);
    }
}

static void
fill_line (FwEndgameMoves    *self,
           const FwEndgame   *endgame,
           const FwNumbering *numbering,
           guint              line)
{
  guint     steps[FW_ENDGAME_SIDE] = { 0 };
  FwEndgame alone = { { endgame->start.size }, endgame->rank, 0 };
  guint     n_entries = 1;

  for (guint place = 0; place < FW_ENDGAME_SIDE; place++)
    {
      guint cell = get_cell (line, place);

      if (fw_endgame_is_held (endgame, cell))
        {
          alone.start.ranks[cell] = endgame->start.ranks[cell];
          alone.held |= 1U << cell;
        }
      else
        {
          steps[place] = n_entries;
          n_entries *= numbering->n_digits;
        }

      if (is_row (line))
        {
          self->cells[cell].row = line;
          self->cells[cell].row_step = steps[place];
        }
      else
        {
          self->cells[cell].column = line;
          self->cells[cell].column_step = steps[place];
        }
    }

  self->slides[line] = g_aligned_alloc (n_entries, sizeof (FwSlidePair), sizeof (FwSlidePair));
  for (guint digits = 0; digits < n_entries; digits++)
    {
      for (guint place = 0; place < FW_ENDGAME_SIDE; place++)
        if (steps[place] != 0)
          alone.start.ranks[get_cell (line, place)] = digits / steps[place] % numbering->n_digits;

      self->slides[line][digits] = (FwSlidePair){
        slide_line (&alone, numbering, is_row (line) ? FW_DIRECTION_LEFT : FW_DIRECTION_UP),
        slide_line (&alone, numbering, is_row (line) ? FW_DIRECTION_RIGHT : FW_DIRECTION_DOWN),
      };
    }
}

static FwLineDigits
split_into_lines (const FwEndgameMoves *self,
                  const FwNumbering    *numbering,
                  FwCode                code)
{
  FwLineDigits lines = { 0 };

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    if (numbering->weights[cell] != 0)
      {
        const FwCellLines *through = &self->cells[cell];
        guint              rank = fw_numbering_get_rank (numbering, code, cell);

        lines.digits[through->row] += rank * through->row_step;
        lines.digits[through->column] += rank * through->column_step;
        lines.empty |= (rank == 0) << cell;
      }

  return lines;
}

FwEndgameMoves *
fw_endgame_moves_new (const FwEndgame   *endgame,
                      const FwNumbering *numbering)
{
  FwEndgameMoves *self = g_new0 (FwEndgameMoves, 1);

  for (guint line = 0; line < FW_N_LINES; line++)
    fill_line (self, endgame, numbering, line);

  self->uppers = g_new (FwLineDigits, numbering->n_uppers);
  for (guint upper = 0; upper < numbering->n_uppers; upper++)
    self->uppers[upper] = split_into_lines (self, numbering, fw_code_join (upper, 0));

  self->lowers = g_new (FwLineDigits, numbering->n_lowers);
  for (guint i = 0; i < numbering->n_lowers; i++)
    self->lowers[i] =
        split_into_lines (self, numbering, fw_code_join (0, numbering->sorted_lowers[i]));

  return self;
}

void
fw_endgame_moves_free (FwEndgameMoves *self)
{
  for (guint line = 0; line < FW_N_LINES; line++)
    g_aligned_free (self->slides[line]);

  g_free (self->uppers);
  g_free (self->lowers);
  g_free (self);
}
