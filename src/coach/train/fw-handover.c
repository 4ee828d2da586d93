/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the second stage of 4×4 inherits from the first when its training starts: a first guess at
 * every weight, and the boards from which its games begin. */

#include "coach/train/fw-handover.h"

#include "core/fw-random.h"

/* The second stage is harder, so every value starts lower, by this share of the horizon. */
#define HANDICAP 0.2F

/* A first stage that fails this often in a row is of no use. */
#define MAX_FAILURES 100

/* Halves the unbroken chain of tiles that runs down from 16384 among six @cells. The 16384 and the
 * 8192 count as part of it even when they lie elsewhere. */
static guint32
halve (guint32 cells)
{
  guint present = 0;
  guint gap = FW_TUPLES_TOP_RANK - 1;

  for (guint shift = 0; shift < 24; shift += 4)
    present |= 1U << (cells >> shift & 0xf);

  while (present >> gap & 1)
    gap--;

  for (guint shift = 0; shift < 24; shift += 4)
    if ((cells >> shift & 0xf) > gap)
      cells -= 1U << shift;

  return cells;
}

static guint32
inherit_coarse (guint32 coarse)
{
  return (coarse & ~0xffffU) | halve (coarse & 0xffff);
}

void
fw_handover_copy_weights (const FwNetwork *first,
                          FwTrainer       *trainer)
{
  float unit = first->horizon * first->unit;
  float handicap = HANDICAP * first->horizon / FW_MAX_TUPLES;

  for (guint32 i = 0; i < FW_TABLE_SMALL_BOARD << 16; i++)
    if (trainer->coherence[FW_N_FINE + i].magnitude == 0)
      trainer->weights[FW_N_FINE + i] = unit * first->weights[inherit_coarse (i)] - handicap;

  for (guint32 i = 0; i < FW_TABLE_SMALL_BOARD << 24; i++)
    if (trainer->coherence[i].magnitude == 0)
      {
        guint32 cells = halve (FW_TUPLES_CLUSTER (i));
        guint32 fine = (i & ~0xffffffU) | FW_TUPLES_CLUSTER (cells);
        guint32 coarse = fw_tuples_get_coarse (fine);

        trainer->weights[i] = unit * (first->weights[fw_network_find (first, fine, coarse)] -
                                      first->weights[inherit_coarse (fw_tuples_get_coarse (i))]);
      }
}

/* Makes the move that @first likes best. Returns FALSE if there is none. */
static gboolean
move_greedily (const FwNetwork *first,
               FwBitboard      *board)
{
  FwBitboard after[FW_N_DIRECTIONS];
  FwBitboard seen[FW_N_DIRECTIONS];
  int        sums[FW_N_DIRECTIONS];
  guint      n_legal = 0;
  guint      best = 0;

  fw_bitboard_slide_all (*board, 4, after);

  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    if (after[i] != *board)
      {
        after[n_legal] = after[i];
        seen[n_legal++] = fw_tuples_wrap (after[i]);
      }

  if (n_legal == 0)
    return FALSE;

  first->sum (first, seen, n_legal, (FwSize){ 4, 4 }, sums);
  for (guint i = 1; i < n_legal; i++)
    if (sums[i] > sums[best])
      best = i;

  *board = after[best];

  return TRUE;
}

/* Plays from @board until it holds a 16384 and an 8192. Returns FALSE if the game is lost first. */
static gboolean
play_to_handover (const FwNetwork *first,
                  guint64          seed,
                  FwBitboard      *board)
{
  FwRules rules = fw_rules_default (FW_KIND_TILES);

  for (guint64 n_moves = 0; !fw_tuples_is_second_stage (*board); n_moves++)
    {
      *board = fw_bitboard_spawn (*board, 4, fw_random_bits (seed, n_moves), &rules);
      if (!move_greedily (first, board))
        return FALSE;
    }

  return TRUE;
}

GArray *
fw_handover_collect_boards (const FwNetwork *first,
                            guint64          seed,
                            guint            n_boards)
{
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (FwBitboard));
  guint n_failures = 0;

  /* The way to the first 16384 leaves little trace 3,700 moves later, so it is skipped. */
  for (guint64 game = 0; boards->len < n_boards; game++)
    {
      FwBitboard board = FW_TUPLES_TOP_RANK + 1;

      if (play_to_handover (first, fw_random_bits (~seed, game), &board))
        {
          g_array_append_val (boards, board);
          n_failures = 0;
        }
      else if (++n_failures == MAX_FAILURES)
        {
          return NULL;
        }
    }

  return g_steal_pointer (&boards);
}
