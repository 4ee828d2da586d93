/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-history-dialog.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "ui/compat/fw-compat.h"
#include "ui/history/fw-history-filter.h"
#include "ui/history/fw-history-row.h"
#include "ui/history/fw-statistics-list.h"
#include "ui/learn/fw-practice.h"
#include "ui/review/fw-review-page.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-undo-toasts.h"
#include "ui/widgets/fw-widget.h"

/* A list view builds some two hundred rows at once, which takes long enough to be felt. So it is
 * handed a screenful, and then a few more with each frame until it has all that it would build. */
#define FIRST_ROWS 10
#define ROWS_A_FRAME 4
#define BUILT_ROWS 220

struct _FwHistoryDialog
{
  GtkBox parent_instance;

  GtkMenuButton *filter_button;
  FwToastBar    *toast_bar;
  AdwViewStack  *pages;
  GtkStack      *games_stack;
  GtkListView   *list;
  GtkStack      *statistics_stack;
  AdwClamp      *statistics;

  GtkWidget         *dialog; /* which holds it */
  FwSession         *session;
  FwHistory         *history;
  GtkSliceListModel *slice;
  FwUndoToasts      *deletions;
  GCancellable      *opening;
  gboolean           is_listed;
  gboolean           is_loaded;
};

G_DEFINE_FINAL_TYPE (FwHistoryDialog, fw_history_dialog, GTK_TYPE_BOX)

static guint open_signal;

static void
show_toast (FwHistoryDialog *self,
            const char      *text)
{
  fw_toast_bar_show (self->toast_bar, text, NULL);
}

static void
open_page (FwHistoryDialog *self,
           FwPage          *page)
{
  g_signal_emit (self, open_signal, 0, g_object_ref_sink (page));
  g_object_unref (page);
}

static gboolean
grow_cb (GtkWidget     *list,
         GdkFrameClock *clock,
         gpointer       slice)
{
  guint    size = gtk_slice_list_model_get_size (slice);
  gboolean is_done = size >= BUILT_ROWS || size > g_list_model_get_n_items (slice);

  gtk_slice_list_model_set_size (slice, is_done ? G_MAXINT : size + ROWS_A_FRAME);

  return !is_done;
}

static void
update_statistics (FwHistoryDialog *self)
{
  GtkWidget *cards;

  if (g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), "statistics") != 0)
    return;

  /* A part of the history would give figures that look true and are not. */
  if (fw_history_is_loading (self->history))
    {
      gtk_stack_set_visible_child_name (self->statistics_stack, "loading");
      return;
    }

  cards = fw_statistics_list_new (self->session, fw_history_get_summaries (self->history));
  adw_clamp_set_child (self->statistics, cards);
  gtk_stack_set_visible_child_name (self->statistics_stack, cards != NULL ? "cards" : "empty");
}

static void
page_changed_cb (FwHistoryDialog *self)
{
  gtk_widget_set_sensitive (
      GTK_WIDGET (self->filter_button),
      g_strcmp0 (adw_view_stack_get_visible_child_name (self->pages), "statistics") != 0);
  update_statistics (self);
}

static void
update_games (FwHistoryDialog *self)
{
  const char *page = "list";

  if (fw_history_is_empty (self->history))
    page = fw_history_is_loading (self->history) ? "loading" : "empty";
  else if (g_list_model_get_n_items (G_LIST_MODEL (self->history)) == 0)
    page = "no-match";

  gtk_stack_set_visible_child_name (self->games_stack, page);
}

static void
history_changed_cb (FwHistoryDialog *self)
{
  guint n_unreadable = fw_history_get_n_unreadable (self->history);

  update_games (self);
  update_statistics (self);
  if (!self->is_listed)
    gtk_widget_add_tick_callback (GTK_WIDGET (self->list), grow_cb, self->slice, NULL);

  self->is_listed = TRUE;
  if (self->is_loaded || fw_history_is_loading (self->history))
    return;

  self->is_loaded = TRUE;
  if (n_unreadable > 0)
    {
      g_autofree char *text = g_strdup_printf (
          ngettext ("%u game could not be read. Its file is untouched.",
                    "%u games could not be read. Their files are untouched.", n_unreadable),
          n_unreadable);

      show_toast (self, text);
    }
}

static void
loaded_cb (GObject      *source,
           GAsyncResult *result,
           gpointer      data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (FwGame) game = fw_game_file_load_finish (result, &error);
  FwHistoryDialog *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (game == NULL)
    show_toast (self, error->message);
  else
    open_page (self, fw_review_page_new (self->session, game));
}

static void
open_game (FwHistoryDialog *self,
           guint            position)
{
  g_autoptr (FwHistoryItem) item = g_list_model_get_item (G_LIST_MODEL (self->history), position);
  g_autoptr (GFile) file = NULL;

  if (item == NULL)
    return;

  file = fw_data_folder_get_game (&fw_history_item_get_summary (item)->id);
  fw_cancellable_renew (&self->opening);
  fw_game_file_load_async (file, self->opening, loaded_cb, self);
}

static void
review_cb (GtkWidget  *self,
           const char *action,
           GVariant   *position)
{
  open_game (FW_HISTORY_DIALOG (self), g_variant_get_uint32 (position));
}

static void
practise_cb (GtkWidget  *widget,
             const char *action,
             GVariant   *theme)
{
  FwHistoryDialog *self = FW_HISTORY_DIALOG (widget);

  open_page (self, fw_practice_new_page (self->session, g_variant_get_uint32 (theme)));
}

static void
undelete_cb (FwHistoryDialog *self,
             FwHistoryItem   *item)
{
  fw_history_undelete (self->history, item);
}

static void
continue_cb (GtkWidget  *widget,
             const char *action,
             GVariant   *position)
{
  g_autoptr (FwHistoryDialog) self = g_object_ref (FW_HISTORY_DIALOG (widget));
  g_autoptr (FwHistoryItem) item = g_list_model_get_item (G_LIST_MODEL (self->history), g_variant_get_uint32 (position));

  if (item == NULL)
    return;

  fw_compat_dialog_close (self->dialog);
  fw_session_resume (self->session, &fw_history_item_get_summary (item)->id);
}

static void
delete_cb (GtkWidget  *widget,
           const char *action,
           GVariant   *position)
{
  FwHistoryDialog *self = FW_HISTORY_DIALOG (widget);
  g_autoptr (FwHistoryItem) item =
      g_list_model_get_item (G_LIST_MODEL (self->history), g_variant_get_uint32 (position));
  g_autoptr (GError) error = NULL;

  if (item == NULL)
    return;

  if (!fw_history_delete (self->history, item, &error))
    {
      show_toast (self, error->message);
      return;
    }

  fw_undo_toasts_push (self->deletions, item);
}

static void
closed_cb (FwHistoryDialog *self)
{
  g_cancellable_cancel (self->opening);
  g_signal_handlers_disconnect_by_data (self->history, self);
  fw_undo_toasts_forget (self->deletions);
}

static void
fw_history_dialog_finalize (GObject *object)
{
  FwHistoryDialog *self = FW_HISTORY_DIALOG (object);

  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_object (&self->deletions);
  g_clear_object (&self->history);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (fw_history_dialog_parent_class)->finalize (object);
}

static void
fw_history_dialog_class_init (FwHistoryDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_history_dialog_finalize;

  open_signal = fw_signal_new ("open", klass, FW_TYPE_PAGE);

  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_TOAST_BAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/fourways/history/fw-history-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FwHistoryDialog, filter_button);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryDialog, toast_bar);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryDialog, pages);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryDialog, games_stack);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryDialog, list);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryDialog, statistics_stack);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryDialog, statistics);
  gtk_widget_class_bind_template_callback (widget_class, open_game);

  gtk_widget_class_install_action (widget_class, "history.review", "u", review_cb);
  gtk_widget_class_install_action (widget_class, "history.continue", "u", continue_cb);
  gtk_widget_class_install_action (widget_class, "history.practise", "u", practise_cb);
  gtk_widget_class_install_action (widget_class, "history.delete", "u", delete_cb);
}

static void
fw_history_dialog_init (FwHistoryDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->deletions = fw_undo_toasts_new (self->toast_bar, _ ("Game deleted"));
  fw_connect (self->deletions, "undo", undelete_cb, self);
  fw_connect (self->pages, "notify::visible-child-name", page_changed_cb, self);
}

GtkWidget *
fw_history_dialog_new (FwSession *session,
                       GCallback  open,
                       gpointer   host)
{
  g_autoptr (GtkListItemFactory) factory = fw_history_row_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;
  FwHistory       *history = fw_history_new (fw_session_get_store (session));
  FwHistoryDialog *self;

  /* First, so that the games are saved while the widgets are built. */
  fw_history_load (history);

  self = g_object_new (FW_TYPE_HISTORY_DIALOG, NULL);
  self->session = g_object_ref (session);
  self->history = history;
  fw_connect (self, "open", open, host);

  self->slice = gtk_slice_list_model_new (G_LIST_MODEL (g_object_ref (history)), 0, FIRST_ROWS);
  selection = gtk_no_selection_new (G_LIST_MODEL (self->slice));
  gtk_list_view_set_factory (self->list, factory);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  fw_history_filter_attach (self->filter_button, history);
  fw_connect (history, "changed", history_changed_cb, self);
  fw_connect (history, "items-changed", update_games, self);

  self->dialog = fw_compat_dialog_new (GTK_WIDGET (self), _ ("History"), 540, 640);
  fw_connect (self->dialog, fw_compat_dialog_get_close_signal (), closed_cb, self);

  return self->dialog;
}
