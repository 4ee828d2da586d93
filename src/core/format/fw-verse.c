/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the replays of 2048verse into records whose new tiles are listed. */

#include "core/format/fw-verse.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"

#define DIGITS_A_RECORD 3
#define OPENING_RECORDS 2
#define UNKNOWN_TIME 0x7ff
#define REPLACEMENT_CHARACTER "\ufffd"

/* Bytes that are not sound UTF-8 are one a character, as downloaded, unless they are mostly sound.
 * Then an editor's copy was cut or damaged, and the error must name the right record. */
static char *
decode_unsound (const char *data,
                gssize      size)
{
  g_autofree char *mended = g_utf8_make_valid (data, size);
  gssize           balance = 0;

  for (const char *p = mended; *p != '\0'; p = g_utf8_next_char (p))
    {
      if ((*p & 0x80) != 0)
        balance += g_utf8_get_char (p) == 0xfffd ? -1 : 1;
    }

  return balance > 0 ? g_steal_pointer (&mended)
                     : g_convert (data, size, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
}

char *
fw_verse_decode (GBytes *bytes)
{
  gsize            size;
  const char      *data = g_bytes_get_data (bytes, &size);
  g_autofree char *text = fw_text_decode (bytes, NULL);
  const char      *start;

  if (text == NULL && memchr (data, '\0', size) == NULL)
    text = decode_unsound (data, size);
  if (text == NULL)
    return NULL;

  start = g_strchug (text);

  return g_ascii_isdigit (start[0]) && g_ascii_tolower (start[1]) == 'x' &&
                 g_ascii_isdigit (start[2]) && start[3] == '-'
             ? g_steal_pointer (&text)
             : NULL;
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

      if (**text == '\0' || g_str_equal (*text, REPLACEMENT_CHARACTER))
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
  g_autofree char *size = g_strdup_printf ("%cx%c", text[2], text[0]);
  const char      *rest = strchr (text, '_');
  FwTiles          tiles = { 0 };

  if (!fw_size_parse (size, FW_BOARD_MAX_SIDE, &tiles.board.size, error))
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
