/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The grid of a month is built anew whenever the month or its results change. It begins on the
 * desktop's first weekday. */

#include "ui/history/fw-daily-calendar.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "model/fw-today.h"
#include "model/history/fw-daily.h"
#include "model/history/fw-day.h"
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

  FwDatabase *database;
  guint       chosen; /* the number of a day */
  guint       month;  /* a Daily Game's seed without its day, such as 202612 */
};

G_DEFINE_FINAL_TYPE (FwDailyCalendar, fw_daily_calendar, GTK_TYPE_BOX)

static guint chosen_signal;

static guint
get_month (guint day)
{
  g_autoptr (GDateTime) date = fw_day_get_date (day);

  return fw_setup_daily (FW_KIND_TILES, date).seed / 100;
}

static void
day_toggled_cb (FwDailyCalendar *self,
                GtkToggleButton *button)
{
  if (!gtk_toggle_button_get_active (button))
    return;

  self->chosen = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "number"));
  g_signal_emit (self, chosen_signal, 0, self->chosen);
}

static GtkWidget *
create_day (FwDailyCalendar  *self,
            GDateTime        *date,
            GtkToggleButton **group)
{
  guint            number = fw_today_number_date (date);
  g_autofree char *figure = fw_labels_number (g_date_time_get_day_of_month (date));
  g_autoptr (GString) name = g_string_new (NULL);
  GtkWidget *label = gtk_label_new (figure);
  GtkWidget *button;
  FwDay      day;

  if (number > fw_today_get_number ())
    {
      gtk_widget_add_css_class (label, "day");
      gtk_widget_add_css_class (label, "dim-label");
      return label;
    }

  day = fw_day_load (self->database, number);
  fw_labels_append (name, "", fw_labels_day (date));
  if (day.n_played > 0)
    fw_labels_append (name, " · ",
                      g_strdup_printf (_ ("%u of %u finished"), day.n_finished, FW_GAMES_A_DAY));

  button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", label, "group", *group, "active",
                         number == self->chosen, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "tooltip-text",
                         name->str, NULL);
  *group = GTK_TOGGLE_BUTTON (button);
  fw_widget_set_label (button, name->str);
  gtk_widget_add_css_class (button, "day");
  if (day.n_played > 0)
    gtk_widget_add_css_class (button, day.n_finished == FW_GAMES_A_DAY ? "finished" : "begun");

  g_object_set_data (G_OBJECT (button), "number", GUINT_TO_POINTER (number));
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
  gtk_widget_set_sensitive (self->next_button, self->month < get_month (fw_today_get_number ()));
  gtk_widget_set_sensitive (self->previous_button, self->month > get_month (0));
}

static void
turn (FwDailyCalendar *self,
      int              n_months,
      GtkWidget       *button,
      GtkWidget       *other)
{
  g_autoptr (GDateTime) first = fw_daily_get_date (self->month * 100 + 1);
  g_autoptr (GDateTime) next = g_date_time_add_months (first, n_months);

  self->month = get_month (fw_today_number_date (next));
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
fw_daily_calendar_class_init (FwDailyCalendarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
                        FwDatabase      *database,
                        guint            chosen)
{
  g_return_if_fail (FW_IS_DAILY_CALENDAR (self));

  self->database = database;
  self->chosen = chosen;
  self->month = get_month (chosen);
  show_month (self);
}
