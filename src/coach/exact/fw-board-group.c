/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Stores a solved endgame in about four bytes a board: one for the distance from the number of the
 * board before it, and three for its chance. */

#include "coach/exact/fw-board-group.h"

#define CHANCE_SIZE 3
#define CERTAIN 0xffffff

void
fw_board_group_take_bits (FwBoardGroup *self,
                          guint64      *words,
                          guint         n_words)
{
  /* No gap but the first is 0, so there is at most one for each bit. */
  g_autofree guint8 *gaps = g_malloc ((gsize) n_words * 64);
  guint32            n_gaps = 0;
  guint32            n_boards = 0;
  guint32            last = 0;

  for (guint i = 0; i < n_words; i++)
    {
      for (guint64 word = words[i]; word != 0; word &= word - 1)
        {
          guint32 offset = 64 * i + __builtin_ctzll (word);

          for (; offset - last >= FW_BOARD_GROUP_SKIP; last += FW_BOARD_GROUP_SKIP)
            gaps[n_gaps++] = FW_BOARD_GROUP_SKIP;

          gaps[n_gaps++] = offset - last;
          last = offset;
          n_boards++;
        }

      words[i] = 0;
    }

  *self = (FwBoardGroup){ .n_boards = n_boards, .n_gaps = n_gaps, .gaps = g_memdup2 (gaps, n_gaps) };
}

void
fw_board_group_set_chances (FwBoardGroup  *self,
                            const guint32 *chances)
{
  gsize   n_boards = self->n_boards;
  guint8 *bytes = g_malloc_n (n_boards, CHANCE_SIZE);

  self->chances = bytes;
  for (gsize i = 0; i < n_boards; i++, bytes += CHANCE_SIZE)
    {
      guint32 chance = chances[i];

      bytes[0] = chance >> 8;
      bytes[1] = chance >> 16;
      bytes[2] = chance >> 24;
    }
}

gboolean
fw_board_group_find (const FwBoardGroup *self,
                     guint32             offset,
                     double             *chance)
{
  guint32 reached = 0;
  gsize   board = 0;

  for (guint32 i = 0; i < self->n_gaps && reached <= offset; i++)
    {
      reached += self->gaps[i];
      if (self->gaps[i] == FW_BOARD_GROUP_SKIP)
        continue;

      if (reached == offset)
        {
          const guint8 *bytes = self->chances + board * CHANCE_SIZE;

          *chance = (double) (bytes[0] | bytes[1] << 8 | bytes[2] << 16) / CERTAIN;
          return TRUE;
        }

      board++;
    }

  return FALSE;
}

gsize
fw_board_group_get_size (const FwBoardGroup *self)
{
  return sizeof *self + self->n_gaps + (gsize) self->n_boards * CHANCE_SIZE;
}

void
fw_board_group_clear (FwBoardGroup *self)
{
  g_free (self->gaps);
  g_free (self->chances);
}
