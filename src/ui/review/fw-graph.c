/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The graph spans the whole game, and its curve the part that was reviewed. Time runs from left to
 * right in every language, as the arrow keys that step through it do. Where the graph is too low for
 * them, it goes without its scale and the names of its milestones. */

#include "ui/review/fw-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#include "model/fw-object.h"
#include "ui/compat/fw-compat.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/theme/fw-theme.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-snapshot.h"
#include "ui/widgets/fw-widget.h"

/* In pixels. */
#define MIN_HEIGHT 24
#define NATURAL_HEIGHT 230
#define MIN_HEIGHT_FOR_TEXT 54
#define INSET 6
#define PADDING 4
#define LEGEND_GAP 3
#define POINT_SPACING 2
#define SNAP_DISTANCE 5

static const GdkRGBA grade_colors[FW_N_GRADES] = {
  [FW_GRADE_INACCURACY] = { 0.9f, 0.65f, 0.04f, 1 },
  [FW_GRADE_MISTAKE] = { 1, 0.47f, 0, 1 },
  [FW_GRADE_BLUNDER] = { 0.88f, 0.11f, 0.14f, 1 },
};

struct _FwGraph
{
  GtkWidget parent_instance;

  guint          length;
  const FwCurve *curve;
  guint          cursor;
  gboolean       is_pointed_at;
  guint          pointed;

  graphene_rect_t plot;
  gboolean        has_text;
  gboolean        has_legend;
};

G_DEFINE_FINAL_TYPE (FwGraph, fw_graph, GTK_TYPE_WIDGET)

static guint seek_signal;

static float
get_x (FwGraph *self,
       guint    move_count)
{
  return self->plot.origin.x + self->plot.size.width * move_count / MAX (1, self->length);
}

static float
get_y (FwGraph *self,
       double   health)
{
  return self->plot.origin.y + self->plot.size.height * (1 - CLAMP (health, 0, 1));
}

/* Where there are more positions than points, a point stands for this many on either side. */
static guint
get_reach (FwGraph *self)
{
  return self->length * POINT_SPACING / MAX (1, self->plot.size.width) / 2;
}

static gboolean
is_on_curve (FwGraph *self,
             guint    move_count)
{
  return self->curve != NULL && move_count <= self->curve->review->n_verdicts;
}

static graphene_point_t
locate (FwGraph *self,
        guint    move_count)
{
  double health = 0.5;

  if (self->curve != NULL)
    health = is_on_curve (self, move_count)
                 ? fw_curve_get_health (self->curve, move_count, get_reach (self))
                 : 0;

  return GRAPHENE_POINT_INIT (get_x (self, move_count), get_y (self, health));
}

/* The position under the pointer, or a moment close to it, which would else be hard to hit. */
static guint
find_position (FwGraph *self,
               double   x)
{
  double share = (x - self->plot.origin.x) / MAX (1, self->plot.size.width);
  guint  found = lround (CLAMP (share, 0, 1) * self->length);
  double nearest = SNAP_DISTANCE;

  for (guint i = 0; self->curve != NULL && share < 1 && i < self->curve->moments->len; i++)
    {
      guint mark = g_array_index (self->curve->moments, guint, i);

      if (fabs (get_x (self, mark) - x) < nearest)
        {
          nearest = fabs (get_x (self, mark) - x);
          found = mark;
        }
    }

  return found;
}

static GdkRGBA
fade (const GdkRGBA *color,
      float          opacity)
{
  return (GdkRGBA){ color->red, color->green, color->blue, color->alpha * opacity };
}

static void
draw_bar (GtkSnapshot *snapshot,
          GdkRGBA      color,
          float        x,
          float        y,
          float        width,
          float        height)
{
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (roundf (x), roundf (y), width, height));
}

static void
draw_dot (GtkSnapshot     *snapshot,
          const GdkRGBA   *color,
          graphene_point_t center,
          float            radius)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (center.x, center.y, 0, 0);

  graphene_rect_inset (&bounds, -radius - 1.5f, -radius - 1.5f);
  fw_snapshot_append_rounded (snapshot,
                              fw_palette_get_color (fw_theme_get_palette (), FW_COLOR_FLOOR),
                              &bounds, radius + 1.5f);
  graphene_rect_inset (&bounds, 1.5f, 1.5f);
  fw_snapshot_append_rounded (snapshot, color, &bounds, radius);
}

static PangoLayout *
create_layout (FwGraph    *self,
               const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  if (self->has_text && self->plot.size.width > 0)
    pango_layout_set_width (layout, (self->plot.size.width - 2 * PADDING) * PANGO_SCALE);

  return layout;
}

/* The size of @text with its padding. */
static graphene_size_t
measure_text (FwGraph    *self,
              const char *text)
{
  g_autoptr (PangoLayout) layout = create_layout (self, text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);

  return GRAPHENE_SIZE_INIT (width + 2 * PADDING, height);
}

/* Draws @text round @x, as far as it stays inside the graph, on @ground unless that is NULL. */
static void
draw_text (FwGraph       *self,
           GtkSnapshot   *snapshot,
           const char    *text,
           float          x,
           float          top,
           const GdkRGBA *ink,
           const GdkRGBA *ground)
{
  g_autoptr (PangoLayout) layout = create_layout (self, text);
  graphene_rect_t bounds = { .origin.y = roundf (top), .size = measure_text (self, text) };
  float           room = gtk_widget_get_width (GTK_WIDGET (self)) - bounds.size.width;
  PangoRectangle  extents;

  bounds.origin.x = roundf (MAX (0, MIN (x - bounds.size.width / 2, room)));
  if (ground != NULL)
    fw_snapshot_append_rounded (snapshot, ground, &bounds, PADDING);

  /* Text that runs from right to left lies at the far end of the layout. */
  pango_layout_get_pixel_extents (layout, NULL, &extents);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (bounds.origin.x + PADDING - extents.x, bounds.origin.y));
  gtk_snapshot_append_layout (snapshot, layout, ink);
  gtk_snapshot_restore (snapshot);
}

static void
draw_scale (FwGraph       *self,
            GtkSnapshot   *snapshot,
            const GdkRGBA *color)
{
  GdkRGBA     ink = fade (color, 0.7f);
  const char *legend = fw_review_get_legend (self->curve->review);

  for (guint half = 0; half <= 2; half++)
    {
      g_autofree char *text = fw_labels_percent (half / 2.0);
      graphene_size_t  size = measure_text (self, text);
      float            y = get_y (self, half / 2.0);

      draw_bar (snapshot, fade (color, half == 0 ? 0.35f : 0.12f), self->plot.origin.x, y,
                self->plot.size.width, 1);
      if (self->has_text)
        draw_text (self, snapshot, text, self->plot.origin.x - size.width / 2,
                   y - size.height / 2, &ink, NULL);
    }

  if (self->has_legend)
    draw_text (self, snapshot, legend, self->plot.origin.x + self->plot.size.width / 2,
               get_y (self, 0) + LEGEND_GAP, &ink, NULL);
}

/* From the last backwards, so that where two names would overlap the higher tile has its own. */
static void
draw_milestones (FwGraph       *self,
                 GtkSnapshot   *snapshot,
                 const GdkRGBA *color)
{
  FwPalette *palette = fw_theme_get_palette ();
  float      edge = gtk_widget_get_width (GTK_WIDGET (self));
  float      free_to = edge;

  for (guint i = self->curve->milestones->len; i-- > 0;)
    {
      const FwMilestone *milestone = &g_array_index (self->curve->milestones, FwMilestone, i);
      g_autofree char   *text = fw_labels_tile (milestone->rank);
      float              x = get_x (self, milestone->move_count);
      float              half = measure_text (self, text).width / 2;

      draw_bar (snapshot, fade (color, 0.25f), x, 0, 1, get_y (self, 0));
      x = MIN (x, edge - half);
      if (self->has_text && x + half <= free_to)
        {
          draw_text (self, snapshot, text, x, 0, fw_palette_get_ink (palette, milestone->rank),
                     fw_palette_get_tile (palette, milestone->rank));
          free_to = x - half - 1;
        }
    }
}

static void
draw_stretch (FwGraph       *self,
              cairo_t       *cr,
              guint          from,
              guint          to,
              const GdkRGBA *color)
{
  GdkRGBA fill = fade (color, 0.18f);

  for (guint i = from; i < to; i += 2 * get_reach (self) + 1)
    cairo_line_to (cr, get_x (self, i), locate (self, i).y);
  cairo_line_to (cr, get_x (self, to), locate (self, to).y);

  gdk_cairo_set_source_rgba (cr, color);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, get_x (self, to), get_y (self, 0));
  cairo_line_to (cr, get_x (self, from), get_y (self, 0));
  gdk_cairo_set_source_rgba (cr, &fill);
  cairo_fill (cr);
}

static void
draw_curve (FwGraph     *self,
            GtkSnapshot *snapshot)
{
  const FwCurve  *curve = self->curve;
  FwPalette      *palette = fw_theme_get_palette ();
  const GdkRGBA  *alert = fw_palette_get_color (palette, FW_COLOR_ALERT);
  graphene_rect_t bounds;
  cairo_t        *cr;

  graphene_rect_inset_r (&self->plot, -2, -2, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_set_line_width (cr, 1.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_stretch (self, cr, 0, curve->turning, fw_palette_get_color (palette, FW_COLOR_PLAYER));
  draw_stretch (self, cr, curve->turning, curve->review->n_verdicts, alert);
  cairo_destroy (cr);

  for (guint i = 0; i < curve->moments->len; i++)
    {
      guint   turn = g_array_index (curve->moments, guint, i);
      FwGrade grade = curve->review->verdicts[turn].grade;

      draw_dot (snapshot, grade >= FW_GRADE_INACCURACY ? &grade_colors[grade] : alert,
                locate (self, turn), 4);
    }
}

static char *
describe_position (FwGraph *self,
                   guint    move_count)
{
  g_autofree char *name =
      move_count < self->length ? fw_coach_words_move (move_count) : g_strdup (_ ("Last Position"));
  g_autofree char *health = NULL;

  if (is_on_curve (self, move_count))
    health = fw_labels_percent (fw_curve_get_health (self->curve, move_count, 0));

  return g_strjoin (" · ", name, health, NULL);
}

static void
draw_pointer (FwGraph       *self,
              GtkSnapshot   *snapshot,
              const GdkRGBA *color)
{
  g_autofree char *text = describe_position (self, self->pointed);
  graphene_size_t  size = measure_text (self, text);
  graphene_point_t point = locate (self, self->pointed);
  float            aside = size.width / 2 + 2 * PADDING;

  draw_bar (snapshot, fade (color, 0.45f), point.x, self->plot.origin.y, 1, self->plot.size.height);
  draw_dot (snapshot, color, point, 2.5f);
  draw_text (self, snapshot, text, point.x + (self->pointed > self->length / 2 ? -aside : aside),
             MAX (0, get_y (self, 0) - size.height - PADDING), &(GdkRGBA){ 1, 1, 1, 1 },
             &(GdkRGBA){ 0, 0, 0, 0.8f });
}

static void
fw_graph_snapshot (GtkWidget   *widget,
                   GtkSnapshot *snapshot)
{
  FwGraph         *self = FW_GRAPH (widget);
  graphene_point_t cursor = locate (self, self->cursor);
  GdkRGBA          color;

  fw_compat_get_color (widget, &color);

  if (self->curve != NULL)
    {
      draw_milestones (self, snapshot, &color);
      draw_curve (self, snapshot);
      draw_scale (self, snapshot, &color);

      /* At the end it would hide the last fall. */
      if (self->cursor < self->length)
        draw_bar (snapshot, color, cursor.x - 1, self->plot.origin.y, 2, self->plot.size.height);
    }
  else
    {
      const GdkRGBA *done = fw_palette_get_color (fw_theme_get_palette (), FW_COLOR_PLAYER);
      float          left = self->plot.origin.x;

      draw_bar (snapshot, fade (&color, 0.15f), left, cursor.y - 2, self->plot.size.width, 4);
      draw_bar (snapshot, *done, left, cursor.y - 2, cursor.x - left, 4);
      color = *done;
    }

  draw_dot (snapshot, &color, cursor, self->curve != NULL ? 3 : INSET);
  if (self->is_pointed_at)
    draw_pointer (self, snapshot, &color);
}

static void
fw_graph_measure (GtkWidget     *widget,
                  GtkOrientation orientation,
                  int            for_size,
                  int           *minimum,
                  int           *natural,
                  int           *minimum_baseline,
                  int           *natural_baseline)
{
  *minimum = MIN_HEIGHT;
  *natural = gtk_widget_has_css_class (widget, "slider") ? MIN_HEIGHT : NATURAL_HEIGHT;
}

static void
fw_graph_size_allocate (GtkWidget *widget,
                        int        width,
                        int        height,
                        int        baseline)
{
  FwGraph         *self = FW_GRAPH (widget);
  g_autofree char *widest = fw_labels_percent (1);
  graphene_size_t  text = measure_text (self, widest);
  float            left = INSET, top = INSET / 2.0f, bottom = INSET / 2.0f;

  self->has_text = self->curve != NULL && height >= MIN_HEIGHT_FOR_TEXT;
  if (self->has_text)
    {
      left = text.width;
      top = text.height + PADDING;
      bottom = text.height / 2;
    }

  self->plot = GRAPHENE_RECT_INIT (left, top, width - left - INSET, height - top - bottom);
  self->has_legend = FALSE;
  if (!self->has_text)
    return;

  /* The legend wraps at the plot's width, and stands under it, where no line crosses it. */
  bottom = measure_text (self, fw_review_get_legend (self->curve->review)).height + LEGEND_GAP;
  self->has_legend = height - top - bottom >= MIN_HEIGHT;
  if (self->has_legend)
    self->plot.size.height = height - top - bottom;
}

static void
motion_cb (FwGraph *self,
           double   x)
{
  self->is_pointed_at = TRUE;
  self->pointed = find_position (self, x);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
leave_cb (FwGraph *self)
{
  self->is_pointed_at = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
drag_cb (GtkGesture *drag,
         double      ignored_x,
         double      ignored_y,
         FwGraph    *self)
{
  double x, y;

  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
  if (gtk_gesture_get_point (drag, gtk_gesture_get_last_updated_sequence (drag), &x, &y))
    g_signal_emit (self, seek_signal, 0, find_position (self, x));
}

static void
fw_graph_class_init (FwGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = fw_graph_measure;
  widget_class->size_allocate = fw_graph_size_allocate;
  widget_class->snapshot = fw_graph_snapshot;

  seek_signal = fw_signal_new ("seek", klass, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "graph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
fw_graph_init (FwGraph *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture         *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (motion, "motion", G_CALLBACK (motion_cb), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (leave_cb), self);
  g_signal_connect (drag, "drag-begin", G_CALLBACK (drag_cb), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (drag_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));

  fw_widget_set_label (self, _ ("Position in the Game"));
  fw_theme_watch (GTK_WIDGET (self));
}

void
fw_graph_set_game (FwGraph       *self,
                   guint          length,
                   const FwCurve *curve)
{
  g_return_if_fail (FW_IS_GRAPH (self));

  self->length = length;
  self->curve = curve;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) length, -1);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
fw_graph_set_cursor (FwGraph *self,
                     guint    move_count)
{
  g_return_if_fail (FW_IS_GRAPH (self));

  self->cursor = move_count;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_NOW,
                                  (double) move_count, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
