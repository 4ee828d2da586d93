/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"

#define SEEDED "2048-4x4-42"

static void
assert_category (FwSession  *session,
                 const char *expected)
{
  g_autofree char *category =
      fw_rules_to_category (&fw_game_get_setup (fw_session_get_game (session))->rules);

  g_assert_cmpstr (category, ==, expected);
}

static void
game_changed_cb (FwSession *session,
                 FwChange   change,
                 FwChange  *last)
{
  *last = change;
}

static void
test_first_start_begins_the_classic_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwGame) game = NULL;
  g_autofree char *save_error = NULL;
  gboolean         can_undo, paused;

  g_object_get (session, "game", &game, "can-undo", &can_undo, "paused", &paused, "save-error",
                &save_error, NULL);

  g_assert_true (FW_IS_TILES_GAME (game));
  assert_category (session, "4x4");
  g_assert_false (can_undo || paused);
  g_assert_null (save_error);
}

static void
test_game_and_best_survive_a_restart (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  guint64 best;

  fw_test_press_in (session, "LDRULZ");
  fw_test_restart (&session, "");

  fw_test_assert_shown (session, SEEDED, "LDRU");
  g_assert_true (fw_game_get_can_redo (fw_session_get_game (session)));
  g_assert_true (fw_scores_get_best (fw_session_get_scores (session), FW_BEST_SCORE, &best));
  g_assert_cmpuint (best, ==, 16);
}

static void
test_undo_takes_back_new_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (GString) log = g_string_new (NULL);
  FwChange change = FW_CHANGE_RESUMED;

  fw_test_press_in (session, "LDR");
  g_signal_connect (session, "game-changed", G_CALLBACK (game_changed_cb), &change);
  fw_test_log_signals (session, "notify game-changed", log);

  fw_session_new_game (session);
  fw_test_assert_log (log, "game can-undo game-changed");
  g_assert_cmpint (change, ==, FW_CHANGE_REPLACED);
  g_assert_true (fw_session_get_can_undo (session));

  fw_session_undo (session);
  g_assert_cmpint (change, ==, FW_CHANGE_RESTORED);
  fw_test_assert_shown (session, SEEDED, "LDR");
  fw_session_undo (session);
  fw_test_assert_shown (session, SEEDED, "LD");

  fw_session_flush (session);
  fw_test_assert_history ("");
  g_assert_cmpuint (fw_test_count_files ("fourways/games"), ==, 1);
}

static void
test_game_returns_after_many_new_games_and_a_restart (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LDR");
  for (guint i = 0; i < 5; i++)
    {
      fw_session_new_game (session);
      if (i % 2 == 0)
        fw_session_flush (session);
    }

  fw_test_restart (&session, "");
  g_assert_cmpuint (fw_test_count_files ("fourways/games"), ==, 2);
  fw_session_undo (session);
  fw_test_assert_shown (session, SEEDED, "LDR");
}

static void
test_game_returns_after_a_few_stray_keys (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LDR");
  fw_session_new_game (session);
  fw_test_play (fw_session_get_game (session), 2);
  for (guint i = 0; i < 3; i++)
    fw_session_undo (session);

  fw_test_assert_shown (session, SEEDED, "LDR");
  fw_session_flush (session);
  fw_test_assert_history ("2");
}

static void
test_held_undo_stops_in_a_game_that_was_meant (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=1");

  fw_test_play (fw_session_get_game (session), 3);
  fw_test_launch (session, "--seed=42");
  fw_test_play (fw_session_get_game (session), 30);
  for (guint i = 0; i < 40; i++)
    fw_session_undo (session);

  fw_test_assert_shown (session, SEEDED, "");
  g_assert_false (fw_session_get_can_undo (session));
  fw_session_flush (session);
  fw_test_assert_history ("3");
}

static void
test_unplayed_games_leave_no_files (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");

  fw_test_launch (session, "--seed=42");
  fw_test_play (fw_session_get_game (session), 30);
  fw_test_restart (&session, "");
  fw_test_play (fw_session_get_game (session), 1);
  fw_session_flush (session);

  g_assert_cmpuint (fw_test_count_files ("fourways/games"), ==, 1);
}

static void
test_lose_undo_lose_is_one_entry (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-2x2-1");

  fw_test_press_in (session, "LRULD");
  fw_session_flush (session);
  fw_test_assert_history ("5");

  fw_test_press_in (session, "Z");
  fw_session_flush (session);
  fw_test_assert_history ("5");

  fw_test_press_in (session, "D");
  fw_test_restart (&session, "");
  fw_test_press_in (session, "ZD");
  fw_session_new_game (session);
  fw_session_flush (session);
  fw_test_assert_history ("5");
}

static void
test_each_game_and_size_waits_where_it_was_left (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LD");
  fw_session_choose_size (session, (FwSize){ 5, 3 });
  assert_category (session, "5x3");
  fw_test_launch (session, "--code=maze-5x4-7");
  fw_test_press_in (session, "RR");

  fw_test_restart (&session, "");
  fw_test_assert_shown (session, "maze-5x4-7", "RR");
  fw_session_switch (session, FW_KIND_TILES);
  assert_category (session, "5x3");
  fw_session_choose_size (session, (FwSize){ 4, 4 });
  fw_test_assert_shown (session, SEEDED, "LD");

  fw_session_choose_size (session, (FwSize){ 4, 4 });
  g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 0);
  fw_test_launch (session, "--game=maze");
  fw_test_assert_shown (session, "maze-5x4-7", "RR");
}

static void
test_choosing_a_size_passes_over_a_finished_game_alone (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-2x2-1");

  fw_test_press_in (session, "LRULD");
  fw_test_launch (session, "--seed=42");
  fw_test_press_in (session, "LZ");

  fw_session_choose_size (session, (FwSize){ 2, 2 });
  g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 0);
  fw_session_choose_size (session, (FwSize){ 4, 4 });
  fw_test_assert_shown (session, SEEDED, "");
}

static void
test_new_rule_spares_a_played_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  GSettings *settings = fw_session_get_settings (session);

  g_settings_set_string (settings, "fours", "20");
  assert_category (session, "4x4-fours20");

  fw_test_play (fw_session_get_game (session), 1);
  g_settings_set_string (settings, "fours", "0");
  g_settings_set_boolean (settings, "fog", TRUE);
  assert_category (session, "4x4-fours20");
  fw_session_new_game (session);
  assert_category (session, "4x4-fours0");

  fw_session_switch (session, FW_KIND_MAZE);
  assert_category (session, "20x20-fog-branching");
  g_settings_set_boolean (settings, "fog", FALSE);
  assert_category (session, "20x20-branching");
}

static void
test_rule_on_the_command_line_spares_a_played_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--game=maze");

  fw_test_restart (&session, "--game=maze --fog");
  assert_category (session, "20x20-fog-branching");

  fw_test_restart (&session, "--seed=42");
  fw_test_press_in (session, "L");
  fw_test_restart (&session, "--fours=0");
  fw_test_assert_shown (session, SEEDED, "L");
  g_settings_set_boolean (fw_session_get_settings (session), "fog", TRUE);
  fw_session_new_game (session);
  assert_category (session, "4x4-fours0");
}

static void
test_daily_game_is_resumed_on_its_day (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--daily");
  g_autoptr (GDateTime) today = g_date_time_new_local (2001, 2, 3, 12, 0, 0);
  g_autoptr (GDateTime) tomorrow = g_date_time_add_days (today, 1);

  g_assert_cmpint (fw_game_get_record (fw_session_get_game (session))->origin, ==, FW_ORIGIN_DAILY);

  fw_session_begin_daily (session, FW_KIND_TILES, today);
  fw_test_play (fw_session_get_game (session), 3);
  fw_test_restart (&session, "--game=maze");
  fw_session_begin_daily (session, FW_KIND_TILES, today);
  g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 3);

  fw_session_begin_daily (session, FW_KIND_TILES, tomorrow);
  fw_test_assert_shown (session, "2048-4x4-20010204", "");
}

static void
test_opening_a_game_twice_keeps_it_once (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwGame) original = fw_test_new_game (SEEDED, "LDR");

  for (guint i = 0; i < 3; i++)
    {
      fw_session_set_visible (session, FALSE);
      fw_session_open (session, original);
      fw_game_set_clock (fw_session_get_game (session), fw_test_clock);
      fw_session_set_visible (session, TRUE);
      fw_test_pass_time (1000);
      fw_session_flush (session);
    }

  fw_session_new_game (session);
  fw_session_flush (session);
  fw_test_assert_history ("3");
}

static void
test_opening_a_game_again_keeps_what_was_played_in_it (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwGame) first = fw_test_new_game (SEEDED, "LDR");
  g_autoptr (FwGame) second = fw_game_copy (first);

  fw_session_open (session, first);
  fw_test_press_in (session, "UL");
  fw_session_open (session, second);
  fw_test_restart (&session, "");

  fw_test_assert_shown (session, SEEDED, "LDR");
  fw_test_assert_history ("5");
}

static void
test_opened_game_can_be_taken_back_after_a_restart (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwGame) opened = fw_test_new_game ("2048-4x4-1", "");

  fw_test_press_in (session, "LDR");
  fw_test_play (opened, 50);
  fw_session_open (session, opened);
  fw_test_restart (&session, "");
  fw_session_restore (session);

  fw_test_assert_shown (session, SEEDED, "LDR");
}

static void
test_clock_runs_only_in_sight (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwGame) maze = fw_test_new_game ("maze-5x4-7", "");

  fw_session_open (session, maze);
  fw_game_set_clock (fw_session_get_game (session), fw_test_clock);
  fw_test_pass_time (9000);
  fw_session_set_visible (session, TRUE);
  fw_test_pass_time (1);

  g_object_set (session, "paused", TRUE, NULL);
  fw_test_pass_time (9000);
  fw_session_set_paused (session, FALSE);
  fw_test_pass_time (20);

  fw_session_set_paused (session, TRUE);
  fw_session_switch (session, FW_KIND_TILES);
  g_assert_false (fw_session_get_paused (session));
  fw_test_pass_time (9000);
  fw_session_switch (session, FW_KIND_MAZE);
  fw_test_pass_time (300);

  fw_session_set_visible (session, FALSE);
  fw_test_pass_time (9000);
  fw_session_set_visible (session, TRUE);
  fw_test_pass_time (4000);

  fw_test_restart (&session, "");
  g_assert_cmpuint (fw_game_get_elapsed (fw_session_get_game (session)), ==, 4321);
}

static void
test_flush_saves_a_running_clock (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwGame) maze = fw_test_new_game ("maze-5x4-7", "R");
  g_autoptr (FwSession) next = NULL;

  fw_session_open (session, maze);
  fw_game_set_clock (fw_session_get_game (session), fw_test_clock);
  fw_session_set_visible (session, TRUE);
  fw_session_flush (session);
  fw_test_pass_time (7000);
  fw_session_flush (session);

  next = fw_test_new_session ("--game=maze --size=5x4");
  g_assert_cmpuint (fw_game_get_elapsed (fw_session_get_game (next)), ==, 7000);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/session/first-start-begins-the-classic-game",
               test_first_start_begins_the_classic_game);
  fw_test_add ("/session/game-and-best-survive-a-restart", test_game_and_best_survive_a_restart);
  fw_test_add ("/session/undo-takes-back-new-game", test_undo_takes_back_new_game);
  fw_test_add ("/session/game-returns-after-many-new-games-and-a-restart",
               test_game_returns_after_many_new_games_and_a_restart);
  fw_test_add ("/session/game-returns-after-a-few-stray-keys",
               test_game_returns_after_a_few_stray_keys);
  fw_test_add ("/session/held-undo-stops-in-a-game-that-was-meant",
               test_held_undo_stops_in_a_game_that_was_meant);
  fw_test_add ("/session/unplayed-games-leave-no-files", test_unplayed_games_leave_no_files);
  fw_test_add ("/session/lose-undo-lose-is-one-entry", test_lose_undo_lose_is_one_entry);
  fw_test_add ("/session/each-game-and-size-waits-where-it-was-left",
               test_each_game_and_size_waits_where_it_was_left);
  fw_test_add ("/session/choosing-a-size-passes-over-a-finished-game-alone",
               test_choosing_a_size_passes_over_a_finished_game_alone);
  fw_test_add ("/session/new-rule-spares-a-played-game", test_new_rule_spares_a_played_game);
  fw_test_add ("/session/rule-on-the-command-line-spares-a-played-game",
               test_rule_on_the_command_line_spares_a_played_game);
  fw_test_add ("/session/daily-game-is-resumed-on-its-day", test_daily_game_is_resumed_on_its_day);
  fw_test_add ("/session/opening-a-game-twice-keeps-it-once",
               test_opening_a_game_twice_keeps_it_once);
  fw_test_add ("/session/opening-a-game-again-keeps-what-was-played-in-it",
               test_opening_a_game_again_keeps_what_was_played_in_it);
  fw_test_add ("/session/opened-game-can-be-taken-back-after-a-restart",
               test_opened_game_can_be_taken_back_after_a_restart);
  fw_test_add ("/session/clock-runs-only-in-sight", test_clock_runs_only_in_sight);
  fw_test_add ("/session/flush-saves-a-running-clock", test_flush_saves_a_running_clock);

  return g_test_run ();
}
