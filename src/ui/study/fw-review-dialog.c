/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/study/fw-review-dialog.h"

#include <glib/gi18n.h>

#include "model/coaching/fw-reviewer.h"
#include "ui/compat/fw-compat.h"
#include "ui/study/fw-mistake-card.h"
#include "ui/widgets/fw-chart.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

struct _FwReviewDialog
{
  GtkBox parent_instance;

  GtkStack       *stack;
  GtkProgressBar *progress;
  GtkWidget      *summary;
  GtkLabel       *problem;
  FwFigure       *accuracy;
  FwFigure       *blunders;
  FwFigure       *mistakes;
  FwFigure       *inaccuracies;
  FwChart        *chart;
  GtkLabel       *worst_title;
  GtkBox         *worst;

  FwSession  *session;
  FwDialogs  *dialogs;
  FwReviewer *reviewer;
};

G_DEFINE_FINAL_TYPE (FwReviewDialog, fw_review_dialog, GTK_TYPE_BOX)

static void
show_summary (FwReviewDialog *self,
              const FwReview *review)
{
  g_autoptr (GArray) health = g_array_sized_new (FALSE, FALSE, sizeof (double), review->n_verdicts);
  guint counts[FW_GRADE_BLUNDER + 1] = { 0 };

  for (guint i = 0; i < review->n_verdicts; i++)
    {
      double value = review->verdicts[i].health;

      g_array_append_val (health, value);
      counts[review->verdicts[i].grade]++;
    }

  fw_figure_take_value (self->accuracy, fw_labels_percent (review->accuracy / 100));
  fw_figure_take_value (self->blunders, fw_labels_number (counts[FW_GRADE_BLUNDER]));
  fw_figure_take_value (self->mistakes, fw_labels_number (counts[FW_GRADE_MISTAKE]));
  fw_figure_take_value (self->inaccuracies, fw_labels_number (counts[FW_GRADE_INACCURACY]));
  fw_label_show_text (self->problem, fw_reviewer_get_problem (self->reviewer));
  fw_chart_set_values (self->chart, health, 1);
}

static void
done_cb (FwReviewDialog *self)
{
  const FwReview *review = fw_reviewer_get_review (self->reviewer);

  show_summary (self, review);

  for (guint i = 0; i < review->n_worst; i++)
    {
      const FwReason *reason = &review->worst[i];

      fw_chart_add_mark (self->chart, reason->turn);
      gtk_box_append (self->worst,
                      fw_mistake_card_new (fw_reviewer_get_board (self->reviewer, reason->turn),
                                           &review->verdicts[reason->turn], reason));
    }

  gtk_label_set_text (self->worst_title,
                      review->n_worst > 0 ? _ ("The Moves That Cost Most")
                                          : _ ("The coach found no clear mistake in this game."));
  gtk_stack_set_visible_child_name (self->stack, "review");
  gtk_widget_grab_focus (self->summary);
}

static void
retry_cb (GtkWidget  *widget,
          const char *action,
          GVariant   *turn)
{
  FwReviewDialog *self = FW_REVIEW_DIALOG (widget);
  g_autoptr (FwGame) copy = fw_reviewer_retry (self->reviewer, g_variant_get_uint32 (turn));

  fw_session_adopt (self->session, copy);
  fw_dialogs_close_all (self->dialogs);
}

static void
fw_review_dialog_finalize (GObject *object)
{
  FwReviewDialog *self = FW_REVIEW_DIALOG (object);

  g_clear_object (&self->reviewer);
  g_clear_object (&self->dialogs);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (fw_review_dialog_parent_class)->finalize (object);
}

static void
fw_review_dialog_class_init (FwReviewDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_review_dialog_finalize;

  g_type_ensure (FW_TYPE_CHART);
  g_type_ensure (FW_TYPE_FIGURE);
  g_type_ensure (FW_TYPE_SHRINK_BIN);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/study/fw-review-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, stack);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, progress);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, accuracy);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, blunders);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, mistakes);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, inaccuracies);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, chart);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, worst_title);
  gtk_widget_class_bind_template_child (widget_class, FwReviewDialog, worst);
  gtk_widget_class_bind_template_callback (widget_class, fw_compat_dialog_close);

  gtk_widget_class_install_action (widget_class, "review.retry", "u", retry_cb);
}

static void
fw_review_dialog_init (FwReviewDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fw_review_dialog_new (FwSession *session,
                      FwDialogs *dialogs,
                      FwGame    *game)
{
  FwReviewDialog *self = g_object_new (FW_TYPE_REVIEW_DIALOG, NULL);

  self->session = g_object_ref (session);
  self->dialogs = g_object_ref (dialogs);
  self->reviewer = fw_reviewer_new (game);

  g_object_bind_property (self->reviewer, "progress", self->progress, "fraction",
                          G_BINDING_DEFAULT);
  fw_connect (self->reviewer, "done", done_cb, self);

  return fw_compat_dialog_new (GTK_WIDGET (self), _ ("Review"), 540, 680);
}
