/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-random.h"
#include "core/fw-rules.h"
#include "core/maze/fw-tour.h"

G_BEGIN_DECLS

/* All that a generator settles. */
typedef struct
{
  FwGrid grid;
  guint  start;
  guint  goal;
  guint  n_gems;
  guint  gems[FW_MAZE_MAX_GEMS];
} FwMazePlan;

/* Makes the maze of a size, style and seed. Free its openings with g_free(). */
FwMazePlan fw_generate (FwSize  size,
                        FwStyle style,
                        guint64 seed);

/* The rest is for the generators of the styles. */

/* A seed's draws, taken in turn. */
typedef struct
{
  guint64 seed;
  guint64 k;
} FwDice;

/* The next draw, as a choice among @n things. */
static inline guint
fw_dice_roll (FwDice *dice,
              guint   n)
{
  return fw_random_below (dice->seed, dice->k++, n);
}

/* One of @sides, which is a sum of 1 << FwDirection and not 0. */
FwDirection fw_dice_pick_side (FwDice *dice,
                               guint   sides);

/* Each fills in a @plan whose walls all stand, and returns its merit: the higher the better. */

guint fw_draft_classic (FwMazePlan *plan,
                        FwDice     *dice);

guint fw_draft_branching (FwMazePlan *plan,
                          FwDice     *dice);

guint fw_draft_ice (FwMazePlan *plan,
                    FwDice     *dice);

guint fw_draft_gems (FwMazePlan *plan,
                     FwDice     *dice);

/* Carves a perfect maze with many branches in a @grid whose walls all stand. */
void fw_grow_tree (FwGrid *grid,
                   FwDice *dice);

G_END_DECLS
