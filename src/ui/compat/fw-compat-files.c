/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/fw-compat.h"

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

  g_task_return_pointer (task, finish[choose](GTK_FILE_DIALOG (dialog), result, NULL),
                         g_object_unref);
}

void
fw_compat_choose_file (GtkWindow          *parent,
                       FwChoose            choose,
                       const char         *title,
                       const char         *name,
                       GAsyncReadyCallback callback)
{
  static void (*const begin[]) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback,
                                gpointer) = {
    gtk_file_dialog_open,
    gtk_file_dialog_save,
    gtk_file_dialog_select_folder,
  };
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);
  GTask *task = g_task_new (parent, NULL, callback, NULL);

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

  g_task_return_pointer (
      task, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL,
      g_object_unref);
  g_object_unref (chooser);
}

void
fw_compat_choose_file (GtkWindow          *parent,
                       FwChoose            choose,
                       const char         *title,
                       const char         *name,
                       GAsyncReadyCallback callback)
{
  static const GtkFileChooserAction actions[] = {
    GTK_FILE_CHOOSER_ACTION_OPEN,
    GTK_FILE_CHOOSER_ACTION_SAVE,
    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, parent, actions[choose], NULL, NULL);

  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_signal_connect (chooser, "response", G_CALLBACK (response_cb),
                    g_task_new (parent, NULL, callback, NULL));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

#endif

GFile *
fw_compat_choose_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
