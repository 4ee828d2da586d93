/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-test-player.h"

/* Only the corner coach has figures for a player like this one. */
#define CORNER_FIGURES "For a player like you"

static void
test_another_coach_reviews_the_game_again (void)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) parts = NULL;

  fw_player_launch ("--board=0,0,0,0/4,2,0,0/8,16,32,4/1024,512,256,64");
  fw_player_play ("U");
  fw_player_activate ("review", NULL);
  fw_player_wait_for_text ("^Accuracy$");
  fw_player_click ("Previous Mistake");
  fw_player_wait_for_text (CORNER_FIGURES);

  g_settings_set_string (fw_player_get_settings (), "coach", "engine");
  fw_player_wait_until (!fw_player_shows (CORNER_FIGURES));
  fw_player_wait_for_text ("^Accuracy$");
  g_assert_false (fw_player_shows (CORNER_FIGURES));

  g_settings_set_string (fw_player_get_settings (), "coach", "corner");
  fw_player_wait_for_text (CORNER_FIGURES);
  text = fw_player_read ();
  parts = g_strsplit (text, "Move 1 · ", -1);
  g_assert_cmpuint (g_strv_length (parts), ==, 2);
}

static void
test_error_that_lost_the_game_has_no_mild_grade (void)
{
  g_autoptr (GString) keys = g_string_new (NULL);

  for (guint i = 0; i < 50; i++)
    g_string_append (keys, "LDRU");

  fw_player_launch ("--seed=1");
  fw_player_play (keys->str);
  fw_player_activate ("review", NULL);
  fw_player_wait_for_text ("^Lost to an Error$");
  g_assert_true (fw_player_shows ("^Move 122\nTurning Point$"));
}

int
main (int    argc,
      char **argv)
{
  fw_player_init (&argc, &argv);

  fw_player_add_test ("/review-page/another-coach-reviews-the-game-again",
                      test_another_coach_reviews_the_game_again);
  fw_player_add_test ("/review-page/error-that-lost-the-game-has-no-mild-grade",
                      test_error_that_lost_the_game_has_no_mild_grade);

  return g_test_run ();
}
