/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Solves an endgame exactly. A move keeps the sum of the tiles and a new tile raises it, so the
 * boards fall into layers by their sum, and play never returns to a layer. One pass goes forward
 * and finds the boards of each layer that can be reached. A second goes backward and gives each its
 * chance. This file runs the two, and between layers it reports progress, notices cancellation and
 * enforces the limits. */

#include "config.h"

#include "coach/exact/fw-endgame-solver.h"

#include <glib/gi18n.h>

#include "coach/exact/fw-endgame-passes.h"
#include "core/fw-error.h"

/* Each thread has bitmaps of its own, so their number must be bounded for the memory to be. */
#define MAX_THREADS 32

/* The part of the time that the forward pass takes. */
#define FORWARD_SHARE 0.4

/* About the most that the small tiles of a board add to its sum, which is counted in twos. */
#define SMALL_TILES_SUM 60

/* The first row that has room for an endgame's free cells gives its largest rank. Held tiles that
 * fill a side allow fewer arrangements of the rest, and so a larger tile. The ranks also keep the
 * codes and the digits of a line within their types. */
static const struct
{
  guint n_free;
  guint rank;
  guint rank_beside_full_side;
} limits[] = {
  { 8, 15, 15 },
  { 9, 10, 10 },
  { 10, 7, 9 },
  { 11, 5, 6 },
  { 12, 4, 5 },
  { 15, 3, 3 },
};

static gboolean
holds_full_side (const FwEndgame *endgame)
{
  static const guint sides[] = { 0x000f, 0xf000, 0x1111, 0x8888 };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    if ((endgame->held & sides[i]) == sides[i])
      return TRUE;

  return FALSE;
}

gboolean
fw_endgame_check_size (const FwEndgame *endgame,
                       GError         **error)
{
  guint n_free = fw_endgame_count_free (endgame);
  guint row = 0;
  guint max_rank;

  g_return_val_if_fail (n_free < FW_ENDGAME_CELLS, FALSE);

  while (limits[row].n_free < n_free)
    row++;

  max_rank = holds_full_side (endgame) ? limits[row].rank_beside_full_side : limits[row].rank;
  if (endgame->rank <= max_rank)
    return TRUE;

  return fw_fail (error,
                  /* Translators: the free cells are those without a big tile that must stand still.
                   * The second %u is a tile, such as 128. */
                  ngettext ("this endgame is too large to solve: with %u free cell in this shape, "
                            "the limit is a tile of %u",
                            "this endgame is too large to solve: with %u free cells in this shape, "
                            "the limit is a tile of %u",
                            n_free),
                  n_free, 1U << max_rank);
}

static void
report (const FwEndgameOptions *options,
        double                  fraction)
{
  if (options->progress != NULL)
    options->progress (fraction, options->user_data);
}

static gboolean
find_boards (const FwEndgameJob     *job,
             const FwEndgameOptions *options,
             GCancellable           *cancellable,
             GError                **error)
{
  g_autoptr (FwForwardPass) pass = fw_forward_pass_new (job);
  GArray *layers = job->table->layers;
  guint64 n_boards = 0;

  /* Only a guess is possible. Few boards have more than the tile twice and some small ones. */
  double n_expected = fw_rank_to_value (job->table->endgame.rank) + SMALL_TILES_SUM;

  while (fw_forward_pass_step (pass))
    {
      n_boards += g_array_index (layers, FwEndgameLayer, layers->len - 1).n_boards;
      if (n_boards > options->max_boards)
        return fw_fail (error, _ ("this endgame is too large to solve: it has too many positions"));

      report (options, FORWARD_SHARE * MIN (layers->len / n_expected, 1));
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
find_chances (const FwEndgameJob     *job,
              const FwEndgameOptions *options,
              GCancellable           *cancellable,
              GError                **error)
{
  g_autoptr (FwBackwardPass) pass = fw_backward_pass_new (job);
  const FwEndgameTable *table = job->table;
  guint64               n_boards = fw_endgame_table_count_boards (table);
  guint64               n_left = n_boards;

  for (guint sum = table->first_sum + table->layers->len; sum-- > table->first_sum;)
    {
      fw_backward_pass_step (pass, sum);
      n_left -= fw_endgame_table_get_layer (table, sum)->n_boards;

      report (options, MAX (1 - (1 - FORWARD_SHARE) * n_left / MAX (n_boards, 1), FORWARD_SHARE));
      if (g_cancellable_set_error_if_cancelled (cancellable, error))
        return FALSE;
    }

  return TRUE;
}

static FwEndgameOptions
complete_options (const FwEndgameOptions *given)
{
  FwEndgameOptions options = given != NULL ? *given : (FwEndgameOptions){ 0 };

  if (options.n_threads == 0)
    options.n_threads = g_get_num_processors ();
  options.n_threads = MIN (options.n_threads, MAX_THREADS);

  if (options.max_boards == 0 || options.max_boards > FW_ENDGAME_MAX_BOARDS)
    options.max_boards = FW_ENDGAME_MAX_BOARDS;

  return options;
}

FwEndgameTable *
fw_endgame_solve (const FwEndgame        *endgame,
                  const FwEndgameOptions *options,
                  GCancellable           *cancellable,
                  GError                **error)
{
  FwEndgameOptions complete = complete_options (options);
  g_autoptr (FwEndgameTable) table = NULL;
  g_autoptr (FwEndgameMoves) moves = NULL;
  g_autoptr (FwWorkers) workers = NULL;
  FwEndgameJob job;

  g_return_val_if_fail (endgame != NULL, NULL);

  if (!fw_endgame_check_size (endgame, error) ||
      g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;

  table = fw_endgame_table_new (endgame);
  moves = fw_endgame_moves_new (endgame, table->numbering);
  workers = fw_workers_new (complete.n_threads);
  job = (FwEndgameJob){ table, moves, workers, complete.n_threads };

  if (!find_boards (&job, &complete, cancellable, error) ||
      !find_chances (&job, &complete, cancellable, error))
    return NULL;

  return g_steal_pointer (&table);
}
