/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/game/fw-replay.h"

#define SEEDED "2048-4x4-42"

static void
test_plays_from_the_start_and_stops_at_the_end (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game ("2048-2x2-1", "LRULD");
  g_autoptr (FwReplay) replay = fw_replay_new (game);
  gboolean playing;
  guint    speed;

  fw_test_log_signals (fw_replay_get_game (replay), "reset moved finished goal-reached", log);
  fw_test_log_signals (replay, "notify::playing", log);
  g_object_set (replay, "playing", TRUE, "speed", 1000, NULL);
  g_object_get (replay, "playing", &playing, "speed", &speed, NULL);
  g_assert_true (playing && speed == 1000);
  fw_test_wait_until (!fw_replay_get_playing (replay));

  fw_test_assert_log (log, "reset playing moved moved moved moved moved playing");
  fw_test_assert_board (game, "2,8/4,2");
}

static void
test_step_pauses_and_is_no_undo (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SEEDED, "LDR");
  g_autoptr (FwReplay) replay = fw_replay_new (game);

  fw_replay_set_playing (replay, TRUE);
  fw_replay_step (replay, FALSE);
  g_assert_false (fw_replay_get_playing (replay));
  fw_test_assert_game (game, SEEDED, "");

  fw_replay_step (replay, TRUE);
  fw_replay_step (replay, TRUE);
  fw_replay_step (replay, FALSE);
  fw_test_assert_game (game, SEEDED, "L");
  g_assert_cmpuint (fw_game_get_record (game)->undos, ==, 0);
}

static void
test_game_without_moves_stops_by_itself (void)
{
  g_autoptr (FwGame) game = fw_test_new_game (SEEDED, "");
  g_autoptr (FwReplay) replay = fw_replay_new (game);

  g_object_set (replay, "speed", 1000, "playing", TRUE, NULL);
  fw_test_wait_until (!fw_replay_get_playing (replay));
  fw_test_assert_game (game, SEEDED, "");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/replay/plays-from-the-start-and-stops-at-the-end",
               test_plays_from_the_start_and_stops_at_the_end);
  fw_test_add ("/replay/step-pauses-and-is-no-undo", test_step_pauses_and_is_no_undo);
  fw_test_add ("/replay/game-without-moves-stops-by-itself",
               test_game_without_moves_stops_by_itself);

  return g_test_run ();
}
