/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A card with an icon stacks its words under it; one with a board has them beside that. */

#include "ui/road/fw-learn-card.h"

#include "ui/compat/fw-compat.h"
#include "ui/learn/fw-learn-style.h"
#include "ui/tiles/fw-thumbnail.h"
#include "ui/widgets/fw-text-column.h"
#include "ui/widgets/fw-widget.h"

#define SMALL_BOARD 68
#define LARGE_BOARD 104

struct _FwLearnCard
{
  GtkButton parent_instance;

  GtkOrientable *box;
  FwThumbnail   *thumbnail;
  GtkImage      *emblem;
  GtkLabel      *kicker;
  GtkLabel      *title;
  GtkLabel      *detail;
  GtkLabel      *note;
  GtkBox        *pips;
  GtkWidget     *tick;
};

G_DEFINE_FINAL_TYPE (FwLearnCard, fw_learn_card, GTK_TYPE_BUTTON)

static void
fw_learn_card_class_init (FwLearnCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_TEXT_COLUMN);
  g_type_ensure (FW_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/road/fw-learn-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, box);
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, emblem);
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, kicker);
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, title);
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, detail);
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, note);
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, pips);
  gtk_widget_class_bind_template_child (widget_class, FwLearnCard, tick);
  gtk_widget_class_bind_template_callback (widget_class, fw_has_text);
}

static void
fw_learn_card_init (FwLearnCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
describe (FwLearnCard         *self,
          const FwCardContent *content)
{
  const char *parts[] = { content->kicker != NULL ? content->title : NULL, content->detail, content->note,
                          content->state };
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (parts); i++)
    if (parts[i] != NULL)
      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", parts[i]);

  fw_widget_set_label (self, content->kicker != NULL ? content->kicker : content->title);
  fw_compat_set_description (GTK_WIDGET (self), text->str);
}

void
fw_learn_card_show (FwLearnCard         *self,
                    const FwCardContent *content)
{
  gboolean is_large;
  int      side;

  g_return_if_fail (FW_IS_LEARN_CARD (self) && content->title != NULL);

  is_large = content->kicker != NULL;
  side = is_large ? LARGE_BOARD : SMALL_BOARD;

  fw_widget_set_class (GTK_WIDGET (self), "hero", is_large);
  fw_widget_set_class (GTK_WIDGET (self), "inviting", !content->is_done);
  fw_widget_set_class (GTK_WIDGET (self->title), "title-4", is_large);
  fw_widget_set_class (GTK_WIDGET (self->title), "heading", !is_large);
  gtk_orientable_set_orientation (self->box, content->board != NULL ? GTK_ORIENTATION_HORIZONTAL
                                                                    : GTK_ORIENTATION_VERTICAL);

  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), content->board != NULL);
  gtk_widget_set_size_request (GTK_WIDGET (self->thumbnail), side, side);
  if (content->board != NULL)
    fw_thumbnail_set_board (self->thumbnail, content->board);

  gtk_image_set_from_icon_name (self->emblem, content->icon_name);
  fw_label_show_text (self->kicker, content->kicker);
  fw_label_show_text (self->title, content->title);
  fw_label_show_text (self->detail, content->detail);
  fw_label_show_text (self->note, content->note);
  fw_learn_style_show_pips (self->pips, content->n_pips, content->passed, content->missed);
  gtk_widget_set_visible (self->tick, content->is_done);
  describe (self, content);
}
