/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/a11y/fw-tiles-speech.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-speech.h"
#include "ui/widgets/fw-labels.h"

static void
add_score (GString     *text,
           FwTilesGame *game)
{
  g_autofree char *score = fw_labels_number (fw_tiles_game_get_score (game));

  fw_speech_add_sentence (text, _ ("Score %s."), score);
}

char *
fw_tiles_speech_trace (const FwBoard *board,
                       const FwTrace *trace)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) merged = g_string_new (NULL);
  g_autofree char *spawned = fw_speech_cell (board, trace->spawned);

  for (guint i = 0; i < trace->n_merges; i++)
    fw_speech_add_item (merged, fw_speech_tile (board->ranks[trace->merges[i]]));

  /* Translators: %s lists the tiles that merges made. */
  if (trace->n_merges > 0)
    fw_speech_add_sentence (text, _ ("Merged into %s."), merged->str);

  /* Translators: %s is a tile and its place, such as "2, row 1, column 3". */
  fw_speech_add_sentence (text, _ ("New %s."), spawned);

  return g_string_free (text, FALSE);
}

char *
fw_tiles_speech_position (FwGame *game)
{
  GString *text = g_string_new (NULL);

  fw_labels_append_sentence (text, fw_speech_board (fw_tiles_game_get_board (FW_TILES_GAME (game))));
  add_score (text, FW_TILES_GAME (game));

  return g_string_free (text, FALSE);
}

char *
fw_tiles_speech_move (FwGame       *game,
                      const FwMove *move)
{
  g_autofree char *trace = fw_tiles_speech_trace (fw_tiles_game_get_board (FW_TILES_GAME (game)), move->trace);
  GString         *text = g_string_new (trace);

  if (move->trace->n_merges > 0)
    add_score (text, FW_TILES_GAME (game));

  return g_string_free (text, FALSE);
}

char *
fw_tiles_speech_ending (FwGame *game)
{
  g_autofree char *score = fw_labels_number (fw_tiles_game_get_score (FW_TILES_GAME (game)));

  return g_strdup_printf (_ ("Game over. Final score %s."), score);
}
