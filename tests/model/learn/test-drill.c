/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/exact/fw-endgame-solver.h"
#include "fw-model-fixture.h"
#include "model/fw-today.h"
#include "model/history/fw-day.h"
#include "model/history/fw-streak.h"
#include "model/learn/fw-course.h"
#include "model/learn/fw-drill.h"
#include "model/review/fw-exact-chances.h"

#define QUICK (&fw_formations[4])

static FwDrill *
wait_for (FwDrill *drill)
{
  fw_test_wait_until (fw_drill_get_attempt (drill) != NULL);

  return drill;
}

static FwDrill *
open_quick (FwDatabase *database)
{
  g_random_set_seed (fw_attempt_progress_tally (database, QUICK->id).n_attempts);

  return wait_for (fw_drill_new (database, QUICK));
}

static guint
count_moves (FwDrill *drill)
{
  return fw_attempt_get_n_moves (fw_drill_get_attempt (drill));
}

static const FwAttemptTurn *
get_last (FwDrill *drill)
{
  return fw_attempt_get_turn (fw_drill_get_attempt (drill), count_moves (drill));
}

static void
play_best (FwDrill *drill,
           guint    n_moves)
{
  FwTrace trace;

  while (n_moves-- > 0 && fw_drill_play (drill, get_last (drill)->keys.best, &trace))
    continue;
}

/* Plays well until a move is at hand that keeps a share from @least to @most, and makes that. */
static void
err (FwDrill *drill,
     double   least,
     double   most)
{
  FwTrace trace;

  for (;;)
    {
      const FwEndgameKeys *keys = &get_last (drill)->keys;

      for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
        if (keys->results[move] != FW_ENDGAME_NO_MOVE && fw_attempt_get_share (keys, move) >= least &&
            fw_attempt_get_share (keys, move) <= most)
          {
            g_assert_true (fw_drill_play (drill, move, &trace));
            return;
          }

      if (!fw_drill_play (drill, keys->best, &trace))
        fw_drill_deal (drill);
    }
}

static void
test_formations_make_the_tile_of_their_stage (void)
{
  for (const FwFormation *formation = fw_formations; formation < fw_formations + FW_N_FORMATIONS; formation++)
    {
      FwEndgame        endgame = fw_formation_get_endgame (formation, FW_CORNER_DEFAULT);
      guint64          sum = fw_rank_to_value (formation->rank);
      g_autofree char *ending = g_strdup_printf ("-%u-%u", fw_endgame_count_free (&endgame), (guint) sum);

      for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
        sum += fw_endgame_is_held (&endgame, cell) ? fw_rank_to_value (endgame.start.ranks[cell]) : 0;

      g_assert_cmpuint (sum, ==, formation->tile);
      g_assert_true (g_str_has_suffix (formation->id, ending));
      g_assert_true (fw_endgame_check_size (&endgame, NULL));
    }
}

static void
test_attempt_that_is_left_goes_on_after_a_restart (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwDrill) drill = open_quick (fw_session_get_database (session));
  FwBoard board;
  double  skill;

  err (drill, 0.01, 0.94);
  g_assert_true (fw_drill_can_take_back (drill, count_moves (drill) - 1));
  fw_drill_take_back (drill, count_moves (drill) - 1);
  play_best (drill, 1);
  g_assert_true (fw_drill_counts (drill));
  g_assert_false (fw_drill_can_take_back (drill, count_moves (drill) - 1) || fw_drill_can_watch (drill));
  board = get_last (drill)->board;
  skill = fw_attempt_get_skill (fw_drill_get_attempt (drill));
  g_clear_object (&drill);

  fw_test_restart (&session, "");
  drill = wait_for (fw_drill_new (fw_session_get_database (session), QUICK));
  g_assert_true (fw_board_equal (&get_last (drill)->board, &board));
  g_assert_cmpfloat (fw_attempt_get_skill (fw_drill_get_attempt (drill)), ==, skill);
  g_assert_cmpfloat (skill, <, 0.95);
}

static void
test_first_end_stands (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase *database = fw_store_get_database (store);
  g_autoptr (FwDrill) drill = open_quick (database);

  err (drill, 0, 0);
  g_assert_false (fw_drill_get_result (drill)->is_won);
  fw_drill_take_back (drill, count_moves (drill) - 1);
  play_best (drill, G_MAXUINT);
  g_assert_cmpint (fw_attempt_get_state (fw_drill_get_attempt (drill)), ==, FW_ATTEMPT_WON);
  g_assert_null (fw_drill_get_result (drill));

  /* Nor does one count that was watched, while one that is given up does. */
  fw_drill_deal (drill);
  fw_drill_watch (drill);
  play_best (drill, G_MAXUINT);
  g_assert_cmpuint (fw_attempt_progress_tally (database, QUICK->id).n_attempts, ==, 1);
  fw_drill_deal (drill);
  play_best (drill, 9);
  fw_drill_deal (drill);
  g_assert_cmpuint (fw_attempt_progress_tally (database, QUICK->id).n_attempts, ==, 2);
  g_assert_cmpuint (fw_attempt_progress_tally (database, QUICK->id).n_passed, ==, 0);

  play_best (drill, G_MAXUINT);
  g_assert_true (fw_drill_get_result (drill)->is_passed);
  g_assert_cmpuint (fw_attempt_progress_tally (database, QUICK->id).recent, ==, 4);
}

static void
test_advice_on_an_open_attempt_bars_its_pass (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase *database = fw_store_get_database (store);
  g_autoptr (FwDrill) drill = open_quick (database);

  play_best (drill, 2);
  fw_attempt_progress_note_advice (database, &get_last (drill)->board);
  play_best (drill, G_MAXUINT);
  g_assert_true (fw_drill_get_result (drill)->is_won && fw_drill_get_result (drill)->is_helped);
  g_assert_false (fw_drill_get_result (drill)->is_passed);
}

static void
test_two_windows_both_count (void)
{
  g_autoptr (FwSession) one = fw_test_new_session ("");
  g_autoptr (FwSession) other = fw_test_new_session ("");
  g_autoptr (FwDrill) first = open_quick (fw_session_get_database (one));
  g_autoptr (FwDrill) second = wait_for (fw_drill_new (fw_session_get_database (other), QUICK));
  FwAttemptTally tally;

  play_best (first, G_MAXUINT);
  err (second, 0, 0);
  fw_session_flush (one);
  fw_session_flush (other);

  fw_test_restart (&one, "");
  tally = fw_attempt_progress_tally (fw_session_get_database (one), QUICK->id);
  g_assert_cmpuint (tally.n_attempts, ==, 2);
  g_assert_cmpuint (tally.n_passed, ==, 1);
}

static void
test_bad_move_comes_back_in_my_mistakes (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase *database = fw_store_get_database (store);
  g_autoptr (FwDrill) drill = open_quick (database);
  g_autoptr (FwCourse) course = NULL;
  g_autofree char     *reason = NULL;
  const FwAttemptTurn *turn;
  guint8               lit[FW_BOARD_MAX_CELLS];

  err (drill, 0, 0);
  turn = fw_attempt_get_turn (fw_drill_get_attempt (drill), count_moves (drill) - 1);
  g_assert_cmpuint (fw_mistakes_count (database, fw_today_get_number ()).n_due, ==, 1);

  course = fw_course_new_mistakes (database);
  fw_test_assert_contains (fw_course_get_texts (course)->prompt, "The 32 and all bigger tiles must stand still.");
  g_assert_true (fw_course_play (course, turn->keys.best));
  g_assert_cmpint (fw_exercise_get_state (fw_course_get_exercise (course)), ==, FW_EXERCISE_SOLVED);
  reason = fw_exercise_explain (fw_course_get_exercise (course), 0, turn->keys.best, lit);
  fw_test_assert_contains (reason, "which must stand still.");
}

static FwDrill *
open_daily (FwDatabase *database,
            guint       days_ago)
{
  return wait_for (fw_drill_new_daily (database, fw_today_get_number () - days_ago));
}

static void
test_daily_endgame_is_pinned_and_counts_once (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase *database = fw_store_get_database (store);
  g_autoptr (FwDrill) drill = NULL;
  g_autofree char *start = NULL;
  FwDay            day;

  fw_test_set_today (2026, 12, 30);
  drill = open_daily (database, 0);
  start = fw_board_to_string (&get_last (drill)->board);
  g_assert_cmpstr (start, ==, "2,2,4,2/128,64,8,0/4096,1024,256,4/8192,2048,512,8");
  g_assert_false (fw_drill_can_watch (drill) || fw_drill_can_deal (drill));
  g_assert_cmpuint (fw_streak_count (database, fw_today_get_number ()), ==, 0);

  play_best (drill, 1);
  g_assert_cmpuint (fw_streak_count (database, fw_today_get_number ()), ==, 1);
  g_object_unref (drill);

  drill = open_daily (database, 0);
  g_assert_cmpuint (count_moves (drill), ==, 1);
  err (drill, 0, 0);
  g_object_unref (drill);

  drill = open_daily (database, 0);
  play_best (drill, G_MAXUINT);
  day = fw_day_load (database, fw_today_get_number ());
  g_assert_cmpuint (day.n_finished, ==, 1);
  g_assert_cmpfloat (day.endgame.skill, ==, 0);
  g_assert_false (day.endgame.is_won);
}

static void
test_earlier_day_is_practice (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase *database = fw_store_get_database (store);
  g_autoptr (FwDrill) yesterday = NULL;
  g_autoptr (FwDrill) overnight = NULL;

  fw_test_set_today (2026, 12, 30);
  yesterday = open_daily (database, 1);
  overnight = open_daily (database, 0);
  fw_test_pass_days (1);
  play_best (yesterday, 3);
  play_best (overnight, 3);
  g_assert_cmpuint (fw_streak_count (database, fw_today_get_number ()), ==, 0);
}

static void
test_week_begins_on_monday (void)
{
  fw_test_set_today (2026, 12, 28);
  g_assert_cmpstr (fw_formation_get_daily (fw_today_get_number ())->id, ==, "snake-9-64");
  g_assert_cmpstr (fw_formation_get_daily (fw_today_get_number () + 6)->id, ==, "block-8-128");
}

static void
test_game_gives_the_endgame_as_the_player_came_to_it (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("0,0,0,0/2,0,0,128/32,64,128,128/4096,2048,1024,512", "D");
  g_autoptr (FwGame) plain = fw_test_new_game ("2048-4x4-1", "LDRULDRU");
  FwEndgame endgame;
  guint     move_count;

  g_assert_false (fw_formation_find_in_game (game, &endgame, &move_count));
  fw_test_press (game, "RDLDRDLDRL");
  g_assert_true (fw_formation_find_in_game (game, &endgame, &move_count));
  g_assert_cmpuint (move_count, ==, 1);
  g_assert_cmpuint (endgame.rank, ==, 5);
  g_assert_cmphex (endgame.held, ==, 0xff00);
  g_assert_false (fw_formation_find_in_game (plain, &endgame, &move_count));
}

static void
follow (FwExactChances *exact,
        const char     *text)
{
  FwBoard board;

  g_assert_true (fw_board_parse (text, &board, NULL));
  fw_exact_chances_follow (exact, &board);
}

static void
test_large_endgame_waits_to_be_asked_and_can_be_left (void)
{
  g_autoptr (FwExactChances) exact = fw_exact_chances_new ();
  FwEndgameKeys keys;
  double        progress;

  follow (exact, "4096,2048,1024,0/128,256,512,0/4,2,0,0/0,2,0,2");
  g_assert_true (fw_exact_chances_can_solve (exact));
  fw_exact_chances_solve (exact);
  g_assert_true (fw_exact_chances_get_progress (exact, &progress));

  follow (exact, "1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2");
  fw_test_wait_until (fw_exact_chances_get_keys (exact, &keys));
  g_assert_cmpfloat_with_epsilon (keys.chances[FW_DIRECTION_RIGHT], 0.983653, 1e-6);

  /* The second 64 does not make it another endgame. */
  follow (exact, "1024,2048,4096,8192/512,256,128,64/2,8,4,64/0,0,2,4");
  g_assert_true (fw_exact_chances_get_keys (exact, &keys));
  g_assert_cmpint (keys.results[FW_DIRECTION_UP], ==, FW_ENDGAME_WON);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/drill/formations-make-the-tile-of-their-stage", test_formations_make_the_tile_of_their_stage);
  fw_test_add ("/drill/attempt-that-is-left-goes-on-after-a-restart", test_attempt_that_is_left_goes_on_after_a_restart);
  fw_test_add ("/drill/first-end-stands", test_first_end_stands);
  fw_test_add ("/drill/advice-on-an-open-attempt-bars-its-pass", test_advice_on_an_open_attempt_bars_its_pass);
  fw_test_add ("/drill/two-windows-both-count", test_two_windows_both_count);
  fw_test_add ("/drill/bad-move-comes-back-in-my-mistakes", test_bad_move_comes_back_in_my_mistakes);
  fw_test_add ("/drill/daily-endgame-is-pinned-and-counts-once", test_daily_endgame_is_pinned_and_counts_once);
  fw_test_add ("/drill/earlier-day-is-practice", test_earlier_day_is_practice);
  fw_test_add ("/drill/week-begins-on-monday", test_week_begins_on_monday);
  fw_test_add ("/drill/game-gives-the-endgame-as-the-player-came-to-it", test_game_gives_the_endgame_as_the_player_came_to_it);
  fw_test_add ("/drill/large-endgame-waits-to-be-asked-and-can-be-left", test_large_endgame_waits_to_be_asked_and_can_be_left);

  return g_test_run ();
}
