/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the 2048 page says as a game goes on, and the games that wait in each size. */

#include "fw-test-player.h"

#define GOAL "Join equal tiles to reach 2048"
#define SEED_42_AFTER_LD "0,0,0,0/0,0,0,0/0,0,0,2/4,0,2,0"

static gboolean
has_size (guint cols,
          guint rows)
{
  g_autofree char *board = fw_player_read_board ();
  g_auto (GStrv) lines = g_strsplit (board, "/", -1);
  g_auto (GStrv) cells = g_strsplit_set (board, ",/", -1);

  return g_strv_length (lines) == rows && g_strv_length (cells) == cols * rows;
}

static void
test_only_a_newcomer_is_welcomed_and_only_until_a_move (void)
{
  fw_player_launch ("--seed=42");
  fw_player_wait_for_text (GOAL);
  fw_player_wait_for_text ("arrow keys, or swipe with two fingers");
  fw_player_play ("LD");
  fw_player_wait_for_figure ("Score", "4");
  fw_player_wait_until (!fw_player_shows (GOAL));

  fw_player_activate ("new-game", NULL);
  fw_player_wait_for_figure ("Score", "0");
  g_assert_false (fw_player_shows (GOAL));
}

static void
test_win_on_the_last_move_is_shown (void)
{
  fw_player_launch ("--board=1024,1024,4,8/8,16,32,64/16,32,64,128/32,64,128,256");
  fw_player_play ("LLUR");
  fw_player_wait_for_text ("^You win, on the very last move!$");
  g_assert_false (fw_player_shows ("^Keep Playing$"));
  g_assert_nonnull (fw_player_get_window ()->confetti);
}

static void
test_end_compares_the_game_with_the_best (void)
{
  g_settings_set_value (fw_player_get_settings (), "best-scores",
                        g_variant_new_parsed ("{'3x3': uint64 64}"));
  fw_player_launch ("--board=8,8,64/64,16,128/32,128,8");
  fw_player_play ("L");
  fw_player_wait_for_text (
      "^Game Over\n16 points · Tile 128 · 25% of your best\nReview\nShare\nNew Game$");
}

static void
test_new_game_menu_sets_the_fours (void)
{
  fw_player_launch ("");
  fw_player_click ("Sizes and Challenges");
  fw_player_click ("Only Twos");
  fw_player_wait_until (fw_session_get_rules (fw_player_get_window ()->session)->fours == 0);
}

static void
test_each_size_waits_where_it_was_left (void)
{
  g_autoptr (GPtrArray) fields = NULL;

  fw_player_launch ("--seed=42");
  fw_player_play ("LD");
  fw_player_click ("Sizes and Challenges");
  fw_player_click ("5 × 5");
  fw_player_wait_until (has_size (5, 5));

  fw_player_activate ("other-size", NULL);
  fields = fw_test_window_find (fw_player_find (GTK_TYPE_LIST_BOX_ROW, "Columns"),
                                GTK_TYPE_SPIN_BUTTON);
  gtk_spin_button_set_value (fields->pdata[0], 3);
  g_clear_pointer (&fields, g_ptr_array_unref);
  fw_player_click ("Play");
  fw_player_wait_until (has_size (3, 5));

  fw_player_activate ("size", "4x4");
  fw_player_wait_for_board (SEED_42_AFTER_LD);
}

static void
test_game_that_a_launch_replaced_comes_back_with_undo (void)
{
  fw_player_launch ("--seed=42");
  fw_player_play ("LD");

  /* The toast comes before the window has a size. */
  fw_player_restart ("--seed=7");
  fw_player_wait_for_text ("^Previous game kept$");
  fw_player_activate ("undo", NULL);
  fw_player_wait_for_board (SEED_42_AFTER_LD);
}

int
main (int    argc,
      char **argv)
{
  fw_player_init (&argc, &argv);
  fw_player_add_test ("/tiles-play/game-that-a-launch-replaced-comes-back-with-undo",
                      test_game_that_a_launch_replaced_comes_back_with_undo);
  fw_player_add_test ("/tiles-play/only-a-newcomer-is-welcomed-and-only-until-a-move",
                      test_only_a_newcomer_is_welcomed_and_only_until_a_move);
  fw_player_add_test ("/tiles-play/win-on-the-last-move-is-shown",
                      test_win_on_the_last_move_is_shown);
  fw_player_add_test ("/tiles-play/end-compares-the-game-with-the-best",
                      test_end_compares_the_game_with_the_best);
  fw_player_add_test ("/tiles-play/new-game-menu-sets-the-fours", test_new_game_menu_sets_the_fours);
  fw_player_add_test ("/tiles-play/each-size-waits-where-it-was-left",
                      test_each_size_waits_where_it_was_left);

  return g_test_run ();
}
