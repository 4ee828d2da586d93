/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The ways in which games come and go: files, challenge codes, drops, and GNOME 2048's data. */

#include "ui/fw-window-private.h"

#include <glib/gi18n.h>

#include "model/fw-game-file.h"
#include "model/fw-importer.h"
#include "model/fw-object.h"
#include "ui/fw-code-dialog.h"
#include "ui/fw-compat.h"
#include "ui/fw-widget.h"
#include "ui/fw-words.h"

static void
choose (FwWindow           *self,
        FwChoose            what,
        const char         *title,
        const char         *name,
        GAsyncReadyCallback callback)
{
  fw_dialogs_hold (self->dialogs);
  fw_compat_choose_file (GTK_WINDOW (self), what, title, name, callback);
}

static GFile *
choose_finish (FwWindow     *self,
               GAsyncResult *result)
{
  fw_dialogs_release (self->dialogs);

  return fw_compat_choose_file_finish (result);
}

static void
show_failure (FwWindow     *self,
              const char   *what,
              const GError *error)
{
  g_autofree char *text = g_strconcat (what, "\n", error->message, NULL);

  fw_window_show_problem (self, text);
}

static void
loaded_cb (GObject      *source,
           GAsyncResult *result,
           gpointer      data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FwGame) game = fw_game_file_load_finish (result, &error);
  FwWindow *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  fw_dialogs_close_all (self->dialogs);
  if (game != NULL)
    fw_session_adopt (self->session, game);
  else
    show_failure (self, _ ("The file could not be opened."), error);
}

void
fw_window_open (FwWindow *self,
                GFile    *file)
{
  g_return_if_fail (FW_IS_WINDOW (self));

  fw_cancellable_renew (&self->opening);
  fw_game_file_load_async (file, self->opening, loaded_cb, self);
}

static void
open_chosen_cb (GObject      *self,
                GAsyncResult *result,
                gpointer      data)
{
  g_autoptr (GFile) file = choose_finish (FW_WINDOW (self), result);

  if (file != NULL)
    fw_window_open (FW_WINDOW (self), file);
}

static void
open_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  choose (self, FW_CHOOSE_OPEN, _ ("Open Game"), NULL, open_chosen_cb);
}

static void
saved_cb (GObject      *source,
          GAsyncResult *result,
          gpointer      data)
{
  g_autoptr (FwWindow) self = data;
  g_autoptr (GError) error = NULL;

  if (fw_game_file_save_finish (result, &error))
    fw_window_show_toast (self, _ ("Game saved"), NULL, NULL);
  else
    show_failure (self, _ ("The file could not be saved."), error);

  g_application_release (g_application_get_default ());
}

static void
save_chosen_cb (GObject      *window,
                GAsyncResult *result,
                gpointer      data)
{
  FwWindow *self = FW_WINDOW (window);
  g_autoptr (GFile) file = choose_finish (self, result);

  if (file == NULL)
    return;

  g_application_hold (g_application_get_default ());
  fw_game_file_save_async (file, fw_game_get_record (fw_session_get_game (self->session)), saved_cb,
                           g_object_ref (self));
}

static char *
get_code (FwWindow *self)
{
  return fw_setup_to_code (fw_game_get_setup (fw_session_get_game (self->session)));
}

static void
save_as_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       self)
{
  g_autofree char *code = get_code (self);
  g_autofree char *name = g_strconcat (code != NULL ? code : "2048", ".fourways", NULL);

  choose (self, FW_CHOOSE_SAVE, _ ("Save Game"), name, save_chosen_cb);
}

static void
copy_code_cb (GSimpleAction *action,
              GVariant      *target,
              gpointer       self)
{
  g_autofree char *code = get_code (self);
  /* Translators: %s is a challenge code, such as 2048-4x4-42. */
  g_autofree char *text = g_strdup_printf (_ ("Copied %s"), code);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), code);
  fw_window_show_toast (self, text, NULL, NULL);
}

static void
begin_code (FwWindow   *self,
            const char *code)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  FwSetup          setup;

  if (fw_setup_parse_code (code, &setup, &error))
    {
      fw_session_begin (self->session, &setup);
      return;
    }

  message = fw_words_error (error);
  fw_window_show_toast (self, message, NULL, NULL);
}

static void
pasted_cb (GObject      *clipboard,
           GAsyncResult *result,
           gpointer      data)
{
  g_autoptr (FwWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  begin_code (self, text != NULL ? text : "");
}

static void
paste_code_cb (GSimpleAction *action,
               GVariant      *target,
               gpointer       self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, pasted_cb, g_object_ref (self));
  else
    begin_code (self, "");
}

static void
enter_code_cb (GSimpleAction *action,
               GVariant      *target,
               gpointer       data)
{
  FwWindow *self = data;

  fw_dialogs_present (self->dialogs, fw_code_dialog_new (self->session));
}

static void imported_cb (GObject      *source,
                         GAsyncResult *result,
                         gpointer      data);

static void
folder_chosen_cb (GObject      *self,
                  GAsyncResult *result,
                  gpointer      data)
{
  g_autoptr (GFile) folder = choose_finish (FW_WINDOW (self), result);

  if (folder != NULL)
    fw_import_async (folder, NULL, imported_cb, g_object_ref (self));
}

static void
choose_folder_cb (FwWindow *self)
{
  fw_dialogs_close_all (self->dialogs);
  choose (self, FW_CHOOSE_FOLDER, _ ("Import From GNOME 2048"), NULL, folder_chosen_cb);
}

/* The folders are hidden ones, so the player is told their names before the chooser opens. */
static void
ask_for_folder (FwWindow *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/fourways/fw-import-dialog.ui");

  fw_connect (gtk_builder_get_object (builder, "choose_button"), "clicked", choose_folder_cb, self);
  fw_dialogs_present (
      self->dialogs, fw_compat_dialog_new (GTK_WIDGET (gtk_builder_get_object (builder, "content")),
                                           _ ("Import From GNOME 2048"), 440, -1));
}

static void
imported_cb (GObject      *source,
             GAsyncResult *result,
             gpointer      data)
{
  g_autoptr (FwWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *count = NULL;
  g_autofree char *text = NULL;
  FwImport         import;

  if (!fw_import_finish (result, &import, &error))
    show_failure (self, _ ("Not everything could be imported."), error);
  else if (import.n_found == 0 && gtk_widget_get_visible (GTK_WIDGET (self)))
    ask_for_folder (self);

  if (import.n_found == 0)
    return;

  count = fw_words_number (import.n_added);
  text =
      g_strdup_printf (ngettext ("%s game imported", "%s games imported", import.n_added), count);
  fw_window_show_toast (self, import.n_added > 0 ? text : _ ("Nothing new to import"),
                        _ ("_History"), "win.history");
}

static void
import_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       self)
{
  fw_import_async (NULL, NULL, imported_cb, g_object_ref (self));
}

static gboolean
drop_cb (FwWindow     *self,
         const GValue *value)
{
  GSList *files = g_value_get_boxed (value);

  if (files != NULL)
    fw_window_open (self, files->data);

  return files != NULL;
}

void
fw_window_init_sharing (FwWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_cb },
    { "save-as", save_as_cb },
    { "copy-code", copy_code_cb },
    { "paste-code", paste_code_cb },
    { "enter-code", enter_code_cb },
    { "import", import_cb },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
