/* SPDX-License-Identifier: GPL-3.0-or-later */

/* 2048verse replays. */

#include "core/format/fw-format.h"
#include "core/format/fw-verse.h"
#include "fw-fuzz.h"
#include "model/game/fw-game.h"

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autofree char *text = fw_verse_decode (bytes);
  g_autoptr (GError) error = NULL;
  g_autoptr (FwRecord) record = text != NULL ? fw_verse_read (text, &error) : NULL;
  g_autoptr (GBytes) written = NULL;
  g_autoptr (FwRecord) again = NULL;
  g_autoptr (FwGame) game = NULL;

  if (record == NULL)
    {
      g_assert (text == NULL || g_utf8_validate (error->message, -1, NULL));
      return 0;
    }

  /* What was taken is legal to its end, also after it has been saved. */
  written = fw_format_write (record);
  again = fw_format_read (written, NULL);
  g_assert (again != NULL && again->origin == FW_ORIGIN_SHARED);
  game = fw_game_new_for_record (again, NULL);
  g_assert (game != NULL && fw_game_get_move_count (game) == record->cursor);

  return 0;
}
