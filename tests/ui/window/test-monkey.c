/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Random actions of every kind on the real window, many in the middle of an animation or while the
 * coach thinks. MONKEY_ACTIONS and MONKEY_SEED choose the run. */

#include <malloc.h>

#include "fw-test-window.h"
#include "model/game/fw-tiles-game.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "model/store/fw-places.h"
#include "ui/a11y/fw-speech.h"
#include "ui/widgets/fw-labels.h"

#define ACTIONS_A_CHECK 250
#define LEAST_ACTIONS 6000

/* From one check to the next in the second half of any run, at the median. */
#define ALLOWED_STEP (1 << 20)

/* Fonts, icons, the coach and the games that wait in each size fill up early on; after that, what
 * is in use when all is closed may grow only by this much. */
#define ALLOWED_GROWTH (8 << 20)

#define PICK(list) ((list)[below (G_N_ELEMENTS (list))])

/* NOLINTNEXTLINE(bugprone-reserved-identifier): AddressSanitizer's, when it is linked in. */
size_t __sanitizer_get_current_allocated_bytes (void) __attribute__ ((weak));

static FwWindow   *window;
static GRand      *chance;
static GHashTable *seen; /* the names of the types of the pages that have been on show */
static GHashTable *live; /* the pages and dialogs that have not been freed */

static guint
below (guint limit)
{
  return g_rand_int_range (chance, 0, limit);
}

static guint64
read_number (const char *variable,
             guint64     fallback)
{
  return g_getenv (variable) != NULL ? g_ascii_strtoull (g_getenv (variable), NULL, 10) : fallback;
}

static void
activate (const char *action,
          const char *target)
{
  g_action_group_activate_action (G_ACTION_GROUP (window), action,
                                  target != NULL ? g_variant_new_string (target) : NULL);
}

static void
make_move (void)
{
  static const char *const targets[] = { "left", "right", "up", "down",
                                         "run-left", "run-right", "run-up", "run-down",
                                         "hold-down", "hold-right", "nowhere" };

  activate ("move", PICK (targets));
}

static void
use_game_action (void)
{
  static const char *const actions[] = { "undo", "undo", "undo", "redo", "redo",
                                         "hint", "hint", "autoplay", "autoplay", "pause",
                                         "solution", "read", "restore", "copy-code", "back",
                                         "share" };

  activate (PICK (actions), NULL);
}

static void
change_game (void)
{
  static const char *const sizes[] = { "2", "2x3", "3", "3", "4", "4", "5x3", "9", "20", "200" };
  static const char *const actions[][2] = {
    { "game", "2048" },
    { "game", "2048" },
    { "game", "maze" },
    { "new-game" },
    { "daily" },
    { "paste-code" },
  };
  guint i = below (G_N_ELEMENTS (actions) + 3);

  if (i < G_N_ELEMENTS (actions))
    activate (actions[i][0], actions[i][1]);
  else
    activate ("size", PICK (sizes));
}

static void
open_dialog (void)
{
  static const char *const actions[] = { "preferences", "other-size", "enter-code",
                                         "help", "shortcuts", "about", "paste-code" };
  const char              *action = PICK (actions);

  /* It fits four shapes. */
  if (g_str_equal (action, "paste-code"))
    gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "2 0 0 0 0 0 0 0 0 0 0 4");

  activate (action, NULL);
}

static void
open_page (void)
{
  static const char *const actions[] = { "review", "review", "learn", "learn", "analyse",
                                         "today", "today", "history", "history", "statistics" };

  activate (PICK (actions), NULL);
}

/* Any that takes no target, but for the race, which opens a file chooser. */
static void
use_page_action (void)
{
  GActionGroup *group = G_ACTION_GROUP (fw_page_get_actions (window->page));
  g_auto (GStrv) names = g_action_group_list_actions (group);
  const char *name = names[0] != NULL ? names[below (g_strv_length (names))] : NULL;

  if (name != NULL && !g_str_equal (name, "race-file") &&
      g_action_group_get_action_parameter_type (group, name) == NULL)
    g_action_group_activate_action (group, name, NULL);
}

static void
open_file (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "monkey.fourways", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (below (2) == 0)
    fw_window_open (window, file);
  else
    fw_game_file_save (file, fw_game_get_record (fw_session_get_game (window->session)), NULL);
}

/* libadwaita 1.9 warns if the window becomes narrow in the very frame after a dialog opens. */
static void
resize (void)
{
  fw_test_window_wait_for_frame (window);
  fw_test_window_wait_for_frame (window);
  gtk_window_set_default_size (GTK_WINDOW (window), 360 + below (500), 294 + below (500));
  for (guint i = 0; i < 3; i++)
    fw_test_window_wait_for_frame (window);
}

static void
change_look (void)
{
  if (below (4) == 0)
    adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                        below (2) ? ADW_COLOR_SCHEME_FORCE_DARK
                                                  : ADW_COLOR_SCHEME_FORCE_LIGHT);
  else
    resize ();
}

/* Leaves out what would end the run or leave the program: window buttons, links and file choosers. */
static gboolean
is_harmless (GtkWidget *widget)
{
  if (GTK_IS_ACTIONABLE (widget) &&
      g_strv_contains ((const char *[]){ "win.import", "page.race-file", NULL },
                       gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)) ?: ""))
    return FALSE;

  for (GtkWidget *ancestor = widget; ancestor != NULL; ancestor = gtk_widget_get_parent (ancestor))
    {
      if (GTK_IS_WINDOW_CONTROLS (ancestor) ||
          g_str_has_prefix (G_OBJECT_TYPE_NAME (ancestor), "AdwAbout"))
        return FALSE;
    }

  return gtk_widget_is_sensitive (widget);
}

/* Whatever is on top: a button, a switch, a slider or a row of the window or of a dialog. */
static void
use_control (void)
{
  const GType types[] = { GTK_TYPE_BUTTON, GTK_TYPE_BUTTON, GTK_TYPE_BUTTON,
                          GTK_TYPE_SWITCH, GTK_TYPE_SCALE, GTK_TYPE_LIST_BOX_ROW };
  g_autoptr (GPtrArray) found =
      fw_test_window_find (fw_dialogs_get_top (window->dialogs), PICK (types));
  GtkWidget *control = found->len > 0 ? found->pdata[below (found->len)] : NULL;

  if (control == NULL || !is_harmless (control) ||
      GTK_IS_MENU_BUTTON (gtk_widget_get_parent (control)))
    return;

  if (GTK_IS_SCALE (control))
    gtk_range_set_value (
        GTK_RANGE (control),
        g_rand_double (chance) *
            gtk_adjustment_get_upper (gtk_range_get_adjustment (GTK_RANGE (control))));
  else if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (GTK_SWITCH (control), below (2));
  else
    g_signal_emit_by_name (control, GTK_IS_BUTTON (control) ? "clicked" : "activate");
}

static void
close_dialogs (void)
{
  fw_window_close_dialogs (window);
}

static void
act (void)
{
  static const struct
  {
    void (*run) (void);
    guint weights[3]; /* in thousandths: in a game, on a page over it, and under a dialog */
  } kinds[] = {
    { make_move, { 700, 450, 100 } },
    { use_game_action, { 160, 80, 50 } },
    { use_page_action, { 25, 150, 0 } },
    { change_game, { 40, 5, 20 } },
    { use_control, { 35, 290, 690 } },
    { open_dialog, { 7, 5, 20 } },
    { open_page, { 18, 5, 10 } },
    { change_look, { 10, 10, 20 } },
    { open_file, { 5, 5, 5 } },
    { close_dialogs, { 0, 0, 85 } },
  };
  gboolean is_covered = fw_dialogs_are_open (window->dialogs);
  guint    place = is_covered ? 2 : window->pages->len > 1;
  guint    draw = below (1000);
  guint    i = 0;

  while (draw >= kinds[i].weights[place])
    draw -= kinds[i++].weights[place];

  kinds[i].run ();

  if (below (is_covered ? 2 : place == 1 ? 5
                                         : 12) == 0)
    fw_test_window_wait_for_frame (window);
  else
    for (guint turns = below (4); turns > 0; turns--)
      g_main_context_iteration (NULL, FALSE);
}

static void
assert_window_shows (FwGame *game)
{
  g_autoptr (GPtrArray) values = fw_test_window_find (window->heading_bin, GTK_TYPE_INSCRIPTION);
  g_autoptr (GPtrArray) cells = fw_test_window_find (fw_page_get_view (window->page), ADW_TYPE_BIN);
  g_autofree char *figure =
      fw_labels_number (FW_IS_TILES_GAME (game) ? fw_tiles_game_get_score (FW_TILES_GAME (game))
                                                : fw_game_get_move_count (game));

  g_assert_cmpstr (gtk_inscription_get_text (values->pdata[0]), ==, figure);
  g_assert_cmpint (g_action_group_get_action_enabled (G_ACTION_GROUP (window), "undo"), ==,
                   fw_session_get_can_undo (window->session));
  g_assert_cmpuint (cells->len, ==,
                    FW_IS_TILES_GAME (game) ? fw_size_get_cells (fw_game_get_setup (game)->rules.size)
                                            : 0);

  for (guint cell = 0; cell < cells->len; cell++)
    {
      g_autofree char *name = fw_speech_cell (fw_tiles_game_get_board (FW_TILES_GAME (game)), cell);

      gtk_test_accessible_assert_property (cells->pdata[cell], GTK_ACCESSIBLE_PROPERTY_LABEL, name);
    }
}

static void
assert_disk_holds (FwGame *game)
{
  const FwRecord *record = fw_game_get_record (game);
  g_autoptr (FwStore) store = NULL;
  g_autoptr (GFile) file = NULL;
  g_autoptr (FwGame) saved = NULL;
  const FwRecord *stored;
  FwId            shown;
  FwRules         rules;

  fw_session_flush (window->session);
  store = fw_store_new (fw_session_get_settings (window->session));
  shown = fw_places_find_latest (fw_store_get_database (store), FW_ROLE_SHOWN, FW_N_KINDS, &rules);
  file = fw_data_folder_get_game (&shown);

  /* A finished game is in the history, where it may have been deleted. */
  if (fw_game_get_status (game) & FW_STATUS_OVER && !g_file_query_exists (file, NULL))
    return;

  saved = fw_game_file_load (file, NULL, NULL);
  g_assert_nonnull (saved);

  stored = fw_game_get_record (saved);
  g_assert_cmpuint (stored->setup.seed, ==, record->setup.seed);
  g_assert_cmpuint (stored->cursor, ==, record->cursor);

  /* The file of a finished game is never written again. */
  if (!(fw_game_get_status (game) & FW_STATUS_OVER))
    g_assert_cmpuint (stored->hints, ==, record->hints);

  g_assert_cmpuint (fw_record_get_length (stored), ==, fw_record_get_length (record));
  for (guint i = 0; i < fw_record_get_length (record); i++)
    g_assert_cmpint (fw_record_get_move (stored, i), ==, fw_record_get_move (record, i));
}

static void
freed_cb (gpointer widget)
{
  g_hash_table_remove (live, widget);
}

static void
watch (gpointer widget)
{
  if (g_hash_table_add (live, widget))
    g_object_set_data_full (widget, "watched", widget, freed_cb);
}

static void
watch_page (void)
{
  watch (window->page);
  g_hash_table_add (seen, (gpointer) G_OBJECT_TYPE_NAME (window->page));
}

static void
watch_dialog (FwDialogs *dialogs)
{
  GtkWidget *dialog = fw_dialogs_get_top (dialogs);
  g_autoptr (GtkWidget) content = NULL;

  if (dialog == GTK_WIDGET (window))
    return;

  g_object_get (dialog, "child", &content, NULL);
  watch (dialog);
  watch (content);
}

/* Returns the bytes in use. */
static gsize
settle_and_check (void)
{
  do
    {
      close_dialogs ();
      fw_window_close_pages (window);
      fw_autoplay_set_playing (window->autoplay, FALSE);
      fw_test_window_wait_for_frame (window);
    }
  while (fw_dialogs_are_open (window->dialogs));

  /* A sanitizer would not see a closed page or dialog leak, since signals still lead to it. */
  fw_test_window_wait_until (window, g_hash_table_size (live) <= 1);
  assert_window_shows (fw_session_get_game (window->session));
  assert_disk_holds (fw_session_get_game (window->session));

  if (__sanitizer_get_current_allocated_bytes != NULL)
    return __sanitizer_get_current_allocated_bytes ();

  return mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
}

static int
compare_steps (const void *a,
               const void *b)
{
  return (*(const gssize *) a > *(const gssize *) b) - (*(const gssize *) a < *(const gssize *) b);
}

/* A cache fills in a few leaps, and a leak grows at every check. */
static void
assert_no_steady_growth (const gsize *used,
                         guint        n_checks)
{
  guint              n_steps = n_checks / 2;
  g_autofree gssize *steps = g_new (gssize, n_steps);
  gssize             median;

  for (guint i = 0; i < n_steps; i++)
    steps[i] = (gssize) (used[n_checks - 1 - i] - used[n_checks - 2 - i]);

  qsort (steps, n_steps, sizeof *steps, compare_steps);
  median = steps[(n_steps - 1) / 2];
  g_test_message ("Median growth between checks: %.0f kB", median / 1e3);
  g_assert_cmpint (median, <, ALLOWED_STEP);
}

static void
assert_growth_ends (const gsize *used,
                    guint        n_checks)
{
  gsize least[4] = { G_MAXSIZE, G_MAXSIZE, G_MAXSIZE, G_MAXSIZE }; /* in each quarter of the run */

  for (guint check = 0; check < n_checks; check++)
    least[check * 4 / n_checks] = MIN (least[check * 4 / n_checks], used[check]);

  for (guint i = 0; i < G_N_ELEMENTS (least); i++)
    g_test_message ("Least memory in use in quarter %u: %.1f MB", i + 1, least[i] / 1e6);

  g_assert_cmpuint (least[3], <, least[1] + ALLOWED_GROWTH);
}

static void
assert_every_page_was_seen (void)
{
  static const char *const pages[] = {
    "FwAnalysisPage",
    "FwClimbPage",
    "FwCoursePage",
    "FwEndgamePage",
    "FwJourneyPage",
    "FwLearnPage",
    "FwMazePage",
    "FwPastGamesPage",
    "FwReviewPage",
    "FwStatisticsPage",
    "FwTilesPage",
    "FwTodayPage",
  };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    g_assert_cmpstr (g_hash_table_lookup (seen, pages[i]), ==, pages[i]);
}

static void
test_window_model_and_disk_agree (void)
{
  guint             n_checks = MAX (LEAST_ACTIONS, read_number ("MONKEY_ACTIONS", 0)) / ACTIONS_A_CHECK;
  g_autofree gsize *used = g_new (gsize, n_checks);

  for (guint check = 0; check < n_checks; check++)
    {
      for (guint i = 0; i < ACTIONS_A_CHECK; i++)
        act ();

      used[check] = settle_and_check ();
    }

  assert_no_steady_growth (used, n_checks);

  /* A shorter run is still warming up in its second quarter. */
  if (n_checks >= 40)
    assert_growth_ends (used, n_checks);
  if (n_checks >= 400)
    assert_every_page_was_seen ();
}

static void
run_tests (FwWindow *shown)
{
  g_autoptr (GRand) seeded = g_rand_new_with_seed (read_number ("MONKEY_SEED", 1));

  window = shown;
  chance = seeded;
  g_random_set_seed (read_number ("MONKEY_SEED", 1));
  live = g_hash_table_new (NULL, NULL);
  seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_signal_connect (window, "notify::page", watch_page, NULL);
  g_signal_connect (window->dialogs, "changed", G_CALLBACK (watch_dialog), NULL);
  fw_session_new_game (window->session);

  if (g_test_run () != 0)
    exit (EXIT_FAILURE);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/monkey/window-model-and-disk-agree", test_window_model_and_disk_agree);

  return fw_test_window_run (run_tests);
}
