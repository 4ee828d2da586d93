/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules of an endgame: which boards are one, and which moves win or fail. The held tiles are
 * those of the start, so the second tile of the endgame's rank is free to move once it is made. */

#include "config.h"

#include "coach/exact/fw-endgame.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"

/* A new tile may be a 4, and must never be larger than the tile to merge. */
#define MIN_RANK 2

static char *
format_tile (guint rank)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (rank));
}

static gboolean
check_held_tiles (const FwBoard *board,
                  guint          rank,
                  GError       **error)
{
  g_autofree char *tile = format_tile (rank);
  guint            counts[FW_N_RANKS] = { 0 };

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    counts[board->ranks[cell]]++;

  if (counts[rank] == 0)
    /* Translators: %s is a tile, such as 128. */
    return fw_fail (error, _ ("this is not an endgame: the board has no %s"), tile);

  for (guint held = rank; held < FW_N_RANKS; held++)
    if (counts[held] > 1)
      {
        g_autofree char *repeated = format_tile (held);

        return fw_fail (error,
                        /* Translators: each %s is a tile, such as 128. */
                        _ ("this is not an endgame: the tiles of %s or more must all differ, "
                           "and there is more than one %s"),
                        tile, repeated);
      }

  return TRUE;
}

gboolean
fw_endgame_init (FwEndgame     *self,
                 const FwBoard *board,
                 guint          rank,
                 GError       **error)
{
  g_return_val_if_fail (rank < FW_N_RANKS, FALSE);

  if (board->size.cols != FW_ENDGAME_SIDE || board->size.rows != FW_ENDGAME_SIDE)
    return fw_fail (error, _ ("this is not an endgame: the board must be 4×4"));
  if (rank < MIN_RANK)
    return fw_fail (error, _ ("this is not an endgame: the tile must be 4 or more"));
  if (!check_held_tiles (board, rank, error))
    return FALSE;

  *self = (FwEndgame){ *board, rank, 0 };
  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    if (board->ranks[cell] >= rank)
      self->held |= 1U << cell;

  return TRUE;
}

guint
fw_endgame_count_free (const FwEndgame *self)
{
  return FW_ENDGAME_CELLS - __builtin_popcount (self->held);
}

gboolean
fw_endgame_fits (const FwEndgame *self,
                 const FwBoard   *board)
{
  if (!fw_size_equal (board->size, self->start.size))
    return FALSE;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    if (fw_endgame_is_held (self, cell) ? board->ranks[cell] != self->start.ranks[cell]
                                        : board->ranks[cell] > self->rank)
      return FALSE;

  return TRUE;
}

FwEndgameResult
fw_endgame_slide (const FwEndgame *self,
                  FwBoard         *board,
                  FwDirection      direction)
{
  FwTrace trace;

  if (!fw_board_slide (board, direction, &trace))
    return FW_ENDGAME_NO_MOVE;

  for (guint i = 0; i < trace.n_merges; i++)
    if (board->ranks[trace.merges[i]] == self->rank + 1)
      return FW_ENDGAME_WON;

  for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
    if (fw_endgame_is_held (self, cell) && trace.targets[cell] != cell)
      return FW_ENDGAME_FAILED;

  return FW_ENDGAME_GOES_ON;
}
