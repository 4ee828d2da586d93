/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Help is help, by whatever way it came. */

#include "fw-model-fixture.h"
#include "model/review/fw-game-review.h"

#define MAZE "maze-5x4-7"

static const FwBoard *
get_board (FwSession *session)
{
  return fw_tiles_game_get_board (FW_TILES_GAME (fw_session_get_game (session)));
}

static void
review (FwSession *session)
{
  g_object_unref (fw_game_review_new_for_player (session, fw_session_get_game (session)));
}

static void
analyse (FwSession *session)
{
  fw_session_note_analysis (session, get_board (session));
}

static void
autoplay (FwSession *session)
{
  fw_session_lend_to_coach (session);
  fw_session_restore (session);
}

static void
test_advice_is_one_hint_a_position_and_ends_the_unaided_score (void)
{
  void (*const ways[]) (FwSession *) = { review, analyse, autoplay };
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LD");
  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_assert_true (fw_session_help_counts (session));
      ways[i](session);
      if (ways[i] != autoplay)
        ways[i](session);

      g_assert_cmpuint (fw_test_get_record (session)->hints, ==, i + 1);
      fw_test_play (fw_session_get_game (session), 5);
    }

  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_UNAIDED), ==, 4);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_SCORE), >, 4);
}

static void
test_finished_game_and_other_boards_are_free_to_review (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-2x2-1");

  fw_test_press_in (session, "LRUL");
  fw_session_note_analysis (session, &(FwBoard){ { 2, 2 }, { 9 } });
  fw_test_press_in (session, "D");
  g_assert_false (fw_session_help_counts (session));
  review (session);
  analyse (session);

  g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 0);
}

static void
test_advice_on_a_waiting_game_counts_when_it_goes_on (void)
{
  for (guint by_review = 0; by_review < 2; by_review++)
    {
      g_autoptr (FwSession) session = fw_test_new_session (by_review ? "--seed=1" : "--seed=2");
      g_autoptr (FwGame) copy = NULL;

      fw_test_play (fw_session_get_game (session), 9);
      copy = fw_game_copy (fw_session_get_game (session));
      fw_test_launch (session, "--daily");
      if (by_review)
        fw_session_note_review (session, copy);
      else
        fw_session_note_analysis (session, fw_tiles_game_get_board (FW_TILES_GAME (copy)));

      fw_test_restart (&session, "");
      g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 0);
      fw_session_restore (session);
      g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 1);
    }
}

static void
test_each_copy_has_the_same_past_and_other_tiles_to_come (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwGame) game = g_object_ref (fw_session_get_game (session));
  FwBoard before, after[3];

  fw_test_play (game, 20);
  before = *get_board (session);

  for (guint i = 0; i < G_N_ELEMENTS (after); i++)
    {
      if (i < 2)
        fw_session_practice (session, game);
      else
        fw_session_restore (session);

      fw_test_restart (&session, "");
      g_assert_true (fw_board_equal (get_board (session), &before));
      g_assert_cmpuint (fw_test_get_record (session)->cursor, ==, 20);
      fw_test_play (fw_session_get_game (session), 40);
      after[i] = *get_board (session);
    }

  g_assert_false (fw_board_equal (&after[0], &after[1]));
  g_assert_false (fw_board_equal (&after[0], &after[2]));
  g_assert_false (fw_board_equal (&after[1], &after[2]));
}

static void
test_start_that_was_played_before_is_not_unaided (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_launch (session, "--seed=42");
  g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 0);
  fw_test_press_in (session, "LD");

  fw_test_restart (&session, "--code=2048-4x4-42-fours20");
  g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 1);
  fw_test_launch (session, "--code=2048-4x4-42");
  fw_test_press_in (session, "LDRUL");
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_SCORE), ==, 16);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_UNAIDED), ==, 4);
}

static void
test_playing_ahead_in_a_saved_copy_is_a_hint (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LD");
  fw_session_open (session, fw_session_get_game (session));
  fw_test_press_in (session, "RUL");
  fw_session_restore (session);

  g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 1);
}

static void
test_look_at_a_maze_whose_clock_stands_ends_its_record (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" MAZE);

  fw_test_press_in (session, "R");
  fw_game_add_time (fw_session_get_game (session), 1000);
  review (session);
  fw_test_play (fw_session_get_game (session), G_MAXUINT);

  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_TIME), ==, FW_TEST_NO_BEST);
}

static void
look (FwSession *session,
      guint      milliseconds)
{
  fw_game_set_clock (fw_session_get_game (session), fw_test_clock);
  fw_session_set_visible (session, TRUE);
  fw_test_pass_time (milliseconds);
  fw_session_set_visible (session, FALSE);
}

static void
test_looks_before_the_first_move_add_up (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" MAZE);

  look (session, 4000);
  fw_test_restart (&session, "--code=" MAZE);
  look (session, 4000);
  fw_test_launch (session, "--code=" MAZE);
  look (session, 3000);
  fw_session_undo (session);
  fw_test_play (fw_session_get_game (session), G_MAXUINT);

  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_TIME), ==, 11000);
}

static void
test_look_without_fog_makes_the_foggy_maze_practice (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" MAZE);

  fw_test_launch (session, "--code=" MAZE "-fog");
  g_assert_cmpint (fw_test_get_record (session)->origin, ==, FW_ORIGIN_PRACTICE);
}

static void
test_solution_in_practice_counts_after_a_kill (void)
{
  g_autoptr (FwSession) killed = fw_test_new_session ("--code=" MAZE);
  g_autoptr (FwSession) next = NULL;

  fw_test_press_in (killed, "R");
  fw_session_practice (killed, fw_session_get_game (killed));
  fw_maze_game_show_solution (FW_MAZE_GAME (fw_session_get_game (killed)));
  fw_store_flush (fw_session_get_store (killed));

  next = fw_test_new_session ("");
  fw_session_restore (next);
  fw_test_assert_shown (next, MAZE, "R");
  g_assert_cmpuint (fw_test_get_record (next)->hints, ==, 1);
}

static void
test_hint_in_another_window_on_the_same_game_counts (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwSession) other = NULL;

  fw_test_press_in (session, "LD");
  fw_session_flush (session);
  other = fw_test_new_session ("");
  fw_game_count_hint (fw_session_get_game (other));
  fw_session_flush (other);

  fw_session_set_visible (session, TRUE);
  g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 1);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/session-help/advice-is-one-hint-a-position-and-ends-the-unaided-score",
               test_advice_is_one_hint_a_position_and_ends_the_unaided_score);
  fw_test_add ("/session-help/finished-game-and-other-boards-are-free-to-review",
               test_finished_game_and_other_boards_are_free_to_review);
  fw_test_add ("/session-help/advice-on-a-waiting-game-counts-when-it-goes-on",
               test_advice_on_a_waiting_game_counts_when_it_goes_on);
  fw_test_add ("/session-help/each-copy-has-the-same-past-and-other-tiles-to-come",
               test_each_copy_has_the_same_past_and_other_tiles_to_come);
  fw_test_add ("/session-help/start-that-was-played-before-is-not-unaided",
               test_start_that_was_played_before_is_not_unaided);
  fw_test_add ("/session-help/playing-ahead-in-a-saved-copy-is-a-hint",
               test_playing_ahead_in_a_saved_copy_is_a_hint);
  fw_test_add ("/session-help/look-at-a-maze-whose-clock-stands-ends-its-record",
               test_look_at_a_maze_whose_clock_stands_ends_its_record);
  fw_test_add ("/session-help/looks-before-the-first-move-add-up",
               test_looks_before_the_first_move_add_up);
  fw_test_add ("/session-help/look-without-fog-makes-the-foggy-maze-practice",
               test_look_without_fog_makes_the_foggy_maze_practice);
  fw_test_add ("/session-help/solution-in-practice-counts-after-a-kill",
               test_solution_in_practice_counts_after_a_kill);
  fw_test_add ("/session-help/hint-in-another-window-on-the-same-game-counts",
               test_hint_in_another_window_on_the_same_game_counts);

  return g_test_run ();
}
