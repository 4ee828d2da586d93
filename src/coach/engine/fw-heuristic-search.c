/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-heuristic-search.h"

#include <math.h>

#include "coach/engine/fw-tile-line.h"

#define CACHE_BITS 14

/* The rise in cost that halves a value. */
#define HALVING_COST 5000.0F

/* Inside the tree, a move that costs this much more than the best is not followed. */
#define INNER_MARGIN 5000.0F

#define ROOT_MARGIN 0.05F

enum
{
  ROWS,
  COLUMNS
};

/* Every cell is held twice, so that a move along either axis is a few look-ups. */
typedef struct
{
  FwTileLine lines[2][FW_BOARD_MAX_SIDE];
} Grid;

typedef struct
{
  FwSearch parent;
  guint    n_lines[2];
  float    par; /* the cost that has the value 1 */
  Grid     after[FW_N_DIRECTIONS];

  /* It holds only what would be worked out again, so it is kept from search to search. */
  FwTileLineFacts cache[1 << CACHE_BITS];
} HeuristicSearch;

static float expect (HeuristicSearch *self,
                     Grid            *grid,
                     guint            depth);

static inline const FwTileLineFacts *
look_up (HeuristicSearch *self,
         FwTileLine       line,
         guint            length)
{
  guint64          key = fw_tile_line_get_key (line, length);
  FwTileLineFacts *facts =
      &self->cache[key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - CACHE_BITS)];

  if (G_UNLIKELY (facts->key != key))
    fw_tile_line_get_facts (line, length, facts);

  return facts;
}

/* Puts a tile in an empty cell, or takes the same tile out again. */
static inline void
toggle (Grid      *grid,
        guint      row,
        guint      column,
        FwTileLine rank)
{
  grid->lines[ROWS][row] ^= rank << FW_TILE_LINE_BITS * column;
  grid->lines[COLUMNS][column] ^= rank << FW_TILE_LINE_BITS * row;
}

/* Returns the cost of the grid @after the move, or INFINITY if nothing moves. */
G_ALWAYS_INLINE static inline float
slide (HeuristicSearch *self,
       const Grid      *grid,
       FwDirection      direction,
       guint            n_lines,
       guint            length,
       Grid            *after)
{
  guint      axis = fw_direction_dx (direction) != 0 ? ROWS : COLUMNS;
  guint      end = fw_direction_dx (direction) + fw_direction_dy (direction) > 0;
  FwTileLine changes = 0;
  float      cost = 0;

  for (guint i = 0; i < n_lines; i++)
    {
      after->lines[axis][i] = look_up (self, grid->lines[axis][i], length)->slid[end];
      changes |= after->lines[axis][i] ^ grid->lines[axis][i];
    }

  if (changes == 0)
    return INFINITY;

  for (guint i = 0; i < n_lines; i++)
    cost += look_up (self, after->lines[axis][i], length)->cost[i > 0 && i < n_lines - 1];

  for (guint cell = 0; cell < length; cell++)
    {
      FwTileLine across = 0;

      for (guint i = n_lines; i-- > 0;)
        across = across << FW_TILE_LINE_BITS | fw_tile_line_get_rank (after->lines[axis][i], cell);

      after->lines[!axis][cell] = across;
      cost += look_up (self, across, n_lines)->cost[cell > 0 && cell < length - 1];
    }

  return cost;
}

G_ALWAYS_INLINE static inline void
slide_all_sized (HeuristicSearch *self,
                 const Grid      *grid,
                 guint            rows,
                 guint            cols,
                 Grid            *after,
                 float           *costs)
{
  costs[FW_DIRECTION_UP] = slide (self, grid, FW_DIRECTION_UP, cols, rows, &after[FW_DIRECTION_UP]);
  costs[FW_DIRECTION_RIGHT] =
      slide (self, grid, FW_DIRECTION_RIGHT, rows, cols, &after[FW_DIRECTION_RIGHT]);
  costs[FW_DIRECTION_DOWN] =
      slide (self, grid, FW_DIRECTION_DOWN, cols, rows, &after[FW_DIRECTION_DOWN]);
  costs[FW_DIRECTION_LEFT] =
      slide (self, grid, FW_DIRECTION_LEFT, rows, cols, &after[FW_DIRECTION_LEFT]);
}

static void
slide_all (HeuristicSearch *self,
           const Grid      *grid,
           Grid            *after,
           float           *costs)
{
  guint rows = self->n_lines[ROWS];
  guint cols = self->n_lines[COLUMNS];

  self->parent.work += rows * cols;

  /* 3×3 needs the deepest search, so it gets a copy of the code with its loops unrolled. */
  if (rows == 3 && cols == 3)
    slide_all_sized (self, grid, 3, 3, after, costs);
  else
    slide_all_sized (self, grid, rows, cols, after, costs);
}

/* Between 0 and 2, so that any board is better than a lost game. */
static inline float
cost_to_value (const HeuristicSearch *self,
               float                  cost)
{
  float excess = cost - self->par;
  float value = HALVING_COST / (HALVING_COST + fabsf (excess));

  return excess > 0 ? value : 2 - value;
}

static inline float
least (const float *costs)
{
  return MIN (MIN (costs[0], costs[1]), MIN (costs[2], costs[3]));
}

static float
choose (HeuristicSearch *self,
        const Grid      *grid,
        guint            depth)
{
  Grid  after[FW_N_DIRECTIONS];
  float costs[FW_N_DIRECTIONS];
  float cut;
  float best = 0;

  slide_all (self, grid, after, costs);
  if (depth == 1)
    return cost_to_value (self, least (costs));

  cut = least (costs) + INNER_MARGIN;
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (isfinite (costs[direction]) && costs[direction] <= cut)
      {
        float value = expect (self, &after[direction], depth);

        best = MAX (best, value);
      }

  return best;
}

static guint64
hash (const HeuristicSearch *self,
      const Grid            *grid)
{
  guint64 key = 0;

  for (guint row = 0; row < self->n_lines[ROWS]; row++)
    {
      key = (key ^ grid->lines[ROWS][row]) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
      key ^= key >> 29;
    }

  return key;
}

/* The mean value over the tiles that may appear on @grid, which is left as it was. */
static float
expect (HeuristicSearch *self,
        Grid            *grid,
        guint            depth)
{
  FwSearch      *search = &self->parent;
  guint64        key = hash (self, grid);
  FwSearchEntry *entry = fw_search_find (search, key);
  guint          n_empty = 0;
  float          sum = 0;

  if (fw_search_knows (search, entry, key, depth))
    return entry->value;

  if (search->work > search->max_work)
    return 0;

  for (guint row = 0; row < self->n_lines[ROWS]; row++)
    for (guint column = 0; column < self->n_lines[COLUMNS]; column++)
      {
        if (fw_tile_line_get_rank (grid->lines[ROWS][row], column) != 0)
          continue;

        n_empty++;
        toggle (grid, row, column, 1);
        sum += (1 - search->four) * choose (self, grid, depth - 1);
        toggle (grid, row, column, 1 ^ 2);
        if (search->four > 0)
          sum += search->four * choose (self, grid, fw_search_depth_after_four (depth));
        toggle (grid, row, column, 2);
      }

  return fw_search_remember (search, entry, key, depth, sum / n_empty);
}

static gboolean
begin (FwSearch      *search,
       const FwBoard *board,
       float         *values)
{
  HeuristicSearch *self = (HeuristicSearch *) search;
  float            costs[FW_N_DIRECTIONS];
  Grid             grid = { 0 };

  self->n_lines[ROWS] = board->size.rows;
  self->n_lines[COLUMNS] = board->size.cols;

  for (guint row = 0; row < board->size.rows; row++)
    for (guint column = 0; column < board->size.cols; column++)
      toggle (&grid, row, column, board->ranks[row * board->size.cols + column]);

  slide_all (self, &grid, self->after, costs);
  self->par = least (costs);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    values[direction] = isfinite (costs[direction]) ? cost_to_value (self, costs[direction]) : -1;

  return TRUE;
}

static float
deepen (FwSearch   *search,
        FwDirection direction,
        guint       depth)
{
  HeuristicSearch *self = (HeuristicSearch *) search;

  return expect (self, &self->after[direction], depth);
}

FwSearch *
fw_heuristic_search_new (void)
{
  HeuristicSearch *self = g_new0 (HeuristicSearch, 1);

  self->parent.begin = begin;
  self->parent.deepen = deepen;
  self->parent.margin = ROOT_MARGIN;

  return &self->parent;
}
