/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Owns what the solver works out, and answers questions from it. The table holds the boards after
 * a move and before the new tile, so the chance of a key is one slide and one search of a group. */

#include "coach/exact/fw-endgame-table-private.h"

#ifdef __GLIBC__
#include <malloc.h>
#endif

FwEndgameTable *
fw_endgame_table_new (const FwEndgame *endgame)
{
  FwEndgameTable *self = g_atomic_rc_box_new0 (FwEndgameTable);

  self->endgame = *endgame;
  self->numbering = fw_numbering_new (endgame);
  self->first_sum = fw_numbering_get_sum (self->numbering, &endgame->start);
  self->layers = g_array_new (FALSE, FALSE, sizeof (FwEndgameLayer));

  return self;
}

FwEndgameTable *
fw_endgame_table_ref (FwEndgameTable *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_table (gpointer data)
{
  FwEndgameTable *self = data;

  for (guint i = 0; i < self->layers->len; i++)
    {
      FwBoardGroup *groups = g_array_index (self->layers, FwEndgameLayer, i).groups;

      for (guint group = 0; group < self->numbering->n_groups; group++)
        fw_board_group_clear (&groups[group]);
      g_free (groups);
    }

  g_array_unref (self->layers);
  fw_numbering_free (self->numbering);

#ifdef __GLIBC__
  /* The groups are small blocks, which glibc would keep: hundreds of megabytes of them. */
  malloc_trim (0);
#endif
}

void
fw_endgame_table_unref (FwEndgameTable *self)
{
  g_atomic_rc_box_release_full (self, clear_table);
}

const FwEndgame *
fw_endgame_table_get_endgame (const FwEndgameTable *self)
{
  return &self->endgame;
}

/* @board waits for its new tile. */
static gboolean
find_chance (const FwEndgameTable *self,
             const FwBoard        *board,
             double               *chance)
{
  guint  sum = fw_numbering_get_sum (self->numbering, board);
  FwCode code = fw_numbering_encode (self->numbering, board);
  guint  group = fw_code_get_upper (code) / FW_GROUP_UPPERS;

  if (sum < self->first_sum || sum - self->first_sum >= self->layers->len)
    return FALSE;

  return fw_board_group_find (&fw_endgame_table_get_layer (self, sum)->groups[group],
                              fw_numbering_get_offset (self->numbering, sum, code), chance);
}

static gboolean
is_better (const FwEndgameKeys *keys,
           FwDirection          one,
           FwDirection          other)
{
  static const guint preferences[] = {
    [FW_ENDGAME_FAILED] = 0,
    [FW_ENDGAME_GOES_ON] = 1,
    [FW_ENDGAME_WON] = 2,
  };

  if (keys->chances[one] != keys->chances[other])
    return keys->chances[one] > keys->chances[other];

  return preferences[keys->results[one]] > preferences[keys->results[other]];
}

gboolean
fw_endgame_table_look_up (const FwEndgameTable *self,
                          const FwBoard        *board,
                          FwEndgameKeys        *keys)
{
  FwEndgameKeys found = { 0 };

  g_return_val_if_fail (self != NULL, FALSE);

  if (!fw_endgame_fits (&self->endgame, board))
    return FALSE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard         after = *board;
      FwEndgameResult result = fw_endgame_slide (&self->endgame, &after, direction);

      found.results[direction] = result;
      if (result == FW_ENDGAME_NO_MOVE)
        continue;

      found.chances[direction] = result == FW_ENDGAME_WON ? 1 : 0;
      if (result == FW_ENDGAME_GOES_ON && !find_chance (self, &after, &found.chances[direction]))
        return FALSE;

      if (!found.has_move || is_better (&found, direction, found.best))
        found.best = direction;
      found.has_move = TRUE;
    }

  *keys = found;

  return TRUE;
}

FwEndgameKeys
fw_endgame_table_get_first_keys (const FwEndgameTable *self)
{
  FwEndgameKeys keys = { 0 };

  if (!fw_endgame_table_look_up (self, &self->endgame.start, &keys))
    g_assert_not_reached ();

  return keys;
}

guint64
fw_endgame_table_count_boards (const FwEndgameTable *self)
{
  guint64 n_boards = 0;

  for (guint i = 0; i < self->layers->len; i++)
    n_boards += g_array_index (self->layers, FwEndgameLayer, i).n_boards;

  return n_boards;
}

gsize
fw_endgame_table_get_size (const FwEndgameTable *self)
{
  gsize size = 0;

  for (guint i = 0; i < self->layers->len; i++)
    {
      const FwBoardGroup *groups = g_array_index (self->layers, FwEndgameLayer, i).groups;

      for (guint group = 0; group < self->numbering->n_groups; group++)
        size += fw_board_group_get_size (&groups[group]);
    }

  return size;
}
