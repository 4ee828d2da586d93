/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The player's own game waits behind whatever else is on show, and help in it counts. */

#include "fw-test-player.h"

#define SEED_42_AFTER_LD "0,0,0,0/0,0,0,0/0,0,0,2/4,0,2,0"
#define MANY_MOVES "LDRULDRULDRULDRULDRULDRULDRULDRU"

static void
begin_own_game (void)
{
  fw_player_launch ("--seed=42");
  fw_player_play ("LD");
  fw_player_wait_for_board (SEED_42_AFTER_LD);
}

static const FwRecord *
get_record (void)
{
  return fw_game_get_record (fw_session_get_game (fw_player_get_window ()->session));
}

static void
test_own_game_waits_behind_each_over_a_restart (void)
{
  static const char *const side_games[] = { "--daily", "--board=2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2" };

  begin_own_game ();

  for (guint i = 0; i < G_N_ELEMENTS (side_games); i++)
    {
      fw_player_launch (side_games[i]);
      fw_player_play (MANY_MOVES);
      fw_player_restart ("");
      fw_player_click ("Back to My Game");
      fw_player_wait_for_board (SEED_42_AFTER_LD);
      g_assert_false (fw_player_shows ("^Back to My Game$|^Previous game"));
    }
}

static void
test_own_maze_waits_behind_a_level (void)
{
  fw_player_launch ("--code=maze-5x4-7");
  fw_player_play ("RR");
  fw_player_launch ("--code=maze-3x3-1014-branching");
  fw_player_wait_for_text ("^Level 1$");
  fw_player_activate ("restore", NULL);
  fw_player_wait_for_figure ("Moves", "2");
}

static void
test_past_game_is_continued_as_what_it_was (void)
{
  begin_own_game ();
  fw_player_activate ("new-game", NULL);
  fw_player_activate ("history", NULL);
  fw_player_click ("Continue");
  fw_player_wait_for_board (SEED_42_AFTER_LD);
  g_assert_false (fw_player_shows ("^Back to My Game$"));
  g_assert_cmpint (get_record ()->origin, ==, FW_ORIGIN_PLAY);
  g_assert_cmpuint (get_record ()->hints, ==, 0);
}

static void
test_resume_leaves_a_played_game_waiting (void)
{
  FwId id;

  begin_own_game ();
  id = *fw_session_get_id (fw_player_get_window ()->session);
  fw_player_launch ("--seed=7");
  fw_player_play (MANY_MOVES);

  fw_player_activate ("resume", id.text);
  fw_player_wait_for_board (SEED_42_AFTER_LD);
  fw_player_click ("Back to My Game");
  fw_player_wait_until (get_record ()->setup.seed == 7);
}

static void
test_resume_of_no_game_says_so (void)
{
  static const char *const ids[] = { "0123456789abcdef", "../<b>" };

  begin_own_game ();

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      fw_player_restart ("");
      fw_player_activate ("resume", ids[i]);
      fw_player_wait_for_text ("^That game cannot be continued");
      fw_player_wait_for_board (SEED_42_AFTER_LD);
    }
}

static void
test_each_way_to_advice_is_a_hint (void)
{
  static const char *const actions[] = { "review", "analyse", "autoplay" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_autofree char *seed = g_strdup_printf ("--seed=%u", i);

      fw_player_launch (seed);
      fw_player_play ("LD");
      g_assert_cmpuint (get_record ()->hints, ==, 0);

      fw_player_activate (actions[i], NULL);
      fw_player_activate (g_str_equal (actions[i], "autoplay") ? "restore" : "back", NULL);
      g_assert_cmpuint (get_record ()->setup.seed, ==, i);
      g_assert_cmpuint (get_record ()->hints, ==, 1);
    }
}

static void
count_cb (guint *count)
{
  (*count)++;
}

static void
test_play_writes_no_setting (void)
{
  guint n_changes = 0;

  fw_player_launch ("--seed=42");
  g_signal_connect_swapped (fw_player_get_settings (), "changed", G_CALLBACK (count_cb), &n_changes);
  fw_player_play ("LD");
  fw_player_wait_for_figure ("Best", "4");
  g_assert_cmpuint (n_changes, ==, 0);

  fw_player_quit ();
  g_assert_cmpuint (n_changes, >, 0);
  g_signal_handlers_disconnect_by_func (fw_player_get_settings (), count_cb, &n_changes);
}

static void
copy (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (fw_player_get_window ())), text);
}

static void
test_result_without_a_code_tells_the_size (void)
{
  GdkClipboard *clipboard;
  g_auto (GValue) text = G_VALUE_INIT;

  fw_player_launch ("--board=128,128,0/0,0,0/0,0,2");
  fw_player_play ("L");
  fw_player_click ("Share");
  fw_player_wait_for_text ("^Result copied$");

  clipboard = gtk_widget_get_clipboard (GTK_WIDGET (fw_player_get_window ()));
  g_value_init (&text, G_TYPE_STRING);
  g_assert_true (gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard), &text, NULL));
  g_assert_cmpstr (g_value_get_string (&text), ==,
                   "Fourways\n2048 · 256 points · Tile 256 · 1 move · No undo or hint\n3 × 3");
}

static void
test_player_chooses_the_shape_of_a_doubtful_board (void)
{
  begin_own_game ();
  copy ("2 0 0 0 0 4");
  fw_player_activate ("paste-code", NULL);
  fw_player_click ("2 × 3");
  fw_player_wait_for_board ("2,0/0,0/0,4");

  fw_player_activate ("analyse", NULL);
  copy ("-- -- --\n2 4 8\n4 2 16");
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (fw_player_get_window ()), "page.paste", NULL));
  fw_player_click ("3 × 3");
  fw_player_wait_for_board ("0,0,0/2,4,8/4,2,16");

  fw_player_activate ("restore", NULL);
  fw_player_wait_for_board (SEED_42_AFTER_LD);
}

int
main (int    argc,
      char **argv)
{
  fw_player_init (&argc, &argv);

  fw_player_add_test ("/side-games/own-game-waits-behind-each-over-a-restart",
                      test_own_game_waits_behind_each_over_a_restart);
  fw_player_add_test ("/side-games/own-maze-waits-behind-a-level", test_own_maze_waits_behind_a_level);
  fw_player_add_test ("/side-games/past-game-is-continued-as-what-it-was",
                      test_past_game_is_continued_as_what_it_was);
  fw_player_add_test ("/side-games/resume-leaves-a-played-game-waiting",
                      test_resume_leaves_a_played_game_waiting);
  fw_player_add_test ("/side-games/resume-of-no-game-says-so", test_resume_of_no_game_says_so);
  fw_player_add_test ("/side-games/each-way-to-advice-is-a-hint", test_each_way_to_advice_is_a_hint);
  fw_player_add_test ("/side-games/result-without-a-code-tells-the-size",
                      test_result_without_a_code_tells_the_size);
  fw_player_add_test ("/side-games/player-chooses-the-shape-of-a-doubtful-board",
                      test_player_chooses_the_shape_of_a_doubtful_board);
  fw_player_add_test ("/side-games/play-writes-no-setting", test_play_writes_no_setting);

  return g_test_run ();
}
