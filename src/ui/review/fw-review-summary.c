/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The summary names each mistake's theme but never the better move, so that it gives away no answer
 * of the drill. Each card takes the focus, for a screen reader to read it. */

#include "ui/review/fw-review-summary.h"

#include <glib/gi18n.h>

#include "ui/learn/fw-practice.h"
#include "ui/review/fw-review-words.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwReviewSummary
{
  GtkBox parent_instance;

  GtkWidget  *figures;
  GtkLabel   *accuracy;
  GtkLabel   *blunders;
  GtkLabel   *mistakes;
  GtkLabel   *inaccuracies;
  GtkWidget  *drill_button;
  GtkWidget  *focus;
  GtkLabel   *focus_title;
  GtkLabel   *lesson;
  GtkButton  *lesson_button;
  GtkWidget  *moments_title;
  GtkListBox *moments;
  GtkWidget  *habits;
};

G_DEFINE_FINAL_TYPE (FwReviewSummary, fw_review_summary, GTK_TYPE_BOX)

static GtkWidget *
create_label (const char *text,
              const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (css_class != NULL)
    gtk_widget_add_css_class (label, css_class);

  return label;
}

static void
name_card (GtkWidget *card)
{
  g_autofree char *words = fw_review_words_read (card);

  fw_widget_set_label (card, words);
}

static void
show_count (GtkLabel   *label,
            const char *text,
            guint       count)
{
  gtk_label_set_text (label, text);
  fw_widget_set_class (GTK_WIDGET (label), "dim-label", count == 0);
}

static void
fill_figures (FwReviewSummary *self,
              const FwReview  *review)
{
  g_autofree char *blunders = NULL;
  g_autofree char *mistakes = NULL;
  g_autofree char *inaccuracies = NULL;
  guint            counts[FW_N_GRADES] = { 0 };
  guint            n;

  for (guint i = 0; i < review->n_verdicts; i++)
    counts[review->verdicts[i].grade]++;

  n = counts[FW_GRADE_BLUNDER];
  blunders = g_strdup_printf (ngettext ("%u blunder", "%u blunders", n), n);
  show_count (self->blunders, blunders, n);

  n = counts[FW_GRADE_MISTAKE];
  mistakes = g_strdup_printf (ngettext ("%u mistake", "%u mistakes", n), n);
  show_count (self->mistakes, mistakes, n);

  n = counts[FW_GRADE_INACCURACY];
  inaccuracies = g_strdup_printf (ngettext ("%u inaccuracy", "%u inaccuracies", n), n);
  show_count (self->inaccuracies, inaccuracies, n);

  fw_label_take_text (self->accuracy, fw_labels_percent (review->accuracy / 100));
  name_card (self->figures);
}

static void
fill_focus (FwReviewSummary *self,
            const FwReview  *review)
{
  const FwHabits *habits = &review->habits;

  gtk_widget_set_visible (GTK_WIDGET (self->focus_title), habits->has_focus);
  gtk_label_set_text (self->lesson, habits->has_focus
                                        ? fw_move_theme_get_lesson (habits->focus)
                                        : _ ("The coach found no clear mistake in this game."));
  fw_practice_show_link (self->lesson_button, habits->has_focus ? habits->focus : FW_MOVE_THEME_OTHER);
  name_card (self->focus);
}

/* @verdict is NULL for a moment that is no mistake. */
static void
add_moment (FwReviewSummary *self,
            guint            move_count,
            const char      *subtitle,
            const FwVerdict *verdict)
{
  g_autofree char *title = fw_review_words_move (move_count);
  GtkWidget       *grid = gtk_grid_new ();
  GtkWidget       *heading = create_label (title, "heading");
  GtkWidget       *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, NULL);

  gtk_widget_set_hexpand (heading, TRUE);
  gtk_grid_attach (GTK_GRID (grid), heading, 0, 0, 1, 1);
  if (verdict != NULL)
    {
      GtkLabel *badge = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);

      fw_review_words_show_grade (badge, verdict->grade);
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (badge), 1, 0, 1, 1);
    }
  gtk_grid_attach (GTK_GRID (grid), create_label (subtitle, "caption"), 0, 1, 2, 1);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "u", move_count);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "page.seek");
  name_card (row);
  gtk_list_box_append (self->moments, row);
}

static void
fill_moments (FwReviewSummary *self,
              const FwCurve   *curve)
{
  gboolean owes_turning = curve->has_turned;

  for (guint i = 0; i < curve->mistakes->len; i++)
    {
      guint            turn = g_array_index (curve->mistakes, guint, i);
      const FwReason  *reason = fw_curve_find_reason (curve, turn);
      const FwVerdict *verdict = &curve->review->verdicts[turn];
      g_autoptr (GString) subtitle = NULL;

      if (reason == NULL)
        continue;

      subtitle = g_string_new (
          fw_move_theme_get_label (reason->opinion.moves[verdict->played].explanation.theme));
      if (owes_turning && curve->turning == turn)
        fw_labels_append (subtitle, " · ", g_strdup (_ ("The game turned here")));
      else if (owes_turning && curve->turning < turn)
        add_moment (self, curve->turning, _ ("The game turned here"), NULL);

      owes_turning = owes_turning && curve->turning > turn;
      add_moment (self, turn, subtitle->str, verdict);
    }

  if (owes_turning)
    add_moment (self, curve->turning, _ ("The game turned here"), NULL);

  gtk_widget_set_visible (self->moments_title, curve->has_turned || curve->review->n_worst > 0);
}

static void
fill_habits (FwReviewSummary *self,
             const FwReview  *review)
{
  g_auto (GStrv) lines = fw_habits_describe (&review->habits);

  for (guint i = 0; lines[i] != NULL; i++)
    gtk_box_append (GTK_BOX (self->habits), create_label (lines[i], NULL));

  gtk_widget_set_visible (self->habits, lines[0] != NULL);
  name_card (self->habits);
}

static void
fw_review_summary_class_init (FwReviewSummaryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/review/fw-review-summary.ui");
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, figures);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, accuracy);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, blunders);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, mistakes);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, inaccuracies);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, drill_button);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, focus);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, focus_title);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, lesson);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, moments_title);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, moments);
  gtk_widget_class_bind_template_child (widget_class, FwReviewSummary, habits);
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
  gtk_widget_set_visible (self->drill_button, curve->review->n_worst > 0);
  fill_figures (self, curve->review);
  fill_focus (self, curve->review);
  fill_moments (self, curve);
  fill_habits (self, curve->review);
}

char *
fw_review_summary_describe (FwReviewSummary *self)
{
  g_autofree char *figures = fw_review_words_read (self->figures);
  g_autofree char *focus = fw_review_words_read (self->focus);

  return g_strjoin (" ", figures, focus, NULL);
}
