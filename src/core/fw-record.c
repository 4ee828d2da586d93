/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-record.h"

#define DIRECTION_MASK 0x3
#define JOINED 0x4

#define ATTEMPT_MS 5000

static GByteArray *
copy_bytes (const GByteArray *bytes)
{
  return bytes != NULL ? g_byte_array_append (g_byte_array_new (), bytes->data, bytes->len) : NULL;
}

FwRecord *
fw_record_new (const FwSetup *setup)
{
  FwRecord *record = g_new0 (FwRecord, 1);

  record->setup = *setup;
  record->moves = g_byte_array_new ();

  return record;
}

FwRecord *
fw_record_copy (const FwRecord *record)
{
  FwRecord *copy = g_memdup2 (record, sizeof (FwRecord));

  copy->moves = copy_bytes (record->moves);
  copy->tiles = copy_bytes (record->tiles);
  copy->player = g_strdup (record->player);

  return copy;
}

void
fw_record_free (FwRecord *record)
{
  g_byte_array_unref (record->moves);
  g_clear_pointer (&record->tiles, g_byte_array_unref);
  g_free (record->player);
  g_free (record);
}

void
fw_record_append (FwRecord   *record,
                  FwDirection direction,
                  gboolean    joined)
{
  guint8 move = direction | (joined ? JOINED : 0);

  g_byte_array_append (record->moves, &move, 1);
}

/* A byte a move: 0 for a tile that is drawn, or else twice its cell plus its rank. */
void
fw_record_list_tile (FwRecord *record,
                     FwNewTile tile)
{
  guint8 drawn = 0;
  guint8 listed = 2 * tile.cell + tile.rank;

  if (record->tiles == NULL)
    record->tiles = g_byte_array_new ();

  while (record->tiles->len + 1 < record->moves->len)
    g_byte_array_append (record->tiles, &drawn, 1);

  g_byte_array_append (record->tiles, &listed, 1);
}

gboolean
fw_record_get_listed_tile (const FwRecord *record,
                           guint           index,
                           FwNewTile      *tile)
{
  guint listed = record->tiles != NULL && index < record->tiles->len ? record->tiles->data[index] : 0;

  if (listed > 0)
    *tile = (FwNewTile){ .cell = (listed - 1) / 2, .rank = 2 - listed % 2 };

  return listed > 0;
}

void
fw_record_cut (FwRecord *record)
{
  record->forgotten += record->moves->len - record->cursor;
  record->inherited = MIN (record->inherited, record->cursor);
  g_byte_array_set_size (record->moves, record->cursor);

  if (record->tiles != NULL)
    g_byte_array_set_size (record->tiles, MIN (record->tiles->len, record->cursor));
}

guint
fw_record_get_length (const FwRecord *record)
{
  return record->moves->len;
}

FwDirection
fw_record_get_move (const FwRecord *record,
                    guint           index)
{
  return record->moves->data[index] & DIRECTION_MASK;
}

gboolean
fw_record_is_joined (const FwRecord *record,
                     guint           index)
{
  return index < record->moves->len && (record->moves->data[index] & JOINED) != 0;
}

guint
fw_record_get_previous_press (const FwRecord *record)
{
  guint cursor = MAX (record->cursor, 1) - 1;

  while (cursor > 0 && fw_record_is_joined (record, cursor))
    cursor--;

  return cursor;
}

guint
fw_record_get_next_press (const FwRecord *record)
{
  guint cursor = MIN (record->cursor + 1, record->moves->len);

  while (fw_record_is_joined (record, cursor))
    cursor++;

  return cursor;
}

gboolean
fw_record_has_same_moves (const FwRecord *a,
                          const FwRecord *b)
{
  if (a->moves->len != b->moves->len)
    return FALSE;

  /* From the end, where two lines of one game differ. */
  for (guint i = a->moves->len; i-- > 0;)
    {
      FwNewTile tile;

      if (fw_record_get_move (a, i) != fw_record_get_move (b, i) ||
          fw_record_get_listed_tile (a, i, &tile) != fw_record_get_listed_tile (b, i, &tile))
        return FALSE;
    }

  return TRUE;
}

guint64
fw_record_count_moves_made (const FwRecord *record)
{
  return record->moves->len + record->forgotten;
}

gboolean
fw_record_is_ranked (const FwRecord *record)
{
  if (!fw_origin_get_rights (record->origin)->sets_records)
    return FALSE;

  /* The first release gave a game from a given board the origin `play`. */
  return record->setup.rules.kind == FW_KIND_MAZE ? record->hints == 0 : !record->setup.has_board;
}

gboolean
fw_record_is_worth_keeping (const FwRecord *record)
{
  return record->moves->len > record->inherited ||
         fw_origin_get_rights (record->origin)->is_kept_unmoved;
}

gboolean
fw_record_is_attempt (const FwRecord *record)
{
  return record->setup.rules.kind == FW_KIND_MAZE &&
         (record->moves->len > 0 || record->hints > 0 || record->elapsed >= ATTEMPT_MS);
}
