/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Fills a card from one FwStatistics: the figures, a chart with its trend, and for 2048 a row for
 * each tile from 512 up. */

#include "ui/history/fw-statistics-card.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-chart.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define NO_FIGURE "–"

/* The columns of the milestones. */
enum
{
  TILE,
  BAR,
  SHARE,
  FASTEST,
};

struct _FwStatisticsCard
{
  GtkBox parent_instance;

  GtkLabel  *title;
  FwFigure  *played;
  FwFigure  *won;
  FwFigure  *best;
  FwFigure  *mean;
  GtkWidget *tiles_figures;
  FwFigure  *highest;
  FwFigure  *unaided;
  GtkWidget *chart_box;
  GtkLabel  *legend;
  FwChart   *chart;
  GtkLabel  *trend;
  GtkWidget *milestones_box;
  GtkGrid   *milestones;
};

G_DEFINE_FINAL_TYPE (FwStatisticsCard, fw_statistics_card, GTK_TYPE_BOX)

static void
fw_statistics_card_class_init (FwStatisticsCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_CHART);
  g_type_ensure (FW_TYPE_FIGURE);
  g_type_ensure (FW_TYPE_CARD_GRID);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/fourways/history/fw-statistics-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, title);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, played);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, won);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, best);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, mean);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, tiles_figures);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, highest);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, unaided);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, chart_box);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, legend);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, chart);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, trend);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, milestones_box);
  gtk_widget_class_bind_template_child (widget_class, FwStatisticsCard, milestones);
}

static void
fw_statistics_card_init (FwStatisticsCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_result (const FwStatistics *statistics,
                 gboolean            is_known,
                 guint64             result)
{
  return is_known ? fw_labels_result (&statistics->rules, result) : g_strdup (NO_FIGURE);
}

static char *
describe_share (guint count,
                guint total)
{
  return total > 0 ? fw_labels_percent ((double) count / total) : g_strdup (NO_FIGURE);
}

static void
show_figures (FwStatisticsCard   *self,
              const FwStatistics *statistics,
              FwScores           *scores)
{
  guint64  best = 0;
  guint64  unaided = 0;
  gboolean has_best = fw_scores_look_up_best (scores, &statistics->rules, &best);
  gboolean has_unaided = fw_scores_look_up (scores, &statistics->rules, FW_BEST_UNAIDED, &unaided);

  fw_figure_take_value (self->played, fw_labels_number (statistics->n_played));
  fw_figure_take_value (self->won,
                        describe_share (statistics->n_won, statistics->n_known - statistics->n_unfinished));
  fw_figure_take_value (self->best, describe_result (statistics, has_best, best));
  fw_figure_take_value (self->mean,
                        describe_result (statistics, statistics->results->len > 0, statistics->mean));

  gtk_widget_set_visible (self->tiles_figures, statistics->rules.kind == FW_KIND_TILES);
  fw_figure_take_value (self->highest, statistics->highest_rank > 0
                                           ? fw_labels_tile (statistics->highest_rank)
                                           : g_strdup (NO_FIGURE));
  fw_figure_take_value (self->unaided, describe_result (statistics, has_unaided, unaided));
}

/* NULL while there are too few results. */
static char *
describe_trend (const FwStatistics *statistics)
{
  g_autofree char *recent = NULL;
  g_autofree char *earlier = NULL;
  FwTrend          trend;

  if (!fw_statistics_get_trend (statistics, &trend))
    return NULL;

  recent = fw_labels_result (&statistics->rules, trend.recent_mean);
  earlier = fw_labels_result (&statistics->rules, trend.earlier_mean);

  /* Translators: each %s is a mean score or time. %u is from 3 to 10. */
  return g_strdup_printf (ngettext ("Your last %u game averages %s, against %s before.",
                                    "Your last %u games average %s, against %s before.",
                                    trend.n_recent),
                          trend.n_recent, recent, earlier);
}

static void
show_chart (FwStatisticsCard   *self,
            const FwStatistics *statistics)
{
  g_autofree char *trend = describe_trend (statistics);
  const char      *legend = _ ("Scores, from the first game to the latest");
  FwChartUnit      unit = FW_CHART_NUMBER;

  if (fw_rules_go_by_par (&statistics->rules))
    {
      legend = _ ("Seconds per move, from the first game to the latest");
      unit = FW_CHART_PACE;
    }
  else if (statistics->rules.kind == FW_KIND_MAZE)
    {
      legend = _ ("Times, from the first game to the latest");
      unit = FW_CHART_TIME;
    }

  fw_chart_set_values (self->chart, legend, statistics->results, unit);
  gtk_label_set_text (self->legend, legend);
  fw_label_show_text (self->trend, trend);
  gtk_widget_set_visible (self->chart_box, statistics->results->len > 1);
}

static void
add_cell (FwStatisticsCard *self,
          int               column,
          int               row,
          const char       *text,
          const char       *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign",
                                   column == TILE ? 0.0f : 1.0f, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (self->milestones, label, column, row, 1, 1);
}

/* @fastest is NULL if there is no such time. */
static void
add_milestone (FwStatisticsCard   *self,
               const FwStatistics *statistics,
               guint               rank,
               const char         *fastest)
{
  int              row = rank - FW_FIRST_MILESTONE_RANK + 1;
  g_autofree char *tile = fw_labels_tile (rank);
  g_autofree char *share = describe_share (statistics->n_reached[rank], statistics->n_known);
  /* Translators: spoken. A tile, and the share of games that had it. */
  g_autofree char *reached = g_strdup_printf (_ ("Tile %s: reached in %s of games."), tile, share);
  /* Translators: spoken. %s is a time, such as 4:07. */
  g_autofree char *time = fastest != NULL ? g_strdup_printf (_ ("Fastest: %s."), fastest) : NULL;
  g_autofree char *name = g_strjoin (" ", reached, time, NULL);
  GtkWidget       *bar = g_object_new (
            GTK_TYPE_PROGRESS_BAR, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, "focusable", TRUE,
            "fraction", (double) statistics->n_reached[rank] / MAX (statistics->n_known, 1), NULL);

  fw_widget_set_label (bar, name);
  gtk_widget_add_css_class (bar, "share");

  add_cell (self, TILE, row, tile, "heading");
  gtk_grid_attach (self->milestones, bar, BAR, row, 1, 1);
  add_cell (self, SHARE, row, share, "numeric");
  add_cell (self, FASTEST, row, fastest != NULL ? fastest : NO_FIGURE, "numeric");
}

/* They go on to the goal, and from there as far as the player has come. */
static void
show_milestones (FwStatisticsCard   *self,
                 const FwStatistics *statistics,
                 FwScores           *scores)
{
  guint last = 0;

  if (statistics->rules.kind == FW_KIND_TILES)
    last = MAX (statistics->highest_rank,
                fw_board_get_goal_rank (&(FwBoard){ statistics->rules.size }));

  gtk_widget_set_visible (self->milestones_box, last >= FW_FIRST_MILESTONE_RANK);
  if (last < FW_FIRST_MILESTONE_RANK)
    return;

  add_cell (self, TILE, 0, C_ ("statistics", "Tile"), "caption-heading");
  /* Translators: above the shares of games that had each tile. Keep it short. */
  add_cell (self, SHARE, 0, C_ ("statistics", "Reached"), "caption-heading");
  /* Translators: above the shortest times to each tile. Keep it short. */
  add_cell (self, FASTEST, 0, C_ ("statistics", "Fastest"), "caption-heading");

  for (guint rank = FW_FIRST_MILESTONE_RANK; rank <= last; rank++)
    {
      g_autofree char *fastest = NULL;
      guint64          milliseconds;

      if (fw_scores_look_up_milestone (scores, &statistics->rules, rank, &milliseconds))
        fastest = fw_labels_time (milliseconds);

      add_milestone (self, statistics, rank, fastest);
    }
}

GtkWidget *
fw_statistics_card_new (const FwStatistics *statistics,
                        FwScores           *scores)
{
  FwStatisticsCard *self = g_object_new (FW_TYPE_STATISTICS_CARD, NULL);

  fw_label_take_text (self->title, fw_labels_rules (&statistics->rules));
  show_figures (self, statistics, scores);
  show_chart (self, statistics);
  show_milestones (self, statistics, scores);

  return GTK_WIDGET (self);
}
