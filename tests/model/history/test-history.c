/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "fw-model-fixture.h"
#include "model/history/fw-history.h"

static void
store (const char *code,
       const char *keys,
       guint64     date)
{
  g_autoptr (FwGame) game = fw_test_new_game (code, keys);

  fw_test_store (fw_game_get_record (game), date);
}

static void
store_maze (const char *keys,
            guint       milliseconds,
            guint64     date)
{
  g_autoptr (FwGame) game = fw_test_new_game ("maze-5x4-7", "");

  fw_game_set_paused (game, FALSE);
  fw_test_pass_time (milliseconds);
  fw_test_press (game, keys);
  fw_test_store (fw_game_get_record (game), date);
}

static void
load (FwHistory *history)
{
  fw_history_load (history);
  fw_test_wait_until (!fw_history_is_loading (history));
}

static FwHistory *
new_empty_history (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();

  return fw_history_new (store);
}

/* Each game is known by its date. */
static FwHistory *
new_history (void)
{
  FwHistory *history = new_empty_history ();

  store ("2048-4x4-42", "LDRUL", 1);
  store ("2048-4x4-42", "LDRZ", 2);
  store ("2048-2x2-1", "LRUL", 3);
  store_maze ("RRDDDRUUURDDD", 5000, 4);
  store_maze ("RR", 1000, 5);
  store_maze ("RRDDDRUUURDDD", 9000, 6);
  store ("2048-4x4-42", "", 7);
  load (history);

  return history;
}

static void
assert_dates (FwHistory  *history,
              const char *expected)
{
  g_autoptr (GString) dates = g_string_new (NULL);
  FwHistoryItem *item;

  for (guint i = 0; (item = g_list_model_get_item (G_LIST_MODEL (history), i)) != NULL; i++)
    {
      g_string_append_printf (dates, "%u", (guint) fw_history_item_get_summary (item)->date);
      g_object_unref (item);
    }

  g_assert_cmpstr (dates->str, ==, expected);
}

static void
items_changed_cb (GListModel *model,
                  guint       position,
                  guint       removed,
                  guint       added,
                  GString    *log)
{
  g_string_append_printf (log, "@%u-%u+%u", position, removed, added);
}

static void
test_query_sorts_and_filters (void)
{
  static const struct
  {
    FwHistoryQuery query;
    const char    *dates;
  } cases[] = {
    { { 0 }, "654321" },
    { { .has_kind = TRUE, .kind = FW_KIND_TILES }, "321" },
    { { .size = { 4, 4 } }, "21" },
    { { .size = { 4, 5 } }, "" },
    { { .unaided = TRUE }, "65431" },
    { { .size = { 4, 4 }, .by_result = TRUE }, "12" },
    { { .has_kind = TRUE, .kind = FW_KIND_MAZE, .by_result = TRUE }, "465" },
  };
  g_autoptr (FwHistory) history = new_history ();

  g_assert_true (g_list_model_get_item_type (G_LIST_MODEL (history)) == FW_TYPE_HISTORY_ITEM);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      fw_history_set_query (history, &cases[i].query);
      assert_dates (history, cases[i].dates);
      g_assert_cmpuint (fw_history_get_summaries (history)->len, ==, 6);
    }
}

static void
test_delete_can_be_undone_and_touches_one_row (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwHistory) history = new_history ();
  g_autoptr (FwHistoryItem) item = g_list_model_get_item (G_LIST_MODEL (history), 2);
  g_autoptr (FwHistoryItem) last = g_list_model_get_item (G_LIST_MODEL (history), 5);
  g_autoptr (FwHistoryItem) still_last = NULL;

  g_signal_connect (history, "items-changed", G_CALLBACK (items_changed_cb), log);
  fw_test_log_signals (history, "changed", log);

  g_assert_true (fw_history_delete (history, item, NULL));
  fw_test_assert_log (log, "@2-1+0 changed");
  load (history);
  fw_test_assert_log (log, "changed changed");
  assert_dates (history, "65321");

  fw_history_undelete (history, item);
  fw_test_wait_until (!fw_history_is_loading (history));
  fw_test_assert_log (log, "changed@2-0+1 changed changed");
  assert_dates (history, "654321");

  still_last = g_list_model_get_item (G_LIST_MODEL (history), 5);
  g_assert_true (still_last == last);
}

static void
test_delete_holds_against_a_load_under_way (void)
{
  g_autoptr (FwHistory) history = new_history ();
  g_autoptr (FwHistoryItem) item = g_list_model_get_item (G_LIST_MODEL (history), 0);

  fw_history_load (history);
  while (!g_main_context_pending (NULL))
    g_thread_yield ();
  g_assert_true (fw_history_delete (history, item, NULL));
  fw_test_wait_until (!fw_history_is_loading (history));

  assert_dates (history, "54321");
}

static void
test_failed_delete_and_undelete_are_tried_again (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("");
  g_autoptr (FwHistory) history = fw_history_new (fw_session_get_store (session));
  g_autoptr (FwHistoryItem) first = NULL;
  g_autoptr (FwHistoryItem) second = NULL;

  store ("2048-4x4-42", "L", 1);
  store ("2048-4x4-42", "LD", 2);
  load (history);
  first = g_list_model_get_item (G_LIST_MODEL (history), 1);
  second = g_list_model_get_item (G_LIST_MODEL (history), 0);
  g_assert_true (fw_history_delete (history, first, NULL));
  fw_session_flush (session);

  fw_test_set_read_only ("fourways/games", TRUE);
  g_assert_true (fw_history_delete (history, second, NULL));
  fw_history_undelete (history, first);
  fw_session_flush (session);
  fw_test_assert_contains (fw_session_get_save_error (session), "Permission denied");
  assert_dates (history, "1");

  fw_test_set_read_only ("fourways/games", FALSE);
  fw_session_flush (session);
  fw_test_assert_history ("1");
}

static void
test_deleted_game_is_not_saved_again (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-2x2-1");
  g_autoptr (FwHistory) history = fw_history_new (fw_session_get_store (session));
  g_autoptr (FwHistoryItem) item = NULL;

  fw_test_press (fw_session_get_game (session), "LRULD");
  fw_session_flush (session);
  load (history);
  item = g_list_model_get_item (G_LIST_MODEL (history), 0);
  g_assert_true (fw_history_delete (history, item, NULL));

  for (guint i = 0; i < 2; i++)
    {
      fw_session_new_game (session);
      fw_test_play (fw_session_get_game (session), 1);
    }

  fw_session_flush (session);
  fw_test_assert_history ("1");
}

static void
test_deleting_the_previous_game_turns_undo_off (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--code=2048-2x2-1");
  g_autoptr (FwHistory) history = fw_history_new (fw_session_get_store (session));
  g_autoptr (GSimpleAction) undo = g_simple_action_new ("undo", NULL);
  g_autoptr (FwHistoryItem) item = NULL;

  g_object_bind_property (session, "can-undo", undo, "enabled", G_BINDING_SYNC_CREATE);
  fw_test_press (fw_session_get_game (session), "LRULD");
  fw_session_new_game (session);
  load (history);
  g_assert_true (g_action_get_enabled (G_ACTION (undo)));

  item = g_list_model_get_item (G_LIST_MODEL (history), 0);
  g_assert_true (fw_history_delete (history, item, NULL));
  g_assert_false (g_action_get_enabled (G_ACTION (undo)));
}

static void
test_unreadable_files_are_counted_and_left (void)
{
  g_autoptr (FwHistory) history = NULL;

  fw_test_write ("fourways/games/0123456789abcdef.fourways", "fourways 99\n");
  history = new_history ();

  assert_dates (history, "654321");
  g_assert_cmpuint (fw_history_get_n_unreadable (history), ==, 1);
  g_assert_cmpuint (fw_test_count_files ("fourways/games"), ==, 8);
}

static void
test_index_is_listed_before_the_files_are_looked_at (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwHistory) history = new_history ();

  store ("2048-4x4-42", "L", 8);
  fw_test_log_signals (history, "changed", log);
  fw_history_load (history);
  fw_test_wait_until (log->len > 0);
  assert_dates (history, "654321");
  g_assert_true (fw_history_is_loading (history));

  fw_test_wait_until (!fw_history_is_loading (history));
  assert_dates (history, "8654321");
}

static void
test_history_may_be_dropped_while_it_loads (void)
{
  FwHistory *history = new_empty_history ();

  fw_history_load (history);
  g_assert_finalize_object (history);

  /* The scan's answer still arrives, and must find nothing to touch. */
  fw_test_wait_until (g_main_context_pending (NULL));
  g_assert_true (g_main_context_iteration (NULL, FALSE));
}

static void
log_length (GString    *log,
            GListModel *history)
{
  g_string_append_printf (log, "%u ", g_list_model_get_n_items (history));
}

static void
test_long_history_lists_its_newest_games_first (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwHistory) history = NULL;

  for (guint date = 1; date <= 1100; date++)
    store ("2048-2x2-1", "LR", date);

  history = new_empty_history ();
  g_signal_connect_swapped (history, "changed", G_CALLBACK (log_length), log);
  fw_history_load_newest (history);
  fw_test_wait_until (log->len > 0);
  g_assert_true (fw_history_is_loading (history));

  load (history);
  g_assert_true (g_str_has_prefix (log->str, "1001 1100 "));
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/history/query-sorts-and-filters", test_query_sorts_and_filters);
  fw_test_add ("/history/delete-can-be-undone-and-touches-one-row",
               test_delete_can_be_undone_and_touches_one_row);
  fw_test_add ("/history/delete-holds-against-a-load-under-way",
               test_delete_holds_against_a_load_under_way);
  fw_test_add ("/history/failed-delete-and-undelete-are-tried-again",
               test_failed_delete_and_undelete_are_tried_again);
  fw_test_add ("/history/deleted-game-is-not-saved-again", test_deleted_game_is_not_saved_again);
  fw_test_add ("/history/deleting-the-previous-game-turns-undo-off",
               test_deleting_the_previous_game_turns_undo_off);
  fw_test_add ("/history/unreadable-files-are-counted-and-left",
               test_unreadable_files_are_counted_and_left);
  fw_test_add ("/history/index-is-listed-before-the-files-are-looked-at",
               test_index_is_listed_before_the_files_are_looked_at);
  fw_test_add ("/history/history-may-be-dropped-while-it-loads",
               test_history_may_be_dropped_while_it_loads);
  fw_test_add ("/history/long-history-lists-its-newest-games-first",
               test_long_history_lists_its_newest_games_first);

  return g_test_run ();
}
