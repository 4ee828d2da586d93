/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A simulated player begins with a snake of big tiles, and so plays at once the part of a game that
 * would take thousands of moves to reach. Each position is tried with each goal for which there is
 * still room. The checks run from the cheapest to the dearest: the exact search, the theme, the
 * coaches. */

#include "model/learn/miner/fw-miner.h"

#include <math.h>

#include "coach/advice/fw-outcome.h"
#include "coach/advice/tools/fw-simulated-player.h"
#include "core/fw-random.h"
#include "model/learn/miner/fw-miner-goals.h"

/* The highest tile of a start is from 512 to 16384. */
#define LEAST_RANK 9
#define N_RANKS (FW_PUZZLE_MAX_RANK + 1 - LEAST_RANK)

/* A start has a snake of up to this many tiles, of 16 or more. */
#define LONGEST_SNAKE 12
#define LEAST_SNAKE_RANK 4

/* The first moves of a game leave the start behind. */
#define WARM_UP 10
#define GAME_LENGTH 300

#define MAX_MOVES 6

/* A goal should be likely under best play, and its lead beyond any doubt of rounding. */
#define LEAST_CHANCE 0.6
#define LEAST_LEAD (FW_PUZZLE_LEAD + 0.001)

/* Positions in one search, which keeps mining cheap, and lets the window grade a move at once. */
#define BUDGET 20000

/* Moves between two puzzles of one game, so that they do not look alike. */
#define SPACING 15

/* The lead at which a search of less depth already points to the move. */
#define CLEAR_LEAD 0.1

/* Times that each simulated player is asked for a move. */
#define N_TRIALS 50
#define N_SKILLS (FW_SKILL_EXPERT + 1)

/* At most this percentage of a theme's puzzles have only two moves, and so can be guessed. */
#define TOSS_UPS 55

/* At most this percentage of them have the same highest tile. */
#define RANK_SHARE 22

/* The percentage of a theme's puzzles that each horizon gets. */
static const guint shares[MAX_MOVES + 1] = { 0, 0, 24, 28, 26, 14, 8 };

struct _FwMiner
{
  FwCoach       coaches[2];
  FwRules       rules;
  FwGoalSearch *search;
  GArray       *puzzles;
  GHashTable   *ids;
  gboolean      is_taken[FW_N_PUZZLE_THEMES]; /* in this game, which gives one of each at most */
  guint         rank_room[FW_N_PUZZLE_THEMES][FW_PUZZLE_MAX_RANK + 1];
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

  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES; theme++)
    for (guint rank = LEAST_RANK; rank <= FW_PUZZLE_MAX_RANK; rank++)
      self->rank_room[theme][rank] = (per_theme * RANK_SHARE + 99) / 100;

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

/* The first coach must choose @best, and the second must call it good. */
static gboolean
is_sound (const FwMiner  *self,
          const FwPuzzle *puzzle,
          FwCorner        corner,
          FwDirection     best)
{
  FwDirection chosen;
  FwOpinion   opinion;

  return fw_coach_choose (&self->coaches[0], &puzzle->board, &self->rules, corner, &chosen) &&
         chosen == best &&
         fw_coach_judge (&self->coaches[1], &puzzle->board, &self->rules, &corner, &opinion) &&
         opinion.moves[best].is_good;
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
  return !self->is_taken[theme] && self->room[theme][puzzle->goal.n_moves] > 0 &&
         self->rank_room[theme][fw_board_get_highest_rank (&puzzle->board)] > 0 &&
         (self->toss_up_room[theme][puzzle->goal.n_moves] > 0 ||
          fw_outcome_count_moves (&puzzle->board) > 2);
}

/* More moves only help a goal that may be met early. So a rival that is good with fewer rules the
 * position out, for a fraction of the cost. */
static gboolean
search (FwMiner  *self,
        FwPuzzle *puzzle)
{
  FwGoal   goal = puzzle->goal;
  gboolean may_end_early = goal.kind != FW_GOAL_SURVIVE && goal.kind != FW_GOAL_CORNER;

  for (goal.n_moves = may_end_early ? 1 : goal.n_moves; goal.n_moves <= puzzle->goal.n_moves; goal.n_moves++)
    {
      FwDirection best;

      if (!fw_goal_search_run (self->search, &goal, &puzzle->board, BUDGET, &puzzle->chances))
        return FALSE;

      best = fw_chances_get_best (&puzzle->chances, FW_N_DIRECTIONS);
      if (puzzle->chances.of[fw_chances_get_best (&puzzle->chances, best)] > 1 - LEAST_LEAD)
        return FALSE;
    }

  return TRUE;
}

static gboolean
try_theme (FwMiner *self,
           FwPuzzle puzzle,
           FwCorner corner)
{
  FwDirection best;

  if (!has_room (self, &puzzle, puzzle.theme) || !fw_miner_set_goal (&puzzle, corner) ||
      !search (self, &puzzle))
    return FALSE;

  best = fw_chances_get_best (&puzzle.chances, FW_N_DIRECTIONS);
  if (puzzle.chances.of[best] < LEAST_CHANCE ||
      fw_chances_get_lead (&puzzle.chances, best) < LEAST_LEAD)
    return FALSE;

  name_puzzle (&puzzle);
  if (!fw_puzzle_has_choice (&puzzle) || !fw_miner_fits_theme (&puzzle, corner) ||
      g_hash_table_contains (self->ids, puzzle.id) || !is_sound (self, &puzzle, corner, best))
    return FALSE;

  puzzle.rating = 150 * measure_depth (self, &puzzle, best) + 40 * puzzle.goal.n_moves +
                  80 * fw_outcome_count_moves (&puzzle.board) +
                  lround (900 * measure_misses (&puzzle, corner, best));

  self->is_taken[puzzle.theme] = TRUE;
  self->rank_room[puzzle.theme][fw_board_get_highest_rank (&puzzle.board)]--;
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
  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES; theme++)
    {
      FwPuzzle puzzle = { .theme = theme, .board = *board };

      puzzle.goal.n_moves = 2 + fw_random_below (random, theme, MAX_MOVES - 1);
      if (try_theme (self, puzzle, corner))
        return TRUE;
    }

  return FALSE;
}

/* Each tile of the snake is half of the one before it, or now and then a quarter. */
static FwBoard
make_start (FwCorner corner,
            guint    rank,
            guint64  random)
{
  FwBoard board = { .size = { FW_GOAL_SIDE, FW_GOAL_SIDE } };
  guint   length = 1 + fw_random_below (random, 0, LONGEST_SNAKE);

  for (guint i = 0; i < length && rank >= LEAST_SNAKE_RANK; i++)
    {
      board.ranks[fw_miner_get_snake_cell (corner, i)] = rank;
      rank -= fw_random_below (random, 1 + i, 12) == 0 ? 2 : 1;
    }

  return board;
}

void
fw_miner_dig (FwMiner *self,
              guint64  seed)
{
  FwSimulatedPlayer player = { FW_SKILL_REGULAR + seed / N_RANKS % 3, FW_CORNER_DEFAULT };
  FwBoard           board = make_start (player.corner, LEAST_RANK + seed % N_RANKS, fw_random_bits (seed, 0));
  guint             next_try = WARM_UP;

  memset (self->is_taken, 0, sizeof self->is_taken);

  for (guint i = 1; i <= GAME_LENGTH && fw_board_get_highest_rank (&board) <= FW_PUZZLE_MAX_RANK; i++)
    {
      guint64     random = fw_random_bits (~seed, i);
      FwDirection move;

      fw_board_spawn (&board, seed, i, &self->rules);
      if (!fw_simulated_player_choose (&player, &board, random, &move))
        return;
      if (i >= next_try && try_position (self, &board, player.corner, fw_random_bits (random, 0)))
        next_try = i + SPACING;

      fw_board_slide (&board, move, NULL);
    }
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

const GArray *
fw_miner_get_puzzles (FwMiner *self)
{
  g_array_sort (self->puzzles, fw_puzzle_compare);

  return self->puzzles;
}
