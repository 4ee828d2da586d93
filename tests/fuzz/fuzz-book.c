/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <gio/gio.h>

#include "coach/engine/fw-book.h"

int LLVMFuzzerTestOneInput (const guint8 *data,
                            size_t        size);

/* A fuzzer would never find the checksum of a gzip stream, so the input is what the stream holds. */
static GBytes *
complete (const guint8 *data,
          size_t        size)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 0);
  gsize room = 2 * size + 64;
  char *file = g_malloc (room);
  gsize n_read, n_written;

  g_converter_convert (G_CONVERTER (gzip), data, size, file, room, G_CONVERTER_INPUT_AT_END,
                       &n_read, &n_written, NULL);

  return g_bytes_new_take (file, n_written);
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = complete (data, size);
  g_autoptr (GError) error = NULL;
  g_autoptr (FwBook) book = fw_book_new (bytes, &error);
  FwBoard board = { { 3, 3 }, { 1 } };
  FwRules rules = fw_rules_default (FW_KIND_TILES);
  double  points[FW_N_DIRECTIONS];

  g_assert ((book == NULL) != (error == NULL));

  if (book != NULL && fw_book_look_up (book, &board, &rules, points))
    g_assert (points[FW_DIRECTION_RIGHT] >= 0 && points[FW_DIRECTION_RIGHT] <= G_MAXUINT16);

  return 0;
}
