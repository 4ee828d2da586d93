/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-day-card.h"

#include "model/fw-object.h"
#include "ui/history/fw-details.h"
#include "ui/tiles/fw-thumbnail.h"
#include "ui/widgets/fw-text-column.h"
#include "ui/widgets/fw-widget.h"

struct _FwDayCard
{
  GtkBox parent_instance;

  FwThumbnail *thumbnail;
  GtkLabel    *title;
  GtkLabel    *result;
  GtkLabel    *details;
  GtkWidget   *button;
  GtkLabel    *button_label;
};

G_DEFINE_FINAL_TYPE (FwDayCard, fw_day_card, GTK_TYPE_BOX)

static guint play_signal;

static void
clicked_cb (FwDayCard *self)
{
  /* A button that is pressed by key clicks a moment later, when another page may be on show. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_signal_emit (self, play_signal, 0);
}

static void
fw_day_card_class_init (FwDayCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  play_signal = fw_signal_new ("play", klass, G_TYPE_NONE);

  g_type_ensure (FW_TYPE_TEXT_COLUMN);
  g_type_ensure (FW_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/history/fw-day-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwDayCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, FwDayCard, title);
  gtk_widget_class_bind_template_child (widget_class, FwDayCard, result);
  gtk_widget_class_bind_template_child (widget_class, FwDayCard, details);
  gtk_widget_class_bind_template_child (widget_class, FwDayCard, button);
  gtk_widget_class_bind_template_child (widget_class, FwDayCard, button_label);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
fw_day_card_init (FwDayCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_day_card_show (FwDayCard              *self,
                  const FwDayCardContent *content)
{
  g_autofree char *name = g_strjoin (": ", content->title, content->button, NULL);

  g_return_if_fail (FW_IS_DAY_CARD (self));

  fw_thumbnail_set_summary (self->thumbnail, content->picture);
  gtk_label_set_text (self->title, content->title);
  fw_label_show_text (self->result, content->result);
  fw_details_take_text (self->details, g_strdup (content->details));
  gtk_label_set_text (self->button_label, content->button);
  fw_widget_set_label (self->button, name);
  fw_widget_set_class (self->button, "suggested-action", content->result == NULL);
}

char *
fw_day_card_describe (FwDayCard *self)
{
  g_return_val_if_fail (FW_IS_DAY_CARD (self), NULL);

  return g_strdup_printf ("%s: %s.", gtk_label_get_text (self->title),
                          gtk_label_get_text (gtk_widget_get_visible (GTK_WIDGET (self->result))
                                                  ? self->result
                                                  : self->button_label));
}
