/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a player's corner and base row. Each of the eight candidates weighs the tiles by how near
 * they lie to its corner along its base row, and the heaviest wins. In a game the weights of recent
 * boards add up, and the keys pressed most count too, so the answer changes only when the player
 * has settled elsewhere. */

#include "coach/advice/fw-corner.h"

#include <math.h>

/* What a tile counts for, a cell further along the base row and a row further from it. */
#define ALONG_FACTOR 0.6
#define ABOVE_FACTOR 0.3

/* The share of the evidence that outlasts a move. */
#define MEMORY 0.97

/* How much the keys that the player leans on count beside the tiles. */
#define BASE_LEANING 1.3
#define SIDE_LEANING 1.1

FwCorner
fw_corner_from_number (guint number)
{
  FwDirection base = (FW_DIRECTION_DOWN + number / 2) % FW_N_DIRECTIONS;

  return (FwCorner){ base, (base + (number % 2 == 0 ? 1 : 3)) % FW_N_DIRECTIONS };
}

guint
fw_corner_to_number (FwCorner corner)
{
  guint first = (corner.base + FW_N_DIRECTIONS - FW_DIRECTION_DOWN) % FW_N_DIRECTIONS * 2;

  return first + (fw_corner_from_number (first).side != corner.side);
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

FwBoard
fw_corner_turn_board (FwCorner       from,
                      FwCorner       to,
                      const FwBoard *board)
{
  FwBoard turned = *board;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    turned.ranks[fw_corner_turn_cell (from, to, board->size, cell)] = board->ranks[cell];

  return turned;
}

guint
fw_corner_turn_cell (FwCorner from,
                     FwCorner to,
                     FwSize   size,
                     guint    cell)
{
  g_return_val_if_fail (size.cols == size.rows, cell);

  for (guint above = 0; above < size.rows; above++)
    for (guint along = 0; along < size.cols; along++)
      if (fw_corner_get_cell (from, size, along, above) == cell)
        return fw_corner_get_cell (to, size, along, above);

  g_return_val_if_reached (cell);
}

FwDirection
fw_corner_turn_direction (FwCorner    from,
                          FwCorner    to,
                          FwDirection direction)
{
  if (direction == from.base)
    return to.base;
  if (direction == from.side)
    return to.side;

  return fw_direction_opposite (direction == fw_direction_opposite (from.base) ? to.base : to.side);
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

/* How much more of late the player has pressed @direction than its opposite, from -1 to 1. */
static double
get_leaning (const FwCornerTracker *tracker,
             FwDirection            direction)
{
  return (1 - MEMORY) *
         (tracker->presses[direction] - tracker->presses[fw_direction_opposite (direction)]);
}

FwCorner
fw_corner_tracker_add (FwCornerTracker *tracker,
                       const FwBoard   *board)
{
  FwCorner best = fw_corner_from_number (0);
  double   highest = 0;

  g_return_val_if_fail (tracker != NULL && board != NULL, best);

  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      FwCorner corner = fw_corner_from_number (i);
      double   leaning = BASE_LEANING * get_leaning (tracker, corner.base) +
                       SIDE_LEANING * get_leaning (tracker, corner.side);
      double score;

      tracker->evidence[i] = MEMORY * tracker->evidence[i] + weigh (corner, board);
      score = tracker->evidence[i] * exp (leaning);
      if (score > highest)
        {
          highest = score;
          best = corner;
        }
    }

  return best;
}

void
fw_corner_tracker_press (FwCornerTracker *tracker,
                         FwDirection      played)
{
  g_return_if_fail (tracker != NULL && played < FW_N_DIRECTIONS);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    tracker->presses[direction] = MEMORY * tracker->presses[direction] + (direction == played);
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
