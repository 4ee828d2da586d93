/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the replays of 2048verse into records whose new tiles are listed. */

#include "core/format/fw-verse.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"

#define DIGITS_A_RECORD 3
#define OPENING_RECORDS 2
#define UNKNOWN_TIME 0x7ff

/* A replay begins with its size. Those that begin "replay_" are in other formats, and are taken only
 * to be refused by name. */
#define START "^(?:\\d[xX]\\d-|replay_|REPLAY_v)"

char *
fw_verse_decode (GBytes *bytes)
{
  gsize            size;
  const char      *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = fw_text_decode (bytes, NULL);

  /* The site writes a byte for each character, and an editor saves that as Unicode. */
  if (text == NULL && memchr (data, '\0', size) == NULL)
    text = g_convert (data, (gssize) size, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);

  return text != NULL && g_regex_match_simple (START, g_strchug (text), 0, 0)
             ? g_steal_pointer (&text)
             : NULL;
}

static gboolean
read_size (const char *text,
           FwSize     *size,
           GError    **error)
{
  g_autofree char *columns_first = NULL;

  if (g_str_has_prefix (text, "REPLAY_v"))
    return fw_fail (error, _ ("this is a replay of 2048next, which Fourways cannot read"));
  if (!g_ascii_isdigit (*text))
    return fw_fail (error, _ ("this replay is in 2048verse’s older format, which Fourways cannot read"));

  columns_first = g_strdup_printf ("%cx%c", text[2], text[0]);
  return fw_size_parse (columns_first, FW_BOARD_MAX_SIDE, size, error);
}

/* Returns -1 for a character that is no digit of base 128. */
static int
get_digit (gunichar c)
{
  if (c >= '0' && c <= '9')
    return c - '0';
  if (c >= 'a' && c <= 'z')
    return c - 'a' + 10;
  if (c >= 'A' && c <= 'Z')
    return c - 'A' + 36;
  if (c >= 0xc0 && c <= 0xff)
    return c - 0xc0 + 62;

  return c == 0xa4 ? 126 : (c == 0xbe ? 127 : -1);
}

static const char *
skip_spaces (const char *text)
{
  return text + strspn (text, " \t\r\n");
}

static gboolean
read_bits (const char **text,
           guint        number,
           guint       *bits,
           GError     **error)
{
  *bits = 0;

  for (guint i = 0; i < DIGITS_A_RECORD; i++)
    {
      int digit = get_digit (g_utf8_get_char (*text));

      if (**text == '\0')
        return fw_fail (error, _ ("record %u of the replay is cut short"), number);
      if (digit < 0)
        return fw_fail (error, _ ("record %u of the replay has a character that no replay has"),
                        number);

      *bits = *bits << 7 | digit;
      *text = skip_spaces (g_utf8_next_char (*text));
    }

  return TRUE;
}

static guint
get_milliseconds (guint bits)
{
  static const guint base[] = { 0, 256, 1024, 4096, 16384, 65536, 266734, 1053166 };
  static const guint step[] = { 1, 3, 12, 48, 192, 768, 3072, 12288 };
  guint              range = bits >> 10 & 7;

  return bits >> 10 == UNKNOWN_TIME ? 0 : base[range] + step[range] * (bits >> 13);
}

/* Returns FALSE if the record is not legal. */
static gboolean
apply (FwRecord *record,
       FwTiles  *tiles,
       guint     bits,
       gboolean  is_opening)
{
  static const FwDirection directions[] = { FW_DIRECTION_UP, FW_DIRECTION_DOWN, FW_DIRECTION_LEFT,
                                            FW_DIRECTION_RIGHT };
  FwSize                   size = tiles->board.size;
  guint                    col = bits >> 4 & 7;
  guint                    row = bits >> 7 & 7;
  FwNewTile                tile = { row * size.cols + col, (bits >> 2 & 3) + 1 };
  FwTrace                  trace;

  if (col >= size.cols || row >= size.rows || tile.rank > 2)
    return FALSE;

  if (is_opening)
    {
      if (tiles->board.ranks[tile.cell] != 0)
        return FALSE;

      tiles->board.ranks[tile.cell] = tile.rank;
      fw_setup_set_board (&record->setup, &tiles->board);
      return TRUE;
    }

  if (!fw_tiles_step_with (tiles, directions[bits & 3], tile, &trace))
    return FALSE;

  fw_record_append (record, directions[bits & 3], FALSE);
  fw_record_list_tile (record, tile);
  record->elapsed += get_milliseconds (bits);
  record->cursor++;

  return TRUE;
}

FwRecord *
fw_verse_read (const char *text,
               GError    **error)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 0);
  g_autoptr (FwRecord) record = fw_record_new (&setup);
  const char *rest = strchr (text, '_');
  FwTiles     tiles = { 0 };

  if (!read_size (text, &tiles.board.size, error))
    return NULL;

  rest = rest != NULL ? skip_spaces (rest + 1) : "";
  for (guint number = 1; *rest != '\0' || number <= OPENING_RECORDS; number++)
    {
      guint bits;

      if (!read_bits (&rest, number, &bits, error))
        return NULL;

      if (record->cursor == FW_MAX_MOVES)
        {
          fw_fail (error, _ ("the game has reached the limit of 10,000,000 moves"));
          return NULL;
        }

      if (!apply (record, &tiles, bits, number <= OPENING_RECORDS))
        {
          fw_fail (error, _ ("record %u of the replay is not legal"), number);
          return NULL;
        }
    }

  record->origin = FW_ORIGIN_SHARED;

  return g_steal_pointer (&record);
}
