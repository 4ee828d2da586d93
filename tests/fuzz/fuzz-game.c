/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Game files, and GNOME 2048's saved games and scores. */

#include "core/format/fw-format.h"
#include "core/format/fw-gnome-2048.h"
#include "core/fw-text.h"
#include "fw-fuzz.h"
#include "model/history/fw-summary.h"

static void
check_outcome (gconstpointer result,
               const GError *error)
{
  g_assert ((result == NULL) != (error == NULL));
  g_assert (error == NULL ||
            (g_utf8_validate (error->message, -1, NULL) && strchr (error->message, '\n') == NULL));
}

/* Whatever is read can be written, and then reads back the same. */
static void
check_round_trip (const FwRecord *record)
{
  g_autoptr (GBytes) written = fw_format_write (record);
  g_autoptr (FwRecord) again = fw_format_read (written, NULL);
  g_autoptr (GBytes) rewritten = NULL;

  g_assert (again != NULL);
  rewritten = fw_format_write (again);
  g_assert (g_bytes_equal (written, rewritten));
}

static void
play (const FwRecord *record)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FwGame) game = fw_game_new_for_record (record, &error);
  FwSummary summary;

  check_outcome (game, error);
  fw_summary_init (&summary, &(FwId){ 0 }, record, game);
  g_assert (summary.moves <= fw_record_get_length (record));
  if (game == NULL)
    return;

  fw_game_redo (game);
  fw_game_undo (game);
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    fw_game_move (game, direction, FW_PRESS_RUN);
  fw_game_count_hint (game);
  check_round_trip (fw_game_get_record (game));
}

static void
read_game (GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FwRecord) record = fw_format_read (bytes, &error);

  check_outcome (record, error);
  if (record == NULL)
    return;

  check_round_trip (record);
  play (record);
}

static void
read_scores (GBytes *bytes)
{
  g_autofree char *text = fw_text_decode (bytes, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) fw_record_free);
  gboolean is_sound;

  if (text == NULL)
    return;

  is_sound = fw_gnome_2048_read_scores (text, (FwSize){ 4, 4 }, records, &error);
  check_outcome (is_sound ? records : NULL, error);
  for (guint i = 0; i < records->len; i++)
    check_round_trip (g_ptr_array_index (records, i));
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);

  read_game (bytes);
  read_scores (bytes);

  return 0;
}
