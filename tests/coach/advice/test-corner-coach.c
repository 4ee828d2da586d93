/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Positions are written for the bottom left corner, and most are tried in all eight orientations. */

#include <gio/gio.h>

#include "coach/advice/fw-coach.h"
#include "coach/advice/fw-corner-trial.h"
#include "coach/advice/tools/fw-corner-training.h"
#include "coach/advice/tools/fw-simulated-player.h"
#include "core/format/fw-format.h"
#include "fw-coach-fixture.h"
#include "fw-corner-fixture.h"

#define TIDY "0,0,0,0/4,2,0,0/8,16,32,4/1024,512,256,64"
#define LAST_STRETCH "0,2,2,4/0,0,0,0/0,0,512,1024/16384,8192,4096,2048"

static FwOpinion
judge (const char *text,
       FwCorner    corner)
{
  FwCoach   coach = fw_fixture_get_corner_coach ();
  FwBoard   board = fw_fixture_turn_board (text, corner);
  FwOpinion opinion;

  g_assert_true (fw_coach_judge (&coach, &board, fw_fixture_get_rules (10), NULL, &opinion));
  g_assert_cmpint (opinion.coach, ==, FW_COACH_CORNER);

  return opinion;
}

static FwReview *
review_turns (GArray        *turns,
              const FwBoard *end)
{
  FwCoach coach = fw_fixture_get_corner_coach ();

  return fw_coach_review (&coach, &g_array_index (turns, FwTurn, 0), turns->len, end,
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
      g_assert_cmpint (review->focus, ==, FW_MOVE_THEME_CORNER);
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
  g_assert_cmpuint (
      count_named_of_two ("0,2,4,2/0,4,16,2/4,128,32,8/16,512,8,32", FW_DIRECTION_LEFT, 12), ==, 1);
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
  g_assert_cmpuint (fw_corner_get_cell (review->verdicts[turns->len / 2].corner, end.size, 0, 0), ==,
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
test_error_that_ends_a_game_is_named_without_a_trial (void)
{
  FwBoard end;
  g_autoptr (GArray) turns = play (FW_SKILL_MASHER, 0, 21, &end);
  g_autoptr (FwReview) review = review_turns (turns, &end);

  g_assert_cmpuint (turns->len, ==, 256);
  g_assert_cmpuint (review->n_worst, ==, 1);
  g_assert_cmpuint (review->worst[0].turn, ==, 255);
  g_assert_cmpint (review->worst[0].kind, ==, FW_REASON_POSITION);
  g_assert_cmpint (review->verdicts[255].grade, ==, FW_GRADE_INACCURACY);
  g_assert_cmpuint (review->ending.turn, ==, 255);
  g_assert_cmpint (review->ending.burden, ==, FW_BURDEN_CORNER);
  g_assert_cmpuint (review->ending.burden_turn, ==, 32);
}

static gboolean
stop_halfway (double   fraction,
              gpointer n_calls_after)
{
  *(guint *) n_calls_after += fraction > 0.3;

  return fraction <= 0.3;
}

static void
test_review_can_be_cancelled (void)
{
  FwCoach coach = fw_fixture_get_corner_coach ();
  FwBoard end;
  g_autoptr (GArray) turns = play (FW_SKILL_BEGINNER, 0, 1, &end);
  guint n_calls_after = 0;

  g_assert_null (fw_coach_review (&coach, &g_array_index (turns, FwTurn, 0), turns->len, &end,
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
      g_autoptr (FwReview) review = review_turns (turns, &end);

      accuracies[i] = review->accuracy;
    }

  g_assert_cmpfloat (accuracies[0], <, 45);
  g_assert_cmpfloat (accuracies[1], >, accuracies[0] + 20);
}

static void
test_training_is_repeatable_and_its_file_reads_back (void)
{
  g_autofree FwCornerValue *first = fw_corner_training_run (FW_MODEL_TEXTBOOK, 7, 100000);
  g_autofree FwCornerValue *second = fw_corner_training_run (FW_MODEL_TEXTBOOK, 7, 100000);
  g_autoptr (GBytes) bytes = fw_corner_value_to_bytes (first);
  g_autofree FwCornerValue *read = fw_corner_value_new (FW_MODEL_TEXTBOOK, bytes, NULL);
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
  g_autoptr (GBytes) whole = fw_fixture_read_model (FW_MODEL_TEXTBOOK);
  const gsize size = g_bytes_get_size (whole);
  const gsize places[] = { 0, 7, 8, 5000, size - 1 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (places); i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (whole, NULL), size);
      g_autoptr (GBytes) bytes = NULL;
      g_autoptr (GError) error = NULL;

      data[places[i / 2]] ^= 1;
      bytes = g_bytes_new_take (data, i % 2 == 0 ? size : places[i / 2]);
      g_assert_null (fw_corner_value_new (FW_MODEL_TEXTBOOK, bytes, &error));
      g_assert_cmpstr (error->message, ==, "the coach’s data is damaged");
    }
}

static void
test_practiced_model_is_repeatable_and_its_file_reads_back (void)
{
  g_autofree FwCornerValue *first = fw_corner_training_run (FW_MODEL_PRACTICED, 7, 50000);
  g_autofree FwCornerValue *second = fw_corner_training_run (FW_MODEL_PRACTICED, 7, 50000);
  g_autoptr (GBytes) bytes = fw_corner_value_to_bytes (first);
  g_autofree FwCornerValue *read = fw_corner_value_new (FW_MODEL_PRACTICED, bytes, NULL);
  const FwBitboard          late = 0x000000120234abde;

  g_assert_cmpmem (first->blocks, sizeof (float) << FW_CORNER_VALUE_BLOCK_BITS, second->blocks,
                   sizeof (float) << FW_CORNER_VALUE_BLOCK_BITS);
  g_assert_cmpfloat_with_epsilon (fw_corner_value_get_odds (read, late),
                                  fw_corner_value_get_odds (first, late), 0.007);
  g_assert_null (fw_corner_value_new (FW_MODEL_TEXTBOOK, bytes, NULL));
}

static void
test_refining_changes_the_last_stretch_alone (void)
{
  g_autofree FwCornerValue *value = fw_corner_training_run (FW_MODEL_PRACTICED, 7, 50000);
  const FwBitboard          last = 0x00000012a900bcde;
  const FwBitboard          earlier = 0x00000012a9000bce;
  float                     last_odds = fw_corner_value_get_odds (value, last);
  float                     earlier_odds = fw_corner_value_get_odds (value, earlier);

  fw_corner_training_refine (value, 7, 20000);

  g_assert_cmpfloat (fw_corner_value_get_odds (value, last), !=, last_odds);
  g_assert_cmpfloat (fw_corner_value_get_odds (value, earlier), ==, earlier_odds);
}

static void
test_strength_is_told_from_the_board_and_from_recent_games (void)
{
  FwCoach   coach = fw_fixture_get_corner_coach ();
  FwBoard   board = fw_fixture_parse_board (TIDY);
  FwOpinion learning = judge (TIDY, fw_corner_from_number (0));
  FwOpinion experienced;

  coach.usual_rank = 12;
  fw_coach_judge (&coach, &board, fw_fixture_get_rules (10), NULL, &experienced);

  g_assert_cmpint (learning.strength, ==, FW_STRENGTH_LEARNING);
  g_assert_cmpint (experienced.strength, ==, FW_STRENGTH_EXPERIENCED);
  g_assert_cmpfloat (experienced.moves[FW_DIRECTION_RIGHT].chance, >,
                     learning.moves[FW_DIRECTION_RIGHT].chance);
}

static void
test_hint_for_an_expert_leaves_the_base_row_alone (void)
{
  FwOpinion opinion =
      judge ("2,2,8,2/64,16,8,4/2048,512,128,8/8192,4096,512,64", fw_corner_from_number (0));

  g_assert_cmpint (opinion.strength, ==, FW_STRENGTH_EXPERT);
  g_assert_cmpint (opinion.best, ==, FW_DIRECTION_RIGHT);
}

static void
test_model_keeps_the_snake_in_the_last_stretch (void)
{
  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      FwCorner  corner = fw_corner_from_number (i);
      FwOpinion opinion = judge (LAST_STRETCH, corner);

      g_assert_true (opinion.moves[fw_fixture_turn_direction (FW_DIRECTION_DOWN, corner)].is_good);
      g_assert_false (opinion.moves[fw_fixture_turn_direction (FW_DIRECTION_LEFT, corner)].is_good);
      g_assert_false (opinion.moves[fw_fixture_turn_direction (FW_DIRECTION_UP, corner)].is_good);
    }
}

static void
test_huge_tiles_with_much_room_are_safe (void)
{
  static const char *const boards[] = {
    "0,2,2,4/0,0,0,0/0,0,0,0/16384,8192,0,0",
    "0,2,2,4/0,0,0,0/0,0,0,0/16384,8192,4096,0",
    "0,2,2,4/0,0,0,0/0,0,0,0/16384,8192,2048,0",
    "0,2,2,4/0,0,0,0/0,0,0,0/32768,8192,0,0",
    "0,2,2,4/0,0,0,0/0,0,0,0/65536,32768,0,0",
  };

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    {
      FwOpinion opinion = judge (boards[i], fw_corner_from_number (0));

      g_assert_cmpfloat (opinion.moves[opinion.best].chance, >, 0.9);
    }
}

static void
test_model_can_reach_32768 (void)
{
  FwCoach        coach = fw_fixture_get_corner_coach ();
  const FwRules *rules = fw_fixture_get_rules (10);
  guint          n_made = 0;

  for (guint64 seed = 0; seed < 100; seed++)
    {
      FwBoard     board = fw_fixture_parse_board (LAST_STRETCH);
      FwDirection move;

      for (guint i = 0; fw_board_get_highest_rank (&board) < 15 &&
                        fw_coach_choose (&coach, &board, rules, fw_corner_from_number (0), &move);
           i++)
        {
          fw_board_slide (&board, move, NULL);
          fw_board_spawn (&board, seed, i, rules);
        }

      n_made += fw_board_get_highest_rank (&board) == 15;
    }

  g_assert_cmpuint (n_made, >=, 40);
}

static void
test_any_move_will_do_on_an_open_board (void)
{
  FwOpinion opinion = judge ("0,0,0,0/0,2,0,0/0,0,4,0/0,0,0,0", fw_corner_from_number (0));

  g_assert_true (fw_opinion_is_indifferent (&opinion));
  g_assert_cmpint (opinion.moves[opinion.best].explanation.remark, ==, FW_REMARK_ANY_MOVE);
}

static void
test_engine_makes_no_mistake_and_scores_high (void)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());
  g_autoptr (GArray) turns = fw_fixture_play (engine, (FwSize){ 4, 4 }, 0, 1000, 1);
  g_autoptr (FwReview) review = review_turns (turns, NULL);

  g_assert_cmpfloat (review->accuracy, >, 95);
  g_assert_cmpint (review->strength, ==, FW_STRENGTH_EXPERT);
  g_assert_cmpuint (review->n_worst, ==, 0);
}

/* Right leaves a gap next to a 2 alone, so a 4 there ends the game. The only other move is worse. */
static void
test_game_lost_to_a_rare_tile_is_bad_luck (void)
{
  FwTurn  turn = { fw_fixture_parse_board ("16,32,16,0/2,8,2,8/16,32,64,128/2048,1024,512,256"),
                   FW_DIRECTION_RIGHT };
  FwBoard end = fw_fixture_parse_board ("4,16,32,16/2,8,2,8/16,32,64,128/2048,1024,512,256");
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof turn);
  g_autoptr (FwReview) review = NULL;
  g_autofree char *story = NULL;

  review = review_turns (g_array_append_val (turns, turn), &end);
  story = fw_review_tell_ending (review);

  g_assert_cmpint (review->ending.cause, ==, FW_CAUSE_LUCK);
  g_assert_cmpstr (story, ==,
                   "The new 4 after move 1 ended the game. The chance of a tile that bad was 10%.");
  g_assert_cmpint (review->focus, ==, FW_MOVE_THEME_OTHER);
}

static void
test_hint_keeps_the_big_tile_on_the_wall (void)
{
  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      FwCorner      corner = fw_corner_from_number (i);
      FwOpinion     opinion = judge ("4,2,8,4/512,128,2,2/4,4,0,0/2,0,0,0", corner);
      FwMoveOpinion right = opinion.moves[fw_fixture_turn_direction (FW_DIRECTION_RIGHT, corner)];

      g_assert_false (right.is_good);
      g_assert_cmpint (right.explanation.remark, ==, FW_REMARK_LEAVES_WALL);
    }
}

/* A strong player made a 16384 in this game. Only the moves from then on are reviewed. */
static void
test_strong_game_gets_a_review_for_a_strong_player (void)
{
  g_autoptr (GFile) file = g_file_new_for_path (
      g_test_get_filename (G_TEST_DIST, "fixtures", "games", "reached-16384.fourways", NULL));
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (FwRecord) record = fw_format_read (bytes, NULL);
  g_autoptr (GArray) turns = g_array_new (FALSE, FALSE, sizeof (FwTurn));
  g_autoptr (FwReview) review = NULL;
  FwTurn turn = { .board.size = { 4, 4 } };
  guint  n_blunders = 0;

  fw_board_spawn (&turn.board, record->setup.seed, 0, &record->setup.rules);
  fw_board_spawn (&turn.board, record->setup.seed, 1, &record->setup.rules);

  for (guint i = 0; i < fw_record_get_length (record); i++)
    {
      turn.played = fw_record_get_move (record, i);
      if (fw_board_get_highest_rank (&turn.board) == 14)
        g_array_append_val (turns, turn);

      g_assert_true (fw_board_slide (&turn.board, turn.played, NULL));
      fw_board_spawn (&turn.board, record->setup.seed, i + 2, &record->setup.rules);
    }

  review = review_turns (turns, &turn.board);
  for (guint i = 0; i < turns->len; i++)
    n_blunders += review->verdicts[i].grade == FW_GRADE_BLUNDER;

  g_assert_cmpint (review->strength, ==, FW_STRENGTH_EXPERT);
  g_assert_cmpfloat (review->accuracy, >, 85);
  g_assert_cmpuint (n_blunders, <, 5);
}

static void
test_panel_is_led_by_the_model_that_plays_like_the_player (void)
{
  FwCoach coach = fw_fixture_get_corner_coach ();

  for (FwSkill skill = FW_SKILL_REGULAR; skill <= FW_SKILL_EXPERT; skill++)
    {
      FwBoard end;
      g_autoptr (GArray) turns = play (skill, 0, 3, &end);
      g_autofree FwVerdict *verdicts = g_new0 (FwVerdict, turns->len);
      FwReview              review = { .verdicts = verdicts, .n_verdicts = turns->len };
      FwReviewJob           job = { &review, NULL, coach.models, &g_array_index (turns, FwTurn, 0) };
      g_auto (FwPanel) panel = { 0 };

      for (guint i = 0; i < turns->len; i++)
        verdicts[i].corner = fw_corner_from_number (0);

      fw_panel_init_for_game (&panel, &job);
      g_assert_cmpint (panel.seats[0], ==,
                       skill == FW_SKILL_EXPERT ? FW_MEMBER_PLANNER : FW_MEMBER_TEXTBOOK);
    }
}

/* Of 200 games after the better move, each model lasts in 160. */
static FwGrade
grade_by_two_models (guint n_planner_lasted,
                     guint n_practiced_lasted)
{
  FwCornerTrial trial = {
    .likest = FW_MEMBER_PLANNER,
    .all = { 400, n_planner_lasted + n_practiced_lasted, 320 },
    .members[FW_MEMBER_PLANNER] = { 200, n_planner_lasted, 160 },
    .members[FW_MEMBER_PRACTICED] = { 200, n_practiced_lasted, 160 },
  };

  return fw_corner_trial_get_grade (&trial, FW_GRADE_INACCURACY);
}

static void
test_one_model_alone_confirms_nothing (void)
{
  g_assert_cmpint (grade_by_two_models (100, 100), ==, FW_GRADE_BLUNDER);
  g_assert_cmpint (grade_by_two_models (20, 150), ==, FW_GRADE_MISTAKE);
  g_assert_cmpint (grade_by_two_models (20, 160), ==, FW_GRADE_INACCURACY);
  g_assert_cmpint (grade_by_two_models (160, 20), ==, FW_GRADE_INACCURACY);
}

static void
test_consequence_says_how_a_mistake_costs (void)
{
  FwTurn turn = { fw_fixture_parse_board ("0,0,0,0/0,0,0,2/4,16,0,0/256,32,16,8"), FW_DIRECTION_UP };
  g_autoptr (GArray) turns = g_array_append_val (g_array_new (FALSE, FALSE, sizeof turn), turn);
  g_autoptr (FwReview) review = review_turns (turns, NULL);
  const FwConsequence *found = &review->worst[0].consequence;

  g_assert_cmpint (found->kind, ==, FW_CONSEQUENCE_CORNER);
  g_assert_cmpuint (found->rank, ==, 8);
  g_assert_cmpfloat (found->best_chance, >, 0.8);
  g_assert_cmpfloat (found->played_chance, <, found->best_chance - 0.15);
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
  g_test_add_func ("/corner-coach/error-that-ends-a-game-is-named-without-a-trial",
                   test_error_that_ends_a_game_is_named_without_a_trial);
  g_test_add_func ("/corner-coach/review-can-be-cancelled", test_review_can_be_cancelled);
  g_test_add_func ("/corner-coach/mashing-scores-far-below-planning",
                   test_mashing_scores_far_below_planning);
  g_test_add_func ("/corner-coach/model-keeps-the-snake-in-the-last-stretch",
                   test_model_keeps_the_snake_in_the_last_stretch);
  g_test_add_func ("/corner-coach/huge-tiles-with-much-room-are-safe", test_huge_tiles_with_much_room_are_safe);
  g_test_add_func ("/corner-coach/model-can-reach-32768", test_model_can_reach_32768);
  g_test_add_func ("/corner-coach/refining-changes-the-last-stretch-alone",
                   test_refining_changes_the_last_stretch_alone);
  g_test_add_func ("/corner-coach/training-is-repeatable-and-its-file-reads-back",
                   test_training_is_repeatable_and_its_file_reads_back);
  g_test_add_func ("/corner-coach/damaged-data-is-refused", test_damaged_data_is_refused);
  g_test_add_func ("/corner-coach/practiced-model-is-repeatable-and-its-file-reads-back",
                   test_practiced_model_is_repeatable_and_its_file_reads_back);
  g_test_add_func ("/corner-coach/strength-is-told-from-the-board-and-from-recent-games",
                   test_strength_is_told_from_the_board_and_from_recent_games);
  g_test_add_func ("/corner-coach/hint-for-an-expert-leaves-the-base-row-alone",
                   test_hint_for_an_expert_leaves_the_base_row_alone);
  g_test_add_func ("/corner-coach/any-move-will-do-on-an-open-board",
                   test_any_move_will_do_on_an_open_board);
  g_test_add_func ("/corner-coach/engine-makes-no-mistake-and-scores-high",
                   test_engine_makes_no_mistake_and_scores_high);
  g_test_add_func ("/corner-coach/game-lost-to-a-rare-tile-is-bad-luck",
                   test_game_lost_to_a_rare_tile_is_bad_luck);
  g_test_add_func ("/corner-coach/hint-keeps-the-big-tile-on-the-wall",
                   test_hint_keeps_the_big_tile_on_the_wall);
  g_test_add_func ("/corner-coach/strong-game-gets-a-review-for-a-strong-player",
                   test_strong_game_gets_a_review_for_a_strong_player);
  g_test_add_func ("/corner-coach/panel-is-led-by-the-model-that-plays-like-the-player",
                   test_panel_is_led_by_the_model_that_plays_like_the_player);
  g_test_add_func ("/corner-coach/one-model-alone-confirms-nothing",
                   test_one_model_alone_confirms_nothing);
  g_test_add_func ("/corner-coach/consequence-says-how-a-mistake-costs",
                   test_consequence_says_how_a_mistake_costs);

  return g_test_run ();
}
