/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-record.h"

#define DIRECTION_MASK 0x3
#define JOINED 0x4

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

  copy->moves = g_byte_array_append (g_byte_array_new (), record->moves->data, record->moves->len);
  copy->player = g_strdup (record->player);

  return copy;
}

void
fw_record_free (FwRecord *record)
{
  g_byte_array_unref (record->moves);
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

void
fw_record_cut (FwRecord *record)
{
  g_byte_array_set_size (record->moves, record->cursor);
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
fw_record_is_ranked (const FwRecord *record)
{
  if (record->origin != FW_ORIGIN_PLAY && record->origin != FW_ORIGIN_DAILY)
    return FALSE;

  return record->setup.rules.kind == FW_KIND_MAZE ? record->hints == 0 : !record->setup.has_board;
}

gboolean
fw_record_is_worth_keeping (const FwRecord *record)
{
  return record->moves->len > 0 || record->origin == FW_ORIGIN_IMPORT ||
         record->origin == FW_ORIGIN_SCORE;
}
