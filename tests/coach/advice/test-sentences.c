/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds what the coach says against the boards that it speaks of, with every new tile that can come.
 * The checks here use the rules of the game alone, and none of the coach's own ways of looking. */

#include "coach/advice/fw-contrast.h"
#include "coach/advice/tools/fw-simulated-player.h"
#include "coach/exact/fw-risk.h"
#include "core/fw-random.h"
#include "fw-coach-fixture.h"
#include "fw-corner-fixture.h"

#define N_GAMES 16
#define N_RANDOM_BOARDS 3000

/* What a sentence claims, of the board that a move and its new tile leave. */
typedef struct
{
  const FwBoard       *before;
  FwCorner             corner;
  const FwExplanation *said;
} Claim;

typedef gboolean (*Fact) (const Claim *claim, const FwBoard *board);

static guint n_checked[FW_REMARK_STRONGEST];

static FwBoard
slide (const FwBoard *board,
       FwDirection    move)
{
  FwBoard after = *board;

  fw_board_slide (&after, move, NULL);

  return after;
}

static guint
count_tiles (const FwBoard *board,
             guint          rank)
{
  guint count = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    count += board->ranks[cell] == rank;

  return count;
}

static guint
count_merges (const FwBoard *board,
              FwDirection    move,
              guint          rank)
{
  FwBoard after = *board;
  FwTrace trace;
  guint   count = 0;

  if (fw_board_slide (&after, move, &trace))
    for (guint i = 0; i < trace.n_merges; i++)
      count += after.ranks[trace.merges[i]] == rank + 1;

  return count;
}

static guint
get_distance (const FwBoard *board,
              guint          a,
              guint          b)
{
  int cols = board->size.cols;

  return ABS ((int) a / cols - (int) b / cols) + ABS ((int) a % cols - (int) b % cols);
}

/* Between the nearest two tiles of these ranks. */
static guint
get_gap (const FwBoard *board,
         guint          rank,
         guint          other)
{
  guint least = G_MAXUINT;

  for (guint a = 0; a < fw_size_get_cells (board->size); a++)
    for (guint b = 0; b < fw_size_get_cells (board->size); b++)
      if (a != b && board->ranks[a] == rank && board->ranks[b] == other)
        least = MIN (least, get_distance (board, a, b));

  return least;
}

static guint
get_rank_at (const Claim   *claim,
             const FwBoard *board,
             guint          along,
             guint          above)
{
  return board->ranks[fw_corner_get_cell (claim->corner, board->size, along, above)];
}

static gboolean
is_in_corner (const Claim   *claim,
              const FwBoard *board)
{
  return get_rank_at (claim, board, 0, 0) >= claim->said->rank;
}

static gboolean
can_go_home (const Claim   *claim,
             const FwBoard *board)
{
  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    {
      FwBoard after = slide (board, move);

      if (get_rank_at (claim, &after, 0, 0) == fw_board_get_highest_rank (&after))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_in_middle (const Claim   *claim,
              const FwBoard *board)
{
  for (guint row = 1; row + 1 < board->size.rows; row++)
    for (guint col = 1; col + 1 < board->size.cols; col++)
      if (board->ranks[row * board->size.cols + col] == claim->said->rank)
        return TRUE;

  return FALSE;
}

static gboolean
has_fixed_base (const Claim   *claim,
                const FwBoard *board)
{
  FwBoard after = slide (board, fw_direction_opposite (claim->corner.side));

  for (guint along = 0; along < fw_corner_get_length (claim->corner, board->size); along++)
    if (get_rank_at (claim, board, along, 0) != get_rank_at (claim, &after, along, 0))
      return FALSE;

  return TRUE;
}

static gboolean
is_forced (const Claim   *claim,
           const FwBoard *board)
{
  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    {
      FwBoard after = *board;

      if (fw_board_slide (&after, move, NULL) != (move == fw_direction_opposite (claim->corner.base)))
        return FALSE;
    }

  return TRUE;
}

static gboolean
is_trapped (const Claim   *claim,
            const FwBoard *board)
{
  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    {
      gboolean is_shut = board->ranks[cell] == claim->said->rank;

      for (guint other = 0; other < fw_size_get_cells (board->size); other++)
        is_shut &= get_distance (board, cell, other) != 1 || board->ranks[other] > board->ranks[cell];

      if (is_shut)
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_disordered (const Claim   *claim,
               const FwBoard *board)
{
  guint home = fw_corner_get_cell (claim->corner, board->size, 0, 0);

  for (guint big = 0; big < fw_size_get_cells (board->size); big++)
    for (guint small = 0; small < fw_size_get_cells (board->size); small++)
      if (board->ranks[big] == claim->said->rank && board->ranks[small] == claim->said->second_rank &&
          get_distance (board, small, home) < get_distance (board, big, home))
        return claim->said->second_rank < claim->said->rank;

  return FALSE;
}

static gboolean
can_merge (const Claim   *claim,
           const FwBoard *board)
{
  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (count_merges (board, move, claim->said->rank) > 0)
      return TRUE;

  return FALSE;
}

static double
get_chance (const Claim *claim,
            FwDirection  move,
            Fact         fact)
{
  FwBoard after = slide (claim->before, move);
  guint   tenths = 0;

  for (guint i = 0; i < 2 * fw_size_get_cells (after.size); i++)
    if (after.ranks[i / 2] == 0)
      {
        FwBoard board = after;

        board.ranks[i / 2] = 1 + i % 2;
        tenths += fact (claim, &board) ? 9 - 8 * (i % 2) : 0;
      }

  return tenths / (10.0 * fw_board_count_empty (&after));
}

static gboolean
has_chances (const Claim *claim,
             FwDirection  better,
             Fact         fact,
             double       after_worse,
             double       after_better)
{
  return G_APPROX_VALUE (get_chance (claim, claim->said->move, fact), after_worse, 1e-9) &&
         G_APPROX_VALUE (get_chance (claim, better, fact), after_better, 1e-9);
}

/* The sum of the places, from 1, of the base row's tiles of that rank or more. */
static guint
find_in_base (const Claim   *claim,
              const FwBoard *board)
{
  guint found = 0;

  for (guint along = 0; along < fw_corner_get_length (claim->corner, board->size); along++)
    if (get_rank_at (claim, board, along, 0) >= claim->said->rank)
      found += along + 1;

  return found;
}

/* The chance of merging two tiles into that of @claim within @n_moves, the first of which is @move. */
static double
get_chain_chance (const Claim   *claim,
                  const FwBoard *board,
                  FwDirection    move,
                  guint          n_moves)
{
  FwBoard after = *board;
  guint64 sum = 0;
  guint   rank = claim->said->rank;
  double  chance = 0;

  if (count_merges (board, move, rank - 1) > 0)
    return 1;

  if (!fw_board_slide (&after, move, NULL) || n_moves == 1)
    return 0;

  /* A move doubles a tile at most once, so only tiles this near the goal can still be part of it. */
  for (guint cell = 0; cell < 16; cell++)
    if (after.ranks[cell] < rank && after.ranks[cell] + n_moves > rank)
      sum += fw_rank_to_value (after.ranks[cell]);

  for (guint i = 0; i < 32 && sum + 4 * (guint64) n_moves >= fw_rank_to_value (rank); i++)
    if (after.ranks[i / 2] == 0)
      {
        FwBoard next = after;
        double  best = 0;

        next.ranks[i / 2] = 1 + i % 2;
        for (FwDirection reply = 0; reply < FW_N_DIRECTIONS && best < 1 - 1e-12; reply++)
          best = fmax (best, get_chain_chance (claim, &next, reply, n_moves - 1));

        chance += best * (i % 2 == 0 ? 0.9 : 0.1) / fw_board_count_empty (&after);
      }

  return chance;
}

/* Both the sentence against the worse move and the one for the @better. */
static gboolean
is_true (const Claim *claim,
         FwDirection  better)
{
  const FwExplanation *said = claim->said;
  const FwRules       *rules = fw_fixture_get_rules (10);
  FwBoard              bad = slide (claim->before, said->move);
  FwBoard              good = slide (claim->before, better);

  switch (said->remark)
    {
    case FW_REMARK_LOSES:
    case FW_REMARK_RISKS:
      return fw_risk_of_move (claim->before, said->move, rules, said->n_moves) == said->chance &&
             fw_risk_of_move (claim->before, better, rules, said->n_moves) < said->chance &&
             (said->remark == FW_REMARK_LOSES) == (said->chance == 1);
    case FW_REMARK_LEAVES_CORNER:
    case FW_REMARK_SLIDES_CORNER:
    case FW_REMARK_STAYS_OUT:
      return is_in_corner (claim, claim->before) == (said->remark != FW_REMARK_STAYS_OUT) &&
             has_chances (claim, better, is_in_corner, 0, 1);
    case FW_REMARK_BLOCKS_WAY:
      return has_chances (claim, better, can_go_home, 0, said->chance);
    case FW_REMARK_LEAVES_WALL:
      return !is_in_middle (claim, claim->before) && has_chances (claim, better, is_in_middle, 1, 0);
    case FW_REMARK_SLIDES_BASE:
      return said->move == fw_direction_opposite (claim->corner.side) &&
             !has_fixed_base (claim, claim->before) && find_in_base (claim, &good) > 0;
    case FW_REMARK_LIFTS_BASE:
      return find_in_base (claim, &bad) < find_in_base (claim, claim->before) &&
             find_in_base (claim, &good) > 0;
    case FW_REMARK_LEAVES_OPEN:
      return get_chance (claim, better, has_fixed_base) == 1 &&
             !fw_corner_is_locked (claim->corner, &bad);
    case FW_REMARK_FORCES:
      return said->chance > 0 && has_chances (claim, better, is_forced, said->chance, 0);
    case FW_REMARK_TRAPS:
      return get_chance (claim, said->move, is_trapped) == 1;
    case FW_REMARK_DISORDERS:
      return get_chance (claim, said->move, is_disordered) == 1;
    case FW_REMARK_MISSES_MERGE:
      return count_merges (claim->before, better, said->rank) >
             count_merges (claim->before, said->move, said->rank);
    case FW_REMARK_MISSES_PAIR:
    case FW_REMARK_PARTS_PAIR:
      return get_chance (claim, better, can_merge) == 1 && !can_merge (claim, &bad) &&
             count_tiles (&bad, said->rank) >= 2 &&
             (said->remark == FW_REMARK_MISSES_PAIR || can_merge (claim, claim->before));
    case FW_REMARK_SCATTERS:
      return get_gap (&good, said->rank, said->rank) < get_gap (&bad, said->rank, said->rank);
    case FW_REMARK_BREAKS_CHAIN:
      return get_gap (&good, said->rank, said->second_rank) == 1 &&
             get_gap (&bad, said->rank, said->second_rank) > 1;
    case FW_REMARK_CROWDS:
      return count_tiles (&good, 0) > count_tiles (&bad, 0);
    case FW_REMARK_STALLS:
      return G_APPROX_VALUE (get_chain_chance (claim, claim->before, said->move, said->n_moves),
                             said->chance, 1e-9) &&
             G_APPROX_VALUE (get_chain_chance (claim, claim->before, better, said->n_moves),
                             said->better_chance, 1e-9);
    default:
      return said->remark == FW_REMARK_WEAKER;
    }
}

static void
check_board (const FwBoard *board,
             FwCorner       corner,
             guint64        random)
{
  FwDirection   move = random % FW_N_DIRECTIONS;
  FwDirection   better = (move + 1 + random / FW_N_DIRECTIONS % 3) % FW_N_DIRECTIONS;
  FwBoard       bad = *board, good = *board;
  FwExplanation said;

  if (!fw_board_slide (&bad, move, NULL) || !fw_board_slide (&good, better, NULL))
    return;

  said = fw_contrast_against (board, fw_fixture_get_rules (10), corner, move, better);
  n_checked[said.remark]++;

  if (!is_true (&(Claim){ board, corner, &said }, better))
    g_error ("Untrue of %s, with base %s and side %s, against %s: %s", fw_board_to_string (board),
             fw_direction_to_string (corner.base), fw_direction_to_string (corner.side),
             fw_direction_to_string (better), fw_explanation_to_text (&said));
}

static void
test_every_sentence_is_true_after_the_new_tile (void)
{
  guint total = 0;

  for (guint seed = 0; seed < N_GAMES; seed++)
    {
      FwSimulatedPlayer player = { seed % FW_SKILL_MASTER,
                                   fw_corner_from_number (seed % FW_N_CORNERS) };
      FwBoard           end;
      g_autoptr (GArray) turns =
          fw_simulated_player_play (&player, fw_fixture_get_rules (10), seed, &end);

      for (guint i = 0; i < turns->len; i++)
        check_board (&g_array_index (turns, FwTurn, i).board, player.corner, fw_random_bits (seed, i));
    }

  for (guint seed = 0; seed < N_RANDOM_BOARDS; seed++)
    {
      FwBoard board =
          fw_fixture_random_board ((FwSize){ 3 + seed % 3, 3 + seed / 3 % 3 }, 8, 25, seed);

      check_board (&board, fw_corner_find (&board), fw_random_bits (seed, 0));
    }

  for (FwRemark remark = 0; remark < G_N_ELEMENTS (n_checked); remark++)
    {
      g_assert_cmpuint (n_checked[remark], >, 0);
      total += n_checked[remark];
    }

  g_assert_cmpuint (total, >, 5000);
}

static gboolean
has_burden (const Claim   *claim,
            const FwBoard *board,
            FwBurden       burden)
{
  gboolean is_buried = FALSE;

  if (burden == FW_BURDEN_CORNER)
    return get_rank_at (claim, board, 0, 0) < fw_board_get_highest_rank (board);

  for (guint along = 0; along < 4; along++)
    is_buried |= get_rank_at (claim, board, along, 0) > 0 &&
                 get_rank_at (claim, board, along, 0) + 2 < get_rank_at (claim, board, along, 1);

  return is_buried;
}

static void
check_ending (const FwReview *review,
              const FwTurn   *turns,
              const FwBoard  *end)
{
  const FwEnding *ending = &review->ending;
  const FwTurn   *turn = &turns[ending->turn];
  const FwBoard  *next = ending->n_moves_left > 0 ? &turn[1].board : end;
  FwBoard         after = slide (&turn->board, turn->played);
  Claim           claim = { &turn->board, review->verdicts[ending->turn].corner, &ending->explanation };
  gboolean        was_forced = FALSE;

  g_assert_true (review->is_lost);
  g_assert_cmpuint (ending->turn + 1 + ending->n_moves_left, ==, review->n_verdicts);

  if (ending->cause == FW_CAUSE_ERROR)
    {
      g_assert_cmpint (review->verdicts[ending->turn].grade, >=, FW_GRADE_INACCURACY);
      g_assert_true (is_true (&claim, review->verdicts[ending->turn].best));
    }
  else
    {
      g_assert_cmpuint (count_tiles (next, ending->new_rank), ==,
                        count_tiles (&after, ending->new_rank) + 1);
      g_assert_cmpfloat (ending->odds, >=,
                         (ending->new_rank == 1 ? 0.899 : 0.099) / count_tiles (&after, 0));
    }

  for (guint i = ending->burden_turn + 1; i <= ending->turn && ending->burden != FW_BURDEN_NONE; i++)
    g_assert_true (has_burden (&claim, &turns[i].board, ending->burden));

  for (guint i = 1; i <= ending->n_moves_left; i++)
    was_forced |= is_forced (&claim, &turn[i].board);

  g_assert_true (was_forced ||
                 (ending->sequel != FW_SEQUEL_FORCED && ending->sequel != FW_SEQUEL_FORCED_BURIED));
}

/* Only the last moves are reviewed, which is where games are lost. */
static void
test_every_ending_is_true_of_its_game (void)
{
  FwCoach coach = fw_fixture_get_corner_coach ();

  for (guint seed = 0; seed < 10; seed++)
    {
      FwSimulatedPlayer player = { FW_SKILL_BEGINNER + seed % 4,
                                   fw_corner_from_number (seed % FW_N_CORNERS) };
      FwBoard           end;
      g_autoptr (GArray) all =
          fw_simulated_player_play (&player, fw_fixture_get_rules (10), seed, &end);
      const FwTurn *turns = &g_array_index (all, FwTurn, all->len - 30);
      g_autoptr (FwReview) review =
          fw_coach_review (&coach, turns, 30, &end, fw_fixture_get_rules (10), NULL, NULL);

      check_ending (review, turns, &end);
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/sentences/every-sentence-is-true-after-the-new-tile",
                   test_every_sentence_is_true_after_the_new_tile);
  g_test_add_func ("/sentences/every-ending-is-true-of-its-game",
                   test_every_ending_is_true_of_its_game);

  return g_test_run ();
}
