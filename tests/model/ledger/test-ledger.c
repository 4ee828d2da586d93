/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random steps of every kind, against a plain ledger of what the player did. After each step no
 * game and nothing earned is gone, the right game is on show, and the records are the ledger's.
 *
 * fw-player.c has what is done in a window, and this file what happens around it: saves, a full
 * disk, restarts, kills, a second window and Past Games.
 *
 * LEDGER_STEPS is the length of the run. Each thousand steps are a test, with a new data folder and
 * the next seed from LEDGER_SEED on, so that a failure is quick to repeat. --verbose names the
 * steps. */

#include <glib/gstdio.h>

#include "fw-player.h"
#include "model/history/fw-history.h"

#define STEPS_A_TEST 1000

/* The player deletes games as the history grows past this, which keeps a step quick. */
#define FULL_HISTORY 12

static guint next_seed;
static guint n_steps_left;

static FwStore *
get_store (FwLedger *ledger)
{
  return fw_session_get_store (ledger->window->session);
}

static void
try_to_save (FwLedger *ledger)
{
  fw_ledger_begin_save (ledger);
  fw_store_flush (get_store (ledger));
  if (fw_store_get_error (get_store (ledger)) == NULL)
    fw_ledger_end_save (ledger);
}

static void
make_room_and_save (FwLedger *ledger)
{
  fw_test_limit_files (0);
  fw_store_flush (get_store (ledger));
  fw_ledger_end_save (ledger);
}

/* It has room for no game, for some, for all of them but not the database, or for a part of that. */
static void
fill_disk (FwLedger *ledger)
{
  g_autofree char *log = fw_test_get_path ("fourways/player.db-wal");
  GStatBuf         info = { 0 };

  if (fw_player_pick (3) == 0 && g_stat (log, &info) == 0)
    fw_test_limit_files (info.st_size + 1 + fw_player_pick (60000));
  else
    fw_test_limit_files (1 + fw_player_pick (500));
}

static void
act_and_save (FwLedger *ledger)
{
  fw_player_act (ledger);
  try_to_save (ledger);
}

/* With a full disk the first save may work and the second fail, unknown to the ledger. */
static void
act_while_saving (FwLedger *ledger)
{
  fw_store_save_async (get_store (ledger), NULL, NULL, NULL);
  fw_player_act (ledger);
  fw_ledger_check_games (ledger);
  fw_store_flush (get_store (ledger));
  make_room_and_save (ledger);

  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
problem_cb (FwProblems *problems,
            const char *text)
{
  g_error ("The player was told: %s", text);
}

static void
open_window (FwLedger  *ledger,
             GSettings *settings)
{
  ledger->window->session = fw_session_new (settings);
  fw_test_launch (ledger->window->session, "");
}

static void
close_window (FwLedgerWindow *window)
{
  if (window->session != NULL)
    g_assert_finalize_object (window->session);

  window->session = NULL;
  window->id = (FwId){ 0 };
}

static void
start (FwLedger  *ledger,
       GSettings *settings)
{
  open_window (ledger, settings);
  fw_ledger_launch (ledger);
  fw_store_flush_and_scan (get_store (ledger));
  fw_ledger_end_save (ledger);
}

/* On a full disk the window would ask, and this player makes room. The data folder may move to a
 * home without the settings. */
static void
restart (FwLedger *ledger)
{
  g_autoptr (GSettings) settings =
      fw_player_pick (2) ? g_object_ref (fw_session_get_settings (ledger->window->session))
                         : fw_test_new_settings ();

  fw_test_limit_files (0);
  close_window (ledger->window);
  start (ledger, settings);
}

/* The last save lands in whole, in part or not at all, and nothing after it. The settings are lost,
 * since the session that is dropped here would write them. */
static void
kill_and_start (FwLedger *ledger)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  FwLedgerProgress most;

  fw_player_act (ledger);
  fill_disk (ledger);
  try_to_save (ledger);

  fw_test_limit_files (1);
  close_window (ledger->window);
  close_window (ledger->other);
  fw_test_limit_files (0);

  most = fw_ledger_kill (ledger);
  open_window (ledger, settings);
  fw_store_flush_and_scan (get_store (ledger));
  fw_ledger_progress_recover (&ledger->progress, &most, ledger->window->session);
  fw_ledger_launch (ledger);
  fw_ledger_end_save (ledger);
}

static void
swap_windows (FwLedger *ledger)
{
  FwLedgerWindow *window = ledger->window;

  ledger->window = ledger->other;
  ledger->other = window;
}

static void
go_to_other_window (FwLedger *ledger)
{
  make_room_and_save (ledger);
  fw_session_note_absence (ledger->window->session);
  swap_windows (ledger);

  if (ledger->window->session == NULL)
    start (ledger, fw_session_get_settings (ledger->other->session));
  else
    fw_player_look (ledger);
}

/* Each window earns something before either has saved, or knows what the other has done. */
static void
use_both_windows (FwLedger *ledger)
{
  gboolean can_move;

  if (ledger->other->session == NULL)
    return;

  make_room_and_save (ledger);
  fw_store_catch_up (fw_session_get_store (ledger->other->session));
  can_move = !ledger->window->is_behind && !ledger->other->is_behind &&
             fw_id_equal (&ledger->places.shown, &ledger->window->id) &&
             fw_game_get_setup (ledger->window->game)->seed !=
                 fw_game_get_setup (ledger->other->game)->seed;

  for (guint i = 0; i < 2; i++)
    {
      fw_player_learn (ledger, i);
      if (can_move)
        {
          fw_player_look (ledger);
          fw_player_move (ledger);
        }

      swap_windows (ledger);
    }

  fw_store_flush (get_store (ledger));
  swap_windows (ledger);
  make_room_and_save (ledger);
  fw_player_look (ledger);
}

static gboolean
is_in_play (FwLedgerWindow *window,
            const FwId     *id)
{
  return fw_id_equal (&window->id, id) && !fw_game_is_over (window->game);
}

/* It may be brought back at once, or after its file has gone. */
static void
delete_game (FwLedger      *ledger,
             FwHistory     *history,
             FwHistoryItem *item)
{
  FwLedgerLine *line = fw_ledger_find (ledger, &fw_history_item_get_summary (item)->id);

  if (line == NULL || is_in_play (ledger->window, &line->id) || is_in_play (ledger->other, &line->id))
    return;

  g_assert_true (fw_history_delete (history, item, NULL));
  line->is_deleted = fw_player_pick (6) > 0;
  if (line->is_deleted)
    return;

  if (fw_player_pick (2))
    fw_store_flush (get_store (ledger));

  /* Writing a finish drops those that it has beaten: the ledger must see that now. */
  fw_history_undelete (history, item);
  make_room_and_save (ledger);
}

static void
visit_past_games (FwLedger *ledger)
{
  g_autoptr (FwHistory) history = fw_history_new (get_store (ledger));
  GListModel *list = G_LIST_MODEL (history);

  make_room_and_save (ledger);
  fw_history_load (history);
  fw_test_wait_until (!fw_history_is_loading (history));
  fw_ledger_check_history (ledger, fw_history_get_summaries (history));

  for (guint n = g_list_model_get_n_items (list); n > fw_player_pick (2 * FULL_HISTORY); n--)
    {
      g_autoptr (FwHistoryItem) item =
          g_list_model_get_item (list, fw_player_pick (g_list_model_get_n_items (list)));

      delete_game (ledger, history, item);
    }

  make_room_and_save (ledger);
}

static void
test_session_agrees_with_what_the_player_did (void)
{
  static const FwPlayerStep steps[] = {
    { "act and save", 110, act_and_save },
    { "act", 50, fw_player_act },
    { "act while saving", 14, act_while_saving },
    { "fill the disk", 5, fill_disk },
    { "restart", 3, restart },
    { "kill", 3, kill_and_start },
    { "other window", 6, go_to_other_window },
    { "both windows", 3, use_both_windows },
    { "past games", 6, visit_past_games },
  };
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  FwLedger *ledger = fw_ledger_new ();

  fw_player_set_seed (next_seed++);
  fw_player_set_date (ledger);
  start (ledger, settings);

  for (guint i = 0; i < STEPS_A_TEST && n_steps_left > 0; i++, n_steps_left--)
    {
      fw_player_take_step (ledger, steps, G_N_ELEMENTS (steps));
      fw_ledger_check_games (ledger);
      fw_ledger_progress_check (&ledger->progress, ledger->window->session, ledger->today);
    }

  make_room_and_save (ledger);
  close_window (ledger->window);
  close_window (ledger->other);
  fw_ledger_free (ledger);
}

static void
drop_message (const char    *domain,
              GLogLevelFlags level,
              const char    *message,
              gpointer       data)
{
}

static guint
read_number (const char *variable,
             guint       fallback)
{
  const char *text = g_getenv (variable);

  return text != NULL ? g_ascii_strtoull (text, NULL, 10) : fallback;
}

int
main (int    argc,
      char **argv)
{
  g_setenv ("TZ", "UTC", TRUE);
  fw_test_init (&argc, &argv);

  if (!g_test_verbose ())
    g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, drop_message, NULL);

  g_signal_connect (fw_problems_get_default (), "told", G_CALLBACK (problem_cb), NULL);
  next_seed = read_number ("LEDGER_SEED", 1);
  n_steps_left = read_number ("LEDGER_STEPS", 3000);

  for (guint i = 0; i * STEPS_A_TEST < n_steps_left; i++)
    {
      g_autofree char *path = g_strdup_printf ("/ledger/seed-%u", next_seed + i);

      fw_test_add (path, test_session_agrees_with_what_the_player_did);
    }

  return g_test_run ();
}
