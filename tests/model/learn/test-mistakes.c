/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/advice/fw-contrast.h"
#include "fw-model-fixture.h"
#include "model/fw-today.h"
#include "model/learn/fw-course.h"

#define TURN 20

static gboolean
is_better (const FwBoard *board,
           FwCorner       corner,
           FwDirection    move,
           FwDirection    played)
{
  FwRules rules = fw_rules_default (FW_KIND_TILES);
  FwBoard after = *board;

  return move != played && fw_board_slide (&after, move, NULL) &&
         fw_contrast_against (board, &rules, corner, played, move).theme != FW_MOVE_THEME_OTHER;
}

/* A review of @game in which the move at TURN was a mistake, and the first other move that can be
 * told to be better is best. */
static FwReview
fault (FwGame  *game,
       FwBoard *board)
{
  g_autoptr (FwGame) earlier = fw_game_new (fw_game_get_setup (game));
  FwReview    review = { .accuracy = 87.5, .n_verdicts = fw_game_get_move_count (game), .n_worst = 1 };
  FwOpinion  *opinion = &review.worst[0].opinion;
  FwDirection played = fw_record_get_move (fw_game_get_record (game), TURN);

  fw_test_play (earlier, TURN);
  *board = *fw_tiles_game_get_board (FW_TILES_GAME (earlier));

  opinion->corner = fw_corner_from_number (5);
  while (!is_better (board, opinion->corner, opinion->best, played))
    g_assert_cmpint (++opinion->best, <, FW_N_DIRECTIONS);

  opinion->moves[played].legal = TRUE;
  opinion->moves[opinion->best] = (FwMoveOpinion){ TRUE, 0.75, .is_good = TRUE };
  review.worst[0].turn = TURN;
  review.n_faults[FW_MOVE_THEME_TRAPPED] = 3;

  return review;
}

static FwGame *
add_game (FwDatabase *database,
          const char *code,
          FwBoard    *board)
{
  FwGame  *game = fw_test_new_game (code, "");
  FwReview review;

  fw_test_play (game, 30);
  review = fault (game, board);
  fw_mistakes_add_review (database, game, &review);

  return game;
}

static void
test_game_counts_once_as_it_goes_on (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  FwBoard board;
  g_autoptr (FwGame) game = add_game (database, "2048-5x4-7", &board);
  g_autoptr (GArray) reviews = NULL;
  FwMistake mistake;
  FwReview  review;

  fw_test_play (game, 5);
  review = fault (game, &board);
  review.accuracy = 90;
  fw_mistakes_add_review (database, game, &review);

  reviews = fw_mistakes_list_reviews (database);
  g_assert_cmpuint (reviews->len, ==, 1);
  g_assert_cmpfloat (g_array_index (reviews, FwReviewed, 0).accuracy, ==, 90);
  g_assert_cmpuint (g_array_index (reviews, FwReviewed, 0).n_faults[FW_MOVE_THEME_TRAPPED], ==, 3);
  g_assert_cmpuint (g_array_index (reviews, FwReviewed, 0).date, >, 0);

  g_assert_cmpuint (fw_mistakes_count (database, fw_today_get_number ()).n_due, ==, 1);
  g_assert_true (fw_mistakes_pick (database, fw_today_get_number (), &mistake));
  g_assert_true (fw_board_equal (&mistake.board, &board));
  g_assert_cmpint (mistake.corner.base, ==, fw_corner_from_number (5).base);
  g_assert_cmpint (mistake.corner.side, ==, fw_corner_from_number (5).side);
  g_assert_cmpfloat (mistake.chances.of[mistake.best], ==, 0.75);
}

static void
test_only_own_games_count (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-7", "");
  g_autoptr (FwRecord) record = NULL;
  FwBoard  board;
  FwReview review;

  fw_test_play (game, 30);
  review = fault (game, &board);
  record = fw_record_copy (fw_game_get_record (game));

  for (record->origin = FW_ORIGIN_DAILY; record->origin < FW_N_ORIGINS; record->origin++)
    if (record->origin != FW_ORIGIN_SCORE)
      {
        g_autoptr (FwDatabase) database = fw_test_new_database ();
        g_autoptr (FwGame) other = fw_game_new_for_record (record, NULL);
        g_autoptr (GArray) reviews = NULL;
        gboolean is_own = record->origin == FW_ORIGIN_DAILY;

        g_assert_cmpint (fw_mistakes_add_review (database, other, &review), ==, is_own);
        g_assert_cmpint (fw_mistakes_count (database, fw_today_get_number ()).n_due, ==, is_own);

        fw_mistakes_add (database, other, &review);
        reviews = fw_mistakes_list_reviews (database);
        g_assert_cmpuint (reviews->len, ==, is_own);
        g_assert_cmpuint (fw_mistakes_count (database, fw_today_get_number ()).n_due, ==, 1);
      }
}

/* Answers the one mistake, which must be due on @day and no earlier. */
static void
answer (FwDatabase *database,
        guint       day,
        gboolean    is_right,
        const char *outcome)
{
  g_autoptr (FwCourse) course = fw_course_new_mistakes (database);
  g_autofree char *reason = NULL;
  FwMistake        mistake;
  guint8           lit[FW_BOARD_MAX_CELLS];
  FwDirection      move;

  /* The page was left open meanwhile. */
  fw_test_pass_days ((int) (day - fw_today_get_number ()));
  fw_course_follow_date (course);
  g_assert_false (fw_mistakes_pick (database, day - 1, &mistake));
  g_assert_true (fw_mistakes_pick (database, day, &mistake));

  move = is_right ? mistake.best : mistake.played;
  g_assert_true (fw_course_play (course, move));
  reason = fw_exercise_explain (fw_course_get_exercise (course), 0, move, lit);
  fw_test_assert_contains (reason, fw_direction_get_label (move));
  fw_test_assert_contains (fw_course_get_texts (course)->outcome, outcome);

  g_assert_true (fw_course_advance (course));
  g_assert_null (fw_course_get_exercise (course));
}

static void
test_mistake_comes_back_until_it_is_solved (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  FwBoard board;
  g_autoptr (FwGame) game = add_game (database, "2048-4x4-7", &board);
  guint    day = fw_mistakes_count (database, 0).next_day;
  FwReview review = fault (game, &board);

  answer (database, day, TRUE, "in 3 days");
  answer (database, day + 3, FALSE, "in 1 day");
  answer (database, day + 4, TRUE, "in 3 days");
  answer (database, day + 7, TRUE, "in 7 days");
  answer (database, day + 14, TRUE, "solved for good");

  fw_mistakes_add_review (database, game, &review);
  g_assert_cmpuint (fw_mistakes_count (database, day + 999).n_due, ==, 0);
  g_assert_cmpuint (fw_mistakes_count (database, day + 999).n_solved, ==, 1);
}

static void
test_answer_after_midnight_counts_from_the_new_day (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  FwBoard       board;
  G_GNUC_UNUSED g_autoptr (FwGame) game = add_game (database, "2048-4x4-7", &board);
  g_autoptr (FwCourse) course = fw_course_new_mistakes (database);

  fw_test_pass_days (1);
  fw_course_hint (course);

  fw_test_assert_contains (fw_course_get_texts (course)->outcome, "in 1 day");
  g_assert_cmpuint (fw_mistakes_count (database, fw_today_get_number ()).n_due, ==, 0);
}

static void
test_mistake_with_a_tile_too_high_to_give_is_kept (void)
{
  g_autoptr (FwDatabase) database = fw_test_new_database ();
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 1);
  g_autoptr (FwGame) game = NULL;
  FwBoard   board;
  FwReview  review;
  FwMistake mistake;

  fw_setup_set_board (&setup, &(FwBoard){ { 4, 4 }, { 41 } });
  game = fw_game_new (&setup);
  fw_test_play (game, 30);
  review = fault (game, &board);
  fw_mistakes_add (database, game, &review);

  g_assert_true (fw_mistakes_pick (database, fw_today_get_number (), &mistake));
  g_assert_cmpuint (fw_board_get_highest_rank (&mistake.board), ==, 41);
}

static void
test_move_with_no_reason_against_it_is_no_question (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("0,0,0,0/0,2,0,0/0,0,4,0/0,0,0,0", "U");
  FwReview review = { .n_verdicts = 1,
                      .n_worst = 1,
                      .worst[0].opinion = { .corner = fw_corner_from_number (0),
                                            .best = FW_DIRECTION_LEFT } };
  g_autoptr (GArray) mistakes = fw_mistakes_list (game, &review);

  g_assert_cmpuint (mistakes->len, ==, 0);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/mistakes/game-counts-once-as-it-goes-on", test_game_counts_once_as_it_goes_on);
  fw_test_add ("/mistakes/only-own-games-count", test_only_own_games_count);
  fw_test_add ("/mistakes/mistake-comes-back-until-it-is-solved",
               test_mistake_comes_back_until_it_is_solved);
  fw_test_add ("/mistakes/answer-after-midnight-counts-from-the-new-day",
               test_answer_after_midnight_counts_from_the_new_day);
  fw_test_add ("/mistakes/mistake-with-a-tile-too-high-to-give-is-kept",
               test_mistake_with_a_tile_too_high_to_give_is_kept);
  fw_test_add ("/mistakes/move-with-no-reason-against-it-is-no-question",
               test_move_with_no_reason_against_it_is_no_question);

  return g_test_run ();
}
