/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"

#include <glib/gstdio.h>
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>

#include "core/format/fw-format.h"
#include "model/store/fw-index.h"
#include "model/store/fw-schema.h"
#include "program/fw-paths.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>

#define PATIENCE (G_GINT64_CONSTANT (120) * G_USEC_PER_SEC)

static gint64 now;
static gint64 calendar_offset;

/* The project's code is linked with this in place of GLib's function, so that days can pass. */
GDateTime *
g_date_time_new_now_local (void)
{
  return g_date_time_new_from_unix_local (g_get_real_time () / G_USEC_PER_SEC + calendar_offset);
}

void
fw_test_set_today (int year,
                   int month,
                   int day)
{
  g_autoptr (GDateTime) noon = g_date_time_new_local (year, month, day, 12, 0, 0);

  calendar_offset = g_date_time_to_unix (noon) - g_get_real_time () / G_USEC_PER_SEC;
}

void
fw_test_pass_days (int n_days)
{
  calendar_offset += n_days * (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND);
}

void
fw_test_init (int    *argc,
              char ***argv)
{
  g_setenv ("GIO_USE_VFS", "local", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (argc, argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  fw_paths_init_locale ();
}

/* GLib leaks the names of each test's folders on purpose. Kept here, they need no suppression that
 * might hide a leak of ours. */
static void
run_test (gconstpointer func)
{
  static GSList *kept;
  gconstpointer  names[] = {
     g_get_home_dir (),
     g_get_user_cache_dir (),
     g_get_user_config_dir (),
     g_get_user_data_dir (),
     g_get_user_runtime_dir (),
     g_get_user_state_dir (),
     g_get_system_config_dirs (),
     g_get_system_data_dirs (),
  };

  kept = g_slist_prepend (kept, g_memdup2 (names, sizeof names));
  calendar_offset = 0;
  ((GTestFunc) func) ();
}

void
fw_test_add (const char *path,
             GTestFunc   func)
{
  g_test_add_data_func (path, func, run_test);
}

void
fw_test_iterate (gint64      since,
                 const char *condition)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    g_error ("waited in vain for %s", condition);

  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (200);
}

void
fw_test_keep_result (GObject      *source,
                     GAsyncResult *result,
                     gpointer      location)
{
  *(GAsyncResult **) location = g_object_ref (result);
}

static void
log_signal (GClosure     *closure,
            GValue       *result,
            guint         n_values,
            const GValue *values,
            gpointer      data,
            gpointer      marshal_data)
{
  const GSignalInvocationHint *hint = data;
  GString                     *log = closure->data;

  g_string_append_printf (log, "%s%s", log->len > 0 ? " " : "",
                          hint->detail != 0 ? g_quark_to_string (hint->detail)
                                            : g_signal_name (hint->signal_id));
}

void
fw_test_log_signals (gpointer    object,
                     const char *signals,
                     GString    *log)
{
  g_auto (GStrv) names = g_strsplit (signals, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      GClosure *closure = g_closure_new_simple (sizeof (GClosure), log);

      g_closure_set_marshal (closure, log_signal);
      g_signal_connect_closure (object, *name, closure, FALSE);
    }
}

void
fw_test_assert_log (GString    *log,
                    const char *expected)
{
  g_assert_cmpstr (log->str, ==, expected);
  g_string_truncate (log, 0);
}

void
fw_test_assert_contains (const char *text,
                         const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text != NULL ? text : "(null)");
}

gint64
fw_test_clock (void)
{
  return now;
}

void
fw_test_pass_time (guint milliseconds)
{
  now += milliseconds * G_TIME_SPAN_MILLISECOND;
}

FwGame *
fw_test_new_game (const char *start,
                  const char *keys)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 1);
  FwBoard board;
  FwGame *game;

  if (fw_board_parse (start, &board, NULL))
    fw_setup_set_board (&setup, &board);
  else
    g_assert_true (fw_setup_parse_code (start, &setup, NULL));

  game = fw_game_new (&setup);
  fw_game_set_clock (game, fw_test_clock);
  fw_test_press (game, keys);

  return game;
}

void
fw_test_press (FwGame     *game,
               const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    {
      FwDirection direction;

      if (fw_direction_from_key (*key, &direction))
        fw_game_move (game, direction, FW_PRESS_STEP);
      else if (*key == 'Z')
        fw_game_undo (game);
      else if (*key == 'Y')
        fw_game_redo (game);
      else
        g_assert_not_reached ();
    }
}

void
fw_test_play (FwGame *game,
              guint   n_moves)
{
  for (guint i = 0; i < n_moves && !(fw_game_get_status (game) & FW_STATUS_OVER); i++)
    {
      FwDirection direction = fw_game_get_move_count (game) % FW_N_DIRECTIONS;

      if (FW_IS_MAZE_GAME (game))
        fw_maze_game_find_best_move (FW_MAZE_GAME (game), &direction);

      while (!fw_game_move (game, direction, FW_PRESS_STEP))
        direction = (direction + 1) % FW_N_DIRECTIONS;
    }
}

void
fw_test_assert_game (FwGame     *game,
                     const char *code,
                     const char *keys)
{
  const FwRecord  *record = fw_game_get_record (game);
  g_autofree char *found_code = fw_setup_to_code (&record->setup);
  g_autoptr (GString) found_keys = g_string_new (NULL);

  for (guint i = 0; i < record->cursor; i++)
    g_string_append_c (found_keys, fw_direction_to_key (fw_record_get_move (record, i)));

  g_assert_cmpstr (found_code, ==, code);
  g_assert_cmpstr (found_keys->str, ==, keys);
}

void
fw_test_assert_board (FwGame     *game,
                      const char *expected)
{
  g_autofree char *board = fw_board_to_string (fw_tiles_game_get_board (FW_TILES_GAME (game)));

  g_assert_cmpstr (board, ==, expected);
}

GSettings *
fw_test_new_settings (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GSettings) shared = fw_paths_open_settings (&error);
  g_autoptr (GSettingsBackend) backend = g_memory_settings_backend_new ();
  g_autoptr (GSettingsSchema) schema = NULL;

  g_assert_no_error (error);
  g_object_get (shared, "settings-schema", &schema, NULL);

  return g_settings_new_full (schema, backend, NULL);
}

void
fw_test_launch (FwSession  *session,
                const char *options)
{
  g_autofree char *command = g_strconcat ("fourways ", options, NULL);
  g_auto (GStrv) arguments = g_strsplit (g_strchomp (command), " ", -1);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (FwOptions) parsed = { 0 };
  g_autoptr (GError) error = NULL;

  fw_options_parse (&parsed, context, arguments, &error);
  g_assert_no_error (error);
  fw_session_launch (session, &parsed);
  fw_test_wait_until (fw_store_is_ready (fw_session_get_store (session)));
}

FwSession *
fw_test_new_session (const char *options)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  FwSession *session = fw_session_new (settings);

  fw_test_launch (session, options);

  return session;
}

static void
problem_cb (GString    *problems,
            const char *text)
{
  g_string_append_printf (problems, "%s\n", text);
}

void
fw_test_log_problems (FwSession *session,
                      GString   *problems)
{
  GClosure *closure = g_cclosure_new_swap (G_CALLBACK (problem_cb), problems, NULL);

  g_object_watch_closure (G_OBJECT (session), closure);
  g_signal_connect_closure (fw_problems_get_default (), "told", closure, FALSE);
}

FwSession *
fw_test_start (GString *problems)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  FwSession *session = fw_session_new (settings);

  fw_test_log_problems (session, problems);
  fw_test_launch (session, "");

  return session;
}

const FwRecord *
fw_test_get_record (FwSession *session)
{
  return fw_game_get_record (fw_session_get_game (session));
}

guint64
fw_test_get_best (FwSession *session,
                  FwBest     which)
{
  guint64 best;

  return fw_scores_get_best (fw_session_get_scores (session), which, &best) ? best : FW_TEST_NO_BEST;
}

void
fw_test_press_in (FwSession  *session,
                  const char *keys)
{
  fw_test_press (fw_session_get_game (session), keys);
}

void
fw_test_assert_shown (FwSession  *session,
                      const char *code,
                      const char *keys)
{
  fw_test_assert_game (fw_session_get_game (session), code, keys);
}

void
fw_test_restart (FwSession **session,
                 const char *options)
{
  g_autoptr (GSettings) settings = g_object_ref (fw_session_get_settings (*session));

  g_assert_finalize_object (*session);
  *session = fw_session_new (settings);
  fw_test_launch (*session, options);
}

char *
fw_test_get_path (const char *path)
{
  return g_canonicalize_filename (path, g_get_user_data_dir ());
}

void
fw_test_write (const char *path,
               const char *contents)
{
  g_autofree char *file = fw_test_get_path (path);
  g_autofree char *folder = g_path_get_dirname (file);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (
      file, contents, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600,
      NULL));
}

char *
fw_test_read (const char *path)
{
  g_autofree char *file = fw_test_get_path (path);
  char            *contents = NULL;

  g_file_get_contents (file, &contents, NULL, NULL);

  return contents;
}

void
fw_test_remove (const char *path)
{
  g_autofree char *whole = fw_test_get_path (path);
  g_autoptr (GSubprocess) rm = g_subprocess_new (0, NULL, "rm", "-r", whole, NULL);

  g_assert_true (g_subprocess_wait_check (rm, NULL, NULL));
}

guint
fw_test_count_files (const char *path)
{
  g_autofree char *folder = fw_test_get_path (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  guint count = 0;

  while (dir != NULL && g_dir_read_name (dir) != NULL)
    count++;

  return count;
}

void
fw_test_copy_fixture (const char *name,
                      const char *path)
{
  g_autofree char *source = g_test_build_filename (G_TEST_DIST, "fixtures", name, NULL);
  g_autoptr (GDir) dir = g_dir_open (source, 0, NULL);
  g_autofree char *contents = NULL;
  const char      *child;

  if (dir == NULL)
    {
      g_assert_true (g_file_get_contents (source, &contents, NULL, NULL));
      fw_test_write (path, contents);
      return;
    }

  while ((child = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child_name = g_build_filename (name, child, NULL);
      g_autofree char *child_path = g_build_filename (path, child, NULL);

      fw_test_copy_fixture (child_name, child_path);
    }
}

char *
fw_test_get_saved_path (FwSession *session)
{
  return g_strdup_printf ("fourways/games/%s.fourways", fw_session_get_id (session)->text);
}

FwId
fw_test_store (const FwRecord *record,
               guint64         date)
{
  g_autoptr (FwRecord) dated = fw_record_copy (record);
  g_autoptr (GBytes) contents = NULL;
  FwId id = fw_id_new_random ();
  g_autoptr (GFile) file = fw_data_folder_get_game (&id);

  dated->date = date;
  contents = fw_format_write (dated);
  g_assert_true (fw_data_folder_write (file, contents, NULL));

  return id;
}

FwDatabase *
fw_test_new_database (void)
{
  FwDatabase *database = fw_database_open (":memory:");

  fw_schema_create (database, "main");
  fw_database_run (database, "ATTACH ':memory:' AS stored", NULL);
  fw_schema_create (database, "stored");

  return database;
}

FwStore *
fw_test_new_store (void)
{
  g_autoptr (GSettings) settings = fw_test_new_settings ();
  FwStore *store = fw_store_new (settings);

  fw_store_flush_and_scan (store);

  return store;
}

GArray *
fw_test_scan (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  GArray *summaries = fw_index_list (fw_store_get_uri (store), 0, NULL, NULL);

  g_assert_nonnull (summaries);
  g_assert_cmpuint (fw_store_get_n_unreadable (store), ==, 0);

  for (guint i = summaries->len; i-- > 0;)
    {
      if (g_array_index (summaries, FwSummary, i).is_waiting)
        g_array_remove_index (summaries, i);
    }

  return summaries;
}

static int
compare_moves (gconstpointer a,
               gconstpointer b)
{
  return (int) ((const FwSummary *) a)->moves - (int) ((const FwSummary *) b)->moves;
}

void
fw_test_assert_history (const char *expected)
{
  g_autoptr (GArray) summaries = fw_test_scan ();
  g_autoptr (GString) found = g_string_new (NULL);

  g_array_sort (summaries, compare_moves);
  for (guint i = 0; i < summaries->len; i++)
    g_string_append_printf (found, "%s%u", i > 0 ? " " : "",
                            g_array_index (summaries, FwSummary, i).moves);

  g_assert_cmpstr (found->str, ==, expected);
}

gboolean
fw_test_run_without_weights (void)
{
  if (g_test_subprocess ())
    return g_setenv ("FOURWAYS_WEIGHTS", "missing.weights", TRUE);

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();

  return FALSE;
}

void
fw_test_limit_files (guint size)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = size > 0 ? size : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

void
fw_test_set_read_only (const char *path,
                       gboolean    read_only)
{
  g_autofree char                *folder = fw_test_get_path (path);
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct   rights[_LINUX_CAPABILITY_U32S_3] = { 0 };

  g_assert_no_errno (g_chmod (folder, read_only ? 0500 : 0700));

  /* Root writes anywhere until it lays this right aside. Threads begun later inherit that. */
  g_assert_no_errno (syscall (SYS_capget, &header, rights));
  rights[0].effective = rights[0].permitted & ~(read_only ? CAP_TO_MASK (CAP_DAC_OVERRIDE) : 0);
  g_assert_no_errno (syscall (SYS_capset, &header, rights));
}
