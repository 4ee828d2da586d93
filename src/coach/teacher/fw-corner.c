/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a player's corner and base row. Each of the eight candidates weighs the tiles by how near
 * they lie to its corner along its base row, and the heaviest wins. In a game the weights of recent
 * boards add up, so the answer changes only when the player has settled elsewhere. */

#include "coach/teacher/fw-corner.h"

/* What a tile counts for, a cell further along the base row and a row further from it. */
#define ALONG_FACTOR 0.6
#define ABOVE_FACTOR 0.3

/* The share of the evidence that outlasts a move. */
#define MEMORY 0.97

FwCorner
fw_corner_from_number (guint number)
{
  FwDirection base = (FW_DIRECTION_DOWN + number / 2) % FW_N_DIRECTIONS;

  return (FwCorner){ base, (base + (number % 2 == 0 ? 1 : 3)) % FW_N_DIRECTIONS };
}

guint
fw_corner_get_length (FwCorner corner,
                      FwSize   size)
{
  return fw_direction_dx (corner.side) != 0 ? size.cols : size.rows;
}

guint
fw_corner_get_cell (FwCorner corner,
                    FwSize   size,
                    guint    along,
                    guint    above)
{
  gboolean is_row = fw_direction_dx (corner.side) != 0;
  guint    column = is_row ? along : above;
  guint    row = is_row ? above : along;

  if (corner.side == FW_DIRECTION_RIGHT || corner.base == FW_DIRECTION_RIGHT)
    column = size.cols - 1 - column;
  if (corner.side == FW_DIRECTION_DOWN || corner.base == FW_DIRECTION_DOWN)
    row = size.rows - 1 - row;

  return row * size.cols + column;
}

static double
weigh (FwCorner       corner,
       const FwBoard *board)
{
  guint  length = fw_corner_get_length (corner, board->size);
  double weight = 0;

  for (guint above = fw_size_get_cells (board->size) / length; above-- > 0;)
    {
      double row = 0;

      for (guint along = length; along-- > 0;)
        {
          guint cell = fw_corner_get_cell (corner, board->size, along, above);

          row = row * ALONG_FACTOR + fw_rank_to_value (board->ranks[cell]);
        }

      weight = weight * ABOVE_FACTOR + row;
    }

  return weight;
}

FwCorner
fw_corner_tracker_add (FwCornerTracker *tracker,
                       const FwBoard   *board)
{
  guint best = 0;

  g_return_val_if_fail (tracker != NULL && board != NULL, fw_corner_from_number (0));

  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      tracker->evidence[i] = MEMORY * tracker->evidence[i] + weigh (fw_corner_from_number (i), board);
      if (tracker->evidence[i] > tracker->evidence[best])
        best = i;
    }

  return fw_corner_from_number (best);
}

FwCorner
fw_corner_find (const FwBoard *board)
{
  FwCornerTracker tracker = { 0 };

  return fw_corner_tracker_add (&tracker, board);
}

gboolean
fw_corner_is_held (FwCorner       corner,
                   const FwBoard *board)
{
  return board->ranks[fw_corner_get_cell (corner, board->size, 0, 0)] ==
         fw_board_get_highest_rank (board);
}

gboolean
fw_corner_is_locked (FwCorner       corner,
                     const FwBoard *board)
{
  guint previous = 0;

  for (guint along = 0; along < fw_corner_get_length (corner, board->size); along++)
    {
      guint rank = board->ranks[fw_corner_get_cell (corner, board->size, along, 0)];

      if (rank == 0 || rank == previous)
        return FALSE;

      previous = rank;
    }

  return TRUE;
}
