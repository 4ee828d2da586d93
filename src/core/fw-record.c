/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A record is how a game began, its moves, and a cursor among them. It holds no position, so
 * everything here is cheap, and nothing here knows whether a move is legal. */

#include "core/fw-record.h"

#include "core/fw-random.h"
#include "core/maze/fw-levels.h"

#define DIRECTION_MASK 0x3
#define JOINED 0x4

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

static guint64
mix (guint64       digest,
     const guint8 *bytes,
     gsize         length)
{
  for (gsize i = 0; i < length; i += sizeof (guint64))
    {
      guint64 word = 0;

      memcpy (&word, bytes + i, MIN (sizeof word, length - i));
      digest = fw_random_bits (digest, GUINT64_FROM_LE (word));
    }

  return fw_random_bits (digest, length);
}

guint64
fw_record_get_digest (const FwRecord *record)
{
  const FwBoard *board = &record->setup.board;
  guint64        digest = mix (record->setup.score, board->ranks, fw_size_get_cells (board->size));

  digest = mix (digest, record->moves->data, record->moves->len);

  return record->tiles != NULL && record->tiles->len > 0
             ? mix (digest, record->tiles->data, record->tiles->len)
             : digest;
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

  return record->setup.rules.kind == FW_KIND_MAZE ? record->hints == 0 : !record->setup.has_board;
}

gboolean
fw_record_is_worth_keeping (const FwRecord *record)
{
  return record->moves->len > record->inherited ||
         fw_origin_get_rights (record->origin)->is_kept_unmoved;
}

gboolean
fw_record_can_be_own (const FwRecord *record)
{
  guint level;

  return record->origin == FW_ORIGIN_IMPORT ||
         (record->origin == FW_ORIGIN_PLAY && !fw_level_find (&record->setup, &level));
}

gboolean
fw_record_is_copy (const FwRecord *record)
{
  return record->origin == FW_ORIGIN_AUTOPLAY || record->inherited > 0;
}
