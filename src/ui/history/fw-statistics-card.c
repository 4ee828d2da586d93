/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-statistics-card.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-chart.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

#define NO_FIGURE "–"

struct _FwStatisticsCard
{
  GtkBox parent_instance;

  GtkLabel  *title;
  FwFigure  *played;
  FwFigure  *won;
  FwFigure  *best;
  FwFigure  *mean;
  GtkWidget *chart_box;
  FwChart   *chart;
  GtkLabel  *legend;
};

G_DEFINE_FINAL_TYPE (FwStatisticsCard, fw_statistics_card, GTK_TYPE_BOX)

static void
fw_statistics_card_class_init (FwStatisticsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_CHART);
  g_type_ensure (FW_TYPE_FIGURE);
  g_type_ensure (FW_TYPE_SHRINK_BIN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/fourways/history/fw-statistics-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, title);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, played);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, won);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, best);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, mean);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, chart_box);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, chart);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, legend);
}

static void
fw_statistics_card_init (FwStatisticsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_result (const FwStatistics *statistics,
                 guint64             result)
{
  return statistics->results->len > 0 ? fw_labels_result (&statistics->rules, result)
                                      : g_strdup (NO_FIGURE);
}

GtkWidget *
fw_statistics_card_new (const FwStatistics *statistics,
                        FwScores           *scores)
{
  FwStatisticsCard *self = g_object_new (FW_TYPE_STATISTICS_CARD, NULL);
  const char       *legend = fw_rules_go_by_par (&statistics->rules)
                                 ? _ ("Paces, from the first game to the latest")
                             : statistics->rules.kind == FW_KIND_MAZE
                                 ? _ ("Times, from the first game to the latest")
                                 : _ ("Scores, from the first game to the latest");
  double            top = 0;
  guint64           best;

  fw_label_take_text (self->title, fw_labels_rules (&statistics->rules));
  fw_figure_take_value (self->played, fw_labels_number (statistics->n_played));
  fw_figure_take_value (self->won,
                        statistics->n_known > 0
                            ? fw_labels_percent ((double) statistics->n_won / statistics->n_known)
                            : g_strdup (NO_FIGURE));
  fw_figure_take_value (self->best, fw_scores_look_up_best (scores, statistics, &best)
                                        ? fw_labels_result (&statistics->rules, best)
                                        : g_strdup (NO_FIGURE));
  fw_figure_take_value (self->mean, describe_result (statistics, statistics->mean));

  for (guint i = 0; i < statistics->results->len; i++)
    top = MAX (top, g_array_index (statistics->results, double, i));

  fw_chart_set_values (self->chart, statistics->results, top);
  fw_widget_set_label (self->chart, legend);
  gtk_label_set_text (self->legend, legend);
  gtk_widget_set_visible (self->chart_box, statistics->results->len > 1);

  return GTK_WIDGET (self);
}
