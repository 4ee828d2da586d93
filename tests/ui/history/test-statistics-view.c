/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Statistics while the games load, the axes of its charts, and the rows of Past Games. */

#include "fw-test-window.h"
#include "model/store/fw-data-folder.h"
#include "ui/history/fw-details.h"
#include "ui/history/fw-history-row.h"
#include "ui/history/fw-statistics-card.h"
#include "ui/widgets/fw-chart-axis.h"

/* Enough for the history to come in two steps. */
#define N_GAMES 700

static FwWindow *window;

static void
write_games (void)
{
  static const char game[] = "fourways 1\ngame 2048\nsize 4x4\nseed 42\nfours 10\norigin play\n"
                             "date 1\nelapsed 0\nundos 0\nhints 0\ncursor 2\nmoves 2\nLD\nend\n";
  g_autoptr (GFile) folder = fw_data_folder_get_file ("games");

  g_mkdir_with_parents (g_file_peek_path (folder), 0700);
  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%016x.fourways", g_file_peek_path (folder), i << 8);

      g_assert_true (g_file_set_contents_full (path, game, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    }
}

static guint
count (GtkWidget *root,
       GType      type)
{
  g_autoptr (GPtrArray) found = fw_test_window_find (root, type);

  return found->len;
}

static void
test_no_figure_is_shown_until_all_games_are_counted (void)
{
  guint deadline = fw_test_window_set_deadline ("the statistics");
  g_autoptr (GPtrArray) cards = NULL;
  g_autoptr (GPtrArray) labels = NULL;
  GtkWidget *page;

  write_games ();
  gtk_widget_activate_action (GTK_WIDGET (window), "win.statistics", NULL);
  page = GTK_WIDGET (window->page);
  while (count (page, FW_TYPE_STATISTICS_CARD) == 0)
    {
      g_assert_cmpuint (count (page, GTK_TYPE_SPINNER), ==, 1);
      g_main_context_iteration (NULL, TRUE);
    }

  /* The card's title, and then the games played. */
  cards = fw_test_window_find (page, FW_TYPE_STATISTICS_CARD);
  labels = fw_test_window_find (cards->pdata[0], GTK_TYPE_LABEL);
  g_assert_cmpstr (gtk_label_get_text (labels->pdata[1]), ==, G_STRINGIFY (N_GAMES));

  g_source_remove (deadline);
  fw_window_close_page (window);
}

static void
assert_axis (FwChartUnit unit,
             double      low,
             double      high,
             const char *expected)
{
  FwChartAxis axis = fw_chart_axis_fit (unit, low, high);
  g_autoptr (GString) marks = g_string_new (NULL);

  for (guint i = 0; i <= axis.n_steps; i++)
    {
      g_autofree char *mark = fw_chart_unit_format (unit, axis.bottom + i * axis.step);

      g_string_append_printf (marks, i > 0 ? " %s" : "%s", mark);
    }

  g_assert_cmpstr (marks->str, ==, expected);
}

static void
test_axes_have_round_marks (void)
{
  assert_axis (FW_CHART_NUMBER, 0, 0, "0 1");
  assert_axis (FW_CHART_NUMBER, 12, 800, "0 200 400 600 800");
  assert_axis (FW_CHART_NUMBER, 12, 804, "0 500 1000");
  assert_axis (FW_CHART_TIME, 9000, 100000, "0:00 0:30 1:00 1:30 2:00");
  assert_axis (FW_CHART_TIME, 9000, 9000000, "0:00 1:00:00 2:00:00 3:00:00");
  assert_axis (FW_CHART_PERCENT, 81, 93, "80% 85% 90% 95% 100%");
  assert_axis (FW_CHART_PERCENT, 59, 93, "0% 25% 50% 75% 100%");
}

static void
test_review_has_an_icon_of_its_own (void)
{
  g_autoptr (GtkWidget) row = g_object_ref_sink (g_object_new (FW_TYPE_HISTORY_ROW, NULL));
  GObject *review = gtk_widget_get_template_child (row, FW_TYPE_HISTORY_ROW, "review_button");

  g_assert_cmpstr (gtk_button_get_icon_name (GTK_BUTTON (review)), ==, "system-search-symbolic");
}

static void
test_details_wrap_between_their_parts (void)
{
  g_autoptr (GtkLabel) label = g_object_ref_sink (g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, NULL));
  g_autoptr (PangoLayout) layout = NULL;
  g_autoptr (GString) lines = g_string_new (NULL);

  fw_details_take_text (label, g_strdup ("Tile 8 · Ana Maria da Silva · 5 moves\nDec 25"));
  layout = pango_layout_copy (gtk_label_get_layout (label));
  pango_layout_set_width (layout, PANGO_SCALE);
  for (const GSList *item = pango_layout_get_lines_readonly (layout); item != NULL; item = item->next)
    {
      const PangoLayoutLine *line = item->data;

      g_string_append_printf (lines, "%.*s|", line->length,
                              pango_layout_get_text (layout) + line->start_index);
    }

  g_assert_cmpstr (lines->str, ==, "Tile 8 · |Ana |Maria |da |Silva |· |5 moves|Dec |25|");
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/statistics-view/no-figure-is-shown-until-all-games-are-counted",
                   test_no_figure_is_shown_until_all_games_are_counted);
  g_test_add_func ("/statistics-view/axes-have-round-marks", test_axes_have_round_marks);
  g_test_add_func ("/statistics-view/review-has-an-icon-of-its-own",
                   test_review_has_an_icon_of_its_own);
  g_test_add_func ("/statistics-view/details-wrap-between-their-parts",
                   test_details_wrap_between_their_parts);

  return fw_test_window_run_tests (&window);
}
