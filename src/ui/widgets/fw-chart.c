/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-chart.h"

#include "ui/compat/fw-compat.h"
#include "ui/theme/fw-theme.h"

/* In pixels. */
#define INSET 6
#define POINT_SPACING 3
#define ROOM_FOR_DOTS 12

struct _FwChart
{
  GtkWidget parent_instance;

  GArray *values;
  double  top;
  GArray *marks;
};

G_DEFINE_FINAL_TYPE (FwChart, fw_chart, GTK_TYPE_WIDGET)

static int
get_span (FwChart *self)
{
  return MAX (1, gtk_widget_get_width (GTK_WIDGET (self)) - 2 * INSET);
}

/* Where there are more values than fit, each point is the mean of several. */
static guint
count_points (FwChart *self)
{
  return MIN (self->values->len, (guint) get_span (self) / POINT_SPACING + 1);
}

static graphene_point_t
locate (FwChart *self,
        guint    point)
{
  guint  n_points = count_points (self);
  guint  first = (guint64) point * self->values->len / n_points;
  guint  end = (guint64) (point + 1) * self->values->len / n_points;
  int    height = gtk_widget_get_height (GTK_WIDGET (self));
  double sum = 0;

  for (guint i = first; i < end; i++)
    sum += g_array_index (self->values, double, i);

  return GRAPHENE_POINT_INIT (
      INSET + get_span (self) * (n_points > 1 ? point / (n_points - 1.0) : 0.5),
      height - 1 - (height - 1 - INSET) * CLAMP (sum / (end - first) / self->top, 0, 1));
}

static void
set_color (cairo_t       *cr,
           const GdkRGBA *color,
           double         opacity)
{
  cairo_set_source_rgba (cr, color->red, color->green, color->blue, color->alpha * opacity);
}

static void
draw_dot (cairo_t         *cr,
          graphene_point_t center,
          double           radius)
{
  cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
draw_line (FwChart       *self,
           cairo_t       *cr,
           const GdkRGBA *color,
           int            height)
{
  guint n_points = count_points (self);

  for (guint i = 0; i < n_points; i++)
    {
      graphene_point_t point = locate (self, i);

      cairo_line_to (cr, point.x, point.y);
    }

  set_color (cr, color, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, locate (self, n_points - 1).x, height);
  cairo_line_to (cr, locate (self, 0).x, height);
  set_color (cr, color, 0.14);
  cairo_fill (cr);

  set_color (cr, color, 1);
  for (guint i = 0; n_points * ROOM_FOR_DOTS <= (guint) get_span (self) && i < n_points; i++)
    draw_dot (cr, locate (self, i), 3.5);
}

static void
fw_chart_snapshot (GtkWidget   *widget,
                   GtkSnapshot *snapshot)
{
  FwChart *self = FW_CHART (widget);
  int      width = gtk_widget_get_width (widget);
  int      height = gtk_widget_get_height (widget);
  GdkRGBA  color;
  cairo_t *cr;

  if (self->values == NULL || self->values->len == 0)
    return;

  fw_compat_get_color (widget, &color);
  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height + INSET));

  set_color (cr, &color, 0.25);
  cairo_rectangle (cr, 0, height - 1, width, 1);
  cairo_fill (cr);
  draw_line (self, cr, &color, height);

  set_color (cr, fw_palette_get_color (fw_theme_get_palette (), FW_COLOR_ALERT), 1);
  for (guint i = 0; i < self->marks->len; i++)
    draw_dot (cr,
              locate (self, (guint64) g_array_index (self->marks, guint, i) * count_points (self) /
                                self->values->len),
              4.5);

  cairo_destroy (cr);
}

static void
fw_chart_finalize (GObject *object)
{
  FwChart *self = FW_CHART (object);

  g_clear_pointer (&self->values, g_array_unref);
  g_array_unref (self->marks);

  G_OBJECT_CLASS (fw_chart_parent_class)->finalize (object);
}

static void
fw_chart_class_init (FwChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_chart_finalize;
  widget_class->snapshot = fw_chart_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fw_chart_init (FwChart *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (guint));
}

void
fw_chart_set_values (FwChart *self,
                     GArray  *values,
                     double   top)
{
  g_return_if_fail (FW_IS_CHART (self));

  g_clear_pointer (&self->values, g_array_unref);
  self->values = g_array_ref (values);
  self->top = top > 0 ? top : 1;
  g_array_set_size (self->marks, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fw_chart_add_mark (FwChart *self,
                   guint    index)
{
  g_return_if_fail (self->values != NULL && index < self->values->len);

  g_array_append_val (self->marks, index);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
