/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads data/learn/puzzles.txt, which is compiled into the program. */

#include "model/learn/fw-puzzle-set.h"

#include "model/learn/fw-puzzle-data.h"

/* A prime above the number of puzzles, so that none comes again before all have had their day. */
#define DAILY_STRIDE 7919

static gpointer
read_puzzles (gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents = g_resource_lookup_data (fw_puzzle_data_get_resource (),
                                                        "/puzzles/puzzles.txt", 0, &error);
  GArray *puzzles = contents != NULL ? fw_puzzle_parse_file (contents, &error) : NULL;

  if (puzzles == NULL)
    g_error ("The built-in puzzles: %s", error->message);

  return puzzles;
}

const FwPuzzle *
fw_puzzle_set_get (guint *n_puzzles)
{
  static GOnce  once = G_ONCE_INIT;
  const GArray *puzzles = g_once (&once, read_puzzles, NULL);

  *n_puzzles = puzzles->len;

  return &g_array_index (puzzles, FwPuzzle, 0);
}

/* From the middle half: neither dull for a regular nor hopeless for a newcomer. */
const FwPuzzle *
fw_puzzle_set_get_daily (guint day)
{
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);
  const FwPuzzle *puzzle = &puzzles[n_puzzles / 4 + (guint64) day * DAILY_STRIDE % (n_puzzles / 2)];
  const FwPuzzle *stand_in = &puzzles[n_puzzles / 4 + n_puzzles / 2 - 1];

  if (fw_puzzle_has_choice (puzzle))
    return puzzle;

  /* Each that is no longer set has a stand-in of its own, from just beyond that half. */
  for (const FwPuzzle *other = &puzzles[n_puzzles / 4]; other <= puzzle; other++)
    if (!fw_puzzle_has_choice (other))
      do
        stand_in++;
      while (!fw_puzzle_has_choice (stand_in));

  return stand_in;
}
