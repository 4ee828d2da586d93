/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver's second pass, which works out the chances. A board's chance is the mean, over its new
 * tiles, of the best chance that a move then leads to. Those are in the next two layers, so only
 * three layers at a time are kept in a form that is quick to read. The arithmetic is in whole
 * numbers, and no board depends on another of its layer, so the result is the same on any machine
 * and with any number of threads. */

#include "coach/exact/fw-endgame-passes.h"

#define CERTAIN G_MAXUINT32
#define N_QUICK_LAYERS (1 + FW_N_NEW_TILES)

/* Of ten new tiles, so many are a 2 and a 4. */
#define TWOS 9
#define FOURS 1

/* A block is so many numbers that a place among its boards fits a byte. */
#define BLOCK_SIZE 256

G_STATIC_ASSERT (FW_GROUP_ALIGNMENT % BLOCK_SIZE == 0);

/* A layer in which a board's number leads to its chance without a search. Only the entries of
 * boards that can be reached are written or read, so none is ever cleared. */
typedef struct
{
  guint32 *starts;
  guint32 *block_starts; /* by block: the index of its first board in @chances */
  guint8  *places;       /* by number: the boards before it in its block */
  guint32 *chances;      /* as shares of CERTAIN */
} QuickLayer;

struct _FwBackwardPass
{
  const FwEndgameJob *job;
  guint               sum; /* of the layer in work */
  QuickLayer          layers[N_QUICK_LAYERS];
};

FwBackwardPass *
fw_backward_pass_new (const FwEndgameJob *job)
{
  FwBackwardPass *self = g_new0 (FwBackwardPass, 1);
  GArray         *layers = job->table->layers;
  gsize           n_numbers = 0;
  gsize           n_boards = 0;

  self->job = job;
  for (guint i = 0; i < layers->len; i++)
    {
      n_numbers = MAX (n_numbers, g_array_index (layers, FwEndgameLayer, i).n_numbers);
      n_boards = MAX (n_boards, g_array_index (layers, FwEndgameLayer, i).n_boards);
    }

  for (guint i = 0; i < N_QUICK_LAYERS; i++)
    self->layers[i] = (QuickLayer){
      .starts = g_new (guint32, job->table->numbering->n_uppers + 1),
      .block_starts = g_new (guint32, n_numbers / BLOCK_SIZE),
      .places = g_malloc (n_numbers),
      .chances = g_new (guint32, n_boards),
    };

  return self;
}

void
fw_backward_pass_free (FwBackwardPass *self)
{
  for (guint i = 0; i < N_QUICK_LAYERS; i++)
    {
      g_free (self->layers[i].starts);
      g_free (self->layers[i].block_starts);
      g_free (self->layers[i].places);
      g_free (self->layers[i].chances);
    }

  g_free (self);
}

/* Sets @best, for each of @n_cells, to the chance of the best of the @followers, which are in the
 * layer @next. Each loop asks for the memory that the next one reads. */
static void
choose_moves (const FwNumbering *numbering,
              const QuickLayer  *next,
              const FwFollowers *followers,
              gsize              n_cells,
              guint32           *best)
{
  guint32 found[G_N_ELEMENTS (followers->codes)];

  for (gsize i = 0; i < followers->n_moves; i++)
    {
      found[i] = fw_numbering_get_number (numbering, next->starts, followers->codes[i]);
      __builtin_prefetch (&next->places[found[i]]);
    }

  for (gsize i = 0; i < followers->n_moves; i++)
    {
      found[i] = next->block_starts[found[i] / BLOCK_SIZE] + next->places[found[i]];
      __builtin_prefetch (&next->chances[found[i]]);
    }

  for (gsize cell = 0; cell < n_cells; cell++)
    best[cell] = followers->wins[cell] >= FW_SLIDE_WON ? CERTAIN : 0;

  for (gsize i = 0; i < followers->n_moves; i++)
    best[followers->cells[i]] = MAX (best[followers->cells[i]], next->chances[found[i]]);
}

/* Sets the @chances of the boards of @batch. */
static void
solve_batch (const FwBackwardPass *self,
             const FwEndgameBatch *batch,
             guint32              *chances)
{
  gsize   n_cells = batch->first_cells[batch->n_boards];
  guint32 best[FW_N_NEW_TILES][FW_BATCH_CELLS];
  guint64 sums[FW_BATCH_CELLS + 1]; /* of the cells before each */

  for (guint tile = 0; tile < FW_N_NEW_TILES; tile++)
    choose_moves (self->job->table->numbering,
                  &self->layers[(self->sum + 1 + tile) % N_QUICK_LAYERS], &batch->followers[tile],
                  n_cells, best[tile]);

  sums[0] = 0;
  for (gsize cell = 0; cell < n_cells; cell++)
    sums[cell + 1] = sums[cell] + (guint64) TWOS * best[0][cell] + (guint64) FOURS * best[1][cell];

  for (guint i = 0; i < batch->n_boards; i++)
    {
      gsize first = batch->first_cells[i];
      gsize end = batch->first_cells[i + 1];

      chances[i] = (sums[end] - sums[first]) / ((TWOS + FOURS) * (end - first));
    }
}

static void
solve_group (gpointer data,
             guint    group,
             guint    worker)
{
  FwBackwardPass     *self = data;
  const FwEndgameJob *job = self->job;
  const QuickLayer    layer = self->layers[self->sum % N_QUICK_LAYERS];
  FwBoardGroup       *boards = &fw_endgame_table_get_layer (job->table, self->sum)->groups[group];
  guint32             index = boards->first_board;
  guint32             block = G_MAXUINT32;
  guint32             block_start = 0;
  FwEndgameBatch      batch;

  fw_endgame_batch_init (&batch, job->table, job->moves, self->sum, layer.starts, group);
  while (fw_endgame_batch_next (&batch))
    {
      solve_batch (self, &batch, layer.chances + index);

      for (guint i = 0; i < batch.n_boards; i++, index++)
        {
          block_start = batch.numbers[i] / BLOCK_SIZE == block ? block_start : index;
          block = batch.numbers[i] / BLOCK_SIZE;
          layer.block_starts[block] = block_start;
          layer.places[batch.numbers[i]] = index - block_start;
        }
    }

  if (boards->n_boards > 0)
    fw_board_group_set_chances (boards, layer.chances + boards->first_board);
}

void
fw_backward_pass_step (FwBackwardPass *self,
                       guint           sum)
{
  const FwEndgameTable *table = self->job->table;

  self->sum = sum;
  fw_numbering_fill_starts (table->numbering, sum, self->layers[sum % N_QUICK_LAYERS].starts);
  fw_workers_run (self->job->workers, table->numbering->n_groups,
                  fw_endgame_count_threads (fw_endgame_table_get_layer (table, sum)->n_boards),
                  solve_group, self);
}
