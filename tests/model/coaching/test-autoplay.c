/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/coaching/fw-autoplay.h"

#define SEEDED "2048-4x4-42"

static FwAutoplay *
new_autoplay (FwSession *session)
{
  g_settings_set_uint (fw_session_get_settings (session), "autoplay-speed", FW_AUTOPLAY_TOP_SPEED);

  return fw_autoplay_new (session);
}

static guint
count_moves (FwSession *session)
{
  return fw_game_get_move_count (fw_session_get_game (session));
}

static void
test_goes_on_in_a_copy_and_sets_no_best (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwAutoplay) autoplay = new_autoplay (session);
  guint64 best;

  fw_test_press (fw_session_get_game (session), "LD");
  fw_autoplay_set_playing (autoplay, TRUE);
  fw_test_wait_until (count_moves (session) >= 40);

  /* The player's own move stops it, and in this game earns nothing either. */
  fw_test_play (fw_session_get_game (session), 1);
  g_assert_false (fw_autoplay_get_playing (autoplay));
  g_assert_cmpint (fw_game_get_record (fw_session_get_game (session))->origin, ==,
                   FW_ORIGIN_AUTOPLAY);
  g_assert_true (fw_scores_get_best (fw_session_get_scores (session), FW_BEST_SCORE, &best));
  g_assert_cmpuint (best, ==, 4);

  while (g_main_context_iteration (NULL, FALSE))
    continue;
  g_assert_cmpuint (count_moves (session), ==, 41);

  fw_session_restore (session);
  fw_test_assert_game (fw_session_get_game (session), SEEDED, "LD");
}

static void
test_stops_at_the_end_of_the_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-2x2-1");
  g_autoptr (FwAutoplay) autoplay = new_autoplay (session);
  gboolean playing;

  g_settings_set_uint (fw_session_get_settings (session), "autoplay-speed", 6);
  fw_autoplay_set_playing (autoplay, TRUE);
  g_object_get (autoplay, "playing", &playing, NULL);
  g_assert_true (playing);

  fw_test_wait_until (!fw_autoplay_get_playing (autoplay));
  g_assert_true (fw_game_get_status (fw_session_get_game (session)) & FW_STATUS_OVER);
  g_assert_false (fw_autoplay_can_play (autoplay));
}

static void
test_never_enters_another_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwAutoplay) autoplay = new_autoplay (session);
  g_autoptr (FwGame) copy = NULL;

  fw_autoplay_set_playing (autoplay, TRUE);
  copy = g_object_ref (fw_session_get_game (session));
  g_signal_connect_swapped (copy, "moved", G_CALLBACK (fw_session_new_game), session);
  fw_test_wait_until (fw_session_get_game (session) != copy);

  g_assert_false (fw_autoplay_get_playing (autoplay));
}

static void
test_maze_has_none (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=maze-5x4-7");
  g_autoptr (FwAutoplay) autoplay = new_autoplay (session);

  g_assert_false (fw_autoplay_can_play (autoplay));
  fw_autoplay_set_playing (autoplay, TRUE);
  g_assert_false (fw_autoplay_get_playing (autoplay));
}

static void
test_missing_weights_are_told_once (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwSession) session = NULL;
  g_autoptr (FwAutoplay) autoplay = NULL;

  if (!fw_test_run_without_weights ())
    return;

  session = fw_test_new_session ("--seed=42");
  autoplay = new_autoplay (session);
  fw_test_log_signals (fw_problems_get_default (), "told", log);
  fw_autoplay_set_playing (autoplay, TRUE);
  fw_test_wait_until (count_moves (session) >= 3);

  fw_test_assert_log (log, "told");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/autoplay/goes-on-in-a-copy-and-sets-no-best",
               test_goes_on_in_a_copy_and_sets_no_best);
  fw_test_add ("/autoplay/stops-at-the-end-of-the-game", test_stops_at_the_end_of_the_game);
  fw_test_add ("/autoplay/never-enters-another-game", test_never_enters_another_game);
  fw_test_add ("/autoplay/maze-has-none", test_maze_has_none);
  fw_test_add ("/autoplay/missing-weights-are-told-once", test_missing_weights_are_told_once);

  return g_test_run ();
}
