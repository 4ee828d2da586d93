/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each player thinks of the board with its corner at the top left and its base row on top, gives
 * every legal move a score, and plays the highest. */

#include "coach/advice/tools/fw-simulated-player.h"

#include <math.h>

#include "coach/fw-bitboard.h"
#include "coach/advice/fw-review.h"
#include "core/fw-random.h"

/* Of a thousand keys, how many are pressed without a thought. */
static const guint lapses[FW_N_SKILLS] = { 0, 30, 12, 2, 0, 0, 1 };

/* What each row of the board is worth to a player who builds a snake of falling tiles. */
static float row_worths[4][1 << 16];

/* The tiles that would merge in a line, less the steps between unequal neighbors, in points. */
static float line_worths[1 << 16];

/* To the two strongest players: room and merges, less the tiles that break a line's order. */
static float line_orders[1 << 16];

/* To the wary player: the tiles of each row by their nearness to the corner, and the steps up in a
 * line from one tile to the next. */
static float heap_worths[4][1 << 16];
static float heap_steps[1 << 16];

static void
rate_heap (guint line)
{
  for (guint i = 0; i < 4; i++)
    {
      guint rank = line >> 4 * i & 0xf;
      guint next = line >> 4 * (i + 1) & 0xf;

      for (guint row = 0; row < 4; row++)
        heap_worths[row][line] +=
            rank == 0 ? 20 : fw_rank_to_value (rank) * powf (0.3F, row) * powf (0.8F, i);

      if (rank > 0 && next > rank)
        heap_steps[line] -= 3 * (powf (1.6F, next) - powf (1.6F, rank));
    }
}

static float
rate_order (guint line)
{
  float slopes[2] = { 0 };
  float worth = 0;
  guint last = 0;

  for (guint i = 0; i < 4; i++)
    {
      guint rank = line >> 4 * i & 0xf;
      guint next = line >> 4 * (i + 1) & 0xf;

      worth += (rank == 0 ? 270.0F : rank == last ? 1400.0F
                                                  : 0) -
               11 * powf (rank, 3.5F);
      last = rank != 0 ? rank : last;
      if (i < 3)
        slopes[rank > next] += fabsf (powf (rank, 4) - powf (next, 4));
    }

  return worth - 47 * MIN (slopes[0], slopes[1]);
}

static gpointer
fill_worths (gpointer unused)
{
  static const float snake[4][4] = {
    { 10, 8, 7, 6.5F }, { 2.2F, 2.6F, 3, 3.4F }, { 1, 0.8F, 0.6F, 0.4F }, { 0, 0, 0, 0 }
  };

  fw_bitboard_init ();

  for (guint line = 0; line < 1 << 16; line++)
    {
      line_orders[line] = rate_order (line);
      rate_heap (line);
    }

  for (guint line = 0; line < 1 << 16; line++)
    for (guint i = 0; i < 4; i++)
      {
        float tile = fw_rank_to_value (line >> 4 * i & 0xf);
        float next = fw_rank_to_value (line >> 4 * (i + 1) & 0xf);

        for (guint row = 0; row < 4; row++)
          row_worths[row][line] += tile > 0 ? tile * snake[row][i] : 12;

        if (tile > 0 && next > 0)
          line_worths[line] += tile == next ? 2 * tile : -MIN (ABS (tile - next), 48) / 2;
      }

  return NULL;
}

static float
judge (FwBitboard bits)
{
  FwBitboard turned = fw_bitboard_transpose (bits);
  float      worth = 0;

  for (guint i = 0; i < 4; i++)
    worth += row_worths[i][bits >> 16 * i & 0xffff] + line_worths[bits >> 16 * i & 0xffff] +
             line_worths[turned >> 16 * i & 0xffff];

  return worth;
}

/* Of equal tiles side by side or one above the other. */
static guint
count_pairs (FwBitboard bits)
{
  const guint64 three_columns = G_GUINT64_CONSTANT (0x0111011101110111);
  guint64       tiles = ~fw_bitboard_get_empty (bits, 4);

  return __builtin_popcountll (fw_bitboard_get_empty (bits ^ bits >> 4, 4) & tiles & three_columns) +
         __builtin_popcountll (fw_bitboard_get_empty (bits ^ bits >> 16, 4) & tiles);
}

/* The best that a second move makes of @bits, once a 2 has come in each of a few cells. */
static float
plan (FwBitboard bits,
      guint64    random)
{
  static const FwRules twos = { .fours = 0 };
  float                sum = 0;

  for (guint guess = 0; guess < 2; guess++)
    {
      FwBitboard next = fw_bitboard_spawn (bits, 4, fw_random_bits (random, guess), &twos);
      FwBitboard after[FW_N_DIRECTIONS];
      float      best = -1000;

      fw_bitboard_slide_all (next, 4, after);
      for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
        if (after[move] != next)
          {
            float worth = judge (after[move]);

            best = MAX (best, worth);
          }

      sum += best;
    }

  return sum / 2;
}

static float
judge_order (FwBitboard bits)
{
  FwBitboard turned = fw_bitboard_transpose (bits);
  float      worth = 0;

  for (guint i = 0; i < 4; i++)
    worth += line_orders[bits >> 16 * i & 0xffff] + line_orders[turned >> 16 * i & 0xffff] +
             10 * row_worths[i][bits >> 16 * i & 0xffff];

  return worth;
}

static float search (FwBitboard bits,
                     guint      top,
                     guint      depth);

/* The best that @depth moves make of @bits. One that takes @top out of the corner is a last resort. */
static float
reply (FwBitboard bits,
       guint      top,
       guint      depth)
{
  FwBitboard after[FW_N_DIRECTIONS];
  float      best = -4e6F;

  fw_bitboard_slide_all (bits, 4, after);
  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (after[move] != bits && (after[move] & 0xf) < top)
      best = fmaxf (best, judge_order (after[move]) - (100 << top));
    else if (after[move] != bits)
      best = fmaxf (best,
                    depth > 1 ? search (after[move], top, depth - 1) : judge_order (after[move]));

  return best;
}

/* The mean of that over the new tiles. A 4 is thought of only where there is little room. */
static float
search (FwBitboard bits,
        guint      top,
        guint      depth)
{
  guint n_empty = fw_bitboard_count_empty (bits, 4);
  float sum = 0;

  for (guint64 empty = fw_bitboard_get_empty (bits, 4); empty != 0; empty &= empty - 1)
    {
      float worth = reply (bits | (empty & -empty), top, depth);

      sum += n_empty > 2 ? worth
                         : 0.9F * worth + 0.1F * reply (bits | (empty & -empty) << 1, top, depth);
    }

  return sum / n_empty;
}

static float
score_order (FwBitboard after,
             gboolean   looks_further)
{
  guint top = 0;

  for (FwBitboard rest = after; rest != 0; rest >>= 4)
    top = MAX (top, rest & 0xf);

  return search (after, top, looks_further ? 2 : 1) - ((after & 0xf) < top ? 100 << top : 0);
}

static float
judge_heap (FwBitboard bits)
{
  FwBitboard turned = fw_bitboard_transpose (bits);
  float      worth = 0;

  for (guint i = 0; i < 4; i++)
    worth += heap_worths[i][bits >> 16 * i & 0xffff] + heap_steps[bits >> 16 * i & 0xffff] +
             heap_steps[turned >> 16 * i & 0xffff];

  return worth;
}

/* Between the mean and the worst of what @depth more moves make of @bits, over the places of a 2. */
static float
fear (FwBitboard bits,
      guint      depth)
{
  float worst = G_MAXFLOAT;
  float sum = 0;

  if (depth == 0)
    return judge_heap (bits);

  for (guint64 empty = fw_bitboard_get_empty (bits, 4); empty != 0; empty &= empty - 1)
    {
      FwBitboard next = bits | (empty & -empty);
      FwBitboard after[FW_N_DIRECTIONS];
      float      best = -1e5F;

      fw_bitboard_slide_all (next, 4, after);
      for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
        if (after[move] != next)
          best = fmaxf (best, fear (after[move], depth - 1));

      worst = fminf (worst, best);
      sum += best;
    }

  return 0.3F * worst + 0.7F * sum / fw_bitboard_count_empty (bits, 4);
}

static float
score (FwSkill     skill,
       FwDirection move,
       FwBitboard  before,
       FwBitboard  after,
       guint64     random)
{
  static const float habits[] = {
    [FW_DIRECTION_UP] = 3,
    [FW_DIRECTION_LEFT] = 3,
    [FW_DIRECTION_RIGHT] = 1.5F,
    [FW_DIRECTION_DOWN] = -3,
  };
  float whim = fw_random_draw (random, move + 2);

  switch (skill)
    {
    case FW_SKILL_MASHER:
      return habits[move] + whim;
    case FW_SKILL_BEGINNER:
      return habits[move] + 2 * whim + fw_bitboard_count_empty (after, 4) +
             0.6F * count_pairs (after) + ((after & 0xf) != 0 ? 2 : 0);
    case FW_SKILL_REGULAR:
      return judge (after) + 5 * habits[move] + 50 * whim;
    case FW_SKILL_STRONG:
    case FW_SKILL_MASTER:
      return score_order (after,
                          fw_bitboard_count_empty (before, 4) <= (skill == FW_SKILL_MASTER ? 3 : 1)) +
             100 * habits[move];
    case FW_SKILL_WARY:
      return fear (after, fw_bitboard_count_empty (before, 4) <= 2 ? 2 : 1) + whim;
    case FW_SKILL_EXPERT:
    default:
      return plan (after, random) + judge (after) / 4 + 4 * whim;
    }
}

/* Returns the board after the move, which is @bits if there is none. */
static FwBitboard
choose (FwSkill      skill,
        FwBitboard   bits,
        guint64      random,
        FwDirection *chosen)
{
  gboolean   is_lapse = random % 1000 < lapses[skill];
  FwBitboard after[FW_N_DIRECTIONS];
  float      best = -G_MAXFLOAT;

  fw_bitboard_slide_all (bits, 4, after);
  *chosen = FW_DIRECTION_UP;

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (after[move] != bits)
      {
        float points =
            is_lapse ? fw_random_draw (random, move) : score (skill, move, bits, after[move], random);

        if (points > best)
          {
            best = points;
            *chosen = move;
          }
      }

  return after[*chosen];
}

static FwBitboard
face (const FwSimulatedPlayer *self,
      const FwBoard           *board)
{
  static GOnce once = G_ONCE_INIT;
  FwBitboard   bits = 0;

  g_once (&once, fill_worths, NULL);

  for (guint i = 0; i < 16; i++)
    {
      guint64 rank = board->ranks[fw_corner_get_cell (self->corner, board->size, i % 4, i / 4)];

      bits |= MIN (rank, FW_BITBOARD_MAX_RANK) << 4 * i;
    }

  return bits;
}

const char *
fw_skill_to_string (FwSkill skill)
{
  static const char *const names[FW_N_SKILLS] = { "masher", "beginner", "regular",
                                                  "expert", "strong", "master", "wary" };

  g_return_val_if_fail (skill < FW_N_SKILLS, NULL);

  return names[skill];
}

gboolean
fw_simulated_player_choose (const FwSimulatedPlayer *self,
                            const FwBoard           *board,
                            guint64                  random,
                            FwDirection             *move)
{
  FwBitboard  bits;
  FwDirection faced;

  g_return_val_if_fail (fw_size_equal (board->size, (FwSize){ 4, 4 }), FALSE);

  bits = face (self, board);
  if (choose (self->skill, bits, random, &faced) == bits)
    return FALSE;

  *move = fw_direction_dy (faced) != 0 ? self->corner.base : self->corner.side;
  if (faced == FW_DIRECTION_DOWN || faced == FW_DIRECTION_RIGHT)
    *move = fw_direction_opposite (*move);

  return TRUE;
}

static gboolean
survives (FwSkill        skill,
          FwBitboard     after,
          const FwRules *rules,
          guint64        n_moves,
          guint64        seed)
{
  for (guint64 n = 0; n < n_moves; n++)
    {
      FwBitboard  bits = fw_bitboard_spawn (after, 4, fw_random_bits (seed, 2 * n), rules);
      FwDirection move;

      after = choose (skill, bits, fw_random_bits (seed, 2 * n + 1), &move);
      if (after == bits)
        return FALSE;
    }

  return TRUE;
}

double
fw_simulated_player_survive (const FwSimulatedPlayer *self,
                             const FwBoard           *board,
                             FwDirection              first,
                             const FwRules           *rules,
                             guint                    n_moves,
                             guint                    n_games,
                             guint64                  seed)
{
  FwBoard    after = *board;
  FwBitboard bits;
  guint      n_survived = 0;

  g_return_val_if_fail (fw_size_equal (board->size, (FwSize){ 4, 4 }) && n_games > 0, 0);

  fw_board_slide (&after, first, NULL);
  bits = face (self, &after);

  for (guint game = 0; game < n_games; game++)
    n_survived += survives (self->skill, bits, rules, n_moves, fw_random_bits (seed, game));

  return (double) n_survived / n_games;
}

GArray *
fw_simulated_player_play (const FwSimulatedPlayer *self,
                          const FwRules           *rules,
                          guint64                  seed,
                          FwBoard                 *end)
{
  GArray *turns = g_array_new (FALSE, FALSE, sizeof (FwTurn));
  FwTurn  turn = { .board.size = { 4, 4 } };

  fw_board_spawn (&turn.board, seed, 0, rules);
  fw_board_spawn (&turn.board, seed, 1, rules);

  while (fw_simulated_player_choose (self, &turn.board, fw_random_bits (~seed, turns->len),
                                     &turn.played))
    {
      g_array_append_val (turns, turn);
      fw_board_slide (&turn.board, turn.played, NULL);
      fw_board_spawn (&turn.board, seed, turns->len + 1, rules);
    }

  *end = turn.board;

  return turns;
}
