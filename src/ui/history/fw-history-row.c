/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-history-row.h"

#include <glib/gi18n.h>

#include "ui/compat/fw-compat.h"
#include "ui/history/fw-details.h"
#include "ui/tiles/fw-thumbnail.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-text-column.h"
#include "ui/widgets/fw-widget.h"

struct _FwHistoryRow
{
  GtkBox parent_instance;

  FwThumbnail *thumbnail;
  GtkLabel    *result;
  GtkLabel    *game;
  GtkLabel    *details;
  GtkWidget   *replay_button;
  GtkWidget   *continue_button;
  GtkWidget   *review_button;

  GtkListItem *list_item; /* which owns the row */
};

G_DEFINE_FINAL_TYPE (FwHistoryRow, fw_history_row, GTK_TYPE_BOX)

static char *
describe_result (const FwSummary *summary)
{
  if (summary->rules.kind == FW_KIND_MAZE && !(summary->status & FW_STATUS_WON))
    return g_strdup (_ ("Unsolved"));

  return fw_labels_result (&summary->rules, summary->result);
}

static char *
describe_details (const FwSummary *summary)
{
  GString *text = g_string_new (fw_origin_get_label (summary->origin));

  if (summary->player[0] != '\0')
    fw_labels_append (text, " · ", g_strdup (summary->player));
  fw_labels_append_play (text, summary);
  if (summary->date > 0)
    fw_labels_append (text, "\n", fw_labels_date (summary->date));

  return g_string_free (text, FALSE);
}

static void
replay_cb (FwHistoryRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "list.activate-item", "u",
                              gtk_list_item_get_position (self->list_item));
}

static void
continue_cb (FwHistoryRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "history.continue", "u",
                              gtk_list_item_get_position (self->list_item));
}

static void
review_cb (FwHistoryRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "history.review", "u",
                              gtk_list_item_get_position (self->list_item));
}

static void
delete_cb (FwHistoryRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "history.delete", "u",
                              gtk_list_item_get_position (self->list_item));
}

static const char *
get_tip (FwHistoryRow *self,
         GtkWidget    *button)
{
  gboolean is_open = gtk_widget_get_visible (self->continue_button);

  if (button == self->replay_button)
    return is_open ? _ ("Replay (counts as a hint)") : _ ("Replay");

  return is_open ? _ ("Review (counts as a hint)") : _ ("Review");
}

/* Setting a tooltip for each game would ask the X server each time where the pointer is. */
static gboolean
query_tooltip_cb (GtkWidget    *button,
                  int           x,
                  int           y,
                  gboolean      is_keyboard,
                  GtkTooltip   *tooltip,
                  FwHistoryRow *self)
{
  gtk_tooltip_set_text (tooltip, get_tip (self, button));

  return TRUE;
}

static void
fw_history_row_class_init (FwHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_TEXT_COLUMN);
  g_type_ensure (FW_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/history/fw-history-row.ui");
  gtk_widget_class_bind_template_child (widget_class, FwHistoryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryRow, result);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryRow, game);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryRow, details);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryRow, replay_button);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryRow, continue_button);
  gtk_widget_class_bind_template_child (widget_class, FwHistoryRow, review_button);
  gtk_widget_class_bind_template_callback (widget_class, continue_cb);
  gtk_widget_class_bind_template_callback (widget_class, replay_cb);
  gtk_widget_class_bind_template_callback (widget_class, review_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
  gtk_widget_class_bind_template_callback (widget_class, query_tooltip_cb);
}

static void
fw_history_row_init (FwHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
setup_cb (GtkListItemFactory *factory,
          GtkListItem        *list_item)
{
  FwHistoryRow *self = g_object_new (FW_TYPE_HISTORY_ROW, NULL);

  self->list_item = list_item;
  gtk_list_item_set_child (list_item, GTK_WIDGET (self));
}

static void
bind_cb (GtkListItemFactory *factory,
         GtkListItem        *list_item)
{
  FwHistoryRow    *self = FW_HISTORY_ROW (gtk_list_item_get_child (list_item));
  const FwSummary *summary = fw_history_item_get_summary (gtk_list_item_get_item (list_item));
  gboolean         is_open = fw_summary_can_continue (summary);
  g_autofree char *name = NULL;

  fw_thumbnail_set_summary (self->thumbnail, summary);
  gtk_widget_set_visible (self->continue_button, is_open);
  fw_compat_set_description (self->replay_button, is_open ? get_tip (self, self->replay_button) : NULL);
  fw_compat_set_description (self->review_button, is_open ? get_tip (self, self->review_button) : NULL);
  fw_label_take_text (self->result, describe_result (summary));
  fw_label_take_text (self->game, fw_labels_rules (&summary->rules));
  fw_details_take_text (self->details, describe_details (summary));
  gtk_widget_set_visible (self->review_button,
                          summary->rules.kind == FW_KIND_TILES && summary->moves > 0);
  gtk_widget_set_sensitive (self->replay_button, summary->origin != FW_ORIGIN_SCORE);
  gtk_list_item_set_activatable (list_item, summary->origin != FW_ORIGIN_SCORE);

  name = g_strjoin (". ", gtk_label_get_text (self->game), gtk_label_get_text (self->result),
                    gtk_label_get_text (self->details), NULL);
  fw_compat_name_list_item (list_item, name);
}

GtkListItemFactory *
fw_history_row_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cb), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_cb), NULL);

  return factory;
}
