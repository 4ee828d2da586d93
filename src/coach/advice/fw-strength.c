/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Tells how well a person plays. Each sign can only raise the estimate: a big tile has to be earned,
 * while a strong player may lose early, or stop. */

#include "coach/advice/fw-strength.h"

/* Fewer moves are too easy to show anything. */
#define LEAST_MOVES 500

static const struct
{
  guint  rank;
  double accuracy;
} floors[] = {
  [FW_STRENGTH_LEARNING] = { 0, 0 },
  [FW_STRENGTH_EXPERIENCED] = { 11, 95 },
  [FW_STRENGTH_EXPERT] = { 13, 98 },
};

FwStrength
fw_strength_for_board (const FwBoard *board,
                       guint          usual_rank)
{
  guint      rank = MAX (fw_board_get_highest_rank (board), usual_rank);
  FwStrength strength = FW_STRENGTH_EXPERT;

  while (rank < floors[strength].rank)
    strength--;

  return strength;
}

FwStrength
fw_strength_raise (FwStrength strength,
                   guint      n_moves,
                   double     accuracy)
{
  while (strength < FW_STRENGTH_EXPERT && n_moves >= LEAST_MOVES &&
         accuracy >= floors[strength + 1].accuracy)
    strength++;

  return strength;
}

guint
fw_strength_get_rank (FwStrength strength)
{
  g_return_val_if_fail (strength <= FW_STRENGTH_EXPERT, 0);

  return floors[strength].rank;
}
