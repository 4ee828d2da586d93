/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The list of past games, from which one is reviewed, continued or deleted. A deletion is made at
 * once, and its toast offers to undo it. */

#include "ui/history/fw-past-games-page.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "model/store/fw-data-folder.h"
#include "model/store/fw-game-file.h"
#include "ui/history/fw-history-filter.h"
#include "ui/history/fw-history-row.h"
#include "ui/review/fw-review-page.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-undo-toasts.h"
#include "ui/widgets/fw-widget.h"

/* The list is a grid view of one column, which keeps some thirty rows where a list view would keep two
 * hundred. Even those take long enough to be felt, so it gets one with each frame, and begins again
 * when the filter changes. */
#define BUILT_ROWS 36

struct _FwPastGamesPage
{
  FwPage parent_instance;

  GtkMenuButton *filter_button;
  FwToastBar    *toast_bar;
  GtkStack      *games_stack;
  GtkGridView   *list;

  FwHistory         *history;
  GtkSliceListModel *slice;
  FwUndoToasts      *deletions;
  GCancellable      *opening;
  guint              n_frames; /* in which the list has grown */
  gboolean           is_growing;
  gboolean           is_loaded;
};

G_DEFINE_FINAL_TYPE (FwPastGamesPage, fw_past_games_page, FW_TYPE_PAGE)

static void
show_toast (FwPastGamesPage *self,
            const char      *text)
{
  fw_toast_bar_show (self->toast_bar, text, NULL);
  fw_page_speak (FW_PAGE (self), text);
}

static gboolean
grow_cb (GtkWidget     *widget,
         GdkFrameClock *clock,
         gpointer       data)
{
  FwPastGamesPage *self = FW_PAST_GAMES_PAGE (widget);
  guint            size = gtk_slice_list_model_get_size (self->slice);

  /* The first rows are on the screen now. Sooner, the thread that lists all games would have taken
   * a core from the most costly frame. */
  if (++self->n_frames == 2)
    fw_history_load (self->history);

  self->is_growing = size < BUILT_ROWS;
  gtk_slice_list_model_set_size (self->slice, self->is_growing ? size + 1 : G_MAXINT);

  return self->is_growing;
}

static void
grow_from_the_top (FwPastGamesPage *self)
{
  gtk_slice_list_model_set_size (self->slice, 1);
  if (!self->is_growing)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), grow_cb, NULL, NULL);

  self->is_growing = TRUE;
}

static void
update_games (FwPastGamesPage *self)
{
  const char *page = "list";

  if (fw_history_is_empty (self->history))
    page = fw_history_is_loading (self->history) ? "loading" : "empty";
  else if (g_list_model_get_n_items (G_LIST_MODEL (self->history)) == 0)
    page = "no-match";

  gtk_stack_set_visible_child_name (self->games_stack, page);
}

static void
history_changed_cb (FwPastGamesPage *self)
{
  guint n_unreadable = fw_history_get_n_unreadable (self->history);

  update_games (self);
  if (self->n_frames == 0)
    grow_from_the_top (self);

  if (self->is_loaded || fw_history_is_loading (self->history))
    return;

  self->is_loaded = TRUE;
  fw_page_read (FW_PAGE (self), NULL);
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
  FwPastGamesPage *self = data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (game == NULL)
    show_toast (self, error->message);
  else
    fw_page_open (FW_PAGE (self), fw_review_page_new (fw_page_get_session (FW_PAGE (self)), game));
}

static void
open_game (FwPastGamesPage *self,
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
  open_game (FW_PAST_GAMES_PAGE (self), g_variant_get_uint32 (position));
}

static void
undelete_cb (FwPastGamesPage *self,
             FwHistoryItem   *item)
{
  fw_history_undelete (self->history, item);
}

static void
continue_cb (GtkWidget  *widget,
             const char *action,
             GVariant   *position)
{
  g_autoptr (FwPastGamesPage) self = g_object_ref (FW_PAST_GAMES_PAGE (widget));
  g_autoptr (FwHistoryItem) item = g_list_model_get_item (G_LIST_MODEL (self->history), g_variant_get_uint32 (position));

  if (item == NULL)
    return;

  gtk_widget_activate_action (widget, "win.resume", "s", fw_history_item_get_summary (item)->id.text);
}

static void
delete_cb (GtkWidget  *widget,
           const char *action,
           GVariant   *position)
{
  FwPastGamesPage *self = FW_PAST_GAMES_PAGE (widget);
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

static char *
fw_past_games_page_describe (FwPage *page)
{
  FwPastGamesPage *self = FW_PAST_GAMES_PAGE (page);
  guint            n_games = g_list_model_get_n_items (G_LIST_MODEL (self->history));

  if (!self->is_loaded)
    return g_strdup (_ ("Loading"));

  return g_strdup_printf (ngettext ("%u game", "%u games", n_games), n_games);
}

static void
fw_past_games_page_dispose (GObject *object)
{
  FwPastGamesPage *self = FW_PAST_GAMES_PAGE (object);

  if (self->history != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->history, self);
      fw_undo_toasts_forget (self->deletions);
    }

  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  g_clear_object (&self->deletions);
  g_clear_object (&self->history);

  G_OBJECT_CLASS (fw_past_games_page_parent_class)->dispose (object);
}

static void
fw_past_games_page_class_init (FwPastGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_past_games_page_dispose;
  FW_PAGE_CLASS (klass)->describe = fw_past_games_page_describe;

  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_TOAST_BAR);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/fourways/history/fw-past-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwPastGamesPage, filter_button);
  gtk_widget_class_bind_template_child (widget_class, FwPastGamesPage, toast_bar);
  gtk_widget_class_bind_template_child (widget_class, FwPastGamesPage, games_stack);
  gtk_widget_class_bind_template_child (widget_class, FwPastGamesPage, list);
  gtk_widget_class_bind_template_callback (widget_class, open_game);

  gtk_widget_class_install_action (widget_class, "history.review", "u", review_cb);
  gtk_widget_class_install_action (widget_class, "history.continue", "u", continue_cb);
  gtk_widget_class_install_action (widget_class, "history.delete", "u", delete_cb);
}

static void
fw_past_games_page_init (FwPastGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->deletions = fw_undo_toasts_new (self->toast_bar, _ ("Game deleted"));
  fw_connect (self->deletions, "undo", undelete_cb, self);
}

FwPage *
fw_past_games_page_new (FwSession *session)
{
  g_autoptr (GtkListItemFactory) factory = fw_history_row_factory_new ();
  g_autoptr (GtkNoSelection) selection = NULL;
  FwHistory       *history = fw_history_new (fw_session_get_store (session));
  FwPastGamesPage *self;

  /* First, so that the games are saved while the widgets are built. */
  fw_history_load_newest (history);

  self = g_object_new (FW_TYPE_PAST_GAMES_PAGE, "session", session, NULL);
  self->history = history;

  self->slice = gtk_slice_list_model_new (G_LIST_MODEL (g_object_ref (history)), 0, 1);
  selection = gtk_no_selection_new (G_LIST_MODEL (self->slice));
  gtk_grid_view_set_factory (self->list, factory);
  gtk_grid_view_set_model (self->list, GTK_SELECTION_MODEL (selection));
  fw_connect (fw_history_filter_attach (self->filter_button, history),
              "action-state-changed", grow_from_the_top, self);
  fw_connect (history, "changed", history_changed_cb, self);
  fw_connect (history, "items-changed", update_games, self);

  return FW_PAGE (self);
}
