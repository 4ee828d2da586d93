/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whose game it is: side games, origins, finished games, and what may set a record. */

#include "fw-model-fixture.h"
#include "model/history/fw-daily.h"
#include "model/history/fw-history.h"
#include "model/history/fw-statistics.h"
#include "model/maze/fw-journey.h"

#define SEEDED "2048-4x4-42"
#define MAZE "maze-5x4-7"
#define WAY_OUT "RRDDDRUUURDDD"

/* It is lost after LRULD, with 16 points. */
#define TINY "2048-2x2-1"

static FwOrigin
get_origin (FwSession *session)
{
  return fw_game_get_record (fw_session_get_game (session))->origin;
}

static guint
count_ended (FwSession *session)
{
  g_autoptr (GArray) summaries = NULL;
  g_autoptr (GArray) all = NULL;
  const FwStatistics *first;

  fw_session_flush (session);
  summaries = fw_test_scan ();
  all = fw_statistics_collect (summaries);
  first = (const FwStatistics *) all->data;

  return all->len > 0 ? first->n_played - first->n_unfinished : 0;
}

static void
practice_from (FwSession *session,
               guint      move_count)
{
  g_autoptr (FwGame) copy = fw_game_copy (fw_session_get_game (session));

  fw_game_seek (copy, move_count);
  fw_session_practice (session, copy);
}

static void
test_finished_game_stays_whole_when_undo_runs_into_it (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" TINY);
  g_autofree char *path = NULL;
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  fw_test_press_in (session, "LRULD");
  fw_session_flush (session);
  path = fw_test_get_saved_path (session);
  before = fw_test_read (path);

  fw_session_new_game (session);
  for (guint i = 0; i < 5; i++)
    fw_session_undo (session);
  fw_test_restart (&session, "");
  fw_test_press_in (session, "U");
  fw_test_assert_shown (session, TINY, "LU");
  fw_session_new_game (session);

  g_assert_cmpuint (count_ended (session), ==, 1);
  fw_test_assert_history ("2 5");
  after = fw_test_read (path);
  g_assert_cmpstr (after, ==, before);
}

static void
test_line_that_ends_higher_becomes_the_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-3x3-1");
  FwGame *game = fw_session_get_game (session);
  guint64 lowest = G_MAXUINT64;
  guint64 highest = 0;
  g_autoptr (GArray) summaries = NULL;

  /* The same game, lost again and again by other ways. */
  for (guint i = 0; i < 12; i++)
    {
      fw_game_seek (game, i);
      fw_test_press (game, i % 2 ? "ULUL" : "DLDL");
      fw_test_play (game, G_MAXUINT);
      lowest = MIN (lowest, fw_tiles_game_get_score (FW_TILES_GAME (game)));
      highest = MAX (highest, fw_tiles_game_get_score (FW_TILES_GAME (game)));
      g_assert_cmpuint (count_ended (session), ==, 1);
    }

  summaries = fw_test_scan ();
  g_array_sort (summaries, (GCompareFunc) fw_summary_compare_results);
  g_assert_cmpuint (lowest, <, highest);
  g_assert_cmpuint (summaries->len, <=, 2);
  g_assert_cmpuint (g_array_index (summaries, FwSummary, 0).result, ==, highest);
}

static void
test_deleted_game_stays_deleted_while_it_is_on_show (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" TINY);
  g_autoptr (FwHistory) history = fw_history_new (fw_session_get_store (session));
  g_autoptr (FwHistoryItem) item = NULL;

  fw_test_press_in (session, "LRULD");
  fw_history_load (history);
  fw_test_wait_until (!fw_history_is_loading (history));
  item = g_list_model_get_item (G_LIST_MODEL (history), 0);
  g_assert_true (fw_history_delete (history, item, NULL));

  fw_session_new_game (session);
  g_assert_cmpuint (count_ended (session), ==, 0);
  fw_history_undelete (history, item);
  g_assert_cmpuint (count_ended (session), ==, 1);
}

static void
test_lower_finish_lasts_once_the_higher_is_deleted (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-3x3-1");
  g_autoptr (FwHistory) history = fw_history_new (fw_session_get_store (session));
  g_autoptr (FwHistoryItem) item = NULL;
  g_autoptr (GArray) summaries = NULL;
  FwGame *game = fw_session_get_game (session);
  guint64 higher, lower;

  fw_test_play (game, G_MAXUINT);
  higher = fw_tiles_game_get_score (FW_TILES_GAME (game));
  for (guint i = 0; (lower = fw_tiles_game_get_score (FW_TILES_GAME (game))) >= higher; i++)
    {
      higher = lower;
      fw_game_seek (game, i);
      fw_test_press (game, "DLDL");
      fw_test_play (game, G_MAXUINT);
    }

  fw_history_load (history);
  fw_test_wait_until (!fw_history_is_loading (history));
  for (guint i = 0; item == NULL || fw_history_item_get_summary (item)->result != higher; i++)
    {
      g_clear_object (&item);
      item = g_list_model_get_item (G_LIST_MODEL (history), i);
      g_assert_nonnull (item);
    }
  g_assert_true (fw_history_delete (history, item, NULL));

  fw_test_press (game, "ZZZ");
  fw_session_flush (session);
  summaries = fw_test_scan ();
  g_assert_cmpuint (summaries->len, ==, 1);
  g_assert_cmpuint (g_array_index (summaries, FwSummary, 0).result, ==, lower);
}

static void
test_finish_of_a_retry_from_the_end_lasts (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwGame) lost = fw_test_new_game (TINY, "LRULD");
  g_autofree char *n_moves = NULL;

  fw_session_practice (session, lost);
  fw_test_press_in (session, "ZZZZZ");
  fw_test_play (fw_session_get_game (session), G_MAXUINT);
  n_moves = g_strdup_printf ("%u", fw_test_get_record (session)->cursor);
  fw_test_press_in (session, "ZZ");
  fw_session_flush (session);
  fw_test_assert_history (n_moves);
}

static void
test_side_games_lead_back_to_the_players_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  g_autoptr (FwGame) other = fw_test_new_game (MAZE, "RR");

  fw_test_press_in (session, "LDR");
  fw_session_lend_to_coach (session);
  fw_test_play (fw_session_get_game (session), 30);
  practice_from (session, 10);
  fw_test_play (fw_session_get_game (session), 1);
  fw_session_practice (session, other);

  fw_test_restart (&session, "");
  g_assert_true (fw_session_shows_side_game (session));
  fw_test_assert_shown (session, MAZE, "RR");

  fw_session_restore (session);
  g_assert_false (fw_session_shows_side_game (session));
  fw_test_restart (&session, "");
  fw_test_assert_shown (session, SEEDED, "LDR");
  g_assert_cmpuint (count_ended (session), ==, 0);
  fw_test_assert_history ("11 33");
}

static void
test_new_game_from_a_side_game_is_undone_to_the_players (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LDR");
  fw_session_lend_to_coach (session);
  fw_test_play (fw_session_get_game (session), 5);
  fw_session_new_game (session);
  fw_session_undo (session);

  fw_test_assert_shown (session, SEEDED, "LDR");
  g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_PLAY);
}

static void
test_daily_game_waits_behind_any_number_of_games (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (GDateTime) day = g_date_time_new_local (2001, 2, 3, 12, 0, 0);

  fw_session_begin_daily (session, FW_KIND_TILES, day);
  fw_test_play (fw_session_get_game (session), 31);

  for (guint n_games = 1; n_games <= 3; n_games++)
    {
      for (guint i = 0; i < n_games; i++)
        {
          fw_session_new_game (session);
          fw_test_play (fw_session_get_game (session), n_games > 1 ? 25 : 0);
        }

      fw_test_restart (&session, "");
      fw_session_begin_daily (session, FW_KIND_TILES, day);
      g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_DAILY);
      g_assert_cmpuint (fw_game_get_move_count (fw_session_get_game (session)), ==, 31);
    }
}

static void
test_opened_game_is_shared_whatever_its_file_says (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwGame) tiles = fw_test_new_game (SEEDED, "LDRU");
  g_autoptr (FwGame) maze = fw_test_new_game (MAZE, "RRDDDRUUURDD");

  fw_session_open (session, tiles);
  fw_test_press_in (session, "L");
  g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_SHARED);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_SCORE), ==, FW_TEST_NO_BEST);
  fw_session_new_game (session);

  fw_session_open (session, maze);
  fw_test_press_in (session, "D");
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_TIME), ==, FW_TEST_NO_BEST);
  g_assert_cmpuint (count_ended (session), ==, 0);
  fw_test_assert_history ("5 13");
}

static void
test_given_board_is_practice_that_undo_takes_back (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" TINY);

  fw_test_press_in (session, "LR");
  fw_test_launch (session, "--board=2,2/0,0");
  g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_PRACTICE);
  g_assert_true (fw_session_shows_side_game (session));

  fw_session_undo (session);
  fw_test_assert_shown (session, TINY, "LR");
}

static void
test_maze_sets_records_only_at_its_first_attempt (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" MAZE);

  fw_maze_game_show_solution (FW_MAZE_GAME (fw_session_get_game (session)));
  fw_test_launch (session, "--code=" MAZE);
  fw_test_press_in (session, WAY_OUT);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_TIME), ==, FW_TEST_NO_BEST);

  /* Also when no game is left to tell of the attempt, and in fog. */
  fw_test_launch (session, "--code=maze-5x4-8");
  fw_maze_game_show_hint (FW_MAZE_GAME (fw_session_get_game (session)));
  fw_session_new_game (session);
  fw_session_new_game (session);
  fw_test_restart (&session, "--code=maze-5x4-8-fog");
  g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_PRACTICE);

  fw_test_launch (session, "--code=maze-5x4-9");
  fw_test_play (fw_session_get_game (session), G_MAXUINT);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_EXTRA_MOVES), ==, 0);
}

static void
test_daily_maze_that_was_shown_sets_no_record (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--game=maze --daily");
  FwSetup setup = *fw_game_get_setup (fw_session_get_game (session));

  fw_maze_game_show_solution (FW_MAZE_GAME (fw_session_get_game (session)));
  fw_session_begin (session, &setup);
  fw_test_play (fw_session_get_game (session), G_MAXUINT);
  fw_test_launch (session, "--game=maze --daily");
  fw_test_play (fw_session_get_game (session), G_MAXUINT);

  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_TIME), ==, FW_TEST_NO_BEST);
}

static void
test_later_attempt_is_a_hint_for_the_first (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" MAZE);

  fw_test_press_in (session, "RR");
  fw_test_launch (session, "--code=" MAZE);
  fw_maze_game_show_solution (FW_MAZE_GAME (fw_session_get_game (session)));
  fw_session_undo (session);
  fw_test_press_in (session, &WAY_OUT[2]);

  fw_test_assert_shown (session, MAZE, WAY_OUT);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_TIME), ==, FW_TEST_NO_BEST);
}

static void
test_undone_steps_count_also_after_a_restart (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" MAZE);

  fw_test_press_in (session, "RRDDDLLZZR");
  fw_test_press_in (session, "ZY");
  fw_test_restart (&session, "");
  fw_test_press_in (session, "UUURDDD");

  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_EXTRA_MOVES), ==, 2);
}

static void
test_practice_is_listed_once_moved_in_and_never_counted (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" TINY);

  fw_test_press_in (session, "LRZRULD");
  practice_from (session, 2);
  g_assert_cmpuint (fw_game_get_record (fw_session_get_game (session))->undos, ==, 0);
  fw_test_restart (&session, "");
  fw_session_restore (session);
  g_assert_cmpuint (count_ended (session), ==, 1);
  fw_test_assert_history ("5");

  practice_from (session, 2);
  fw_test_press_in (session, "U");
  fw_session_new_game (session);
  g_assert_cmpuint (count_ended (session), ==, 1);
  fw_test_assert_history ("3 5");
}

static void
test_games_are_stored_as_version_2 (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" TINY);
  g_autofree char *path = fw_test_get_saved_path (session);
  g_autofree char *text = NULL;

  fw_test_press_in (session, "LR");
  fw_session_flush (session);
  text = fw_test_read (path);
  g_assert_true (g_str_has_prefix (text, "fourways 2\n"));
}

static void
open_file (FwSession  *session,
           const char *code,
           const char *keys)
{
  g_autoptr (FwGame) game = fw_test_new_game (code, keys);

  fw_session_open (session, game);
}

static void
test_nothing_else_pushes_the_players_game_out (void)
{
  static const char *const others[] = {
    "--daily",
    "--game=maze --daily",
    "--code=maze-3x3-1014-branching",
    "--board=2,0,0,0/0,0,0,0/0,0,0,0/0,0,0,2",
  };
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");

  fw_test_press_in (session, "LDR");
  for (guint i = 0; i <= G_N_ELEMENTS (others); i++)
    {
      if (i < G_N_ELEMENTS (others))
        fw_test_launch (session, others[i]);
      else
        open_file (session, "2048-4x4-1", "LR"), open_file (session, "2048-4x4-2", "LR");

      fw_test_play (fw_session_get_game (session), 25);
      fw_test_restart (&session, "");
      g_assert_true (fw_session_shows_side_game (session));

      fw_session_restore (session);
      fw_test_assert_shown (session, SEEDED, "LDR");
      g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_PLAY);
      g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 0);
    }
}

static void
test_level_waits_behind_2048_and_leads_to_the_players_maze (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=" MAZE);

  fw_test_press_in (session, "RR");
  fw_session_play_level (session, 3);
  fw_test_play (fw_session_get_game (session), 2);
  fw_session_switch (session, FW_KIND_TILES);
  fw_session_switch (session, FW_KIND_MAZE);
  g_assert_cmpuint (fw_test_get_record (session)->setup.seed, ==, 4142);

  fw_session_restore (session);
  fw_test_assert_shown (session, MAZE, "RR");
  fw_test_restart (&session, "");
  fw_session_play_level (session, 3);
  g_assert_cmpuint (fw_test_get_record (session)->cursor, ==, 2);

  fw_test_play (fw_session_get_game (session), G_MAXUINT);
  g_assert_cmpuint (fw_journey_load (fw_session_get_database (session)).stars[3], ==, 3);
  fw_session_play_level (session, 3);
  g_assert_cmpuint (fw_test_get_record (session)->cursor, ==, 0);
}

static void
test_replaced_game_is_continued_as_what_it_was (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=42");
  FwId first = *fw_session_get_id (session);

  fw_test_press_in (session, "LDR");
  fw_test_launch (session, "--seed=1");
  fw_test_play (fw_session_get_game (session), 25);
  g_assert_cmpuint (count_ended (session), ==, 0);

  /* The game under way keeps its place. */
  fw_test_restart (&session, "");
  fw_session_resume (session, &first);
  fw_test_assert_shown (session, SEEDED, "LDR");
  g_assert_true (fw_session_shows_side_game (session));
  fw_test_play (fw_session_get_game (session), 60);
  g_assert_cmpuint (fw_test_get_best (session, FW_BEST_UNAIDED), ==, fw_tiles_game_get_score (FW_TILES_GAME (fw_session_get_game (session))));
  fw_session_restore (session);
  g_assert_cmpuint (fw_test_get_record (session)->cursor, ==, 25);

  /* A finished one does not. */
  fw_test_play (fw_session_get_game (session), G_MAXUINT);
  fw_session_resume (session, &first);
  g_assert_cmpuint (fw_test_get_record (session)->cursor, ==, 63);
  g_assert_false (fw_session_shows_side_game (session));
}

static void
test_finished_or_unknown_game_cannot_be_continued (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (FwSession) session = fw_test_start (problems);
  FwId lost;

  fw_test_launch (session, "--code=" TINY);
  fw_test_press_in (session, "LRULD");
  lost = *fw_session_get_id (session);
  fw_test_launch (session, "--seed=42");
  fw_session_resume (session, &lost);
  fw_session_resume (session, &(FwId){ "0123456789abcdef" });

  g_assert_cmpstr (problems->str, ==, "That game cannot be continued.\nThat game cannot be continued.\n");
  fw_test_assert_shown (session, SEEDED, "");
}

static void
test_todays_code_is_the_daily_game (void)
{
  g_autoptr (FwSession) session = NULL;

  fw_test_set_today (2027, 3, 9);
  session = fw_test_new_session ("--code=maze-20x20-20270309");
  fw_game_add_time (fw_session_get_game (session), 6000);
  fw_test_launch (session, "--game=maze --daily");
  g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_DAILY);
  g_assert_cmpuint (fw_test_get_record (session)->elapsed, ==, 6000);
  g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 0);

  fw_test_launch (session, "--seed=20270309");
  fw_test_play (fw_session_get_game (session), 3);
  fw_game_count_hint (fw_session_get_game (session));
  fw_test_restart (&session, "--daily");
  g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_DAILY);
  g_assert_cmpuint (fw_test_get_record (session)->cursor, ==, 3);
  g_assert_cmpuint (fw_test_get_record (session)->hints, ==, 1);
}

static void
test_daily_result_outlasts_a_second_try_and_its_game (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--daily");
  g_autoptr (GArray) days = NULL;
  g_autofree char *path = fw_test_get_saved_path (session);
  guint64          score;

  fw_test_play (fw_session_get_game (session), G_MAXUINT);
  score = fw_tiles_game_get_score (FW_TILES_GAME (fw_session_get_game (session)));
  fw_test_launch (session, "--daily");
  g_assert_cmpint (get_origin (session), ==, FW_ORIGIN_PRACTICE);
  fw_test_press_in (session, "DLDLDL");
  fw_test_play (fw_session_get_game (session), G_MAXUINT);
  fw_session_flush (session);
  fw_test_remove (path);
  fw_test_restart (&session, "");
  fw_store_flush_and_scan (fw_session_get_store (session));

  days = fw_daily_list (fw_session_get_database (session), FW_KIND_TILES);
  g_assert_cmpuint (days->len, ==, 1);
  g_assert_cmpuint (g_array_index (days, FwSummary, 0).result, ==, score);
  g_assert_cmpint (g_array_index (days, FwSummary, 0).origin, ==, FW_ORIGIN_DAILY);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/session-requests/finished-game-stays-whole-when-undo-runs-into-it",
               test_finished_game_stays_whole_when_undo_runs_into_it);
  fw_test_add ("/session-requests/line-that-ends-higher-becomes-the-game",
               test_line_that_ends_higher_becomes_the_game);
  fw_test_add ("/session-requests/deleted-game-stays-deleted-while-it-is-on-show",
               test_deleted_game_stays_deleted_while_it_is_on_show);
  fw_test_add ("/session-requests/lower-finish-lasts-once-the-higher-is-deleted",
               test_lower_finish_lasts_once_the_higher_is_deleted);
  fw_test_add ("/session-requests/finish-of-a-retry-from-the-end-lasts",
               test_finish_of_a_retry_from_the_end_lasts);
  fw_test_add ("/session-requests/side-games-lead-back-to-the-players-game",
               test_side_games_lead_back_to_the_players_game);
  fw_test_add ("/session-requests/new-game-from-a-side-game-is-undone-to-the-players",
               test_new_game_from_a_side_game_is_undone_to_the_players);
  fw_test_add ("/session-requests/daily-game-waits-behind-any-number-of-games",
               test_daily_game_waits_behind_any_number_of_games);
  fw_test_add ("/session-requests/opened-game-is-shared-whatever-its-file-says",
               test_opened_game_is_shared_whatever_its_file_says);
  fw_test_add ("/session-requests/given-board-is-practice-that-undo-takes-back",
               test_given_board_is_practice_that_undo_takes_back);
  fw_test_add ("/session-requests/maze-sets-records-only-at-its-first-attempt",
               test_maze_sets_records_only_at_its_first_attempt);
  fw_test_add ("/session-requests/daily-maze-that-was-shown-sets-no-record",
               test_daily_maze_that_was_shown_sets_no_record);
  fw_test_add ("/session-requests/later-attempt-is-a-hint-for-the-first",
               test_later_attempt_is_a_hint_for_the_first);
  fw_test_add ("/session-requests/undone-steps-count-also-after-a-restart",
               test_undone_steps_count_also_after_a_restart);
  fw_test_add ("/session-requests/practice-is-listed-once-moved-in-and-never-counted",
               test_practice_is_listed_once_moved_in_and_never_counted);
  fw_test_add ("/session-requests/games-are-stored-as-version-2", test_games_are_stored_as_version_2);
  fw_test_add ("/session-requests/nothing-else-pushes-the-players-game-out",
               test_nothing_else_pushes_the_players_game_out);
  fw_test_add ("/session-requests/level-waits-behind-2048-and-leads-to-the-players-maze",
               test_level_waits_behind_2048_and_leads_to_the_players_maze);
  fw_test_add ("/session-requests/replaced-game-is-continued-as-what-it-was",
               test_replaced_game_is_continued_as_what_it_was);
  fw_test_add ("/session-requests/finished-or-unknown-game-cannot-be-continued",
               test_finished_or_unknown_game_cannot_be_continued);
  fw_test_add ("/session-requests/todays-code-is-the-daily-game", test_todays_code_is_the_daily_game);
  fw_test_add ("/session-requests/daily-result-outlasts-a-second-try-and-its-game",
               test_daily_result_outlasts_a_second_try_and_its_game);

  return g_test_run ();
}
