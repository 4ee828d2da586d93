/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random steps of every kind on a session, against a plain ledger of what the player did. After each
 * step, no game has vanished or shrunk, the way back leads to the player's own game, and the records
 * and statistics are those of their own fresh play. LEDGER_STEPS and LEDGER_SEED choose the run. */

#include "fw-ledger.h"
#include "fw-model-fixture.h"
#include "model/history/fw-history.h"
#include "model/store/fw-game-file.h"

/* The player deletes more often as the history nears this, which keeps a long run quick. */
#define FULL_HISTORY 12

static FwSession *session;
static FwLedger  *ledger;
static GRand     *chance;
static guint64    next_seed;
static int        day;
static gboolean   disk_is_full;

static guint
below (guint limit)
{
  return g_rand_int_range (chance, 0, limit);
}

static FwGame *
get_game (void)
{
  return fw_session_get_game (session);
}

static FwSize
pick_size (FwKind kind)
{
  return kind == FW_KIND_TILES ? (FwSize){ 2, 2 + below (2) } : (FwSize){ 3, 3 + below (2) };
}

static FwSetup
pick_setup (void)
{
  FwSetup setup = fw_setup_default (below (3) == 0 ? FW_KIND_MAZE : FW_KIND_TILES, ++next_seed);

  setup.rules.size = pick_size (setup.rules.kind);

  return setup;
}

static void
move (void)
{
  for (guint n = below (20) == 0 ? 200 : 1 + below (4); n > 0; n--)
    {
      FwDirection direction = below (FW_N_DIRECTIONS);

      if (fw_game_move (get_game (), direction, FW_PRESS_STEP))
        fw_ledger_move (ledger, direction);
    }
}

static void
undo (void)
{
  for (guint n = 1 + below (5); n > 0; n--)
    {
      fw_session_undo (session);
      if (!fw_ledger_step_cursor (ledger, -1))
        fw_ledger_meet (ledger, FW_ORIGIN_PLAY);
    }
}

static void
redo (void)
{
  g_assert_cmpint (fw_game_redo (get_game ()), ==, fw_ledger_step_cursor (ledger, 1));
}

static void
hint (void)
{
  if (fw_game_get_status (get_game ()) & FW_STATUS_OVER)
    return;

  fw_game_count_hint (get_game ());
  fw_ledger_hint (ledger);
}

static void
new_game (void)
{
  fw_session_new_game (session);
  fw_ledger_begin (ledger, FW_ORIGIN_PLAY, NULL, FALSE);
}

static void
daily_game (void)
{
  g_autoptr (GDateTime) first = g_date_time_new_utc (2001, 1, 1, 12, 0, 0);
  g_autoptr (GDateTime) today = g_date_time_add_days (first, day += below (8) == 0);
  FwKind  kind = below (4) == 0 ? FW_KIND_MAZE : FW_KIND_TILES;
  FwSetup setup = fw_setup_daily (kind, today);

  fw_session_begin_daily (session, kind, today);
  fw_ledger_daily (ledger, &setup);
}

static void
enter_code (void)
{
  FwSetup setup = FW_IS_MAZE_GAME (get_game ()) && below (2) ? *fw_game_get_setup (get_game ())
                                                             : pick_setup ();

  fw_session_begin (session, &setup);
  fw_ledger_begin (ledger,
                   fw_ledger_has_attempt (ledger, &setup) ? FW_ORIGIN_PRACTICE : FW_ORIGIN_PLAY,
                   NULL, FALSE);
}

static FwGame *
play_friends_game (void)
{
  FwSetup setup = pick_setup ();
  FwGame *game = fw_game_new (&setup);

  fw_test_play (game, below (30));

  return game;
}

static void
open_file (void)
{
  g_autoptr (FwGame) game = play_friends_game ();

  fw_session_open (session, game);
  fw_ledger_begin (ledger, FW_ORIGIN_SHARED, fw_game_get_record (game), FALSE);
}

static void
autoplay (void)
{
  g_autoptr (FwGame) game = g_object_ref (get_game ());

  if (!FW_IS_TILES_GAME (game) || fw_game_get_status (game) & FW_STATUS_OVER)
    return;

  fw_session_lend_to_coach (session);
  if (get_game () != game)
    fw_ledger_begin (ledger, FW_ORIGIN_AUTOPLAY, fw_game_get_record (game), TRUE);

  fw_session_set_coach_playing (session, TRUE);
  move ();
  fw_session_set_coach_playing (session, FALSE);
}

static void
retry (void)
{
  g_autoptr (FwGame) game = below (3) == 0 ? play_friends_game () : fw_game_copy (get_game ());

  fw_game_seek (game, below (fw_game_get_move_count (game) + 1));
  fw_session_practice (session, game);
  fw_ledger_begin (ledger, FW_ORIGIN_PRACTICE, fw_game_get_record (game), TRUE);
}

static void
go_back (void)
{
  if (!fw_session_shows_side_game (session))
    return;

  g_assert_true (fw_session_can_restore (session));
  fw_session_restore (session);
  fw_ledger_return (ledger);
}

static void
change_size (void)
{
  if (below (2))
    fw_session_switch (session, below (FW_N_KINDS));
  else
    fw_session_choose_size (session, pick_size (fw_session_get_rules (session)->kind));

  fw_ledger_meet (ledger, FW_ORIGIN_PLAY);
}

static void
set_disk_full (gboolean is_full)
{
  disk_is_full = is_full;
  fw_test_limit_files (is_full ? 1 + below (150) : 0);
}

static void
toggle_disk (void)
{
  set_disk_full (!disk_is_full && below (3) == 0);
}

/* On a full disk the window would ask, and this player would make room first. */
static void
restart (void)
{
  set_disk_full (FALSE);
  fw_test_restart (&session, "");
  fw_ledger_restart (ledger, session);
}

static void
delete_game (void)
{
  g_autoptr (FwHistory) history = fw_history_new (fw_session_get_slots (session));
  GListModel *list = G_LIST_MODEL (history);

  set_disk_full (FALSE);
  fw_history_load (history);
  fw_test_wait_until (!fw_history_is_loading (history));

  while (g_list_model_get_n_items (list) > below (FULL_HISTORY * 2))
    {
      g_autoptr (FwHistoryItem) item =
          g_list_model_get_item (list, below (g_list_model_get_n_items (list)));
      g_autoptr (GFile) file = fw_store_get_game_file (&fw_history_item_get_summary (item)->id);
      g_autoptr (FwRecord) record = fw_game_file_read (file, NULL, NULL);

      g_assert_true (fw_history_delete (history, item, NULL));
      fw_session_flush (session);
      fw_ledger_delete (ledger, record);
    }
}

static void
act (void)
{
  static const struct
  {
    void (*run) (void);
    guint       percent;
    const char *name;
  } kinds[] = {
    { move, 38, "move" },
    { undo, 14, "undo" },
    { redo, 3, "redo" },
    { hint, 1, "hint" },
    { new_game, 5, "new game" },
    { daily_game, 4, "daily" },
    { enter_code, 5, "code" },
    { open_file, 3, "file" },
    { autoplay, 3, "autoplay" },
    { retry, 4, "retry" },
    { go_back, 5, "back" },
    { change_size, 5, "size" },
    { toggle_disk, 4, "disk" },
    { restart, 3, "restart" },
    { delete_game, 3, "delete" },
  };
  guint draw = below (100);
  guint i = 0;

  while (draw >= kinds[i].percent)
    draw -= kinds[i++].percent;

  g_debug ("%s", kinds[i].name);
  kinds[i].run ();
  fw_ledger_check_shown (ledger);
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
  return g_getenv (variable) != NULL ? g_ascii_strtoull (g_getenv (variable), NULL, 10) : fallback;
}

static void
test_session_agrees_with_what_the_player_did (void)
{
  /* A long run would log a hundred thousand lines. */
  if (!g_test_verbose ())
    g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, drop_message, NULL);

  chance = g_rand_new_with_seed (read_number ("LEDGER_SEED", 1));
  g_random_set_seed (read_number ("LEDGER_SEED", 1));
  session = fw_test_new_session ("--size=2");
  ledger = fw_ledger_new (session);

  for (guint n = read_number ("LEDGER_STEPS", 1500); n > 0; n--)
    {
      /* Some steps begin while an earlier one is being saved. */
      if (below (4) == 0)
        {
          act ();
          fw_save_slots_save_async (fw_session_get_slots (session), NULL, NULL, NULL);
        }

      act ();
      fw_session_flush (session);
      while (g_main_context_iteration (NULL, FALSE))
        continue;

      fw_ledger_check_records (ledger);
      fw_ledger_check_games (ledger, disk_is_full);
    }

  set_disk_full (FALSE);
  fw_ledger_free (ledger);
  g_assert_finalize_object (session);
  g_rand_free (chance);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/ledger/session-agrees-with-what-the-player-did",
               test_session_agrees_with_what_the_player_did);

  return g_test_run ();
}
