/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-daily-calendar.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "model/history/fw-daily.h"
#include "ui/history/fw-daily-words.h"
#include "ui/widgets/fw-desktop.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define WEEK 7

struct _FwDailyCalendar
{
  GtkBox parent_instance;

  GtkWidget *previous_button;
  GtkLabel  *title;
  GtkWidget *next_button;
  GtkGrid   *grid;

  /* Days are held as their seeds, such as 20261225, so a month is a seed / 100. */
  GArray *days;
  guint   today;
  guint   chosen;
  guint   month;
};

G_DEFINE_FINAL_TYPE (FwDailyCalendar, fw_daily_calendar, GTK_TYPE_BOX)

static guint chosen_signal;

static guint
get_seed (GDateTime *day)
{
  return fw_setup_daily (FW_KIND_TILES, day).seed;
}

static void
day_toggled_cb (FwDailyCalendar *self,
                GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->chosen = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "seed"));
  g_signal_emit (self, chosen_signal, 0, self->chosen);
}

static GtkWidget *
create_day (FwDailyCalendar  *self,
            GDateTime        *day,
            GtkToggleButton **group)
{
  const FwSummary *summary = fw_daily_find (self->days, day);
  g_autofree char *number = fw_labels_number (g_date_time_get_day_of_month (day));
  g_autofree char *date = fw_labels_day (day);
  g_autofree char *result = summary != NULL ? fw_daily_words_result (summary) : NULL;
  g_autofree char *name = g_strjoin (" · ", date, result, NULL);
  GtkWidget       *label = gtk_label_new (number);
  GtkWidget       *button;

  if (summary == NULL && get_seed (day) != self->today)
    {
      gtk_widget_add_css_class (label, "day");
      gtk_widget_add_css_class (label, "dim-label");
      return label;
    }

  button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "group", *group, "active",
                         get_seed (day) == self->chosen, "halign", GTK_ALIGN_CENTER, "tooltip-text",
                         name, NULL);
  *group = GTK_TOGGLE_BUTTON (button);
  fw_widget_set_label (button, name);
  gtk_widget_add_css_class (button, "day");
  if (summary != NULL)
    gtk_widget_add_css_class (button, summary->status & FW_STATUS_OVER ? "finished" : "begun");

  g_object_set_data (G_OBJECT (button), "seed", GUINT_TO_POINTER (get_seed (day)));
  fw_connect (button, "toggled", day_toggled_cb, self);

  return button;
}

static GtkWidget *
create_weekday (GDateTime *day)
{
  g_autofree char *name = g_date_time_format (day, "%a");

  return g_object_new (GTK_TYPE_LABEL, "label", name, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                       (const char *[]){ "caption-heading", "dim-label", NULL }, NULL);
}

static void
show_month (FwDailyCalendar *self)
{
  g_autoptr (GDateTime) first = fw_daily_get_date (self->month * 100 + 1);
  int              week_start = fw_desktop_get_first_weekday ();
  int              lead = (g_date_time_get_day_of_week (first) + WEEK - week_start) % WEEK;
  GtkToggleButton *group = NULL;
  GtkWidget       *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self->grid))) != NULL)
    gtk_grid_remove (self->grid, child);

  for (int i = 0; i < WEEK; i++)
    {
      g_autoptr (GDateTime) day = g_date_time_add_days (first, WEEK + i - lead);

      gtk_grid_attach (self->grid, create_weekday (day), i, 0, 1, 1);
    }

  for (int i = 0;; i++)
    {
      g_autoptr (GDateTime) day = fw_daily_get_date (self->month * 100 + 1 + i);

      if (day == NULL)
        break;

      gtk_grid_attach (self->grid, create_day (self, day, &group), (lead + i) % WEEK,
                       (lead + i) / WEEK + 1, 1, 1);
    }

  fw_label_take_text (self->title, fw_labels_month (first));
  gtk_widget_set_sensitive (self->next_button, self->month < self->today / 100);
  gtk_widget_set_sensitive (self->previous_button,
                            self->days->len > 0 && self->month > 197001 &&
                                self->month > g_array_index (self->days, FwSummary, 0).seed / 100);
}

static void
turn (FwDailyCalendar *self,
      int              n_months,
      GtkWidget       *button,
      GtkWidget       *other)
{
  g_autoptr (GDateTime) first = fw_daily_get_date (self->month * 100 + 1);
  g_autoptr (GDateTime) next = g_date_time_add_months (first, n_months);

  self->month = get_seed (next) / 100;
  show_month (self);

  /* The focus must not be lost with a button that is turned off. */
  if (!gtk_widget_get_sensitive (button))
    gtk_widget_grab_focus (other);
}

static void
previous_cb (FwDailyCalendar *self)
{
  turn (self, -1, self->previous_button, self->next_button);
}

static void
next_cb (FwDailyCalendar *self)
{
  turn (self, 1, self->next_button, self->previous_button);
}

static void
fw_daily_calendar_finalize (GObject *object)
{
  g_clear_pointer (&FW_DAILY_CALENDAR (object)->days, g_array_unref);

  G_OBJECT_CLASS (fw_daily_calendar_parent_class)->finalize (object);
}

static void
fw_daily_calendar_class_init (FwDailyCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_daily_calendar_finalize;

  chosen_signal = fw_signal_new ("chosen", klass, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/fourways/history/fw-daily-calendar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwDailyCalendar, previous_button);
  gtk_widget_class_bind_template_child (widget_class, FwDailyCalendar, title);
  gtk_widget_class_bind_template_child (widget_class, FwDailyCalendar, next_button);
  gtk_widget_class_bind_template_child (widget_class, FwDailyCalendar, grid);
  gtk_widget_class_bind_template_callback (widget_class, previous_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
fw_daily_calendar_init (FwDailyCalendar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_daily_calendar_show (FwDailyCalendar *self,
                        GArray          *days,
                        GDateTime       *today)
{
  g_return_if_fail (FW_IS_DAILY_CALENDAR (self));

  g_clear_pointer (&self->days, g_array_unref);
  self->days = g_array_ref (days);
  self->today = self->chosen = get_seed (today);
  self->month = self->today / 100;
  show_month (self);
}
