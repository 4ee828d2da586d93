/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-tile-line.h"

#include <math.h>

#define TILE_COST 10.0F
#define MASS_COST 0.015F
#define DISORDER_COST 0.05F
#define STEP_COST 10.0F
#define PAIR_GAIN 5.0F
#define INSIDE_COST 0.01F

/* These two avoid powf(), which is slow and rounds differently from one C library to the next. */
static float
get_mass (float rank)
{
  return rank * rank * rank * sqrtf (rank);
}

static float
get_height (float rank)
{
  return rank * rank * rank * rank;
}

static FwTileLine
reverse (FwTileLine line,
         guint      length)
{
  FwTileLine reversed = 0;

  for (guint cell = 0; cell < length; cell++)
    reversed = reversed << FW_TILE_LINE_BITS | fw_tile_line_get_rank (line, cell);

  return reversed;
}

static FwTileLine
slide (FwTileLine line)
{
  FwTileLine slid = 0;
  guint      n_tiles = 0;
  guint      waiting = 0;

  for (; line != 0; line >>= FW_TILE_LINE_BITS)
    {
      guint rank = line & FW_TILE_LINE_MASK;

      if (rank != 0 && rank == waiting)
        {
          slid += (FwTileLine) 1 << FW_TILE_LINE_BITS * (n_tiles - 1);
          waiting = 0;
        }
      else if (rank != 0)
        {
          slid |= (FwTileLine) rank << FW_TILE_LINE_BITS * n_tiles++;
          waiting = rank;
        }
    }

  return slid;
}

void
fw_tile_line_get_facts (FwTileLine       line,
                        guint            length,
                        FwTileLineFacts *facts)
{
  float rise = 0;
  float fall = 0;
  float mass = 0;
  float cost = 0;
  guint last_tile = 0;

  for (guint cell = 0; cell < length; cell++)
    {
      guint rank = fw_tile_line_get_rank (line, cell);

      if (cell > 0)
        {
          float change = get_height (rank) - get_height (fw_tile_line_get_rank (line, cell - 1));

          rise += MAX (change, 0);
          fall += MAX (-change, 0);
        }

      if (rank == 0)
        continue;

      mass += get_mass (rank);
      cost += TILE_COST;
      if (rank == last_tile)
        cost -= PAIR_GAIN;
      else if (last_tile != 0)
        cost += STEP_COST * abs ((int) rank - (int) last_tile);

      last_tile = rank;
    }

  facts->key = fw_tile_line_get_key (line, length);
  facts->slid[0] = slide (line);
  facts->slid[1] = reverse (slide (reverse (line, length)), length);
  facts->cost[0] = cost + MASS_COST * mass + DISORDER_COST * MIN (rise, fall);
  facts->cost[1] = facts->cost[0] + INSIDE_COST * mass;
}
