/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-coach-fixture.h"
#include "fw-model-fixture.h"
#include "model/coaching/fw-coach-task.h"

static void
ask (FwCoachTask *coach_task,
     const char  *start)
{
  g_autoptr (FwGame) game = fw_test_new_game (start, "");

  fw_coach_task_ask (coach_task, fw_tiles_game_get_board (FW_TILES_GAME (game)),
                     &fw_game_get_setup (game)->rules, FW_EFFORT_DEEP);
}

/* Lets the worker's answer arrive, but does not deliver it. */
static void
await_answer (void)
{
  gint64 deadline = g_get_monotonic_time () + 120 * G_TIME_SPAN_SECOND;

  while (!g_main_context_pending (NULL))
    {
      g_assert_cmpint (g_get_monotonic_time (), <, deadline);
      g_usleep (200);
    }
}

static void
deliver (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_advice_lasts_until_it_is_forgotten (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwCoachTask) coach_task = fw_coach_task_new ();

  fw_test_log_signals (coach_task, "advice-changed", log);
  fw_test_log_signals (fw_problems_get_default (), "told", log);
  ask (coach_task, "2048-4x4-42");
  ask (coach_task, FW_FIXTURE_TRAP);
  fw_test_wait_until (fw_coach_task_get_advice (coach_task) != NULL);
  g_assert_cmpint (fw_coach_task_get_advice (coach_task)->best, ==, FW_DIRECTION_RIGHT);

  fw_coach_task_forget (coach_task);
  g_assert_null (fw_coach_task_get_advice (coach_task));
  fw_test_assert_log (log, "advice-changed advice-changed");
}

static void
test_stale_advice_is_dropped (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwCoachTask) coach_task = fw_coach_task_new ();

  fw_test_log_signals (coach_task, "advice-changed", log);

  ask (coach_task, "2048-4x4-42");
  await_answer ();
  fw_coach_task_forget (coach_task);
  deliver ();
  g_assert_null (fw_coach_task_get_advice (coach_task));

  ask (coach_task, "2048-4x4-42");
  await_answer ();
  g_assert_finalize_object (g_steal_pointer (&coach_task));
  deliver ();
  fw_test_assert_log (log, "");
}

static void
test_other_sizes_do_not_read_the_weights (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwCoachTask) coach_task = fw_coach_task_new ();

  if (!fw_test_run_without_weights ())
    return;

  fw_test_log_signals (fw_problems_get_default (), "told", log);
  ask (coach_task, "2048-5x5-42");
  fw_test_wait_until (fw_coach_task_get_advice (coach_task) != NULL);

  fw_test_assert_log (log, "");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/coach-task/advice-lasts-until-it-is-forgotten",
               test_advice_lasts_until_it_is_forgotten);
  fw_test_add ("/coach-task/stale-advice-is-dropped", test_stale_advice_is_dropped);
  fw_test_add ("/coach-task/other-sizes-do-not-read-the-weights",
               test_other_sizes_do_not_read_the_weights);

  return g_test_run ();
}
