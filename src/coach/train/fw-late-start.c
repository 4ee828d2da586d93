/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays out the boards from which the late network learns. A player that starts from an empty board
 * settles on one formation and never meets the others, and spends most of its moves where nothing
 * is at stake. So these boards have a chain of big tiles, in any formation and order. */

#include "coach/train/fw-late-start.h"

#include "core/fw-random.h"

#define MAX_TILES 8

/* The moves that a game is given to merge its chain, and the most that it may last. */
#define MERGING_MOVES 80
#define MAX_MOVES 1500

#define PICK(draft, choices) ((choices)[draw (draft, G_N_ELEMENTS (choices))])

typedef struct
{
  guint64 seed;
  guint64 n_draws;
  guint   n_tiles;
  guint8  ranks[MAX_TILES];
  guint8  cells[MAX_TILES];
} Draft;

static guint
draw (Draft *self,
      guint  n_choices)
{
  return fw_random_below (self->seed, self->n_draws++, n_choices);
}

/* From the biggest down. A long chain gives a short game, so it comes more often. */
static void
choose_ranks (Draft   *self,
              gboolean has_pair)
{
  static const guint8 lengths[] = { 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 7, 7,
                                    7, 7, 7, 6, 6, 6, 6, 6, 6, 6, 6, 5, 5, 4, 4, 3, 2 };
  static const guint8 tops[] = { 14, 14, 14, 14, 14, 14, 14, 14, 13, 13, 13, 12 };
  guint               top = PICK (self, tops);
  guint               gap;

  self->n_tiles = has_pair ? 3 + draw (self, MAX_TILES - 2) : PICK (self, lengths);
  gap = 1 + draw (self, 4 * self->n_tiles);

  for (guint i = 0; i < self->n_tiles; i++)
    self->ranks[i] = top - i - (i >= gap);

  if (has_pair)
    self->ranks[self->n_tiles - 1] = self->ranks[self->n_tiles - 2];
}

/* Any shape that no move towards its corner shifts. */
static void
grow_formation (Draft *self)
{
  guint widths[4] = { 0 };

  for (guint i = 0; i < self->n_tiles;)
    {
      guint row = draw (self, 4);

      if (widths[row] < (row == 0 ? 4 : widths[row - 1]))
        self->cells[i++] = 4 * row + widths[row]++;
    }
}

static void
choose_cells (Draft *self)
{
  static const guint8 formations[][MAX_TILES] = {
    { 0, 1, 2, 3, 7, 6, 5, 4 }, /* a snake */
    { 0, 1, 2, 3, 7, 6, 5, 4 },
    { 0, 1, 4, 5, 2, 6, 8, 9 }, /* a block that grows from a square */
    { 0, 1, 4, 5, 2, 6, 8, 9 },
    { 0, 1, 4, 5, 2, 6, 8, 9 },
    { 0, 1, 2, 6, 5, 4, 8, 9 }, /* a block that winds like a snake */
  };
  guint choice = draw (self, G_N_ELEMENTS (formations) + 1);

  if (choice < G_N_ELEMENTS (formations))
    memcpy (self->cells, formations[choice], sizeof self->cells);
  else
    grow_formation (self);
}

static void
swap_ranks (Draft *self,
            guint  first,
            guint  second)
{
  guint8 rank = self->ranks[first];

  self->ranks[first] = self->ranks[second];
  self->ranks[second] = rank;
}

/* A chain whose smallest tiles are walled in is mostly lost, so those seldom take part. */
static void
disorder (Draft *self)
{
  static const guint8 n_spared[] = { 0, 1, 2, 2, 2, 2 };
  guint               kind = draw (self, 8);

  if (kind < 2)
    for (guint n_swaps = 1 + draw (self, 3); n_swaps > 0; n_swaps--)
      {
        guint first = draw (self, self->n_tiles - 1);

        swap_ranks (self, first, first + 1);
      }
  else if (kind < 5)
    for (guint n_left = self->n_tiles - PICK (self, n_spared); n_left > 1; n_left--)
      swap_ranks (self, n_left - 1, draw (self, n_left));
}

FwLateStart
fw_late_start_draw (guint64 seed)
{
  Draft       draft = { .seed = seed };
  FwRules     rules = fw_rules_default (FW_KIND_TILES);
  FwLateStart start = { 0, MERGING_MOVES };
  gboolean    has_pair = draw (&draft, 4) == 0;

  choose_ranks (&draft, has_pair);

  /* A move adds a little over 2 to the sum of the tiles. */
  if (!has_pair)
    start.n_moves = MIN (MERGING_MOVES + (1U << draft.ranks[draft.n_tiles - 1]) / 2, MAX_MOVES);

  choose_cells (&draft);
  disorder (&draft);

  for (guint i = 0; i < draft.n_tiles; i++)
    start.board |= (FwBitboard) draft.ranks[i] << 4 * draft.cells[i];

  for (guint i = 0; i <= (16 - draft.n_tiles) / 2; i++)
    start.board = fw_bitboard_spawn (start.board, 4, fw_random_bits (seed, draft.n_draws++), &rules);

  return start;
}

FwLateStart
fw_late_start_draw_long (guint64 seed)
{
  /* A 16384 and an 8192 in a corner, then with a 4096 in the row and below it; or an 8192 and a
   * 4096. Each game lasts until its chain is merged. */
  static const FwLateStart starts[] = {
    { 0xde, 3900 },
    { 0xde, 3900 },
    { 0xcde, 2000 },
    { 0xc00de, 2000 },
    { 0xcd, 2000 },
  };

  return starts[fw_random_below (seed, 0, G_N_ELEMENTS (starts))];
}
