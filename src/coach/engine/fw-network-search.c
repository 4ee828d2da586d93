/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-network-search.h"

#include "coach/engine/fw-network-private.h"

#define CACHE_BITS 15

/* The largest tile that a game on 3×3 can make, and so the largest that training meets. */
#define SMALL_TOP_RANK 10

/* A move that looks this share worse than the best is not followed. On 3×3 values vary more. */
#define MARGIN 0.02F
#define SMALL_MARGIN 0.2F

/* The share of that margin that holds inside the tree. */
#define INNER_SHARE 0.5F

/* The network may guess 0 or less for a board that is not yet lost. */
#define LEAST_VALUE 1e-3F

typedef struct
{
  FwBitboard board;
  float      value;
} Judgement;

typedef struct
{
  FwSearch         parent;
  const FwNetwork *network;
  guint            side;
  float            reward;
  float            unit;
  FwBitboard       after[FW_N_DIRECTIONS];

  /* It holds only what the network would say again, so it is kept from search to search. */
  Judgement cache[1 << CACHE_BITS];
} NetworkSearch;

static float expect (NetworkSearch *self,
                     FwBitboard     board,
                     guint          depth);

static inline Judgement *
find_judgement (NetworkSearch *self,
                FwBitboard     board)
{
  return &self->cache[board * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - CACHE_BITS)];
}

/* Makes each move from @board and has the network judge the result. */
static void
judge_moves (NetworkSearch *self,
             FwBitboard     board,
             FwBitboard    *after,
             float         *values)
{
  FwBitboard  unknown[FW_N_DIRECTIONS];
  FwDirection directions[FW_N_DIRECTIONS];
  int         sums[FW_N_DIRECTIONS];
  guint       n_unknown = 0;

  fw_bitboard_slide_all (board, self->side, after);
  self->parent.work += FW_N_DIRECTIONS;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      gboolean         moves = after[direction] != board;
      FwBitboard       wrapped = fw_tuples_wrap (after[direction]);
      const Judgement *judgement = find_judgement (self, wrapped);

      after[direction] = wrapped;
      values[direction] = moves ? judgement->value : -1;
      unknown[n_unknown] = wrapped;
      directions[n_unknown] = direction;
      n_unknown += moves & (judgement->board != wrapped);
    }

  if (n_unknown == 0)
    return;

  self->network->sum (self->network, unknown, n_unknown, self->side, sums);

  for (guint i = 0; i < n_unknown; i++)
    {
      values[directions[i]] = MAX (sums[i] * self->unit, LEAST_VALUE);
      *find_judgement (self, unknown[i]) = (Judgement){ unknown[i], values[directions[i]] };
    }
}

static float
choose (NetworkSearch *self,
        FwBitboard     board,
        guint          depth)
{
  FwBitboard after[FW_N_DIRECTIONS];
  float      values[FW_N_DIRECTIONS];
  float      best;

  judge_moves (self, board, after, values);
  best = MAX (MAX (values[0], values[1]), MAX (values[2], values[3]));
  if (best < 0)
    return 0;

  if (depth > 1)
    {
      float cut = best * (1 - INNER_SHARE * self->parent.margin);

      best = 0;
      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        if (values[direction] >= cut)
          {
            float value = expect (self, after[direction], depth);

            best = MAX (best, value);
          }
    }

  /* As in training, so that values from different depths compare. */
  return self->reward + (1 - self->reward) * best;
}

/* The mean value over the tiles that may appear on @board. */
static float
expect (NetworkSearch *self,
        FwBitboard     board,
        guint          depth)
{
  FwSearch      *search = &self->parent;
  FwSearchEntry *entry = fw_search_find (search, board);
  float          sum = 0;

  if (fw_search_knows (search, entry, board, depth))
    return entry->value;

  if (search->work > search->max_work)
    return 0;

  for (guint64 empty = fw_bitboard_get_empty (board, self->side); empty != 0; empty &= empty - 1)
    {
      guint64 two = empty & -empty;

      sum += (1 - search->four) * choose (self, board | two, depth - 1);
      if (search->four > 0)
        sum += search->four * choose (self, board | two << 1, fw_search_depth_after_four (depth));
    }

  return fw_search_remember (search, entry, board, depth,
                             sum / fw_bitboard_count_empty (board, self->side));
}

/* Brings large tiles within the network's range by halving all those above the largest missing
 * rank, again and again. Equal tiles stay equal and unequal ones unequal, so the moves are the
 * same. Fails if no rank is missing. */
static gboolean
downgrade (FwBoard *board,
           guint    max_rank)
{
  guint n_cells = fw_size_get_cells (board->size);

  for (guint top = fw_board_get_highest_rank (board); top > max_rank; top--)
    {
      guint64 missing = (G_GUINT64_CONSTANT (1) << top) - 2;
      guint   gap;

      for (guint cell = 0; cell < n_cells; cell++)
        missing &= ~(G_GUINT64_CONSTANT (1) << board->ranks[cell]);

      if (missing == 0)
        return FALSE;

      gap = 63 - __builtin_clzll (missing);
      for (guint cell = 0; cell < n_cells; cell++)
        board->ranks[cell] -= board->ranks[cell] > gap;
    }

  return TRUE;
}

static gboolean
begin (FwSearch      *search,
       const FwBoard *board,
       float         *values)
{
  NetworkSearch *self = (NetworkSearch *) search;
  FwBoard        seen = *board;
  guint          side = board->size.cols;
  FwBitboard     bits;

  if (!fw_network_knows_size (board->size) ||
      !downgrade (&seen, side == 4 ? FW_TUPLES_TOP_RANK : SMALL_TOP_RANK) ||
      !fw_bitboard_from_board (&seen, &bits))
    return FALSE;

  /* One word can be a board of either size. */
  if (side != self->side)
    memset (self->cache, 0, sizeof self->cache);

  self->side = side;
  search->margin = side == 4 ? MARGIN : SMALL_MARGIN;
  judge_moves (self, bits, self->after, values);

  return TRUE;
}

static float
deepen (FwSearch   *search,
        FwDirection direction,
        guint       depth)
{
  NetworkSearch *self = (NetworkSearch *) search;

  return expect (self, self->after[direction], depth);
}

FwSearch *
fw_network_search_new (const FwNetwork *network)
{
  NetworkSearch *self = g_new0 (NetworkSearch, 1);

  self->parent.begin = begin;
  self->parent.deepen = deepen;
  self->network = network;
  self->reward = 1.0F / network->horizon;
  self->unit = 1.0F / network->scale;

  return &self->parent;
}
