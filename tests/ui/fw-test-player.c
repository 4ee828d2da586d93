/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-test-player.h"

#include <ftw.h>

#include "program/fw-paths.h"
#include "ui/window/fw-application.h"

static GSettings     *settings;
static FwApplication *application; /* weak, besides the reference that fw_player_quit() drops */

static int
remove_cb (const char        *path,
           const struct stat *status,
           int                kind,
           struct FTW        *place)
{
  return place->level > 0 ? remove (path) : 0;
}

static void
forget_player (void)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);

  g_assert_no_errno (nftw (g_get_user_data_dir (), remove_cb, 8, FTW_DEPTH | FTW_PHYS));
}

static void
run_test (gconstpointer test)
{
  fw_test_window_fix_date ();
  ((GTestFunc) test) ();

  if (application != NULL)
    fw_player_quit ();
  forget_player ();
}

static void
print_screen_cb (const char    *domain,
                 GLogLevelFlags level,
                 const char    *message,
                 gpointer       data)
{
  if (application != NULL && fw_player_get_window () != NULL)
    {
      g_autofree char *text = fw_player_read ();
      g_autofree char *board = fw_player_read_board ();

      g_printerr ("On screen:\n%s%s\n", text, board);
    }

  g_log_default_handler (domain, level, message, data);
}

void
fw_player_init (int    *argc,
                char ***argv)
{
  /* Of its own, since it is emptied after each test. */
  g_autofree char *data_home = g_build_filename (g_get_user_runtime_dir (), "data-XXXXXX", NULL);

  g_assert_nonnull (g_mkdtemp (data_home));
  g_setenv ("XDG_DATA_HOME", data_home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (argc, argv, NULL);
  g_assert_cmpstr (g_get_user_data_dir (), ==, data_home);

  g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, print_screen_cb, NULL);
  fw_paths_init_locale ();
  settings = fw_paths_open_settings (NULL);
}

void
fw_player_add_test (const char *path,
                    GTestFunc   test)
{
  g_test_add_data_func (path, test, run_test);
}

GSettings *
fw_player_get_settings (void)
{
  return settings;
}

static void
start_application (void)
{
  static gboolean has_started;

  /* Each start names the application, which GLib allows once in a process. */
  if (has_started)
    g_test_expect_message ("GLib", G_LOG_LEVEL_WARNING, "g_set_application_name()*");
  has_started = TRUE;

  g_set_weak_pointer (&application, fw_application_new (settings));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  g_test_assert_expected_messages ();
}

/* What GApplication would make of @words. It parses only one command line in its life. */
static GVariant *
pack_options (char **words)
{
  g_auto (GVariantDict) values = G_VARIANT_DICT_INIT (NULL);

  for (char **word = words + 1; *word != NULL; word++)
    {
      g_auto (GStrv) parts = g_strsplit (*word, "=", 2);

      if (!g_str_has_prefix (*word, "--"))
        g_variant_dict_insert (&values, G_OPTION_REMAINING, "^aay", (char *[]){ *word, NULL });
      else if (parts[1] != NULL)
        g_variant_dict_insert (&values, parts[0] + 2, "s", parts[1]);
      else
        g_variant_dict_insert (&values, parts[0] + 2, "b", TRUE);
    }

  return g_variant_dict_end (&values);
}

void
fw_player_launch (const char *arguments)
{
  g_autofree char *line = g_strconcat ("fourways ", arguments, NULL);
  g_autoptr (GApplicationCommandLine) command_line = NULL;
  g_auto (GStrv) words = NULL;
  int status;

  if (application == NULL)
    start_application ();

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  command_line = g_object_new (G_TYPE_APPLICATION_COMMAND_LINE, "arguments",
                               g_variant_new_bytestring_array ((const char **) words, -1),
                               "options", pack_options (words), NULL);
  g_signal_emit_by_name (application, "command-line", command_line, &status);
  g_assert_cmpint (status, ==, EXIT_SUCCESS);
  fw_test_window_wait_for_frame (fw_player_get_window ());
}

void
fw_player_quit (void)
{
  guint deadline = fw_test_window_set_deadline ("the application to be freed");

  /* Only the end of a run shuts an application down and takes it off the bus. */
  g_idle_add_once ((GSourceOnceFunc) g_application_quit, application);
  g_application_run (G_APPLICATION (application), 1, (char *[]){ "fourways", NULL });
  g_object_unref (application);
  while (application != NULL)
    g_main_context_iteration (NULL, TRUE);

  g_source_remove (deadline);
}

void
fw_player_restart (const char *arguments)
{
  fw_player_quit ();
  fw_player_launch (arguments);
}

FwWindow *
fw_player_get_window (void)
{
  for (GList *link = gtk_application_get_windows (GTK_APPLICATION (application)); link != NULL;
       link = link->next)
    {
      if (FW_IS_WINDOW (link->data))
        return link->data;
    }

  return NULL;
}

gboolean
fw_player_is_enabled (const char *action)
{
  GActionGroup *actions = G_ACTION_GROUP (fw_player_get_window ());

  g_assert_true (g_action_group_has_action (actions, action));

  return g_action_group_get_action_enabled (actions, action);
}

void
fw_player_activate (const char *action,
                    const char *target)
{
  fw_player_wait_until (fw_player_is_enabled (action));
  g_action_group_activate_action (G_ACTION_GROUP (fw_player_get_window ()), action,
                                  target != NULL ? g_variant_new_string (target) : NULL);
}

void
fw_player_play (const char *moves)
{
  static const char *const targets[] = { ['L'] = "left", ['R'] = "right", ['U'] = "up", ['D'] = "down" };

  g_assert_cmpuint (strspn (moves, "LRUD"), ==, strlen (moves));
  for (const char *move = moves; *move != '\0'; move++)
    fw_player_activate ("move", targets[(guchar) *move]);
}

static GPtrArray *
list_widgets (GType type)
{
  return fw_test_window_find (fw_dialogs_get_top (fw_player_get_window ()->dialogs), type);
}

static const char *
get_text (gpointer widget)
{
  if (GTK_IS_INSCRIPTION (widget))
    return gtk_inscription_get_text (widget);

  return GTK_IS_LABEL (widget) ? gtk_label_get_text (widget) : NULL;
}

/* GTK has no getter, but a check that fails returns the value. */
static char *
dup_accessible_name (gpointer widget)
{
  if (!gtk_test_accessible_has_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return NULL;

  return gtk_test_accessible_check_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
}

static gboolean
is_named (GtkWidget  *widget,
          const char *name)
{
  g_autofree char *own = dup_accessible_name (widget);
  g_autoptr (GPtrArray) labels = fw_test_window_find (widget, GTK_TYPE_LABEL);

  return g_strcmp0 (own, name) == 0 ||
         (labels->len > 0 && g_str_equal (get_text (labels->pdata[0]), name)) ||
         g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) == 0;
}

static gboolean
is_clickable (GtkWidget *widget)
{
  return GTK_IS_MENU_BUTTON (widget) ||
         gtk_widget_class_get_activate_signal (GTK_WIDGET_GET_CLASS (widget)) != 0;
}

static GtkWidget *
look_for (GType       type,
          const char *name,
          gboolean    to_click)
{
  g_autoptr (GPtrArray) widgets = list_widgets (type);

  for (guint i = 0; i < widgets->len; i++)
    {
      GtkWidget *widget = widgets->pdata[i];

      if (gtk_widget_is_sensitive (widget) && (!to_click || is_clickable (widget)) &&
          is_named (widget, name))
        return widget;
    }

  return NULL;
}

gpointer
fw_player_find (GType       type,
                const char *name)
{
  fw_test_window_wait_for (fw_player_get_window (), look_for (type, name, FALSE) != NULL, name);

  return look_for (type, name, FALSE);
}

void
fw_player_click (const char *name)
{
  GtkWidget *widget;

  fw_test_window_wait_for (fw_player_get_window (),
                           (widget = look_for (GTK_TYPE_WIDGET, name, TRUE)) != NULL, name);

  /* A button that is activated looks pressed for a quarter of a second before it acts. */
  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else if (GTK_IS_MENU_BUTTON (widget))
    gtk_menu_button_popup (GTK_MENU_BUTTON (widget));
  else
    gtk_widget_activate (widget);
}

char *
fw_player_read (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (GTK_TYPE_WIDGET);
  GString *lines = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    {
      if (get_text (widgets->pdata[i]) != NULL)
        g_string_append_printf (lines, "%s\n", get_text (widgets->pdata[i]));
    }

  return g_string_free (lines, FALSE);
}

gboolean
fw_player_shows (const char *pattern)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *text = fw_player_read ();

  g_assert_nonnull (regex);

  return g_regex_match (regex, text, 0, NULL);
}

void
fw_player_wait_for_text (const char *pattern)
{
  fw_test_window_wait_for (fw_player_get_window (), fw_player_shows (pattern), pattern);
}

void
fw_player_wait_for_figure (const char *caption,
                           const char *value)
{
  g_autofree char *pattern = g_strdup_printf ("^\\Q%s\n%s\\E$", caption, value);

  fw_player_wait_for_text (pattern);
}

char *
fw_player_read_board (void)
{
  g_autoptr (GPtrArray) widgets = list_widgets (GTK_TYPE_WIDGET);
  GString *board = g_string_new (NULL);

  for (guint i = 0; i < widgets->len; i++)
    {
      g_autofree char *name = NULL;

      if (gtk_accessible_get_accessible_role (widgets->pdata[i]) != GTK_ACCESSIBLE_ROLE_GRID_CELL)
        continue;

      /* Such as "2, row 1, column 1", or "empty, row 1, column 2". */
      name = dup_accessible_name (widgets->pdata[i]);
      if (board->len > 0)
        g_string_append_c (board, g_str_has_suffix (name, "column 1") ? '/' : ',');
      g_string_append_printf (board, "%" G_GUINT64_FORMAT, g_ascii_strtoull (name, NULL, 10));
    }

  return g_string_free (board, FALSE);
}

static gboolean
shows_board (const char *board)
{
  g_autofree char *shown = fw_player_read_board ();

  return g_str_equal (shown, board);
}

void
fw_player_wait_for_board (const char *board)
{
  fw_test_window_wait_for (fw_player_get_window (), shows_board (board), board);
}
