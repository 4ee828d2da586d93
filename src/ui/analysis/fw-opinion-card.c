/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Each direction keeps its row, so that the pointer finds it in the same place after every move. */

#include "ui/analysis/fw-opinion-card.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-speech.h"
#include "ui/compat/fw-compat.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

typedef struct
{
  GtkWidget      *button;
  GtkProgressBar *bar;
  GtkLabel       *chance;
} Row;

struct _FwOpinionCard
{
  GtkBox parent_instance;

  GtkLabel *sentence;
  GtkBox   *list;
  GtkLabel *legend;

  Row      rows[FW_N_DIRECTIONS];
  GString *words;
};

G_DEFINE_FINAL_TYPE (FwOpinionCard, fw_opinion_card, GTK_TYPE_BOX)

static void
add_row (FwOpinionCard *self,
         FwDirection    direction,
         GtkSizeGroup  *names)
{
  g_autofree char *icon = g_strdup_printf ("fw-arrow-%s-symbolic", fw_direction_to_string (direction));
  GtkBox          *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));
  GtkWidget       *name = gtk_label_new (fw_direction_get_label (direction));
  Row             *row = &self->rows[direction];

  row->bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER,
                           "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  row->chance = g_object_new (GTK_TYPE_LABEL, "width-chars", 4, "xalign", 1.0, NULL);
  row->button = g_object_new (GTK_TYPE_BUTTON, "child", box, "focus-on-click", FALSE, NULL);

  gtk_label_set_xalign (GTK_LABEL (name), 0);
  gtk_size_group_add_widget (names, name);
  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, name);
  gtk_box_append (box, GTK_WIDGET (row->bar));
  gtk_box_append (box, GTK_WIDGET (row->chance));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row->button), "s",
                                    fw_direction_to_string (direction));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row->button), "win.move");
  gtk_box_append (self->list, row->button);
}

static void
fill_row (FwOpinionCard       *self,
          FwDirection          direction,
          const FwMoveOpinion *move)
{
  const Row       *row = &self->rows[direction];
  gboolean         is_known = move != NULL && move->legal;
  const char      *style = is_known ? fw_grade_to_string (move->grade) : "dim-label";
  g_autofree char *chance = is_known ? fw_labels_percent (move->chance) : NULL;
  g_autofree char *why =
      is_known && !move->is_good ? fw_explanation_to_text (&move->explanation) : NULL;
  g_autofree char *name = g_strjoin (" ", fw_direction_get_label (direction), chance,
                                     is_known ? fw_coach_words_grade (move->grade) : NULL, NULL);

  gtk_progress_bar_set_fraction (row->bar, is_known ? move->chance : 0);
  gtk_label_set_text (row->chance, is_known ? chance : "–");
  gtk_widget_set_css_classes (row->button, (const char *[]){ "flat", style, NULL });
  fw_widget_set_label (row->button, name);
  fw_compat_set_description (row->button, why);
  gtk_widget_set_tooltip_text (row->button, why);

  if (is_known)
    fw_speech_add_sentence (self->words, "%s.", name);
}

static void
fw_opinion_card_finalize (GObject *object)
{
  g_string_free (FW_OPINION_CARD (object)->words, TRUE);

  G_OBJECT_CLASS (fw_opinion_card_parent_class)->finalize (object);
}

static void
fw_opinion_card_class_init (FwOpinionCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_opinion_card_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/analysis/fw-opinion-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwOpinionCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, FwOpinionCard, list);
  gtk_widget_class_bind_template_child (widget_class, FwOpinionCard, legend);
}

static void
fw_opinion_card_init (FwOpinionCard *self)
{
  g_autoptr (GtkSizeGroup) names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->words = g_string_new (NULL);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    add_row (self, direction, names);
}

void
fw_opinion_card_set_opinion (FwOpinionCard   *self,
                             const FwOpinion *opinion)
{
  g_return_if_fail (FW_IS_OPINION_CARD (self));

  if (opinion != NULL)
    {
      fw_label_take_text (self->sentence,
                          fw_explanation_to_text (&opinion->moves[opinion->best].explanation));
      gtk_label_set_text (self->legend, fw_opinion_get_legend (opinion));
    }
  else
    gtk_label_set_text (self->sentence, _ ("The coach is thinking…"));

  g_string_assign (self->words, gtk_label_get_text (self->sentence));
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    fill_row (self, direction, opinion != NULL ? &opinion->moves[direction] : NULL);
}

char *
fw_opinion_card_describe (FwOpinionCard *self)
{
  return g_strdup (self->words->str);
}
