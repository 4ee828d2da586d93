/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/puzzles/fw-goal-reason.h"
#include "coach/puzzles/fw-puzzle-file.h"
#include "core/fw-error.h"
#include "core/fw-random.h"

#define HOME 12

static FwBoard
parse (const char *text)
{
  FwBoard board;

  g_assert_true (fw_board_parse (text, &board, NULL));

  return board;
}

static FwChances
solve (const char *text,
       FwGoal      goal)
{
  g_autoptr (FwGoalSearch) search = fw_goal_search_new ();
  FwBoard   board = parse (text);
  FwChances chances;

  g_assert_true (fw_goal_search_run (search, &goal, &board, 0, &chances));

  return chances;
}

/* The definition, with no memory and no short cut. */
static double
plain_after (FwGoal      goal,
             FwBoard     board,
             FwDirection direction)
{
  double sum = 0;

  if (!fw_board_slide (&board, direction, NULL))
    return FW_NO_MOVE;

  goal.n_moves--;
  for (guint i = 0; i < 2 * FW_GOAL_CELLS; i++)
    {
      FwBoard next = board;
      double  best;

      if (board.ranks[i / 2] != 0)
        continue;

      next.ranks[i / 2] = 1 + i % 2;
      best = fw_goal_is_met (&goal, &next);
      if (best == 0 && !fw_goal_is_missed (&goal, &next))
        for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
          {
            double chance = plain_after (goal, next, move);

            best = MAX (best, chance);
          }

      sum += best * (i % 2 ? 0.1 : 0.9);
    }

  return sum / fw_board_count_empty (&board);
}

static void
test_agrees_with_the_definition (void)
{
  g_autoptr (FwGoalSearch) search = fw_goal_search_new ();
  guint n_uncertain[FW_GOAL_GROW + 1] = { 0 };

  for (guint seed = 0; seed < 900; seed++)
    {
      FwBoard   board = { .size = { 4, 4 } };
      FwGoal    goal = { seed % G_N_ELEMENTS (n_uncertain), 1 + seed / 6 % 3, HOME, .cell = 9 };
      FwChances chances;

      for (guint cell = 0; cell < FW_GOAL_CELLS; cell++)
        board.ranks[cell] = fw_random_below (seed, cell, 3 + seed % 7);

      board.ranks[HOME] = MAX (1, fw_board_get_highest_rank (&board));
      if (goal.kind == FW_GOAL_LOCK)
        goal.cell = seed / 18 % 2 == 0 ? 15 : 0;

      goal.rank = goal.kind == FW_GOAL_MAKE ? board.ranks[HOME] + 1 : 3;
      g_assert_true (fw_goal_search_run (search, &goal, &board, 0, &chances));

      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        {
          g_assert_cmpfloat_with_epsilon (chances.of[direction], plain_after (goal, board, direction),
                                          1e-12);
          n_uncertain[goal.kind] += chances.of[direction] > 0 && chances.of[direction] < 1;
        }
    }

  for (guint kind = 0; kind < G_N_ELEMENTS (n_uncertain); kind++)
    g_assert_cmpuint (n_uncertain[kind], >=, 10);
}

/* After Right one cell in five leaves only Up. After Left the 16s still merge. */
static void
test_forced_move_has_its_exact_chance (void)
{
  FwChances chances =
      solve ("0,0,0,0/8,16,0,8/16,32,8,16/256,128,64,32", (FwGoal){ FW_GOAL_HOLD, 2, HOME });

  g_assert_cmpfloat (chances.of[FW_DIRECTION_LEFT], ==, 1);
  g_assert_cmpfloat (chances.of[FW_DIRECTION_RIGHT], ==, 0.8);
  g_assert_cmpfloat (chances.of[FW_DIRECTION_UP], ==, 0);
  g_assert_cmpfloat (chances.of[FW_DIRECTION_DOWN], ==, FW_NO_MOVE);
  g_assert_cmpint (fw_chances_get_best (&chances, FW_N_DIRECTIONS), ==, FW_DIRECTION_LEFT);
  g_assert_cmpfloat_with_epsilon (fw_chances_get_lead (&chances, FW_DIRECTION_LEFT), 0.2, 1e-12);
}

static void
test_search_that_gave_up_leaves_no_trace (void)
{
  const char *text = "0,0,0,0/2,0,0,0/8,0,4,0/128,32,8,0";
  g_autoptr (FwGoalSearch) search = fw_goal_search_new ();
  FwBoard   board = parse (text);
  FwGoal    goal = { FW_GOAL_CORNER, 3, HOME };
  FwChances chances, fresh = solve (text, goal);

  g_assert_false (fw_goal_search_run (search, &goal, &board, 50, &chances));
  g_assert_true (fw_goal_search_run (search, &goal, &board, 0, &chances));
  g_assert_cmpmem (&chances, sizeof chances, &fresh, sizeof fresh);
}

static void
assert_reasons (const char *text,
                FwGoal      goal,
                FwDirection wrong,
                const char *expected_for,
                const char *expected_against)
{
  FwBoard          board = parse (text);
  FwChances        chances = solve (text, goal);
  guint8           lit[FW_BOARD_MAX_CELLS];
  g_autofree char *against = fw_goal_reason_against (&goal, &board, &chances, wrong, lit);
  g_autofree char *praise = fw_goal_reason_for (&goal, &board, &chances,
                                                fw_chances_get_best (&chances, FW_N_DIRECTIONS), lit);

  g_assert_cmpstr (praise, ==, expected_for);
  g_assert_cmpstr (against, ==, expected_against);
  g_assert_nonnull (memchr (lit, TRUE, sizeof lit));
}

static void
test_reasons_bear_on_the_goal (void)
{
  assert_reasons ("0,0,0,0/0,0,0,0/8,2,0,0/32,16,8,4", (FwGoal){ FW_GOAL_MAKE, 4, .rank = 6 },
                  FW_DIRECTION_UP, "Right leaves two 8s in line, ready to merge next.",
                  "Up leaves the 8s out of line.");
  assert_reasons ("0,0,0,0/4,0,0,0/16,4,0,0/128,64,8,2", (FwGoal){ FW_GOAL_HOLD, 2, HOME },
                  FW_DIRECTION_UP, "Right keeps the 128 in its corner.",
                  "Up pulls the 128 out of its corner.");
  assert_reasons ("0,0,0,0/0,0,8,0/16,32,0,0/256,128,64,32", (FwGoal){ FW_GOAL_HOLD, 2, HOME },
                  FW_DIRECTION_DOWN, "Right keeps the corner, and leaves you safe moves to follow.",
                  "After Down, a new tile can leave Up as your only move.");
  assert_reasons ("8,8,32,8/16,64,8,16/64,32,16,32/512,256,128,64", (FwGoal){ FW_GOAL_SURVIVE, 2 },
                  FW_DIRECTION_RIGHT, "Left merges two 8s, and the result is in line to merge again.",
                  "Right lets the board fill up, whatever tiles come.");
  assert_reasons ("2,16,4,2/64,32,16,4/128,64,32,8/2,256,4,8", (FwGoal){ FW_GOAL_SURVIVE, 5 },
                  FW_DIRECTION_UP,
                  "Down leaves the gap next to a 2 and a 4, so any new tile can merge.",
                  "Up lets the board fill up, whatever tiles come.");
  assert_reasons ("128,32,8,2/1024,64,32,0/2,256,16,4/64,32,4,8", (FwGoal){ FW_GOAL_SURVIVE, 2 },
                  FW_DIRECTION_UP, "Down leaves the gap next to a 2, so most new tiles can merge.",
                  "Up needs luck with the new tiles, or the board fills up.");
  assert_reasons ("0,0,0,0/8,4,0,0/256,64,16,4/2,0,0,0", (FwGoal){ FW_GOAL_CORNER, 2, HOME },
                  FW_DIRECTION_UP,
                  "Right prepares Down, which wins the corner back after 89% of new tiles.",
                  "Up leaves the 256 no way back to the corner in time.");
  assert_reasons ("8,32,128,2/2,8,16,128/2,8,2,0/4,0,0,2", (FwGoal){ FW_GOAL_MAKE, 3, .rank = 8 },
                  FW_DIRECTION_RIGHT, "Up prepares Left, which can then put two 128s in line.",
                  "Right makes it harder to bring the right tiles together in time.");
  assert_reasons ("0,0,0,0/0,0,0,0/4,2,8,2/128,64,16,16", (FwGoal){ FW_GOAL_LOCK, 2, HOME, .cell = 15 },
                  FW_DIRECTION_RIGHT, "Left prepares Down, which locks the base row after 100% of new tiles.",
                  "Right pulls the 128 out of its corner.");
  assert_reasons ("0,0,0,0/0,0,0,2/0,16,16,32/2048,1024,512,256", (FwGoal){ FW_GOAL_GROW, 2, HOME, 6, 11 },
                  FW_DIRECTION_LEFT, "Right merges two 16s, and the result is in line to merge again.",
                  "Left slides the 32 out of the ring.");
  assert_reasons ("0,0,0,0/0,0,0,2/0,4,32,2/256,4,64,32", (FwGoal){ FW_GOAL_GROW, 1, HOME, 3, 13 },
                  FW_DIRECTION_LEFT, "Down merges two 4s.",
                  "Left leaves the ringed 4 walled in by bigger tiles.");
}

static GArray *
parse_file (const char *text,
            GError    **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  return fw_puzzle_parse_file (bytes, error);
}

#define TASK "0,0,0,0/0,0,0,0/8,2,0,0/32,16,8,4 make"
#define RINGED "def456 snake 700 0,0,0,0/0,0,0,0/4,16,0,0/256,64,32,16 grow 2 12 15 5 0 1 - -"

static void
test_puzzle_is_written_as_it_is_read (void)
{
  g_autoptr (GArray) puzzles =
      parse_file ("# Note\nabc123 line-up 900 " TASK " 4 6 0.25 1 - -\n" RINGED "\n", NULL);
  const FwPuzzle  *puzzle = &g_array_index (puzzles, FwPuzzle, 0);
  g_autofree char *line = fw_puzzle_to_string (puzzle);
  g_autofree char *ringed = fw_puzzle_to_string (puzzle + 1);

  g_assert_cmpuint (puzzles->len, ==, 2);
  g_assert_cmpuint (puzzle[1].goal.cell, ==, 15);
  g_assert_cmpstr (ringed, ==, RINGED);
  g_assert_cmpuint (puzzle->goal.rank, ==, 6);
  g_assert_cmpfloat (puzzle->chances.of[FW_DIRECTION_UP], ==, 0.25);
  g_assert_cmpstr (line, ==, "abc123 line-up 900 " TASK " 4 6 0.25 1 - -");
}

static void
test_bad_puzzles_are_refused (void)
{
  static const char *const lines[] = {
    "abc line-up 900 " TASK " 4 6 0.25 1 - -",
    "abc123 luck 900 " TASK " 4 6 0.25 1 - -",
    "abc123 line-up 900 " TASK " 0 6 0.25 1 - -",
    "abc123 line-up 900 " TASK " 4 6 0.25 2 - -",
    "abc123 line-up 900 " TASK " 4 6 0.25 1 0 -",
    "abc123 line-up 900 2,2/0,0 make 4 6 - 1 1 1",
  };

  for (guint i = 0; i < G_N_ELEMENTS (lines); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (parse_file (lines[i], &error));
      g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
    }
}

int
main (int   argc,
      char *argv[])
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/goal/agrees-with-the-definition", test_agrees_with_the_definition);
  g_test_add_func ("/goal/forced-move-has-its-exact-chance", test_forced_move_has_its_exact_chance);
  g_test_add_func ("/goal/search-that-gave-up-leaves-no-trace",
                   test_search_that_gave_up_leaves_no_trace);
  g_test_add_func ("/goal/reasons-bear-on-the-goal", test_reasons_bear_on_the_goal);
  g_test_add_func ("/goal/puzzle-is-written-as-it-is-read", test_puzzle_is_written_as_it_is_read);
  g_test_add_func ("/goal/bad-puzzles-are-refused", test_bad_puzzles_are_refused);

  return g_test_run ();
}
