/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The application owns the session and the one window. A second launch hands its options over, and
 * a signal to quit waits for everything to be saved. */

#include "config.h"

#include "ui/window/fw-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "model/store/fw-file.h"
#include "program/fw-report.h"
#include "ui/compat/fw-compat.h"
#include "ui/input/fw-keymap.h"
#include "ui/sound/fw-game-sounds.h"
#include "ui/theme/fw-icons.h"
#include "ui/theme/fw-theme.h"
#include "ui/window/fw-launch.h"
#include "ui/window/fw-window.h"

static const int quit_signals[] = { SIGTERM, SIGHUP, SIGINT };

struct _FwApplication
{
  AdwApplication parent_instance;

  GSettings    *settings;
  gboolean      has_parsed_options;
  FwGame       *given_game;
  FwSession    *session;
  FwGameSounds *sounds;
  FwWindow     *window;
  guint         signal_ids[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (FwApplication, fw_application, ADW_TYPE_APPLICATION)

static gboolean
signal_cb (gpointer self)
{
  g_application_quit (self);

  return G_SOURCE_CONTINUE;
}

static void
quit_cb (GSimpleAction *action,
         GVariant      *parameter,
         gpointer       data)
{
  FwApplication *self = data;

  if (self->window != NULL)
    fw_window_quit (self->window);
  else
    g_application_quit (data);
}

/* GTK 4.8 takes the direction from its own translations, which it leaves unused in a language that
 * Fourways lacks. GTK 4.22 goes by the language alone, as this does. */
static void
follow_writing_direction (void)
{
  const PangoScript *scripts = pango_language_get_scripts (pango_language_get_default (), NULL);
  guint32            tag = scripts != NULL ? g_unicode_script_to_iso15924 ((GUnicodeScript) scripts[0]) : 0;

  if (hb_script_get_horizontal_direction (hb_script_from_iso15924_tag (tag)) == HB_DIRECTION_RTL)
    gtk_widget_set_default_direction (GTK_TEXT_DIR_RTL);
}

static void
fw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "quit", quit_cb } };
  FwApplication            *self = FW_APPLICATION (application);

  if (!gtk_init_check ())
    {
      g_autoptr (GError) error = NULL;

      fw_fail (&error, _ ("there is no display; fourways-cli plays without one"));
      exit (fw_report (error, FW_EXIT_FAILED));
    }

  fw_compat_choose_hinting ();
  follow_writing_direction ();

  /* Before GtkApplication, which in GTK 4.8 to 4.22 would set the icon theme loading and so make
   * libadwaita wait for it. In this order it loads while the style sheet is parsed. */
  fw_compat_init_adwaita ();

  G_APPLICATION_CLASS (fw_application_parent_class)->startup (application);

  g_set_application_name (_ ("Fourways"));
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  fw_keymap_install (GTK_APPLICATION (self));

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    self->signal_ids[i] = g_unix_signal_add (quit_signals[i], signal_cb, self);

  /* Last, since a second launch may be served meanwhile. */
  fw_icons_init ();
}

static void
fw_application_shutdown (GApplication *application)
{
  FwApplication *self = FW_APPLICATION (application);
  GList         *windows;

  /* Before its dialogs, or the maze's clock would start again as they close. */
  if (self->window != NULL)
    gtk_window_destroy (GTK_WINDOW (self->window));

  while ((windows = gtk_application_get_windows (GTK_APPLICATION (self))) != NULL)
    gtk_window_destroy (windows->data);

  if (self->session != NULL)
    fw_session_flush (self->session);
  g_settings_sync ();
  g_clear_object (&self->sounds);

  /* Only now, so that a second signal cannot cut the saving short. */
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_ids[i], g_source_remove);

  G_APPLICATION_CLASS (fw_application_parent_class)->shutdown (application);
}

/* The window comes before the first game, so that it hears of a save that cannot be opened. */
static void
ensure_window (FwApplication *self)
{
  /* Here and not at startup, so that the icon theme loads meanwhile. */
  if (self->session == NULL)
    {
      fw_theme_init (self->settings);
      self->session = fw_session_new (self->settings);
      self->sounds = fw_game_sounds_new (self->session);
    }

  if (self->window == NULL)
    g_set_weak_pointer (&self->window, fw_window_new (GTK_APPLICATION (self), self->session));
}

static void
fw_application_activate (GApplication *application)
{
  FwApplication *self = FW_APPLICATION (application);

  ensure_window (self);
  if (fw_session_get_game (self->session) == NULL && !fw_session_get_loading (self->session))
    fw_session_launch (self->session, &(FwOptions){ 0 });

  gtk_window_present (GTK_WINDOW (self->window));
}

/* GApplication ends with status 1 on an option that it cannot parse, which is a mistake of usage. */
static gboolean
fw_application_local_command_line (GApplication *application,
                                   char       ***arguments,
                                   int          *exit_status)
{
  gboolean is_handled = G_APPLICATION_CLASS (fw_application_parent_class)
                            ->local_command_line (application, arguments, exit_status);

  if (!FW_APPLICATION (application)->has_parsed_options)
    *exit_status = FW_EXIT_USAGE;

  return is_handled;
}

static int
fw_application_handle_local_options (GApplication *application,
                                     GVariantDict *values)
{
  FwApplication *self = FW_APPLICATION (application);

  self->has_parsed_options = TRUE;

  return fw_launch_check (values, &self->given_game);
}

static int
fw_application_command_line (GApplication            *application,
                             GApplicationCommandLine *command_line)
{
  FwApplication *self = FW_APPLICATION (application);
  GVariantDict  *values = g_application_command_line_get_options_dict (command_line);
  g_autoptr (GError) error = NULL;
  g_auto (FwOptions) options = { 0 };

  if (!fw_options_read (&options, values, &error))
    {
      g_application_command_line_printerr (command_line, "%s: %s\n", g_get_prgname (),
                                           error->message);
      return FW_EXIT_USAGE;
    }

  ensure_window (self);

  if (self->given_game != NULL && !g_application_command_line_get_is_remote (command_line))
    {
      fw_session_open (self->session, self->given_game);
      g_clear_object (&self->given_game);
    }
  else if (options.file != NULL)
    {
      const char *cwd = g_application_command_line_get_cwd (command_line);
      g_autoptr (GFile) file = fw_file_new_for_argument (options.file, cwd);

      fw_window_open (self->window, file);
    }
  else if (fw_options_are_given (&options))
    {
      fw_window_close_dialogs (self->window);
      fw_session_launch (self->session, &options);
    }

  g_application_activate (application);

  return EXIT_SUCCESS;
}

static void
fw_application_dispose (GObject *object)
{
  FwApplication *self = FW_APPLICATION (object);

  g_clear_weak_pointer (&self->window);
  g_clear_object (&self->sounds);
  g_clear_object (&self->session);
  g_clear_object (&self->given_game);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (fw_application_parent_class)->dispose (object);
}

static void
fw_application_class_init (FwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_application_dispose;
  application_class->startup = fw_application_startup;
  application_class->shutdown = fw_application_shutdown;
  application_class->activate = fw_application_activate;
  application_class->local_command_line = fw_application_local_command_line;
  application_class->handle_local_options = fw_application_handle_local_options;
  application_class->command_line = fw_application_command_line;
}

static void
fw_application_init (FwApplication *self)
{
  fw_launch_add_options (G_APPLICATION (self));
}

FwApplication *
fw_application_new (GSettings *settings)
{
  FwApplication *self = g_object_new (FW_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                                      G_APPLICATION_HANDLES_COMMAND_LINE, NULL);

  /* Or GtkApplication would add it to the icon theme, at a cost that fw_icons_init() avoids. */
  g_application_set_resource_base_path (G_APPLICATION (self), NULL);

  self->settings = g_object_ref (settings);

  return self;
}
