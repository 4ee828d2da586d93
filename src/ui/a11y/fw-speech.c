/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/a11y/fw-speech.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"

void
fw_speech_add_item (GString *list,
                    char    *item)
{
  /* Translators: joins the items of a spoken list. */
  fw_labels_append (list, C_ ("list", ", "), item);
}

void
fw_speech_add_sentence (GString    *text,
                        const char *format,
                        ...)
{
  va_list args;

  va_start (args, format);
  fw_labels_append_sentence (text, g_strdup_vprintf (format, args));
  va_end (args);
}

char *
fw_speech_tile (guint rank)
{
  /* Translators: a cell with no tile. */
  return rank == 0 ? g_strdup (_ ("empty")) : fw_labels_tile (rank);
}

char *
fw_speech_cell (const FwBoard *board,
                guint          cell)
{
  g_autofree char *tile = fw_speech_tile (board->ranks[cell]);

  /* Translators: %s is a tile's number, or "empty". */
  return g_strdup_printf (_ ("%s, row %u, column %u"), tile, cell / board->size.cols + 1,
                          cell % board->size.cols + 1);
}

char *
fw_speech_board (const FwBoard *board)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < board->size.rows; row++)
    {
      g_autoptr (GString) tiles = g_string_new (NULL);

      for (guint col = 0; col < board->size.cols; col++)
        fw_speech_add_item (tiles, fw_speech_tile (board->ranks[row * board->size.cols + col]));

      /* Translators: %s lists the row's tiles. */
      fw_speech_add_sentence (text, _ ("Row %u: %s."), row + 1, tiles->str);
    }

  return g_string_free (text, FALSE);
}
