/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives each board of an endgame a number within its layer, so that the solver can keep a layer in
 * a plain array and needs neither hashing nor sorting. The boards are in order of their upper
 * halves. The upper half settles the sum of the lower one, and the lower halves of each sum are
 * numbered beforehand. So a board's number is two table entries added together. */

#include "coach/exact/fw-numbering.h"

#define N_SYMMETRIES 8

static guint
apply_symmetry (guint symmetry,
                guint cell)
{
  guint row = cell / FW_ENDGAME_SIDE;
  guint column = cell % FW_ENDGAME_SIDE;

  if (symmetry & 1)
    row = FW_ENDGAME_SIDE - 1 - row;
  if (symmetry & 2)
    column = FW_ENDGAME_SIDE - 1 - column;

  return symmetry & 4 ? column * FW_ENDGAME_SIDE + row : row * FW_ENDGAME_SIDE + column;
}

/* The way to read the board that meets the held tiles soonest. The cells beside them change least,
 * and with those as the first digits a move leads to a board nearby in memory, in any corner. */
static guint
choose_symmetry (const FwEndgame *endgame)
{
  guint best = 0;
  guint best_held = 0;

  for (guint symmetry = 0; symmetry < N_SYMMETRIES; symmetry++)
    {
      guint held = 0;

      for (guint i = 0; i < FW_ENDGAME_CELLS; i++)
        held = held << 1 | fw_endgame_is_held (endgame, apply_symmetry (symmetry, i));

      if (held > best_held)
        {
          best = symmetry;
          best_held = held;
        }
    }

  return best;
}

static void
weigh_cells (FwNumbering     *self,
             const FwEndgame *endgame)
{
  guint symmetry = choose_symmetry (endgame);
  guint n_lower_cells = (fw_endgame_count_free (endgame) + 1) / 2;

  self->n_uppers = 1;
  self->n_lowers = 1;
  self->max_lower_sum = n_lower_cells * fw_rank_to_value (endgame->rank) / 2;

  for (guint i = FW_ENDGAME_CELLS; i-- > 0;)
    {
      guint cell = apply_symmetry (symmetry, i);

      if (fw_endgame_is_held (endgame, cell))
        continue;

      if (n_lower_cells > 0)
        {
          self->weights[cell] = fw_code_join (0, self->n_lowers);
          self->n_lowers *= self->n_digits;
          n_lower_cells--;
        }
      else
        {
          self->weights[cell] = fw_code_join (self->n_uppers, 0);
          self->n_uppers *= self->n_digits;
        }
    }
}

/* The sum of each of the first @n_codes of a half. */
static guint32 *
list_sums (guint n_codes,
           guint n_digits)
{
  guint32 *sums = g_new0 (guint32, n_codes);

  for (guint code = 1; code < n_codes; code++)
    sums[code] = sums[code / n_digits] + fw_rank_to_value (code % n_digits) / 2;

  return sums;
}

static void
sort_lowers (FwNumbering *self)
{
  g_autofree guint32 *sums = list_sums (self->n_lowers, self->n_digits);
  g_autofree guint32 *counts = g_new0 (guint32, self->max_lower_sum + 1);

  self->lower_places = g_new (guint16, self->n_lowers);
  for (guint lower = 0; lower < self->n_lowers; lower++)
    self->lower_places[lower] = counts[sums[lower]]++;

  self->first_lowers = g_new0 (guint32, self->max_lower_sum + 2);
  for (guint sum = 0; sum <= self->max_lower_sum; sum++)
    self->first_lowers[sum + 1] = self->first_lowers[sum] + counts[sum];

  self->sorted_lowers = g_new (guint32, self->n_lowers);
  for (guint lower = 0; lower < self->n_lowers; lower++)
    self->sorted_lowers[self->first_lowers[sums[lower]] + self->lower_places[lower]] = lower;
}

FwNumbering *
fw_numbering_new (const FwEndgame *endgame)
{
  FwNumbering *self = g_new0 (FwNumbering, 1);

  self->n_digits = endgame->rank + 1;
  weigh_cells (self, endgame);
  self->n_groups = (self->n_uppers + FW_GROUP_UPPERS - 1) / FW_GROUP_UPPERS;
  self->upper_sums = list_sums (self->n_uppers, self->n_digits);
  sort_lowers (self);

  return self;
}

void
fw_numbering_free (FwNumbering *self)
{
  g_free (self->upper_sums);
  g_free (self->sorted_lowers);
  g_free (self->first_lowers);
  g_free (self->lower_places);
  g_free (self);
}

FwCode
fw_numbering_encode (const FwNumbering *self,
                     const FwBoard     *board)
{
  FwCode code = 0;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    code += board->ranks[cell] * self->weights[cell];

  return code;
}

guint
fw_numbering_get_rank (const FwNumbering *self,
                       FwCode             code,
                       guint              cell)
{
  FwCode weight = self->weights[cell];

  if (fw_code_get_upper (weight) != 0)
    return fw_code_get_upper (code) / fw_code_get_upper (weight) % self->n_digits;

  return fw_code_get_lower (code) / fw_code_get_lower (weight) % self->n_digits;
}

guint
fw_numbering_get_sum (const FwNumbering *self,
                      const FwBoard     *board)
{
  guint sum = 0;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    if (self->weights[cell] != 0)
      sum += fw_rank_to_value (board->ranks[cell]) / 2;

  return sum;
}

/* The boards of the layer @sum that have this @upper half. */
static inline guint32
count_boards (const FwNumbering *self,
              guint              sum,
              guint              upper)
{
  /* This wraps around if the upper half alone has too much. */
  guint rest = sum - self->upper_sums[upper];

  return rest <= self->max_lower_sum ? self->first_lowers[rest + 1] - self->first_lowers[rest] : 0;
}

guint32
fw_numbering_fill_starts (const FwNumbering *self,
                          guint              sum,
                          guint32           *starts)
{
  guint32 number = 0;

  for (guint first = 0; first < self->n_uppers; first += FW_GROUP_UPPERS)
    {
      guint end = MIN (first + FW_GROUP_UPPERS, self->n_uppers);

      for (guint upper = first; upper < end; upper++)
        {
          starts[upper] = number;
          number += count_boards (self, sum, upper);
        }

      number = (number + FW_GROUP_ALIGNMENT - 1) / FW_GROUP_ALIGNMENT * FW_GROUP_ALIGNMENT;
    }

  starts[self->n_uppers] = number;

  return number;
}

guint32
fw_numbering_get_offset (const FwNumbering *self,
                         guint              sum,
                         FwCode             code)
{
  guint   upper = fw_code_get_upper (code);
  guint32 offset = self->lower_places[fw_code_get_lower (code)];

  for (guint before = upper - upper % FW_GROUP_UPPERS; before < upper; before++)
    offset += count_boards (self, sum, before);

  return offset;
}
