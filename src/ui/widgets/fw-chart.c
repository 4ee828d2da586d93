/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays out the axes, draws the line, and follows the point that the pointer or the keys have
 * chosen. Many values are averaged into fewer points. */

#include "ui/widgets/fw-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

/* Where there are more games, each point is the mean of several. */
#define MAX_POINTS 60

/* In pixels. */
#define INSET 8
#define ROOM_FOR_DOTS 12

#define NO_POINT G_MAXUINT

struct _FwChart
{
  GtkWidget parent_instance;

  GtkWidget *bubble;

  char           *name;
  GArray         *values;
  FwChartUnit     unit;
  FwChartAxis     axis;
  double          points[MAX_POINTS];
  guint           n_points;
  guint           chosen;
  graphene_rect_t plot;
};

G_DEFINE_FINAL_TYPE (FwChart, fw_chart, GTK_TYPE_WIDGET)

/* The index of the first value in @point. */
static guint
get_first (FwChart *self,
           guint    point)
{
  return (guint64) point * self->values->len / self->n_points;
}

static float
get_x (FwChart *self,
       guint    point)
{
  return self->plot.origin.x +
         self->plot.size.width * (self->n_points > 1 ? point / (self->n_points - 1.0) : 0.5);
}

static float
get_y (FwChart *self,
       double   value)
{
  double share = (value - self->axis.bottom) / (self->axis.step * self->axis.n_steps);

  return self->plot.origin.y + self->plot.size.height * (1 - CLAMP (share, 0, 1));
}

static char *
describe_point (FwChart *self,
                guint    point)
{
  g_autofree char *value = fw_chart_unit_format (self->unit, self->points[point]);
  g_autofree char *first = fw_labels_number (get_first (self, point) + 1);
  g_autofree char *last = fw_labels_number (get_first (self, point + 1));

  if (g_str_equal (first, last))
    /* Translators: a point of a chart: the number of a game, and its score, time or accuracy. */
    return g_strdup_printf (_ ("Game %s: %s"), first, value);

  /* Translators: a point of a chart: the numbers of two games, and a score, time or accuracy. */
  return g_strdup_printf (_ ("Games %s to %s: mean %s"), first, last, value);
}

static void
choose (FwChart *self,
        guint    point)
{
  if (point == self->chosen)
    return;

  self->chosen = point;
  if (point != NO_POINT)
    fw_label_take_text (GTK_LABEL (self->bubble), describe_point (self, point));

  gtk_widget_set_visible (self->bubble, point != NO_POINT);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
point_cb (FwChart *self,
          double   x)
{
  double share = (x - self->plot.origin.x) / MAX (self->plot.size.width, 1);

  if (self->n_points > 0)
    choose (self, lround (CLAMP (share, 0, 1) * (self->n_points - 1)));
}

static void
pressed_cb (FwChart *self,
            int      n_presses,
            double   x)
{
  point_cb (self, x);
}

static void
leave_cb (FwChart *self)
{
  choose (self, NO_POINT);
}

static gboolean
key_pressed_cb (FwChart *self,
                guint    keyval)
{
  guint last = self->n_points - 1;

  if (self->n_points == 0)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Left || keyval == GDK_KEY_KP_Left)
    choose (self, MIN (MAX (self->chosen, 1) - 1, last));
  else if (keyval == GDK_KEY_Right || keyval == GDK_KEY_KP_Right)
    choose (self, self->chosen == NO_POINT ? 0 : MIN (self->chosen + 1, last));
  else if (keyval == GDK_KEY_Home || keyval == GDK_KEY_End)
    choose (self, keyval == GDK_KEY_Home ? 0 : last);
  else
    return GDK_EVENT_PROPAGATE;

  fw_compat_announce (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->bubble)));

  return GDK_EVENT_STOP;
}

/* Frees @text. */
static PangoLayout *
lay_out (FwChart        *self,
         char           *text,
         GtkRequisition *size)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  pango_layout_get_pixel_size (layout, &size->width, &size->height);
  g_free (text);

  return layout;
}

/* Frees @text. The point @align of the way across it lies at @x, and its middle at @y. */
static void
draw_text (FwChart     *self,
           GtkSnapshot *snapshot,
           char        *text,
           float        x,
           float        y,
           float        align)
{
  GtkRequisition size;
  g_autoptr (PangoLayout) layout = lay_out (self, text, &size);
  GdkRGBA ink;

  fw_compat_get_color (gtk_widget_get_parent (GTK_WIDGET (self)), &ink);
  ink.alpha *= 0.75f;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (roundf (x - size.width * align),
                                                          roundf (y - size.height / 2.0f)));
  gtk_snapshot_append_layout (snapshot, layout, &ink);
  gtk_snapshot_restore (snapshot);
}

static void
draw_axes (FwChart     *self,
           GtkSnapshot *snapshot)
{
  const graphene_rect_t *plot = &self->plot;
  float                  foot = (gtk_widget_get_height (GTK_WIDGET (self)) + get_y (self, 0) + 4) / 2;
  guint                  middle = self->n_points / 2;
  GdkRGBA                line;

  fw_compat_get_color (gtk_widget_get_parent (GTK_WIDGET (self)), &line);
  for (guint i = 0; i <= self->axis.n_steps; i++)
    {
      double value = self->axis.bottom + i * self->axis.step;
      float  y = roundf (get_y (self, value));

      line.alpha = i == 0 ? 0.3f : 0.1f;
      gtk_snapshot_append_color (snapshot, &line,
                                 &GRAPHENE_RECT_INIT (plot->origin.x, y, plot->size.width, 1));
      draw_text (self, snapshot, fw_chart_unit_format (self->unit, value), plot->origin.x - INSET, y,
                 1);
    }

  draw_text (self, snapshot, fw_labels_number (1), get_x (self, 0), foot, 0.5f);
  if (self->n_points > 2)
    draw_text (self, snapshot, fw_labels_number (get_first (self, middle) + 1), get_x (self, middle),
               foot, 0.5f);
  if (self->n_points > 1)
    draw_text (self, snapshot, fw_labels_number (self->values->len),
               get_x (self, self->n_points - 1), foot, self->values->len < 100 ? 0.5f : 0.85f);
}

static void
draw_dot (FwChart *self,
          cairo_t *cr,
          guint    point,
          double   radius)
{
  cairo_arc (cr, get_x (self, point), get_y (self, self->points[point]), radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_line (FwChart *self,
           cairo_t *cr)
{
  GdkRGBA color;

  fw_compat_get_color (GTK_WIDGET (self), &color);
  for (guint i = 0; i < self->n_points; i++)
    cairo_line_to (cr, get_x (self, i), get_y (self, self->points[i]));

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, get_x (self, self->n_points - 1), get_y (self, 0));
  cairo_line_to (cr, get_x (self, 0), get_y (self, 0));
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, 0.14);
  cairo_fill (cr);
  if (self->chosen != NO_POINT)
    draw_dot (self, cr, self->chosen, INSET + 2);

  gdk_cairo_set_source_rgba (cr, &color);
  for (guint i = 0; i < self->n_points; i++)
    {
      if (i == self->chosen || self->n_points * ROOM_FOR_DOTS <= self->plot.size.width)
        draw_dot (self, cr, i, i == self->chosen ? 4.5 : 3);
    }
}

static void
fw_chart_snapshot (GtkWidget   *widget,
                   GtkSnapshot *snapshot)
{
  FwChart        *self = FW_CHART (widget);
  graphene_rect_t bounds;
  cairo_t        *cr;

  if (self->n_points == 0)
    return;

  draw_axes (self, snapshot);

  graphene_rect_inset_r (&self->plot, -2 * INSET, -2 * INSET, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  draw_line (self, cr);
  cairo_destroy (cr);

  gtk_widget_snapshot_child (widget, self->bubble, snapshot);
}

static void
fw_chart_size_allocate (GtkWidget *widget,
                        int        width,
                        int        height,
                        int        baseline)
{
  FwChart       *self = FW_CHART (widget);
  double         top = self->axis.bottom + self->axis.n_steps * self->axis.step;
  GtkRequisition size;
  int            x, y;

  g_object_unref (lay_out (self, fw_chart_unit_format (self->unit, top), &size));
  self->plot = GRAPHENE_RECT_INIT (size.width + INSET, INSET, MAX (width - size.width - 2 * INSET, 1),
                                   MAX (height - size.height - 2 * INSET, 1));
  if (self->chosen == NO_POINT)
    return;

  /* Above its point, or below where there is no room. */
  gtk_widget_get_preferred_size (self->bubble, NULL, &size);
  x = get_x (self, self->chosen) - size.width / 2.0;
  y = get_y (self, self->points[self->chosen]) - 1.5 * INSET - size.height;
  fw_widget_place (self->bubble, MAX (MIN (x, width - size.width), 0),
                   y >= 0 ? y : y + 3 * INSET + size.height, size.width, size.height);
}

static void
fw_chart_dispose (GObject *object)
{
  FwChart *self = FW_CHART (object);

  g_clear_pointer (&self->bubble, gtk_widget_unparent);
  g_clear_pointer (&self->values, g_array_unref);
  g_clear_pointer (&self->name, g_free);
  self->n_points = 0;
  self->chosen = NO_POINT;

  G_OBJECT_CLASS (fw_chart_parent_class)->dispose (object);
}

static void
fw_chart_class_init (FwChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_chart_dispose;
  widget_class->snapshot = fw_chart_snapshot;
  widget_class->size_allocate = fw_chart_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fw_chart_init (FwChart *self)
{
  GtkWidget          *widget = GTK_WIDGET (self);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *touch = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->chosen = NO_POINT;
  self->bubble = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, NULL);
  gtk_widget_set_parent (self->bubble, widget);
  gtk_widget_set_focusable (widget, TRUE);

  fw_connect (motion, "motion", point_cb, self);
  fw_connect (motion, "leave", leave_cb, self);
  fw_connect (touch, "pressed", pressed_cb, self);
  fw_connect (keys, "key-pressed", key_pressed_cb, self);
  fw_connect (focus, "leave", leave_cb, self);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, touch);
  gtk_widget_add_controller (widget, keys);
  gtk_widget_add_controller (widget, focus);
}

static void
describe (FwChart *self,
          double   low,
          double   high)
{
  g_autofree char *lowest = fw_chart_unit_format (self->unit, low);
  g_autofree char *highest = fw_chart_unit_format (self->unit, high);
  g_autofree char *latest = fw_chart_unit_format (
      self->unit, g_array_index (self->values, double, self->values->len - 1));
  g_autofree char *text = g_strdup_printf (
      /* Translators: describes a chart. Each %s is a score, a time or an accuracy. */
      _ ("Lowest %s, highest %s, latest %s. Left and Right go through the games."), lowest, highest,
      latest);

  fw_widget_set_label (self, self->name);
  fw_compat_set_description (GTK_WIDGET (self), text);
}

void
fw_chart_set_values (FwChart    *self,
                     const char *name,
                     GArray     *values,
                     FwChartUnit unit)
{
  double low = G_MAXDOUBLE, high = 0, peak = 0;

  g_return_if_fail (FW_IS_CHART (self));

  choose (self, NO_POINT);
  g_free (self->name);
  g_clear_pointer (&self->values, g_array_unref);
  self->name = g_strdup (name);
  self->values = g_array_ref (values);
  self->unit = unit;
  self->n_points = MIN (values->len, MAX_POINTS);

  for (guint point = 0; point < self->n_points; point++)
    {
      guint  first = get_first (self, point), end = get_first (self, point + 1);
      double sum = 0;

      for (guint i = first; i < end; i++)
        {
          double value = g_array_index (values, double, i);

          sum += value;
          low = MIN (low, value);
          high = MAX (high, value);
        }

      self->points[point] = sum / (end - first);
      peak = MAX (peak, self->points[point]);
    }

  self->axis = fw_chart_axis_fit (unit, low, peak);
  if (self->n_points > 0)
    describe (self, low, high);

  gtk_widget_queue_resize (GTK_WIDGET (self));
}
