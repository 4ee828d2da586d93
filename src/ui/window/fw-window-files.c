/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Game files: opened, dropped on the window, and saved. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "model/store/fw-game-file.h"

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
    fw_window_show_failure (self, _ ("The file could not be opened."), error);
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
  g_autoptr (GFile) file = fw_dialogs_choose_file_finish (FW_WINDOW (self)->dialogs, result);

  if (file != NULL)
    fw_window_open (FW_WINDOW (self), file);
}

static void
open_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_dialogs_choose_file (FW_WINDOW (self)->dialogs, FW_CHOOSE_OPEN, _ ("Open Game"), NULL,
                          open_chosen_cb);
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
    fw_window_show_failure (self, _ ("The file could not be saved."), error);

  g_application_release (g_application_get_default ());
}

static void
save_chosen_cb (GObject      *window,
                GAsyncResult *result,
                gpointer      data)
{
  FwWindow *self = FW_WINDOW (window);
  g_autoptr (GFile) file = fw_dialogs_choose_file_finish (self->dialogs, result);

  if (file == NULL)
    return;

  g_application_hold (g_application_get_default ());
  fw_game_file_save_async (file, fw_game_get_record (fw_window_get_game (self)), saved_cb,
                           g_object_ref (self));
}

static void
save_as_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       data)
{
  FwWindow        *self = data;
  g_autofree char *code = fw_setup_to_code (fw_game_get_setup (fw_window_get_game (self)));
  g_autofree char *name = g_strconcat (code != NULL ? code : "2048", ".fourways", NULL);

  fw_dialogs_choose_file (self->dialogs, FW_CHOOSE_SAVE, _ ("Save Game"), name, save_chosen_cb);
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
fw_window_init_files (FwWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_cb },
    { "save-as", save_as_cb },
  };
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);

  g_signal_connect_swapped (drop, "drop", G_CALLBACK (drop_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}
