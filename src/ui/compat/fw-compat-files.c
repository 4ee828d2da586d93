/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/fw-compat.h"

#include <glib/gi18n.h>

/* GNOME 2048's saved game has no suffix, and is reached through the second. */
static GListModel *
list_filters (void)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) games = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (games, _ ("Games and Replays"));
  gtk_file_filter_add_suffix (games, "fourways");
  gtk_file_filter_add_suffix (games, "vrs");
  gtk_file_filter_add_suffix (games, "txt");
  gtk_file_filter_add_mime_type (games, "application/x-fourways");
  g_list_store_append (filters, games);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);

  return G_LIST_MODEL (filters);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void
chosen_cb (GObject      *dialog,
           GAsyncResult *result,
           gpointer      data)
{
  static GFile *(*const finish[]) (GtkFileDialog *, GAsyncResult *, GError **) = {
    gtk_file_dialog_open_finish,
    gtk_file_dialog_save_finish,
    gtk_file_dialog_select_folder_finish,
  };
  g_autoptr (GTask) task = data;
  FwChoose choose = GPOINTER_TO_UINT (g_task_get_task_data (task));
  g_autoptr (GError) error = NULL;
  GFile *file = finish[choose](GTK_FILE_DIALOG (dialog), result, &error);

  if (error == NULL || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
      g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
    g_task_return_pointer (task, file, g_object_unref);
  else
    g_task_return_error (task, g_steal_pointer (&error));
}

void
fw_compat_choose_file (GtkWindow          *parent,
                       FwChoose            choose,
                       const char         *title,
                       const char         *name,
                       GAsyncReadyCallback callback,
                       gpointer            user_data)
{
  static void (*const begin[]) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback,
                                gpointer) = {
    gtk_file_dialog_open,
    gtk_file_dialog_save,
    gtk_file_dialog_select_folder,
  };
  g_autoptr (GListModel) filters = choose == FW_CHOOSE_OPEN ? list_filters () : NULL;
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, "filters", filters, NULL);
  GTask *task = g_task_new (parent, NULL, callback, user_data);

  g_task_set_task_data (task, GUINT_TO_POINTER (choose), NULL);
  begin[choose](dialog, parent, NULL, chosen_cb, task);
}

#else

static void
response_cb (GtkFileChooser *chooser,
             int             response,
             gpointer        data)
{
  g_autoptr (GTask) task = data;
  GFile *file = response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  /* Before 4.10, GTK tells of no failure but by an empty answer. */
  if (response == GTK_RESPONSE_ACCEPT && file == NULL)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED,
                             _ ("The file chooser gave no file"));
  else
    g_task_return_pointer (task, file, g_object_unref);

  g_object_unref (chooser);
}

void
fw_compat_choose_file (GtkWindow          *parent,
                       FwChoose            choose,
                       const char         *title,
                       const char         *name,
                       GAsyncReadyCallback callback,
                       gpointer            user_data)
{
  static const GtkFileChooserAction actions[] = {
    GTK_FILE_CHOOSER_ACTION_OPEN,
    GTK_FILE_CHOOSER_ACTION_SAVE,
    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, parent, actions[choose], NULL, NULL);
  g_autoptr (GListModel) filters = choose == FW_CHOOSE_OPEN ? list_filters () : NULL;

  for (guint i = 0; filters != NULL && i < g_list_model_get_n_items (filters); i++)
    {
      g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

      gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (chooser), filter);
    }

  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_signal_connect (chooser, "response", G_CALLBACK (response_cb),
                    g_task_new (parent, NULL, callback, user_data));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

GFile *
fw_compat_choose_file_finish (GAsyncResult *result,
                              GError      **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
