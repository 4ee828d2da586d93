/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The card takes the focus, and then has a screen reader say all that it shows. */

#include "ui/analysis/fw-move-card.h"

#include <glib/gi18n.h>

#include "ui/analysis/fw-outcome-view.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/widgets/fw-widget.h"

#define MAX_OUTCOMES 2

struct _FwMoveCard
{
  GtkBox parent_instance;

  GtkLabel  *title;
  GtkLabel  *badge;
  GtkLabel  *sentence;
  GtkWidget *outcomes;
  GtkLabel  *note;

  GtkWidget     *boxes[MAX_OUTCOMES];
  GtkLabel      *captions[MAX_OUTCOMES];
  FwOutcomeView *views[MAX_OUTCOMES];
  guint          n_outcomes;
};

G_DEFINE_FINAL_TYPE (FwMoveCard, fw_move_card, GTK_TYPE_BOX)

static void
update_name (FwMoveCard *self)
{
  g_autofree char *words = fw_coach_words_read (GTK_WIDGET (self));

  fw_widget_set_label (self, words);
}

static void
fw_move_card_class_init (FwMoveCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/analysis/fw-move-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwMoveCard, title);
  gtk_widget_class_bind_template_child (widget_class, FwMoveCard, badge);
  gtk_widget_class_bind_template_child (widget_class, FwMoveCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, FwMoveCard, outcomes);
  gtk_widget_class_bind_template_child (widget_class, FwMoveCard, note);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
fw_move_card_init (FwMoveCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (guint i = 0; i < MAX_OUTCOMES; i++)
    {
      self->boxes[i] = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
      self->views[i] = g_object_new (FW_TYPE_OUTCOME_VIEW, NULL);
      self->captions[i] =
          g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->captions[i]), "caption-heading");

      /* The boards stay level when only one caption wraps. */
      gtk_widget_set_vexpand (GTK_WIDGET (self->captions[i]), TRUE);

      gtk_box_append (GTK_BOX (self->boxes[i]), GTK_WIDGET (self->captions[i]));
      gtk_box_append (GTK_BOX (self->boxes[i]), GTK_WIDGET (self->views[i]));
      gtk_box_append (GTK_BOX (self->outcomes), self->boxes[i]);
      g_object_bind_property (self->captions[i], "visible", self->views[i], "visible", 0);
    }

  g_object_bind_property (self->captions[0], "visible", self->outcomes, "visible", 0);
}

void
fw_move_card_begin (FwMoveCard *self,
                    const char *title,
                    const char *sentence,
                    const char *note)
{
  g_return_if_fail (FW_IS_MOVE_CARD (self) && title != NULL);

  gtk_label_set_text (self->title, title);
  fw_label_show_text (self->badge, NULL);
  fw_label_show_text (self->sentence, sentence);
  fw_label_show_text (self->note, note);

  /* An unused place stays, so that a board alone has the size that it has beside another. */
  self->n_outcomes = 0;
  for (guint i = 0; i < MAX_OUTCOMES; i++)
    fw_label_show_text (self->captions[i], NULL);

  update_name (self);
}

void
fw_move_card_set_grade (FwMoveCard *self,
                        FwGrade     grade)
{
  g_return_if_fail (FW_IS_MOVE_CARD (self));

  fw_coach_words_show_grade (self->badge, grade);
  update_name (self);
}

void
fw_move_card_set_turning_point (FwMoveCard *self)
{
  g_return_if_fail (FW_IS_MOVE_CARD (self));

  fw_coach_words_show_grade (self->badge, FW_GRADE_MISTAKE);
  /* Translators: a badge on the move after which a game was lost. Keep it short. */
  gtk_label_set_text (self->badge, _ ("Turning Point"));
  update_name (self);
}

void
fw_move_card_add_outcome (FwMoveCard          *self,
                          const char          *caption,
                          const FwBoard       *board,
                          FwDirection          direction,
                          const FwExplanation *fault)
{
  g_autoptr (GString) text = g_string_new (caption);
  guint place;

  g_return_if_fail (FW_IS_MOVE_CARD (self) && self->n_outcomes < MAX_OUTCOMES);

  place = self->n_outcomes++;
  g_string_replace (text, "%s", fw_direction_get_label (direction), 1);
  fw_label_show_text (self->captions[place], text->str);
  fw_outcome_view_set_move (self->views[place], board, direction, fault);
  update_name (self);
}
