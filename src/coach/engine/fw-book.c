/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "coach/engine/fw-book.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

#include "core/fw-error.h"

#define POINTS_BITS 16

struct _FwBook
{
  guint64 *entries;
  gsize    n_entries;
};

typedef struct
{
  char    magic[8];
  guint32 n_entries;
} Header;

static gboolean
read_exactly (GInputStream *stream,
              gpointer      buffer,
              gsize         size)
{
  gsize n_read;

  return g_input_stream_read_all (stream, buffer, size, &n_read, NULL, NULL) && n_read == size;
}

static gboolean
read_entries (FwBook       *self,
              GInputStream *stream)
{
  g_autofree guint8 *plane = NULL;
  Header             header;
  guint8             spare;

  if (!read_exactly (stream, &header, sizeof header) ||
      memcmp (header.magic, FW_BOOK_MAGIC, sizeof header.magic) != 0)
    return FALSE;

  self->n_entries = GUINT32_FROM_LE (header.n_entries);
  if (self->n_entries == 0 || self->n_entries > FW_BOOK_MAX_ENTRIES)
    return FALSE;

  self->entries = g_new0 (guint64, self->n_entries);
  plane = g_malloc (self->n_entries);

  for (guint shift = 0; shift < 64; shift += 8)
    {
      if (!read_exactly (stream, plane, self->n_entries))
        return FALSE;

      for (gsize i = 0; i < self->n_entries; i++)
        self->entries[i] |= (guint64) plane[i] << shift;
    }

  for (gsize i = 1; i < self->n_entries; i++)
    self->entries[i] += self->entries[i - 1];

  /* The checksum is compared when the stream ends. */
  return g_input_stream_read (stream, &spare, 1, NULL, NULL) == 0;
}

FwBook *
fw_book_new (GBytes  *bytes,
             GError **error)
{
  g_autoptr (FwBook) self = g_new0 (FwBook, 1);
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GInputStream) file = g_memory_input_stream_new_from_bytes (bytes);
  g_autoptr (GInputStream) stream = g_converter_input_stream_new (file, G_CONVERTER (gzip));

  if (!read_entries (self, stream))
    {
      fw_fail (error, _ ("the file is damaged or belongs to another release"));
      return NULL;
    }

  return g_steal_pointer (&self);
}

void
fw_book_free (FwBook *self)
{
  g_free (self->entries);
  g_free (self);
}

static int
compare_boards (gconstpointer a,
                gconstpointer b)
{
  FwBitboard first = *(const guint64 *) a >> POINTS_BITS;
  FwBitboard second = *(const guint64 *) b >> POINTS_BITS;

  return (first > second) - (first < second);
}

gboolean
fw_book_look_up (const FwBook  *self,
                 const FwBoard *board,
                 const FwRules *rules,
                 double        *points)
{
  if (rules->fours != fw_rules_default (FW_KIND_TILES).fours ||
      fw_board_get_highest_rank (board) >= FW_BITBOARD_MAX_RANK)
    return FALSE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard        after = *board;
      FwTrace        trace;
      guint64        key;
      const guint64 *entry;

      points[direction] = -1;
      if (!fw_board_slide (&after, direction, &trace))
        continue;

      key = fw_book_make_entry (fw_bitboard_pack (&after), after.size, 0);
      entry = bsearch (&key, self->entries, self->n_entries, sizeof key, compare_boards);
      if (entry == NULL)
        return FALSE;

      points[direction] = trace.points + (*entry - key);
    }

  return TRUE;
}

guint64
fw_book_make_entry (FwBitboard after,
                    FwSize     size,
                    double     points)
{
  return fw_bitboard_normalize (after, size) << POINTS_BITS | lrint (points);
}

static GBytes *
compress (const GByteArray *plain)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autoptr (GOutputStream) file = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (file, G_CONVERTER (gzip));

  g_output_stream_write_all (stream, plain->data, plain->len, NULL, NULL, NULL);
  g_output_stream_close (stream, NULL, NULL);

  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (file));
}

GBytes *
fw_book_pack (GArray *entries)
{
  g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (guint64));
  g_autoptr (GByteArray) plain = g_byte_array_new ();
  Header  header;
  guint64 last = 0;

  g_array_sort (entries, compare_boards);

  for (guint i = 0; i < entries->len; i++)
    {
      guint64 step = g_array_index (entries, guint64, i) - last;

      if (step != 0)
        g_array_append_val (steps, step);

      last += step;
    }

  memcpy (header.magic, FW_BOOK_MAGIC, sizeof header.magic);
  header.n_entries = GUINT32_TO_LE (steps->len);
  g_byte_array_append (plain, (const guint8 *) &header, sizeof header);

  for (guint shift = 0; shift < 64; shift += 8)
    for (guint i = 0; i < steps->len; i++)
      g_byte_array_append (plain, &(guint8){ g_array_index (steps, guint64, i) >> shift }, 1);

  return compress (plain);
}
