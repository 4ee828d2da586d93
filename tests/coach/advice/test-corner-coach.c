/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Positions are written for the bottom left corner, and most are tried in all eight orientations. */

#include "coach/advice/fw-assess.h"
#include "coach/advice/fw-corner-value.h"
#include "coach/advice/tools/fw-corner-training.h"
#include "coach/advice/tools/fw-simulated-player.h"
#include "fw-coach-fixture.h"
#include "fw-corner-fixture.h"

#define TIDY "0,0,0,0/4,2,0,0/8,16,32,4/1024,512,256,64"

static FwOpinion
judge (const char *text,
       FwCorner    corner)
{
  FwCoach   teacher = fw_fixture_get_corner_coach ();
  FwBoard   board = fw_fixture_turn_board (text, corner);
  FwOpinion opinion;

  g_assert_true (fw_assess_position (&opinion, &teacher, &board, fw_fixture_get_rules (10), NULL));
  g_assert_cmpint (opinion.coach, ==, FW_COACH_CORNER);

  return opinion;
}

static FwReview *
review_turns (GArray        *turns,
              const FwBoard *end)
{
  FwCoach teacher = fw_fixture_get_corner_coach ();

  return fw_assess_game (&teacher, &g_array_index (turns, FwTurn, 0), turns->len, end,
                         fw_fixture_get_rules (10), NULL, NULL);
}

static GArray *
play (FwSkill  skill,
      guint    corner,
      guint64  seed,
      FwBoard *end)
{
  FwSimulatedPlayer player = { skill, fw_corner_from_number (corner) };

  return fw_simulated_player_play (&player, fw_fixture_get_rules (10), seed, end);
}

static void
test_corner_and_edge_are_found (void)
{
  FwBoard  column = fw_fixture_parse_board ("0,0,8,512/0,0,2,128/0,0,0,64/0,0,0,4");
  FwCorner found = fw_corner_find (&column);

  g_assert_true (found.base == FW_DIRECTION_RIGHT && found.side == FW_DIRECTION_UP);
  g_assert_cmpuint (fw_corner_get_cell (found, column.size, 2, 1), ==, 10);

  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      FwCorner corner = fw_corner_from_number (i);

      found = judge (TIDY, corner).corner;
      g_assert_true (found.base == corner.base && found.side == corner.side);
    }
}

static void
test_accident_does_not_change_the_corner (void)
{
  FwBoard         tidy = fw_fixture_parse_board (TIDY);
  FwBoard         lifted = fw_fixture_parse_board ("2,4,256,8/16,512,0,0/1024,0,0,0/0,0,0,2");
  FwBoard         moved = fw_fixture_parse_board ("8,256,512,1024/0,0,4,16/0,0,0,2/0,0,0,0");
  FwCornerTracker tracker = { 0 };
  FwCorner        found;

  for (guint i = 0; i < 50; i++)
    fw_corner_tracker_add (&tracker, &tidy);

  found = fw_corner_tracker_add (&tracker, &lifted);
  g_assert_true (found.base == FW_DIRECTION_DOWN && found.side == FW_DIRECTION_LEFT);

  for (guint i = 0; i < 50; i++)
    found = fw_corner_tracker_add (&tracker, &moved);

  g_assert_true (found.base == FW_DIRECTION_UP && found.side == FW_DIRECTION_RIGHT);
}

static void
test_hint_keeps_the_corner_in_every_orientation (void)
{
  static const char *const boards[] = {
    "2,0,0,0/4,0,0,0/16,4,0,2/2048,512,256,0",
    "2,0,0,0/4,0,0,0/16,4,0,2/65536,16384,256,0",
    "2,0,0,0/4,0,0,0/16,4,0,2/1099511627776,512,256,0",
  };

  for (guint i = 0; i < FW_N_CORNERS * G_N_ELEMENTS (boards); i++)
    {
      FwCorner  corner = fw_corner_from_number (i % FW_N_CORNERS);
      FwOpinion opinion = judge (boards[i / FW_N_CORNERS], corner);
      FwOpinion upright = judge (boards[i / FW_N_CORNERS], fw_corner_from_number (0));

      g_assert_true (opinion.best == corner.base || opinion.best == corner.side);
      g_assert_false (opinion.moves[fw_direction_opposite (corner.side)].is_good);

      for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
        g_assert_cmpfloat (opinion.moves[fw_fixture_turn_direction (move, corner)].chance, ==,
                           upright.moves[move].chance);
    }
}

static void
test_lifting_the_big_tile_is_a_blunder (void)
{
  FwOpinion opinion = judge (TIDY, fw_corner_from_number (0));

  g_assert_cmpint (opinion.best, ==, FW_DIRECTION_RIGHT);
  g_assert_cmpint (opinion.moves[FW_DIRECTION_UP].grade, ==, FW_GRADE_BLUNDER);
  g_assert_false (opinion.moves[FW_DIRECTION_LEFT].legal);
}

static void
test_corner_is_given_up_to_stay_alive (void)
{
  FwOpinion opinion =
      judge ("4,8,4,2/4,16,32,64/64,128,64,128/2048,1024,4,2", fw_corner_from_number (0));

  g_assert_cmpint (opinion.best, ==, FW_DIRECTION_UP);
  g_assert_cmpint (opinion.moves[FW_DIRECTION_UP].explanation.remark, ==, FW_REMARK_GIVES_UP_CORNER);
  g_assert_cmpfloat (opinion.moves[FW_DIRECTION_DOWN].chance, ==, 0);
}

static void
test_review_names_the_move_that_left_the_corner (void)
{
  for (guint i = 0; i < FW_N_CORNERS; i += 3)
    {
      FwCorner corner = fw_corner_from_number (i);
      FwTurn   turn = { fw_fixture_turn_board (TIDY, corner), fw_direction_opposite (corner.base) };
      g_autoptr (GArray) turns = g_array_append_val (g_array_new (FALSE, FALSE, sizeof turn), turn);
      g_autoptr (FwReview) review = review_turns (turns, NULL);

      g_assert_cmpuint (review->n_worst, ==, 1);
      g_assert_cmpint (review->verdicts[0].grade, ==, FW_GRADE_BLUNDER);
      g_assert_cmpint (review->worst[0].kind, ==, FW_REASON_SURVIVAL);
      g_assert_cmpint (review->worst[0].opinion.moves[turn.played].explanation.theme, ==,
                       FW_MOVE_THEME_CORNER);
      g_assert_cmpint (review->habits.focus, ==, FW_MOVE_THEME_CORNER);
      g_assert_cmpuint (review->habits.n_left, ==, 1);
    }
}

/* How many are named of two turns on @board with @played, and with only best moves between. */
static guint
count_named_of_two (const char *board,
                    FwDirection played,
                    guint       distance)
{
  FwTurn fault = { fw_fixture_parse_board (board), played };
  FwTurn best = { fw_fixture_parse_board (TIDY), FW_DIRECTION_RIGHT };
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (FwTurn));
  g_autoptr (FwReview) review = NULL;

  for (guint i = 0; i <= distance; i++)
    g_array_append_vals (turns, i % distance == 0 ? &fault : &best, 1);

  review = review_turns (turns, NULL);

  return review->n_worst;
}

static void
test_near_blunders_are_both_named (void)
{
  g_assert_cmpuint (count_named_of_two (TIDY, FW_DIRECTION_UP, 3), ==, 1);
  g_assert_cmpuint (count_named_of_two (TIDY, FW_DIRECTION_UP, 4), ==, 2);
}

static void
test_unsure_advice_is_named_only_as_the_worst (void)
{
  g_assert_cmpuint (count_named_of_two ("0,2,4,2/0,4,16,2/4,128,32,8/16,512,8,32", FW_DIRECTION_LEFT, 12),
                    ==, 1);
}

static void
test_review_names_a_certain_loss (void)
{
  FwTurn turn = { fw_fixture_parse_board (FW_FIXTURE_TRAP), FW_DIRECTION_LEFT };
  g_autoptr (GArray) turns = g_array_append_val (g_array_new (FALSE, FALSE, sizeof turn), turn);
  g_autoptr (FwReview) review = review_turns (turns, NULL);

  g_assert_cmpuint (review->n_worst, ==, 1);
  g_assert_cmpint (review->worst[0].kind, ==, FW_REASON_CERTAIN_LOSS);
  g_assert_cmpint (review->verdicts[0].best, ==, FW_DIRECTION_RIGHT);
}

static void
test_lost_game_gets_advice_that_helps_its_player (void)
{
  FwSimulatedPlayer player = { FW_SKILL_REGULAR, fw_corner_from_number (5) };
  FwBoard           end;
  g_autoptr (GArray) turns = play (player.skill, 5, 2, &end);
  g_autoptr (FwReview) review = review_turns (turns, &end);
  const FwReason *worst = &review->worst[0];
  const FwTurn   *turn = &g_array_index (turns, FwTurn, worst->turn);
  const FwRules  *rules = fw_fixture_get_rules (10);

  g_assert_cmpuint (review->n_worst, >, 0);
  g_assert_cmpfloat (fw_simulated_player_survive (&player, &turn->board, worst->opinion.best,
                                                  rules, 200, 600, 1),
                     >,
                     fw_simulated_player_survive (&player, &turn->board, turn->played, rules, 200,
                                                  600, 2) +
                         0.05);
  g_assert_cmpfloat (fw_review_get_health (review, 0), >, 0.9);
  g_assert_cmpfloat (fw_review_get_health (review, turns->len), ==, 0);
  g_assert_cmpuint (fw_corner_get_cell (review->habits.corner, end.size, 0, 0), ==,
                    fw_corner_get_cell (player.corner, end.size, 0, 0));

  for (guint i = 0; i < review->n_worst; i++)
    {
      const FwVerdict *verdict = &review->verdicts[worst[i].turn];

      g_assert_cmpint (worst[i].opinion.best, ==, verdict->best);
      g_assert_cmpint (worst[i].opinion.moves[verdict->played].grade, ==, verdict->grade);
      g_assert_cmpint (verdict->grade, >=, FW_GRADE_INACCURACY);
    }
}

static void
test_blunder_that_ends_a_game_is_named_without_a_trial (void)
{
  FwBoard end;
  g_autoptr (GArray) turns = play (FW_SKILL_MASHER, 0, 21, &end);
  g_autoptr (FwReview) review = review_turns (turns, &end);

  g_assert_cmpuint (turns->len, ==, 256);
  g_assert_cmpuint (review->n_worst, ==, 1);
  g_assert_cmpuint (review->worst[0].turn, ==, 252);
  g_assert_cmpint (review->worst[0].kind, ==, FW_REASON_POSITION);
  g_assert_cmpint (review->verdicts[252].grade, ==, FW_GRADE_BLUNDER);
}

static gboolean
stop_halfway (double   fraction,
              gpointer n_calls_after)
{
  *(guint *) n_calls_after += fraction > 0.15;

  return fraction <= 0.15;
}

static void
test_review_can_be_cancelled (void)
{
  FwCoach teacher = fw_fixture_get_corner_coach ();
  FwBoard end;
  g_autoptr (GArray) turns = play (FW_SKILL_BEGINNER, 0, 1, &end);
  guint n_calls_after = 0;

  g_assert_null (fw_assess_game (&teacher, &g_array_index (turns, FwTurn, 0), turns->len, &end,
                                 fw_fixture_get_rules (10), stop_halfway, &n_calls_after));
  g_assert_cmpuint (n_calls_after, ==, 1);
}

static void
test_mashing_scores_far_below_planning (void)
{
  double accuracies[2];

  for (guint i = 0; i < 2; i++)
    {
      FwBoard end;
      g_autoptr (GArray) turns = play (i == 0 ? FW_SKILL_MASHER : FW_SKILL_EXPERT, 0, 1, &end);
      g_autoptr (FwReview) review =
          review_turns (g_array_set_size (turns, MIN (turns->len, 200)), NULL);

      accuracies[i] = review->accuracy;
    }

  g_assert_cmpfloat (accuracies[0], <, 45);
  g_assert_cmpfloat (accuracies[1], >, accuracies[0] + 20);
}

static void
test_habits_are_counted_and_told (void)
{
  FwBoard  board = fw_fixture_parse_board (TIDY);
  FwBoard  open = fw_fixture_parse_board ("0,0,0,0/0,0,0,0/0,0,0,0/0,1024,4,0");
  FwHabits habits = { 0 };
  g_auto (GStrv) lines = NULL;
  const char *const expected[] = {
    "Your biggest tile was in the bottom left corner 75% of the time.",
    "You moved it out once when you did not have to.",
    "Your base row was full and locked 75% of the time.",
    "You moved away from the base row 2 times when there was another move.",
    NULL,
  };

  for (guint i = 0; i < 12; i++)
    fw_habits_add_move (&habits, i < 9 ? &board : &open, fw_corner_from_number (0),
                        i % 10 == 0 ? FW_DIRECTION_UP : FW_DIRECTION_RIGHT);

  lines = fw_habits_describe (&habits);
  g_assert_cmpstrv (lines, expected);
}

static void
test_focus_is_a_named_theme_unless_the_corner_was_never_held (void)
{
  gboolean is_named[FW_N_MOVE_THEMES] = { [FW_MOVE_THEME_OTHER] = TRUE,
                                          [FW_MOVE_THEME_TRAPPED] = TRUE };
  FwHabits habits = { .n_moves = 100, .n_held = 90 };

  fw_habits_choose_focus (&habits, is_named);
  g_assert_false (habits.has_focus);

  fw_habits_add_fault (&habits, FW_MOVE_THEME_OTHER, 0.9);
  fw_habits_add_fault (&habits, FW_MOVE_THEME_MERGE, 0.5);
  fw_habits_add_fault (&habits, FW_MOVE_THEME_TRAPPED, 0.2);
  fw_habits_choose_focus (&habits, is_named);
  g_assert_cmpint (habits.focus, ==, FW_MOVE_THEME_TRAPPED);

  habits.n_held = 10;
  fw_habits_choose_focus (&habits, is_named);
  g_assert_cmpint (habits.focus, ==, FW_MOVE_THEME_CORNER);
}

static void
test_training_is_repeatable_and_its_file_reads_back (void)
{
  g_autofree FwCornerValue *first = fw_corner_training_run (7, 100000);
  g_autofree FwCornerValue *second = fw_corner_training_run (7, 100000);
  g_autoptr (GBytes) bytes = fw_corner_value_to_bytes (first);
  g_autofree FwCornerValue *read = fw_corner_value_new (bytes, NULL);
  const FwBitboard          roomy = 0x0000000000120346;
  const FwBitboard          crowded = 0x1213243516273849;

  g_assert_cmpmem (first, sizeof *first, second, sizeof *second);
  g_assert_cmpfloat (fw_corner_value_get_odds (first, roomy), >,
                     fw_corner_value_get_odds (first, crowded));
  g_assert_cmpfloat_with_epsilon (fw_corner_value_get_odds (read, roomy),
                                  fw_corner_value_get_odds (first, roomy), 0.005);
}

static void
test_damaged_data_is_refused (void)
{
  g_autoptr (GBytes) whole = fw_fixture_read_corner_data ();
  const gsize size = g_bytes_get_size (whole);
  const gsize places[] = { 0, 7, 8, 5000, size - 1 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (places); i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (whole, NULL), size);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GError) error = NULL;

      data[places[i / 2]] ^= 1;
      bytes = g_bytes_new_take (data, i % 2 == 0 ? size : places[i / 2]);
      g_assert_null (fw_corner_value_new (bytes, &error));
      g_assert_cmpstr (error->message, ==, "the corner coach’s data is damaged");
    }
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/corner-coach/corner-and-edge-are-found", test_corner_and_edge_are_found);
  g_test_add_func ("/corner-coach/accident-does-not-change-the-corner",
                   test_accident_does_not_change_the_corner);
  g_test_add_func ("/corner-coach/hint-keeps-the-corner-in-every-orientation",
                   test_hint_keeps_the_corner_in_every_orientation);
  g_test_add_func ("/corner-coach/lifting-the-big-tile-is-a-blunder",
                   test_lifting_the_big_tile_is_a_blunder);
  g_test_add_func ("/corner-coach/corner-is-given-up-to-stay-alive",
                   test_corner_is_given_up_to_stay_alive);
  g_test_add_func ("/corner-coach/review-names-the-move-that-left-the-corner",
                   test_review_names_the_move_that_left_the_corner);
  g_test_add_func ("/corner-coach/near-blunders-are-both-named", test_near_blunders_are_both_named);
  g_test_add_func ("/corner-coach/unsure-advice-is-named-only-as-the-worst",
                   test_unsure_advice_is_named_only_as_the_worst);
  g_test_add_func ("/corner-coach/review-names-a-certain-loss", test_review_names_a_certain_loss);
  g_test_add_func ("/corner-coach/lost-game-gets-advice-that-helps-its-player",
                   test_lost_game_gets_advice_that_helps_its_player);
  g_test_add_func ("/corner-coach/blunder-that-ends-a-game-is-named-without-a-trial",
                   test_blunder_that_ends_a_game_is_named_without_a_trial);
  g_test_add_func ("/corner-coach/review-can-be-cancelled", test_review_can_be_cancelled);
  g_test_add_func ("/corner-coach/mashing-scores-far-below-planning",
                   test_mashing_scores_far_below_planning);
  g_test_add_func ("/corner-coach/habits-are-counted-and-told", test_habits_are_counted_and_told);
  g_test_add_func ("/corner-coach/training-is-repeatable-and-its-file-reads-back",
                   test_training_is_repeatable_and_its_file_reads_back);
  g_test_add_func ("/corner-coach/damaged-data-is-refused", test_damaged_data_is_refused);
  g_test_add_func ("/corner-coach/focus-is-a-named-theme-unless-the-corner-was-never-held",
                   test_focus_is_a_named_theme_unless_the_corner_was_never_held);

  return g_test_run ();
}
