/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The summary says what was wrong with a move but never names the better one, which the player may
 * want to find. Each card takes the focus, for a screen reader to read it. */

#include "ui/review/fw-review-summary.h"

#include <glib/gi18n.h>

#include "ui/learn/fw-practice.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwReviewSummary
{
  GtkBox parent_instance;

  GtkWidget  *figures;
  GtkLabel   *accuracy;
  GtkLabel   *luck;
  GtkLabel   *luck_note;
  GtkWidget  *endgame;
  GtkLabel   *endgame_note;
  GtkWidget  *focus;
  GtkLabel   *focus_title;
  GtkLabel   *lesson;
  GtkButton  *lesson_button;
  GtkWidget  *moments_title;
  GtkListBox *moments;
};

G_DEFINE_FINAL_TYPE (FwReviewSummary, fw_review_summary, GTK_TYPE_BOX)

static GtkWidget *
create_label (const char *text,
              const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);

  return label;
}

static void
name_card (GtkWidget *card)
{
  g_autofree char *words = fw_coach_words_read (card);

  fw_widget_set_label (card, words);
}

static void
fill_figures (FwReviewSummary *self,
              const FwReview  *review)
{
  g_autofree char *note = review->luck.n_tiles > 0 ? fw_luck_to_text (&review->luck) : NULL;

  fw_label_take_text (self->accuracy, fw_labels_percent (review->accuracy / 100));
  gtk_label_set_text (self->luck, fw_luck_get_label (&review->luck));
  fw_label_show_text (self->luck_note, note);
  name_card (self->figures);
}

static void
fill_focus (FwReviewSummary *self,
            const FwReview  *review)
{
  gboolean has_focus = review->focus != FW_MOVE_THEME_OTHER || review->n_worst > 0;

  gtk_widget_set_visible (GTK_WIDGET (self->focus_title), has_focus);
  gtk_label_set_text (self->lesson, has_focus
                                        ? fw_move_theme_get_advice (review->focus, review->strength)
                                        : _ ("The coach found no clear mistake in this game."));
  fw_practice_show_link (self->lesson_button, review->focus, review->strength);
  name_card (self->focus);
}

static void
add_moment (FwReviewSummary *self,
            const FwReview  *review,
            guint            turn)
{
  const FwReason  *reason = fw_review_find_reason (review, turn);
  g_autofree char *move = fw_coach_words_move (turn);
  g_autofree char *title =
      g_strjoin (" · ", move,
                 review->is_lost && turn == review->ending.turn
                     ? fw_cause_get_label (review->ending.cause)
                     : fw_move_theme_get_label (fw_review_get_explanation (review, reason)->theme),
                 NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);

  gtk_box_append (GTK_BOX (box), create_label (title, "heading"));
  if (reason != NULL)
    {
      g_autofree char *sentence =
          fw_explanation_to_text_without_answer (fw_review_get_explanation (review, reason));

      gtk_box_append (GTK_BOX (box), create_label (sentence, "caption"));
    }

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", turn);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "page.seek");
  name_card (row);
  gtk_list_box_append (self->moments, row);
}

static void
fill_moments (FwReviewSummary *self,
              const FwCurve   *curve)
{
  GtkListBoxRow *old;

  while ((old = gtk_list_box_get_row_at_index (self->moments, 0)) != NULL)
    gtk_list_box_remove (self->moments, GTK_WIDGET (old));

  for (guint i = 0; i < curve->moments->len; i++)
    add_moment (self, curve->review, g_array_index (curve->moments, guint, i));

  gtk_widget_set_visible (self->moments_title, curve->moments->len > 0);
}

static void
fw_review_summary_class_init (FwReviewSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/review/fw-review-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, figures);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, accuracy);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, luck);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, luck_note);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, endgame);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, endgame_note);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, focus);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, focus_title);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, lesson);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, moments_title);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, moments);
}

static void
fw_review_summary_init (FwReviewSummary *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_review_summary_fill (FwReviewSummary *self,
                        const FwCurve   *curve)
{
  g_return_if_fail (FW_IS_REVIEW_SUMMARY (self) && curve != NULL);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  fill_figures (self, curve->review);
  fill_focus (self, curve->review);
  fill_moments (self, curve);
}

void
fw_review_summary_offer_endgame (FwReviewSummary *self,
                                 const FwEndgame *endgame,
                                 guint            move_count)
{
  g_autofree char *move = fw_labels_number (move_count + 1);
  g_autofree char *tile = fw_labels_tile (endgame->rank);

  g_return_if_fail (FW_IS_REVIEW_SUMMARY (self));

  /* Translators: the number of a move, and a tile. */
  fw_label_take_text (self->endgame_note,
                      g_strdup_printf (_ ("At move %s your big tiles stood in place, and you needed another %s."),
                                       move, tile));
  name_card (self->endgame);
}

char *
fw_review_summary_describe (FwReviewSummary *self)
{
  g_autofree char *figures = fw_coach_words_read (self->figures);
  g_autofree char *focus = fw_coach_words_read (self->focus);

  return g_strjoin (" ", figures, focus, NULL);
}
