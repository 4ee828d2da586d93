/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Works out the exact chance of making a tile within a few moves. A strong player's mistakes seldom
 * show on the next board: they leave a chain of merges one step short, and the board fills up around
 * it. The search is quick because it leaves a line as soon as the tiles, wherever they lay, could no
 * longer merge in time. */

#include "coach/advice/fw-chain.h"

#include <math.h>

#include "coach/advice/fw-corner-view.h"

/* From this rank, 64, a tile is worth a chain. */
#define LEAST_RANK 6

/* A chain may take so many moves more than its merges need. A shorter delay costs nothing. */
#define SPARE_MOVES 2
#define MOST_MOVES 8

/* With more empty cells there is time to mend a chain. */
#define ROOMY 5

#define LEAST_CHANCE 0.5
#define LEAST_GAP 0.35

/* For one tile, and for all. */
#define MOST_BOARDS 15000
#define MOST_BOARDS_IN_ALL 20000

#define MEMO_BITS 12

/* How many tiles there are of each rank, in four bits a rank. */
typedef guint64 Census;

typedef struct
{
  FwBitboard after;
  guint      question; /* the rank and the moves */
  double     chance;
} Memo;

typedef struct
{
  double fours;
  guint  rank;
  guint  n_boards;
  Memo   memos[1 << MEMO_BITS];
} Search;

static Census
take_census (FwBitboard bits)
{
  Census census = 0;

  for (; bits != 0; bits >>= 4)
    census += G_GUINT64_CONSTANT (1) << 4 * (bits & 0xf);

  return census & ~G_GUINT64_CONSTANT (0xf);
}

/* The fewest moves that could merge two tiles into @rank, if equal tiles always met, and both a 2 and
 * a 4 came before each. It is at most MOST_MOVES. */
static guint
count_needed (Census census,
              guint  rank)
{
  guint n_moves = 1;

  for (census += 0x110; n_moves < MOST_MOVES && (census >> 4 * (rank - 1) & 0xf) < 2; n_moves++)
    census = (census & FW_BITBOARD_ONES) + ((census >> 1 & 7 * FW_BITBOARD_ONES) << 4) + 0x110;

  return n_moves;
}

static double chance_after_move (Search    *search,
                                 FwBitboard after,
                                 guint      n_moves);

static double
chance_before_move (Search    *search,
                    FwBitboard bits,
                    guint      n_moves)
{
  FwBitboard after[FW_N_DIRECTIONS];
  guint      sum = fw_bitboard_sum_from (bits, search->rank);
  double     best = 0;

  search->n_boards++;
  fw_bitboard_slide_all (bits, 4, after);

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (fw_bitboard_sum_from (after[move], search->rank) > sum)
      return 1;

  for (FwDirection move = 0; move < FW_N_DIRECTIONS && best < 1 && n_moves > 1; move++)
    if (after[move] != bits)
      best = fmax (best, chance_after_move (search, after[move], n_moves - 1));

  return best;
}

/* @after awaits its new tile, and @n_moves are left. */
static double
chance_after_move (Search    *search,
                   FwBitboard after,
                   guint      n_moves)
{
  guint  question = search->rank * MOST_MOVES + n_moves;
  Memo  *memo = &search->memos[fw_bitboard_hash (after + question, MEMO_BITS)];
  double failure = 0;

  if (memo->after == after && memo->question == question)
    return memo->chance;

  if (search->n_boards > MOST_BOARDS || count_needed (take_census (after), search->rank) > n_moves)
    return 0;

  for (guint64 empty = fw_bitboard_get_empty (after, 4); empty != 0; empty &= empty - 1)
    {
      guint64 two = empty & -empty;

      failure += (1 - search->fours) * (1 - chance_before_move (search, after | two, n_moves)) +
                 search->fours * (1 - chance_before_move (search, after | two << 1, n_moves));
    }

  /* Rounding must not turn no chance into a little. */
  failure /= fw_bitboard_count_empty (after, 4);
  *memo = (Memo){ after, question, failure > 1 - 1e-12 ? 0 : 1 - failure };

  return memo->chance;
}

static gboolean
try_rank (FwChain            *chain,
          Search             *search,
          const FwCornerView *view,
          FwDirection         worse,
          FwDirection         better)
{
  guint rank = search->rank;
  guint sum = fw_bitboard_sum_from (view->bits, rank);
  guint n_needed = count_needed (take_census (view->after[better]), rank);
  guint n_moves = MIN (n_needed + SPARE_MOVES, MOST_MOVES - 1);

  /* A tile that one of the two moves makes, or could make next, is a plain merge. */
  if (n_needed < 2 || n_needed >= n_moves || fw_bitboard_sum_from (view->after[better], rank) > sum ||
      fw_bitboard_sum_from (view->after[worse], rank) > sum)
    return FALSE;

  *chain = (FwChain){ rank, n_moves + 1 };
  chain->better_chance = chance_after_move (search, view->after[better], n_moves);
  if (chain->better_chance < LEAST_CHANCE)
    return FALSE;

  chain->worse_chance = chance_after_move (search, view->after[worse], n_moves);

  return search->n_boards <= MOST_BOARDS && chain->better_chance - chain->worse_chance >= LEAST_GAP;
}

gboolean
fw_chain_find (FwChain       *chain,
               const FwBoard *board,
               const FwRules *rules,
               FwCorner       corner,
               FwDirection    worse,
               FwDirection    better)
{
  g_autofree Search *search = NULL;
  guint              top = fw_board_get_highest_rank (board);
  guint              n_boards = 0;
  FwCornerView       view;

  if (!fw_size_equal (board->size, (FwSize){ 4, 4 }) || top >= FW_BITBOARD_MAX_RANK)
    return FALSE;

  fw_corner_view_init (&view, board, corner, FW_BITBOARD_MAX_RANK);
  if (fw_bitboard_count_empty (view.after[worse], 4) > ROOMY)
    return FALSE;

  search = g_new0 (Search, 1);
  search->fours = rules->fours / 100.0;

  for (search->rank = top + 1; search->rank >= LEAST_RANK && n_boards < MOST_BOARDS_IN_ALL;
       search->rank--)
    {
      search->n_boards = 0;
      if (try_rank (chain, search, &view, worse, better))
        return TRUE;

      n_boards += search->n_boards;
    }

  return FALSE;
}

void
fw_chain_light (const FwChain *chain,
                const FwBoard *board,
                guint8        *lit)
{
  int n_missing = 1;

  for (guint rank = chain->rank - 1; rank > 0 && n_missing > 0; rank--)
    {
      n_missing *= 2;
      for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
        if (board->ranks[cell] == rank)
          {
            lit[cell] = TRUE;
            n_missing--;
          }
    }
}
