/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The solver's first pass, which finds every board that some play can reach. Each board of a layer
 * marks the boards that follow it, in a bitmap of each of the next two layers. Every thread has
 * bitmaps of its own, so none waits for another. When a layer's turn comes, its bitmaps are joined
 * and stored in the table. Play goes on past a win that was not taken, since a player may miss it. */

#include "coach/exact/fw-endgame-passes.h"

#include <string.h>

/* Storing a board is about so many times as quick as following it. */
#define STORING_SPEED 8

/* A layer that is still being marked. */
typedef struct
{
  guint32  *starts;
  guint32   n_numbers;
  guint64 **bitmaps; /* one for each worker, all zero when the layer is opened */
  gsize     n_words; /* allocated for each */
} OpenLayer;

struct _FwForwardPass
{
  const FwEndgameJob *job;
  guint               sum;    /* of the layer that the next step adds */
  guint32            *starts; /* of that layer, once it is stored */
  OpenLayer           open[FW_N_NEW_TILES];
  guint32             n_last; /* the boards in the layer before */
};

static OpenLayer *
get_open_layer (FwForwardPass *self,
                guint          sum)
{
  return &self->open[sum % FW_N_NEW_TILES];
}

static void
open_layer (FwForwardPass *self,
            guint          sum)
{
  OpenLayer *layer = get_open_layer (self, sum);
  gsize      n_words;

  layer->n_numbers = fw_numbering_fill_starts (self->job->table->numbering, sum, layer->starts);
  n_words = layer->n_numbers / 64;
  if (n_words <= layer->n_words)
    return;

  layer->n_words = n_words + n_words / 2;
  for (guint worker = 0; worker < self->job->n_threads; worker++)
    {
      g_free (layer->bitmaps[worker]);
      layer->bitmaps[worker] = g_new0 (guint64, layer->n_words);
    }
}

static inline void
mark (const FwNumbering *numbering,
      const guint32     *starts,
      guint64           *bitmap,
      FwCode             code)
{
  guint32 number = fw_numbering_get_number (numbering, starts, code);

  bitmap[number / 64] |= G_GUINT64_CONSTANT (1) << number % 64;
}

static void
mark_first_moves (FwForwardPass *self)
{
  const FwEndgameTable *table = self->job->table;
  const OpenLayer      *layer = get_open_layer (self, table->first_sum);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard board = table->endgame.start;

      if (fw_endgame_slide (&table->endgame, &board, direction) == FW_ENDGAME_GOES_ON)
        mark (table->numbering, layer->starts, layer->bitmaps[0],
              fw_numbering_encode (table->numbering, &board));
    }
}

FwForwardPass *
fw_forward_pass_new (const FwEndgameJob *job)
{
  FwForwardPass *self = g_new0 (FwForwardPass, 1);
  guint          n_starts = job->table->numbering->n_uppers + 1;

  self->job = job;
  self->sum = job->table->first_sum;
  self->starts = g_new (guint32, n_starts);

  for (guint sum = self->sum; sum < self->sum + FW_N_NEW_TILES; sum++)
    {
      get_open_layer (self, sum)->starts = g_new (guint32, n_starts);
      get_open_layer (self, sum)->bitmaps = g_new0 (guint64 *, job->n_threads);
      open_layer (self, sum);
    }

  mark_first_moves (self);

  return self;
}

void
fw_forward_pass_free (FwForwardPass *self)
{
  for (guint i = 0; i < FW_N_NEW_TILES; i++)
    {
      for (guint worker = 0; worker < self->job->n_threads; worker++)
        g_free (self->open[i].bitmaps[worker]);
      g_free (self->open[i].bitmaps);
      g_free (self->open[i].starts);
    }

  g_free (self->starts);
  g_free (self);
}

static void
store_group (gpointer data,
             guint    group,
             guint    worker)
{
  FwForwardPass        *self = data;
  const FwEndgameTable *table = self->job->table;
  const OpenLayer      *layer = get_open_layer (self, self->sum);
  guint                 upper = group * FW_GROUP_UPPERS;
  guint                 next_upper = MIN (upper + FW_GROUP_UPPERS, table->numbering->n_uppers);
  guint                 first = layer->starts[upper] / 64;
  guint                 end = layer->starts[next_upper] / 64;

  if (first == end)
    return;

  for (guint other = 1; other < self->job->n_threads; other++)
    for (guint i = first; i < end; i++)
      if (layer->bitmaps[other][i] != 0)
        {
          layer->bitmaps[0][i] |= layer->bitmaps[other][i];
          layer->bitmaps[other][i] = 0;
        }

  fw_board_group_take_bits (&fw_endgame_table_get_layer (table, self->sum)->groups[group],
                            layer->bitmaps[0] + first, end - first);
}

/* Moves the marked boards of the current layer into the table, and returns their number. */
static guint32
store_layer (FwForwardPass *self)
{
  FwEndgameTable *table = self->job->table;
  OpenLayer      *open = get_open_layer (self, self->sum);
  guint           n_groups = table->numbering->n_groups;
  FwEndgameLayer  empty = { g_new0 (FwBoardGroup, n_groups), 0, open->n_numbers };
  FwEndgameLayer *layer;

  g_array_append_val (table->layers, empty);
  fw_workers_run (self->job->workers, n_groups,
                  fw_endgame_count_threads (self->n_last / STORING_SPEED), store_group, self);
  memcpy (self->starts, open->starts, (table->numbering->n_uppers + 1) * sizeof (guint32));

  layer = fw_endgame_table_get_layer (table, self->sum);
  for (guint group = 0; group < n_groups; group++)
    {
      layer->groups[group].first_board = layer->n_boards;
      layer->n_boards += layer->groups[group].n_boards;
    }

  return layer->n_boards;
}

static void
follow_group (gpointer data,
              guint    group,
              guint    worker)
{
  FwForwardPass      *self = data;
  const FwEndgameJob *job = self->job;
  const FwNumbering   numbering = *job->table->numbering;
  FwEndgameBatch      batch;

  fw_endgame_batch_init (&batch, job->table, job->moves, self->sum, self->starts, group);
  while (fw_endgame_batch_next (&batch))
    for (guint tile = 0; tile < FW_N_NEW_TILES; tile++)
      {
        const OpenLayer *next = get_open_layer (self, self->sum + 1 + tile);
        const guint32   *starts = next->starts;
        guint64         *bitmap = next->bitmaps[worker];
        gsize            n_moves = batch.followers[tile].n_moves;

        for (gsize i = 0; i < n_moves; i++)
          mark (&numbering, starts, bitmap, batch.followers[tile].codes[i]);
      }
}

gboolean
fw_forward_pass_step (FwForwardPass *self)
{
  guint32  n_boards = store_layer (self);
  gboolean has_more = n_boards > 0 || self->n_last > 0;

  open_layer (self, self->sum + FW_N_NEW_TILES);
  fw_workers_run (self->job->workers, self->job->table->numbering->n_groups,
                  fw_endgame_count_threads (n_boards), follow_group, self);
  self->n_last = n_boards;
  self->sum++;

  return has_more;
}
