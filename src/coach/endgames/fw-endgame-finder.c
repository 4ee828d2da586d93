/* SPDX-License-Identifier: GPL-3.0-or-later */

/* By the rules nearly every board is an endgame for some tile. This tells which one a player would
 * call so. */

#include "coach/endgames/fw-endgame-finder.h"

#include "coach/advice/fw-corner.h"
#include "coach/exact/fw-endgame-solver.h"

#define LEAST_RANK 4
#define MOST_FREE 10
#define FEWEST_FREE 8

#define MOST_QUICK_RANK 8
#define MOST_QUICK_RANK_IF_ROOMY 5

static gboolean
is_held (const FwEndgame *endgame,
         FwCorner         corner,
         guint            along,
         guint            above)
{
  return fw_endgame_is_held (endgame, fw_corner_get_cell (corner, endgame->start.size, along, above));
}

/* Whether the two moves towards @corner can never shift a held tile. */
static gboolean
is_packed_into (const FwEndgame *endgame,
                FwCorner         corner)
{
  for (guint above = 0; above < FW_ENDGAME_SIDE; above++)
    for (guint along = 0; along < FW_ENDGAME_SIDE; along++)
      if (is_held (endgame, corner, along, above) &&
          ((along > 0 && !is_held (endgame, corner, along - 1, above)) ||
           (above > 0 && !is_held (endgame, corner, along, above - 1))))
        return FALSE;

  return TRUE;
}

static gboolean
is_packed (const FwEndgame *endgame)
{
  for (guint number = 0; number < FW_N_CORNERS; number++)
    if (is_packed_into (endgame, fw_corner_from_number (number)))
      return TRUE;

  return FALSE;
}

gboolean
fw_endgame_find (const FwBoard *board,
                 FwEndgame     *endgame)
{
  guint    counts[FW_N_RANKS] = { 0 };
  gboolean is_found = FALSE;

  if (!fw_size_equal (board->size, (FwSize){ FW_ENDGAME_SIDE, FW_ENDGAME_SIDE }))
    return FALSE;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    counts[board->ranks[cell]]++;

  for (guint rank = fw_board_get_highest_rank (board); rank >= LEAST_RANK && counts[rank] < 2; rank--)
    {
      FwEndgame candidate;

      if (counts[rank] == 0 || !fw_endgame_init (&candidate, board, rank, NULL))
        continue;
      if (is_found && fw_endgame_count_free (&candidate) < FEWEST_FREE)
        break;

      if (fw_endgame_count_free (&candidate) <= MOST_FREE && is_packed (&candidate) &&
          fw_endgame_check_size (&candidate, NULL))
        {
          *endgame = candidate;
          is_found = TRUE;
        }
    }

  return is_found;
}

gboolean
fw_endgame_is_quick (const FwEndgame *self)
{
  guint n_free = fw_endgame_count_free (self);

  return n_free <= FEWEST_FREE ||
         (n_free < MOST_FREE && self->rank <= MOST_QUICK_RANK) ||
         (n_free == MOST_FREE && self->rank <= MOST_QUICK_RANK_IF_ROOMY);
}
