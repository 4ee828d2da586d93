/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-coach-fixture.h"
#include "fw-model-fixture.h"
#include "model/coaching/fw-advisor.h"

#define SEEDED "2048-4x4-42"

static FwAdvisor *
new_advisor (FwSession *session)
{
  g_settings_set_uint (fw_session_get_settings (session), "autoplay-speed", FW_AUTOPLAY_TOP_SPEED);

  return fw_advisor_new (session);
}

static guint
count_moves (FwSession *session)
{
  return fw_game_get_move_count (fw_session_get_game (session));
}

/* Lets the worker's answer arrive, but does not deliver it. */
static void
await_answer (FwSession *session)
{
  fw_session_flush (session);
  while (!g_main_context_pending (NULL))
    g_usleep (200);
}

static void
deliver (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_hint_is_counted_once_a_position (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwSession) session = fw_test_new_session ("--board=" FW_FIXTURE_TRAP);
  g_autoptr (FwAdvisor) advisor = new_advisor (session);
  FwGame *game = fw_session_get_game (session);

  fw_test_log_signals (advisor, "advice-changed problem", log);
  fw_advisor_hint (advisor);
  fw_advisor_hint (advisor);
  fw_test_wait_until (fw_advisor_get_advice (advisor) != NULL);
  g_assert_cmpint (fw_advisor_get_advice (advisor)->best, ==, FW_DIRECTION_RIGHT);
  g_assert_cmpuint (fw_game_get_record (game)->hints, ==, 1);

  fw_test_press (game, "R");
  g_assert_null (fw_advisor_get_advice (advisor));
  fw_test_assert_log (log, "advice-changed advice-changed");

  fw_advisor_hint (advisor);
  g_assert_cmpuint (fw_game_get_record (game)->hints, ==, 2);
  fw_test_wait_until (fw_advisor_get_advice (advisor) != NULL);
}

static void
test_stale_advice_is_dropped (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwAdvisor) advisor = new_advisor (session);

  fw_test_log_signals (advisor, "advice-changed", log);

  for (const char *change = "LZYN"; *change != '\0'; change++)
    {
      fw_advisor_hint (advisor);
      await_answer (session);
      if (*change == 'N')
        fw_session_new_game (session);
      else
        fw_test_press (fw_session_get_game (session), (char[]){ *change, '\0' });
      deliver ();

      g_assert_null (fw_advisor_get_advice (advisor));
    }

  fw_advisor_hint (advisor);
  await_answer (session);
  g_assert_finalize_object (g_steal_pointer (&advisor));
  deliver ();
  fw_test_assert_log (log, "");
}

static void
assert_abilities (FwAdvisor *advisor,
                  gboolean   hint,
                  gboolean   autoplay)
{
  g_assert_cmpint (fw_advisor_can_hint (advisor), ==, hint);
  g_assert_cmpint (fw_advisor_can_autoplay (advisor), ==, autoplay);
}

static void
test_maze_has_hints_but_no_autoplay (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=maze-5x4-7");
  g_autoptr (FwAdvisor) advisor = new_advisor (session);
  FwGame *game = fw_session_get_game (session);
  guint   end;

  assert_abilities (advisor, TRUE, FALSE);
  fw_advisor_set_autoplay (advisor, TRUE);
  g_assert_false (fw_advisor_get_autoplay (advisor));

  fw_advisor_hint (advisor);
  g_assert_true (fw_maze_game_get_guide (FW_MAZE_GAME (game), &end));

  fw_test_play (game, G_MAXUINT);
  assert_abilities (advisor, FALSE, FALSE);
  fw_advisor_hint (advisor);
  g_assert_cmpuint (fw_game_get_record (game)->hints, ==, 1);
}

static void
test_autoplay_goes_on_in_a_copy_and_sets_no_best (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwAdvisor) advisor = new_advisor (session);
  guint64 best;

  fw_test_press (fw_session_get_game (session), "LD");
  g_object_set (advisor, "autoplay", TRUE, NULL);
  fw_test_wait_until (count_moves (session) >= 40);

  /* The player's own move stops it, and in this game earns nothing either. */
  fw_test_play (fw_session_get_game (session), 1);
  g_assert_false (fw_advisor_get_autoplay (advisor));
  g_assert_cmpint (fw_game_get_record (fw_session_get_game (session))->origin, ==,
                   FW_ORIGIN_AUTOPLAY);
  g_assert_true (fw_scores_get_best (fw_session_get_scores (session), FW_BEST_SCORE, &best));
  g_assert_cmpuint (best, ==, 4);

  await_answer (session);
  deliver ();
  g_assert_cmpuint (count_moves (session), ==, 41);

  fw_session_restore (session);
  fw_test_assert_game (fw_session_get_game (session), SEEDED, "LD");
}

static void
test_autoplay_stops_at_the_end_of_the_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-2x2-1");
  g_autoptr (FwAdvisor) advisor = new_advisor (session);
  gboolean autoplay;
  guint    speed;

  g_settings_set_uint (fw_session_get_settings (session), "autoplay-speed", 6);
  fw_advisor_set_autoplay (advisor, TRUE);
  g_object_get (advisor, "autoplay", &autoplay, "speed", &speed, NULL);
  g_assert_true (autoplay && speed == 6);

  fw_test_wait_until (!fw_advisor_get_autoplay (advisor));
  g_assert_true (fw_game_get_status (fw_session_get_game (session)) & FW_STATUS_OVER);
  assert_abilities (advisor, FALSE, FALSE);
}

static void
test_autoplay_never_enters_another_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwAdvisor) advisor = new_advisor (session);
  g_autoptr (FwGame) copy = NULL;

  fw_advisor_set_autoplay (advisor, TRUE);
  copy = g_object_ref (fw_session_get_game (session));
  g_signal_connect_swapped (copy, "moved", G_CALLBACK (fw_session_new_game), session);
  fw_test_wait_until (fw_session_get_game (session) != copy);

  g_assert_false (fw_advisor_get_autoplay (advisor));
}

static void
test_missing_weights_are_told_once (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwSession) session = NULL;
  g_autoptr (FwAdvisor) advisor = NULL;

  if (!fw_test_run_without_weights ())
    return;

  session = fw_test_new_session ("--seed=42");
  advisor = new_advisor (session);
  fw_test_log_signals (advisor, "problem", log);
  fw_advisor_set_autoplay (advisor, TRUE);
  fw_test_wait_until (count_moves (session) >= 3);
  fw_advisor_hint (advisor);
  fw_test_wait_until (fw_advisor_get_advice (advisor) != NULL);

  fw_test_assert_log (log, "problem");
}

static void
test_other_sizes_do_not_read_the_weights (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwSession) session = NULL;
  g_autoptr (FwAdvisor) advisor = NULL;

  if (!fw_test_run_without_weights ())
    return;

  session = fw_test_new_session ("--code=2048-5x5-42");
  advisor = new_advisor (session);
  fw_test_log_signals (advisor, "problem", log);
  fw_advisor_hint (advisor);
  fw_test_wait_until (fw_advisor_get_advice (advisor) != NULL);

  fw_test_assert_log (log, "");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/advisor/hint-is-counted-once-a-position", test_hint_is_counted_once_a_position);
  fw_test_add ("/advisor/stale-advice-is-dropped", test_stale_advice_is_dropped);
  fw_test_add ("/advisor/maze-has-hints-but-no-autoplay", test_maze_has_hints_but_no_autoplay);
  fw_test_add ("/advisor/autoplay-goes-on-in-a-copy-and-sets-no-best",
               test_autoplay_goes_on_in_a_copy_and_sets_no_best);
  fw_test_add ("/advisor/autoplay-stops-at-the-end-of-the-game",
               test_autoplay_stops_at_the_end_of_the_game);
  fw_test_add ("/advisor/autoplay-never-enters-another-game",
               test_autoplay_never_enters_another_game);
  fw_test_add ("/advisor/missing-weights-are-told-once", test_missing_weights_are_told_once);
  fw_test_add ("/advisor/other-sizes-do-not-read-the-weights",
               test_other_sizes_do_not_read_the_weights);

  return g_test_run ();
}
