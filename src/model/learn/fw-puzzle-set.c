/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads the two files of puzzles in data/learn, which are compiled into the program. The Daily Puzzle
 * is a line of puzzles.txt, so that file must never change: new puzzles go in more-puzzles.txt. */

#include "model/learn/fw-puzzle-set.h"

#include "coach/puzzles/fw-puzzle-file.h"
#include "model/learn/fw-puzzle-data.h"

/* A prime above the number of puzzles, so that none comes again before all have had their day. */
#define DAILY_STRIDE 7919

static GArray *
read_file (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) contents =
      g_resource_lookup_data (fw_puzzle_data_get_resource (), path, 0, &error);
  GArray *puzzles = contents != NULL ? fw_puzzle_parse_file (contents, &error) : NULL;

  if (puzzles == NULL)
    g_error ("%s: %s", path, error->message);

  return puzzles;
}

static gpointer
read_first (gpointer data)
{
  return read_file ("/puzzles/puzzles.txt");
}

static const GArray *
get_first (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_first, NULL);
}

static gpointer
read_all (gpointer data)
{
  GArray *puzzles = read_file ("/puzzles/more-puzzles.txt");

  g_array_append_vals (puzzles, get_first ()->data, get_first ()->len);
  g_array_sort (puzzles, fw_puzzle_compare);

  return puzzles;
}

const FwPuzzle *
fw_puzzle_set_get (guint *n_puzzles)
{
  static GOnce  once = G_ONCE_INIT;
  const GArray *puzzles = g_once (&once, read_all, NULL);

  *n_puzzles = puzzles->len;

  return &g_array_index (puzzles, FwPuzzle, 0);
}

/* From the middle half: neither dull for a regular nor hopeless for a newcomer. */
const FwPuzzle *
fw_puzzle_set_get_daily (guint day)
{
  const GArray *puzzles = get_first ();

  return &g_array_index (puzzles, FwPuzzle,
                         puzzles->len / 4 + (guint64) day * DAILY_STRIDE % (puzzles->len / 2));
}
