/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-reviews-card.h"

#include <glib/gi18n.h>

#include "model/history/fw-theme-tally.h"
#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-chart.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define THEMES_SHOWN 3

struct _FwReviewsCard
{
  GtkBox parent_instance;

  GtkWidget *figures;
  FwFigure  *count;
  FwFigure  *latest;
  FwFigure  *mean;
  GtkWidget *chart_box;
  GtkLabel  *legend;
  FwChart   *chart;
  GtkBox    *themes;
};

G_DEFINE_FINAL_TYPE (FwReviewsCard, fw_reviews_card, GTK_TYPE_BOX)

static void
fw_reviews_card_class_init (FwReviewsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_CHART);
  g_type_ensure (FW_TYPE_FIGURE);
  g_type_ensure (FW_TYPE_CARD_GRID);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/history/fw-reviews-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwReviewsCard, figures);
  gtk_widget_class_bind_template_child (widget_class, FwReviewsCard, count);
  gtk_widget_class_bind_template_child (widget_class, FwReviewsCard, latest);
  gtk_widget_class_bind_template_child (widget_class, FwReviewsCard, mean);
  gtk_widget_class_bind_template_child (widget_class, FwReviewsCard, chart_box);
  gtk_widget_class_bind_template_child (widget_class, FwReviewsCard, legend);
  gtk_widget_class_bind_template_child (widget_class, FwReviewsCard, chart);
  gtk_widget_class_bind_template_child (widget_class, FwReviewsCard, themes);
}

static void
fw_reviews_card_init (FwReviewsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_accuracy (FwReviewsCard *self,
               GArray        *reviews)
{
  g_autoptr (GArray) values = g_array_new (FALSE, FALSE, sizeof (double));
  double latest = 0;
  double sum = 0;

  for (guint i = 0; i < reviews->len; i++)
    {
      latest = g_array_index (reviews, FwReviewed, i).accuracy;
      sum += latest;
      g_array_append_val (values, latest);
    }

  fw_figure_take_value (self->count, fw_labels_number (reviews->len));
  fw_figure_take_value (self->latest, fw_labels_percent (latest / 100));
  fw_figure_take_value (self->mean, fw_labels_percent (sum / 100 / MAX (reviews->len, 1)));
  fw_chart_set_values (self->chart, gtk_label_get_text (self->legend), values, FW_CHART_PERCENT);
}

static void
add_theme (FwReviewsCard      *self,
           const FwThemeTally *tally)
{
  const char      *title = fw_move_theme_get_label (tally->theme);
  g_autofree char *number = fw_labels_number (tally->count);
  /* Translators: how often the player made one kind of error. */
  g_autofree char *count = g_strdup_printf (ngettext ("%s time", "%s times", tally->count), number);
  /* Translators: spoken, for a button. %s is a kind of error, such as “Trapped tile”. */
  g_autofree char *name = g_strdup_printf (_ ("Practice: %s"), title);
  GtkWidget       *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget       *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget       *button = gtk_button_new ();

  gtk_box_append (GTK_BOX (words), g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0f,
                                                 "wrap", TRUE, "hexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (words),
                  g_object_new (GTK_TYPE_LABEL, "label", count, "xalign", 0.0f, "css-classes",
                                (const char *[]){ "caption", "dim-label", NULL }, NULL));
  gtk_widget_set_tooltip_text (words, fw_move_theme_get_advice (tally->theme, FW_STRENGTH_LEARNING));

  /* A child of its own, or the button would be named by it. */
  gtk_button_set_child (GTK_BUTTON (button), gtk_label_new (C_ ("verb", "Practice")));
  gtk_widget_add_css_class (button, "text-button");
  gtk_widget_set_valign (button, GTK_ALIGN_CENTER);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", tally->theme);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "page.practise");
  fw_widget_set_label (button, name);
  fw_compat_set_description (button, count);

  gtk_box_append (GTK_BOX (row), words);
  gtk_box_append (GTK_BOX (row), button);
  gtk_box_append (self->themes, row);
}

GtkWidget *
fw_reviews_card_new (GArray *reviews)
{
  FwReviewsCard *self = g_object_new (FW_TYPE_REVIEWS_CARD, NULL);
  g_autoptr (GArray) tallies = fw_theme_tally_list (reviews);

  show_accuracy (self, reviews);
  for (guint i = 0; i < MIN (tallies->len, THEMES_SHOWN); i++)
    add_theme (self, &g_array_index (tallies, FwThemeTally, i));

  gtk_widget_set_visible (self->figures, reviews->len > 0);
  gtk_widget_set_visible (self->chart_box, reviews->len > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->themes), tallies->len > 0);

  return GTK_WIDGET (self);
}
