/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Expectimax on a bitboard, with a trained network at the leaves. One network serves a whole search,
 * chosen by the board at its root, since the values of two networks do not compare. */

#include "coach/engine/fw-network-search.h"

#include <math.h>

#include "coach/engine/fw-engine-data-private.h"
#include "coach/engine/fw-stage.h"

#define CACHE_BITS 15

/* The share of the margin that holds inside the tree. */
#define INNER_SHARE 0.5F

/* The *danger* of a 4×4 board is 1 less its value to the late stage: about the chance that play
 * without search loses it within 300 moves. The care goes with its square root, within limits. */
#define CARE_FOR_DANGER 3
#define LEAST_CARE 0.125F
#define MOST_CARE 1.5F

/* The late stage's values crowd towards 1 on a safe board, so its margin is a share of the danger. */
#define MARGIN_FOR_DANGER 0.3F
#define LEAST_MARGIN 0.002F

/* What a merge of tiles from 1024 up adds to a value, for each move of the search that is left. */
#define HASTE 0.001F

/* FwSearch's doubt on 4×4. The other sizes have none. */
#define DOUBT 0.125F

typedef struct
{
  guint top_rank; /* of the largest tile that training meets */
  float margin;   /* a move that looks this share worse than the best is not followed */
  float care;     /* see FwSearch; 0 if it depends on the danger */
} Traits;

/* The shorter the game, the more its values vary. */
static const Traits traits[FW_N_NETWORK_ROLES] = {
  [FW_NETWORK_FIRST_STAGE] = { FW_TUPLES_TOP_RANK, 0.02F },
  [FW_NETWORK_LATE_STAGE] = { FW_TUPLES_TOP_RANK + 1, 0.08F },
  [FW_NETWORK_3X3] = { 10, 0.4F, 1 },
  [FW_NETWORK_4X3] = { 12, 0.1F, 0.75F },
  [FW_NETWORK_4X2] = { 9, 0.8F, 1 },
};

typedef struct
{
  FwBitboard board;
  float      value;
} Judgement;

typedef struct
{
  FwSearch         parent;
  FwEngineData    *engine_data;
  const FwNetwork *networks[FW_N_NETWORK_ROLES]; /* those met so far */
  const FwNetwork *network;
  FwNetworkRole    role;
  FwSize           size;
  float            reward;
  FwBitboard       after[FW_N_DIRECTIONS];
  FwBitboard       before; /* the root, as the network sees it */
  FwBoard          root;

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
  return &self->cache[fw_bitboard_hash (board, CACHE_BITS)];
}

static inline guint
count_from_1024 (FwBitboard bits)
{
  return (bits >> 3 & (bits >> 2 | bits >> 1) & FW_BITBOARD_ONES) * FW_BITBOARD_ONES >> 60;
}

/* The factor for the value of a move, searched @depth deep. With room to spare the late stage sees
 * no harm in putting off the last merges of a chain, and would let its tiles drift apart. */
static inline float
get_haste (const NetworkSearch *self,
           FwBitboard           before,
           FwBitboard           after,
           guint                depth)
{
  return self->role == FW_NETWORK_LATE_STAGE && count_from_1024 (after) < count_from_1024 (before)
             ? 1 + HASTE * depth
             : 1;
}

/* Makes each move from @board and has the network weigh the result. */
static void
network_moves (NetworkSearch *self,
               FwBitboard     board,
               FwBitboard    *after,
               float         *values)
{
  FwBitboard  unknown[FW_N_DIRECTIONS];
  FwDirection directions[FW_N_DIRECTIONS];
  int         sums[FW_N_DIRECTIONS];
  guint       n_unknown = 0;
  gboolean    is_late = self->role == FW_NETWORK_LATE_STAGE;

  fw_bitboard_slide_within (board, self->size, after);
  self->parent.work += FW_N_DIRECTIONS;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      gboolean         moves = after[direction] != board;
      FwBitboard       wrapped = is_late ? after[direction] : fw_tuples_wrap (after[direction]);
      const Judgement *judgement = find_judgement (self, wrapped);

      after[direction] = wrapped;
      values[direction] = moves ? judgement->value * get_haste (self, board, wrapped, 1) : -1;
      unknown[n_unknown] = wrapped;
      directions[n_unknown] = direction;
      n_unknown += moves & (judgement->board != wrapped);
    }

  if (n_unknown == 0)
    return;

  self->network->sum (self->network, unknown, n_unknown, self->size, sums);

  for (guint i = 0; i < n_unknown; i++)
    {
      /* The network may guess 0 or less for a board that is not yet lost. */
      values[directions[i]] = MAX (fw_network_get_value (self->network, sums[i]), self->reward);
      *find_judgement (self, unknown[i]) = (Judgement){ unknown[i], values[directions[i]] };
      values[directions[i]] *= get_haste (self, board, unknown[i], 1);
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

  network_moves (self, board, after, values);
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
            float value = expect (self, after[direction], depth) * get_haste (self, board, after[direction], depth);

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

  for (guint64 empty = fw_bitboard_get_empty_within (board, self->size); empty != 0;
       empty &= empty - 1)
    {
      guint64 two = empty & -empty;

      sum += (1 - search->four) * choose (self, board | two, depth - 1);
      if (search->four > 0)
        sum += search->four * choose (self, board | two << 1, fw_search_depth_after_four (depth));
    }

  return fw_search_remember (search, entry, board, depth,
                             sum / fw_bitboard_count_empty_within (board, self->size));
}

/* Brings large tiles within a network's range by halving all those above the largest missing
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

static const FwNetwork *
find_network (NetworkSearch *self,
              FwNetworkRole  role)
{
  if (self->networks[role] == NULL)
    self->networks[role] = fw_engine_data_get_network (self->engine_data, role);

  return self->networks[role];
}

/* The late stage tells the danger even where the first stage plays, whose plain sums hide it. */
static float
measure_care (FwSearch *search)
{
  NetworkSearch   *self = (NetworkSearch *) search;
  const FwNetwork *late;
  FwBoard          seen = self->root;
  FwBitboard       bits;
  FwBitboard       after[FW_N_DIRECTIONS];
  int              sums[FW_N_DIRECTIONS];
  float            danger = 1;

  if (traits[self->role].care > 0)
    return traits[self->role].care;

  late = find_network (self, FW_NETWORK_LATE_STAGE);
  if (late == NULL || !downgrade (&seen, traits[FW_NETWORK_LATE_STAGE].top_rank))
    return 1;

  bits = fw_bitboard_pack (&seen);
  fw_bitboard_slide_within (bits, self->size, after);
  late->sum (late, after, FW_N_DIRECTIONS, self->size, sums);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (after[direction] != bits)
      danger = MIN (danger, 1 - fw_network_get_value (late, sums[direction]));

  return CLAMP (CARE_FOR_DANGER * sqrtf (MAX (danger, 0)), LEAST_CARE, MOST_CARE);
}

/* Takes the network for @role, and gives @board as that must see it. Fails if there is no such
 * network, or if the tiles are beyond it. */
static gboolean
take_network (NetworkSearch *self,
              FwNetworkRole  role,
              const FwBoard *board,
              FwBitboard    *bits)
{
  FwBoard seen = *board;

  if (!downgrade (&seen, traits[role].top_rank))
    return FALSE;

  *bits = fw_bitboard_pack (&seen);
  if (role == FW_NETWORK_LATE_STAGE && !fw_stage_is_late (*bits))
    return FALSE;

  if (find_network (self, role) == NULL)
    return FALSE;

  /* One word can be a board of any size or stage. */
  if (role != self->role || !fw_size_equal (board->size, self->size))
    memset (self->cache, 0, sizeof self->cache);

  self->network = self->networks[role];
  self->role = role;
  self->size = board->size;
  self->reward = 1.0F / self->network->horizon;
  self->root = *board;
  self->parent.margin = traits[role].margin;
  self->parent.doubt = fw_size_get_cells (board->size) == 16 ? DOUBT : 0;

  return TRUE;
}

static gboolean
begin (FwSearch      *search,
       const FwBoard *board,
       float         *values)
{
  NetworkSearch *self = (NetworkSearch *) search;
  FwBitboard     bits;
  FwNetworkRole  role;

  if (!fw_engine_data_knows_size (board->size))
    return FALSE;

  role = fw_network_role_for_size (board->size);
  if (!(role == FW_NETWORK_FIRST_STAGE && take_network (self, FW_NETWORK_LATE_STAGE, board, &bits)) &&
      !take_network (self, role, board, &bits))
    return FALSE;

  self->before = bits;
  network_moves (self, bits, self->after, values);
  if (self->role == FW_NETWORK_LATE_STAGE)
    search->margin = CLAMP (MARGIN_FOR_DANGER * (1 - values[fw_search_pick (values)]), LEAST_MARGIN,
                            traits[self->role].margin);

  return TRUE;
}

static float
deepen (FwSearch   *search,
        FwDirection direction,
        guint       depth)
{
  NetworkSearch *self = (NetworkSearch *) search;

  return expect (self, self->after[direction], depth) * get_haste (self, self->before, self->after[direction], depth);
}

FwSearch *
fw_network_search_new (FwEngineData *engine_data)
{
  NetworkSearch *self = g_new0 (NetworkSearch, 1);

  self->parent.begin = begin;
  self->parent.deepen = deepen;
  self->parent.measure_care = measure_care;
  self->engine_data = engine_data;

  return &self->parent;
}
