/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/dialogs/fw-dialogs.h"

#include "model/fw-object.h"
#include "ui/widgets/fw-widget.h"

struct _FwDialogs
{
  GObject parent_instance;

  GtkWidget *window;
  GSList    *open; /* the latest first; the others are closing */
  guint      n_choosers;
  guint      refocus_id;
};

G_DEFINE_FINAL_TYPE (FwDialogs, fw_dialogs, G_TYPE_OBJECT)

static guint changed_signal;

static void
closed_cb (FwDialogs *self,
           GtkWidget *dialog)
{
  self->open = g_slist_remove (self->open, dialog);
  g_signal_emit (self, changed_signal, 0);
}

static void
refocus_cb (gpointer data)
{
  FwDialogs *self = data;

  self->refocus_id = 0;
  if (self->open != NULL && gtk_root_get_focus (gtk_widget_get_root (self->open->data)) == NULL)
    gtk_widget_child_focus (self->open->data, GTK_DIR_TAB_FORWARD);
}

/* When its focused control goes away, a dialog inside the window would hear no key, not even
 * Escape. */
static void
focus_changed_cb (FwDialogs *self)
{
  if (self->open != NULL && self->refocus_id == 0)
    self->refocus_id = g_idle_add_once (refocus_cb, self);
}

static void
fw_dialogs_finalize (GObject *object)
{
  FwDialogs *self = FW_DIALOGS (object);

  g_clear_handle_id (&self->refocus_id, g_source_remove);
  g_slist_free (self->open);

  G_OBJECT_CLASS (fw_dialogs_parent_class)->finalize (object);
}

static void
fw_dialogs_class_init (FwDialogsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_dialogs_finalize;

  changed_signal = fw_signal_new ("changed", klass, G_TYPE_NONE);
}

static void
fw_dialogs_init (FwDialogs *self)
{
}

FwDialogs *
fw_dialogs_new (GtkWindow *window)
{
  FwDialogs *self = g_object_new (FW_TYPE_DIALOGS, NULL);

  self->window = GTK_WIDGET (window);
  fw_connect (window, "notify::focus-widget", focus_changed_cb, self);

  return self;
}

void
fw_dialogs_present (FwDialogs *self,
                    GtkWidget *dialog)
{
  g_return_if_fail (FW_IS_DIALOGS (self));

  fw_dialogs_close_all (self);
  self->open = g_slist_prepend (self->open, dialog);
  fw_connect (dialog, fw_compat_dialog_get_close_signal (), closed_cb, self);
  g_signal_emit (self, changed_signal, 0);

  fw_compat_dialog_present (dialog, self->window);
}

GtkWidget *
fw_dialogs_get_top (FwDialogs *self)
{
  return self->open != NULL ? self->open->data : self->window;
}

void
fw_dialogs_close_all (FwDialogs *self)
{
  g_autoptr (GSList) open = g_slist_copy (self->open);

  for (GSList *link = open; link != NULL; link = link->next)
    fw_compat_dialog_close (link->data);
}

void
fw_dialogs_choose_file (FwDialogs          *self,
                        FwChoose            choose,
                        const char         *title,
                        const char         *name,
                        GAsyncReadyCallback callback,
                        gpointer            user_data)
{
  self->n_choosers++;
  g_signal_emit (self, changed_signal, 0);
  fw_compat_choose_file (GTK_WINDOW (self->window), choose, title, name, callback, user_data);
}

GFile *
fw_dialogs_choose_file_finish (FwDialogs    *self,
                               GAsyncResult *result,
                               GError      **error)
{
  g_return_val_if_fail (self->n_choosers > 0, NULL);

  self->n_choosers--;
  g_signal_emit (self, changed_signal, 0);

  return fw_compat_choose_file_finish (result, error);
}

gboolean
fw_dialogs_are_open (FwDialogs *self)
{
  return self->open != NULL || self->n_choosers > 0;
}
