/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each position of a game is tried with each goal and horizon for which there is still room. The
 * checks run from the cheapest to the dearest: the exact search, the theme, the coaches. */

#include "model/learn/miner/fw-miner.h"

#include <math.h>

#include "coach/advice/fw-outcome.h"
#include "coach/advice/fw-coach.h"
#include "coach/advice/tools/fw-simulated-player.h"
#include "core/fw-random.h"

#define LEAST_RANK 6
#define MAX_MOVES 6

/* A goal should be likely under best play, and its lead beyond any doubt of rounding. */
#define LEAST_CHANCE 0.6
#define LEAST_LEAD (FW_PUZZLE_LEAD + 0.001)

/* Positions in one search, so that the window can grade a move between two frames. */
#define BUDGET 150000

/* Moves between two puzzles of one game, so that they do not look alike. */
#define SPACING 40

/* The lead at which a search of less depth already points to the move. */
#define CLEAR_LEAD 0.1

/* Times that each simulated player is asked for a move. */
#define N_TRIALS 50
#define N_SKILLS (FW_SKILL_EXPERT + 1)

/* At most this percentage of a theme's puzzles have only two moves, and so can be guessed. */
#define TOSS_UPS 55

/* The percentage of a theme's puzzles that each horizon gets. */
static const guint shares[MAX_MOVES + 1] = { 0, 0, 24, 28, 26, 14, 8 };

struct _FwMiner
{
  FwCoach       coaches[2];
  FwRules       rules;
  FwGoalSearch *search;
  GArray       *puzzles;
  GHashTable   *ids;
  guint         room[FW_N_PUZZLE_THEMES][MAX_MOVES + 1];
  guint         toss_up_room[FW_N_PUZZLE_THEMES][MAX_MOVES + 1];
};

FwMiner *
fw_miner_new (const FwCoach coaches[2],
              guint         per_theme)
{
  FwMiner *self = g_new0 (FwMiner, 1);

  memcpy (self->coaches, coaches, sizeof self->coaches);
  self->rules = fw_rules_default (FW_KIND_TILES);
  self->search = fw_goal_search_new ();
  self->puzzles = g_array_new (FALSE, FALSE, sizeof (FwPuzzle));
  self->ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES; theme++)
    for (guint n_moves = 0; n_moves <= MAX_MOVES; n_moves++)
      {
        self->room[theme][n_moves] = per_theme * shares[n_moves] / 100;
        self->toss_up_room[theme][n_moves] = self->room[theme][n_moves] * TOSS_UPS / 100;
      }

  return self;
}

void
fw_miner_free (FwMiner *self)
{
  fw_goal_search_free (self->search);
  g_array_unref (self->puzzles);
  g_hash_table_unref (self->ids);
  g_free (self);
}

static gboolean
merges_link (const FwPuzzle  *puzzle,
             const FwOutcome *outcome)
{
  for (guint rank = 1; rank < puzzle->goal.rank; rank++)
    if (outcome->merges[rank] > 0 && rank + puzzle->goal.n_moves >= puzzle->goal.rank)
      return TRUE;

  return FALSE;
}

static FwPuzzleTheme
find_theme (const FwPuzzle *puzzle,
            FwDirection     best)
{
  FwOutcome first, second;

  fw_outcome_init (&first, &puzzle->board, best);
  fw_outcome_init (&second, &puzzle->board, fw_chances_get_best (&puzzle->chances, best));

  if (puzzle->goal.kind == FW_GOAL_MAKE)
    return merges_link (puzzle, &first) ? FW_PUZZLE_THEME_CHAIN : FW_PUZZLE_THEME_LINE_UP;
  if (puzzle->goal.kind == FW_GOAL_SURVIVE)
    return first.trace.n_merges > 0 ? FW_PUZZLE_THEME_ESCAPE : FW_PUZZLE_THEME_QUIET;
  if (!fw_goal_holds_corner (&puzzle->goal, &puzzle->board))
    return FW_PUZZLE_THEME_COMEBACK;

  return fw_goal_holds_corner (&puzzle->goal, &second.after) ? FW_PUZZLE_THEME_FORCED
                                                             : FW_PUZZLE_THEME_HOLD;
}

/* The least horizon from which on every search points to @best. */
static guint
measure_depth (FwMiner        *self,
               const FwPuzzle *puzzle,
               FwDirection     best)
{
  FwGoal    goal = puzzle->goal;
  FwChances chances;

  while (--goal.n_moves > 0)
    {
      fw_goal_search_run (self->search, &goal, &puzzle->board, 0, &chances);
      if (fw_chances_get_lead (&chances, best) < CLEAR_LEAD)
        break;
    }

  return goal.n_moves + 1;
}

static double
measure_misses (const FwPuzzle *puzzle,
                FwCorner        corner,
                FwDirection     best)
{
  guint n_misses = 0;

  for (guint i = 0; i < N_SKILLS * N_TRIALS; i++)
    {
      FwSimulatedPlayer player = { i % N_SKILLS, corner };
      FwDirection       move = best;

      fw_simulated_player_choose (&player, &puzzle->board, fw_random_bits (0, i), &move);
      n_misses += move != best;
    }

  return (double) n_misses / (N_SKILLS * N_TRIALS);
}

/* A coach is asked as a player would ask about a given board, without being told the corner. */
static gboolean
is_sound (const FwMiner  *self,
          const FwPuzzle *puzzle,
          FwDirection     best)
{
  FwOpinion opinion;

  for (guint i = 0; i < G_N_ELEMENTS (self->coaches); i++)
    if (!fw_coach_judge (&self->coaches[i], &puzzle->board, &self->rules, NULL, &opinion) ||
        !opinion.moves[best].is_good)
      return FALSE;

  return TRUE;
}

/* By the board alone, so that a player's results still fit if the puzzles are mined again. */
static void
name_puzzle (FwPuzzle *puzzle)
{
  g_autofree char *board = fw_board_to_string (&puzzle->board);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, board, -1);

  g_strlcpy (puzzle->id, digest, sizeof puzzle->id);
}

static gboolean
has_room (const FwMiner  *self,
          const FwPuzzle *puzzle,
          FwPuzzleTheme   theme)
{
  return self->room[theme][puzzle->goal.n_moves] > 0 &&
         (self->toss_up_room[theme][puzzle->goal.n_moves] > 0 ||
          fw_outcome_count_moves (&puzzle->board) > 2);
}

/* Whether the goal is worth a search: its themes have room, and the board could go either way. */
static gboolean
is_promising (const FwMiner  *self,
              const FwPuzzle *puzzle)
{
  guint n_empty = fw_board_count_empty (&puzzle->board);

  if (puzzle->goal.kind == FW_GOAL_MAKE)
    return has_room (self, puzzle, FW_PUZZLE_THEME_CHAIN) ||
           has_room (self, puzzle, FW_PUZZLE_THEME_LINE_UP);
  if (puzzle->goal.kind == FW_GOAL_SURVIVE)
    return n_empty <= 3 && (has_room (self, puzzle, FW_PUZZLE_THEME_ESCAPE) ||
                            has_room (self, puzzle, FW_PUZZLE_THEME_QUIET));
  if (!fw_goal_holds_corner (&puzzle->goal, &puzzle->board))
    return has_room (self, puzzle, FW_PUZZLE_THEME_COMEBACK);

  return n_empty + puzzle->goal.n_moves <= 7 && (has_room (self, puzzle, FW_PUZZLE_THEME_HOLD) ||
                                                 has_room (self, puzzle, FW_PUZZLE_THEME_FORCED));
}

static gboolean
try_goal (FwMiner *self,
          FwPuzzle puzzle,
          FwCorner corner)
{
  FwDirection best;

  if (!is_promising (self, &puzzle) ||
      !fw_goal_search_run (self->search, &puzzle.goal, &puzzle.board, BUDGET, &puzzle.chances))
    return FALSE;

  best = fw_chances_get_best (&puzzle.chances, FW_N_DIRECTIONS);
  if (puzzle.chances.of[best] < LEAST_CHANCE ||
      fw_chances_get_lead (&puzzle.chances, best) < LEAST_LEAD)
    return FALSE;

  name_puzzle (&puzzle);
  puzzle.theme = find_theme (&puzzle, best);
  if (!has_room (self, &puzzle, puzzle.theme) || !fw_puzzle_has_choice (&puzzle) ||
      g_hash_table_contains (self->ids, puzzle.id) || !is_sound (self, &puzzle, best))
    return FALSE;

  puzzle.rating = 150 * measure_depth (self, &puzzle, best) + 40 * puzzle.goal.n_moves +
                  80 * fw_outcome_count_moves (&puzzle.board) +
                  lround (900 * measure_misses (&puzzle, corner, best));

  self->room[puzzle.theme][puzzle.goal.n_moves]--;
  self->toss_up_room[puzzle.theme][puzzle.goal.n_moves] -= fw_outcome_count_moves (&puzzle.board) == 2;
  g_hash_table_add (self->ids, g_strdup (puzzle.id));
  g_array_append_val (self->puzzles, puzzle);

  return TRUE;
}

static gboolean
try_position (FwMiner       *self,
              const FwBoard *board,
              FwCorner       corner,
              guint64        random)
{
  guint        top = fw_board_get_highest_rank (board);
  const FwGoal goals[] = {
    { FW_GOAL_MAKE, .rank = top + 1 },
    { FW_GOAL_SURVIVE },
    { FW_GOAL_CORNER, .corner = fw_corner_get_cell (corner, board->size, 0, 0) },
  };

  for (guint i = 0; top >= LEAST_RANK && i < G_N_ELEMENTS (goals); i++)
    {
      FwPuzzle puzzle = { .board = *board, .goal = goals[i] };

      puzzle.goal.n_moves = 2 + fw_random_below (random, i, MAX_MOVES - 1);
      if (try_goal (self, puzzle, corner))
        return TRUE;
    }

  return FALSE;
}

void
fw_miner_dig (FwMiner *self,
              guint64  seed)
{
  FwSimulatedPlayer player = { FW_SKILL_BEGINNER + seed % 3,
                               fw_corner_from_number (seed / 3 % FW_N_CORNERS) };
  FwBoard           end;
  g_autoptr (GArray) turns = fw_simulated_player_play (&player, &self->rules, seed, &end);

  /* From the end, where the tiles are biggest. */
  for (int i = (int) turns->len - 1; i >= 0; i--)
    if (try_position (self, &g_array_index (turns, FwTurn, i).board, player.corner,
                      fw_random_bits (seed, i)))
      i -= SPACING;
}

gboolean
fw_miner_is_full (const FwMiner *self)
{
  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES; theme++)
    for (guint n_moves = 0; n_moves <= MAX_MOVES; n_moves++)
      if (self->room[theme][n_moves] > 0)
        return FALSE;

  return TRUE;
}

static int
compare_puzzles (gconstpointer a,
                 gconstpointer b)
{
  const FwPuzzle *first = a, *second = b;

  return first->rating != second->rating ? (int) first->rating - (int) second->rating
                                         : strcmp (first->id, second->id);
}

const GArray *
fw_miner_get_puzzles (FwMiner *self)
{
  g_array_sort (self->puzzles, compare_puzzles);

  return self->puzzles;
}
