/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The file of the puzzles. */

#include "coach/puzzles/fw-puzzle-file.h"
#include "fw-fuzz.h"

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (GArray) puzzles = fw_puzzle_parse_file (bytes, NULL);

  for (guint i = 0; puzzles != NULL && i < puzzles->len; i++)
    g_free (fw_puzzle_to_string (&g_array_index (puzzles, FwPuzzle, i)));

  return 0;
}
