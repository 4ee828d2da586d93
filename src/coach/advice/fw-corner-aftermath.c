/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds out how a mistake does its harm. The model that is likest to the player plays a little way on
 * from both moves. A thing that can happen in those games accounts for the loss as far as it is rarer
 * after the mistake, and the games with it are in better health than those without. */

#include "coach/advice/fw-corner-aftermath.h"

#include "core/fw-random.h"

#define N_GAMES 400

/* From this rank, 64, a tile is worth telling of. */
#define LEAST_RANK 6

/* A thing is told if its chance differs by so much, and it accounts for this share of the loss. */
#define LEAST_GAP 0.15
#define LEAST_SHARE 0.35

/* The end of a game accounts for everything and explains little, so it counts for only so much. */
#define END_WEIGHT 0.6

typedef struct
{
  FwBitboard before;
  FwBitboard last[2][N_GAMES];    /* after the better move, and after the one played */
  double     healths[2][N_GAMES]; /* 0 for a game that is over */
} Games;

/* Whether a game took the good turn that @consequence is about. */
static gboolean
went_well (const Games         *games,
           const FwConsequence *consequence,
           guint                move,
           guint                game)
{
  FwBitboard last = games->last[move][game];
  guint      rank = consequence->rank;

  if (consequence->kind == FW_CONSEQUENCE_END)
    return games->healths[move][game] > 0;
  if (consequence->kind == FW_CONSEQUENCE_CORNER)
    return (last & 0xf) >= rank;

  return fw_bitboard_sum_from (last, rank) > fw_bitboard_sum_from (games->before, rank);
}

/* Fills in the chances of @consequence, and returns the share of the loss that it accounts for. */
static double
weigh (const Games   *games,
       FwConsequence *consequence)
{
  double counts[2] = { 0 };     /* of the games that went well, by move */
  double by_move[2] = { 0 };    /* the sums of the healths */
  double by_outcome[2] = { 0 }; /* the same, of the games that did not go well and that did */
  double gap, n_well, effect;

  for (guint move = 0; move < 2; move++)
    for (guint game = 0; game < N_GAMES; game++)
      {
        gboolean is_well = went_well (games, consequence, move, game);

        counts[move] += is_well;
        by_move[move] += games->healths[move][game];
        by_outcome[is_well] += games->healths[move][game];
      }

  gap = (counts[0] - counts[1]) / N_GAMES;
  if (gap < LEAST_GAP || by_move[0] <= by_move[1])
    return 0;

  n_well = counts[0] + counts[1];
  effect = by_outcome[TRUE] / n_well - by_outcome[FALSE] / (2 * N_GAMES - n_well);
  consequence->best_chance = counts[0] / N_GAMES;
  consequence->played_chance = counts[1] / N_GAMES;

  if (consequence->kind == FW_CONSEQUENCE_END)
    {
      consequence->best_chance = 1 - consequence->best_chance;
      consequence->played_chance = 1 - consequence->played_chance;
      effect *= END_WEIGHT;
    }

  return gap * effect * N_GAMES / (by_move[0] - by_move[1]);
}

static void
consider (const Games   *games,
          FwConsequence  candidate,
          FwConsequence *found,
          double        *highest)
{
  double share = weigh (games, &candidate);

  if (share > *highest)
    {
      *highest = share;
      *found = candidate;
    }
}

FwConsequence
fw_corner_aftermath_find (const FwCornerTrial *trial,
                          const FwPanel       *panel,
                          const FwRules       *rules,
                          guint                top)
{
  Games         games = { trial->before };
  FwConsequence found = { FW_CONSEQUENCE_NONE };
  double        highest = LEAST_SHARE;
  guint64       cost = 0;

  for (guint move = 0; move < 2; move++)
    for (guint game = 0; game < N_GAMES; game++)
      {
        games.last[move][game] = move == 0 ? trial->best : trial->played;
        games.healths[move][game] =
            fw_panel_play (panel, trial->likest, &games.last[move][game], rules,
                           fw_random_bits (G_MAXUINT32, game), FW_CONSEQUENCE_MOVES, &cost);
      }

  consider (&games, (FwConsequence){ FW_CONSEQUENCE_END }, &found, &highest);

  /* Tiles beyond the models' range were halved, and are not the player's. */
  if (top < LEAST_RANK || top != fw_traits_get_top (trial->before))
    return found;

  consider (&games, (FwConsequence){ FW_CONSEQUENCE_CORNER, top }, &found, &highest);
  for (guint rank = top + 1; rank >= LEAST_RANK; rank--)
    consider (&games, (FwConsequence){ FW_CONSEQUENCE_TILE, rank }, &found, &highest);

  return found;
}
