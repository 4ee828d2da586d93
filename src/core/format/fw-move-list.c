/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/format/fw-move-list.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"

#define LINE_LENGTH 72 /* in moves; a quarter of that where tiles are listed */

void
fw_move_list_write (const FwRecord *record,
                    GString        *out)
{
  guint length = fw_record_get_length (record);
  guint a_line = record->tiles != NULL && record->tiles->len > 0 ? LINE_LENGTH / 4 : LINE_LENGTH;

  for (guint i = 0; i < length; i++)
    {
      FwNewTile tile;

      if (fw_record_is_joined (record, i))
        g_string_append_c (out, '+');
      g_string_append_c (out, fw_direction_to_key (fw_record_get_move (record, i)));
      if (fw_record_get_listed_tile (record, i, &tile))
        g_string_append_printf (out, "%u%s", tile.cell, tile.rank == 2 ? "*" : "");
      if ((i + 1) % a_line == 0 || i + 1 == length)
        g_string_append_c (out, '\n');
    }
}

/* Reads the cell and the star that may follow a move. Returns where they end. */
static const char *
read_tile (FwRecord   *record,
           const char *text)
{
  const FwRules *rules = &record->setup.rules;
  char          *end;
  guint64        cell;

  if (rules->kind != FW_KIND_TILES || !g_ascii_isdigit (*text))
    return text;

  cell = g_ascii_strtoull (text, &end, 10);
  if (cell >= fw_size_get_cells (rules->size))
    return text;

  fw_record_list_tile (record, (FwNewTile){ cell, *end == '*' ? 2 : 1 });

  return end + (*end == '*');
}

gboolean
fw_move_list_read_line (FwRecord   *record,
                        const char *line,
                        guint       length,
                        GError    **error)
{
  for (const char *p = line; *(p += strspn (p, " \t")) != '\0';)
    {
      gboolean joined = *p == '+' && record->setup.rules.kind == FW_KIND_MAZE &&
                        fw_record_get_length (record) > 0;
      FwDirection direction;

      if (!fw_direction_from_key (p[joined], &direction))
        {
          g_autofree char *shown = fw_text_excerpt (p);

          return fw_fail (error, _ ("“%s” is not a move: use L, R, U or D"), shown);
        }

      if (fw_record_get_length (record) == length)
        return fw_fail (error, _ ("the number of moves is not the one stated, %u"), length);

      fw_record_append (record, direction, joined);
      p = read_tile (record, p + joined + 1);
    }

  return TRUE;
}
