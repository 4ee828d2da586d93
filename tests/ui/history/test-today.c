/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Today: its place among the others, the streak and the calendar. */

#include "fw-model-fixture.h"
#include "fw-test-player.h"
#include "model/fw-today.h"
#include "model/game/fw-maze-game.h"
#include "model/history/fw-day.h"
#include "model/learn/fw-puzzle-progress.h"
#include "ui/widgets/fw-labels.h"

static FwSession *
get_session (void)
{
  return fw_player_get_window ()->session;
}

static void
solve_puzzle (guint days_ago)
{
  fw_puzzle_progress_finish_daily (fw_session_get_database (get_session ()),
                                   fw_today_get_number () - days_ago);
}

static void
assert_is_place (gboolean is_place)
{
  g_assert_cmpint (gtk_widget_get_mapped (fw_player_get_window ()->switcher), ==, is_place);
  g_assert_cmpint (gtk_widget_get_mapped (fw_player_get_window ()->back_button), ==, !is_place);
}

static void
test_places_have_the_switcher_and_pages_have_back (void)
{
  static const char *const ways[][3] = {
    { "Maze", "Journey", "^First Steps$" },
    { "Today", "Statistics", "^No Statistics Yet$" },
    { "Today", "Past Games", "^No Games Yet$" },
    { "Today", "Daily Puzzle: Play", "^Show Answer$" },
    { "Learn", "Puzzles", "^Show Answer$" },
  };

  fw_player_launch ("");

  for (guint i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      fw_player_click (ways[i][0]);
      assert_is_place (TRUE);
      fw_player_click (ways[i][1]);
      fw_player_wait_for_text (ways[i][2]);
      assert_is_place (FALSE);
      fw_player_click ("Back");
      assert_is_place (TRUE);
      g_assert_true (
          gtk_toggle_button_get_active (fw_player_find (GTK_TYPE_TOGGLE_BUTTON, ways[i][0])));
    }

  g_assert_true (fw_player_is_enabled ("analyse"));
}

static void
test_direction_keys_go_from_card_to_card (void)
{
  GtkWindow *window;

  fw_player_launch ("");
  window = GTK_WINDOW (fw_player_get_window ());
  fw_player_activate ("today", NULL);
  fw_test_window_wait_for_frame (window);

  fw_player_play ("DD");
  g_assert_true (gtk_window_get_focus (window) == fw_player_find (GTK_TYPE_BUTTON, "Daily Maze: Play"));
  fw_player_play ("U");
  g_assert_true (gtk_window_get_focus (window) == fw_player_find (GTK_TYPE_BUTTON, "Daily 2048: Play"));
}

static void
test_streak_survives_a_missed_day (void)
{
  fw_player_launch ("");
  solve_puzzle (3);
  solve_puzzle (2);
  fw_player_click ("Today");
  fw_player_wait_for_text ("^2 days in a row$");

  fw_player_click ("Daily 2048: Play");
  fw_player_play ("LDRU");
  fw_player_click ("Today");
  fw_player_wait_for_text ("^3 days in a row$");
}

static void
test_streak_goes_on_when_the_date_changes_under_the_window (void)
{
  guint first_day;

  first_day = fw_today_get_number ();
  fw_player_launch ("--daily");
  fw_player_play ("LDRU");

  fw_test_pass_days (1);
  g_assert_cmpuint (fw_today_get_number (), ==, first_day + 1);
  fw_player_click ("Today");
  fw_player_wait_for_text ("^1 day in a row$");
  fw_player_click ("Daily 2048: Play");
  fw_player_play ("LDRU");
  fw_player_click ("Today");
  fw_player_wait_for_text ("^2 days in a row$");
}

/* Makes every timer that is due within a minute fire now. */
static void
let_a_minute_pass (void)
{
  guint  last = g_idle_add_once (g_free, NULL);
  gint64 limit = g_get_monotonic_time () + G_TIME_SPAN_MINUTE;

  for (guint id = 1; id < last; id++)
    {
      GSource *source = g_main_context_find_source_by_id (NULL, id);

      if (source != NULL && g_source_get_ready_time (source) > 0 && g_source_get_ready_time (source) < limit)
        g_source_set_ready_time (source, 0);
    }
}

static void
test_open_page_turns_to_the_new_day (void)
{
  fw_player_launch ("--daily");
  fw_player_play ("LDRU");
  fw_player_click ("Today");
  fw_player_find (GTK_TYPE_BUTTON, "Daily 2048: Continue");

  fw_test_pass_days (1);
  let_a_minute_pass ();
  fw_player_find (GTK_TYPE_BUTTON, "Daily 2048: Play");
  g_assert_true (fw_player_shows ("^1 day in a row$"));
}

static void
choose_yesterday (void)
{
  g_autoptr (GDateTime) today = fw_day_get_date (fw_today_get_number ());
  g_autoptr (GDateTime) yesterday = g_date_time_add_days (today, -1);
  g_autofree char *name = fw_labels_day (yesterday);

  fw_player_click ("Today");
  if (g_date_time_get_day_of_month (today) == 1)
    fw_player_click ("Previous Month");
  gtk_toggle_button_set_active (fw_player_find (GTK_TYPE_TOGGLE_BUTTON, name), TRUE);
}

static void
test_earlier_day_is_played_without_counting (void)
{
  guint n_moves;

  fw_player_launch ("");
  choose_yesterday ();
  fw_player_click ("Daily 2048: Play");
  fw_player_play ("LDRU");
  n_moves = fw_game_get_move_count (fw_session_get_game (get_session ()));
  fw_player_find (GTK_TYPE_BUTTON, "Today’s Game");

  /* A narrow bar would cut the words of both buttons short. */
  gtk_window_set_default_size (GTK_WINDOW (fw_player_get_window ()), 360, 700);
  fw_player_wait_until (!fw_player_shows ("^Today’s Game$"));

  fw_player_click ("Back to My Game");
  choose_yesterday ();
  g_assert_true (fw_player_shows ("^Begin a streak$"));
  fw_player_click ("Daily 2048: Continue");
  fw_player_wait_until (fw_game_get_move_count (fw_session_get_game (get_session ())) == n_moves);
}

static void
test_finished_day_loses_its_mark_and_is_celebrated (void)
{
  FwDirection best;

  fw_player_launch ("--daily");
  solve_puzzle (0);
  fw_attempt_progress_note (fw_session_get_database (get_session ()), FW_DAILY_ENDGAME,
                            &(FwAttemptResult){ .seed = fw_today_get_number (), .is_over = TRUE }, "",
                            &(FwBoard){ { 4, 4 } });
  while (!fw_game_is_over (fw_session_get_game (get_session ())))
    fw_player_play ("LDRU");

  fw_player_click ("Today");
  fw_player_click ("Daily Maze: Play");
  g_assert_true (gtk_widget_get_visible (fw_player_get_window ()->today_mark));
  while (fw_maze_game_find_best_move (FW_MAZE_GAME (fw_session_get_game (get_session ())), &best))
    fw_player_activate ("move", fw_direction_to_string (best));

  fw_player_wait_for_text ("^All done for today!$");
  g_assert_false (gtk_widget_get_visible (fw_player_get_window ()->today_mark));
  g_assert_nonnull (fw_player_get_window ()->confetti);
}

int
main (int    argc,
      char **argv)
{
  fw_player_init (&argc, &argv);

  fw_player_add_test ("/today/places-have-the-switcher-and-pages-have-back",
                      test_places_have_the_switcher_and_pages_have_back);
  fw_player_add_test ("/today/direction-keys-go-from-card-to-card",
                      test_direction_keys_go_from_card_to_card);
  fw_player_add_test ("/today/streak-survives-a-missed-day",
                      test_streak_survives_a_missed_day);
  fw_player_add_test ("/today/streak-goes-on-when-the-date-changes-under-the-window",
                      test_streak_goes_on_when_the_date_changes_under_the_window);
  fw_player_add_test ("/today/open-page-turns-to-the-new-day", test_open_page_turns_to_the_new_day);
  fw_player_add_test ("/today/earlier-day-is-played-without-counting",
                      test_earlier_day_is_played_without_counting);
  fw_player_add_test ("/today/finished-day-loses-its-mark-and-is-celebrated",
                      test_finished_day_loses_its_mark_and_is_celebrated);

  return g_test_run ();
}
