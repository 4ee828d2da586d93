/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The player, the goal, gems, flags, rocks and the ghost. Each is drawn once for a size and a
 * palette, about the origin, and then stamped wherever it stands. */

#include "ui/maze/fw-maze-shapes.h"

#include <math.h>

#include "ui/widgets/fw-snapshot.h"

static void
fill_polygon (cairo_t     *cr,
              const float *xy,
              guint        n_values)
{
  for (guint i = 0; i < n_values; i += 2)
    cairo_line_to (cr, xy[i], xy[i + 1]);
  cairo_fill (cr);
}

#define FILL_POLYGON(cr, ...) \
  fill_polygon (cr, (const float[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const float[]){ __VA_ARGS__ })))

/* These draw in a square from -1 to 1. */

static void
draw_gem (cairo_t   *cr,
          FwPalette *palette)
{
  gdk_cairo_set_source_rgba (cr, fw_palette_get_color (palette, FW_COLOR_GEM));
  FILL_POLYGON (cr, -0.46, -0.64, 0.46, -0.64, 0.86, -0.14, 0, 0.82, -0.86, -0.14);

  cairo_set_source_rgba (cr, 1, 1, 1, 0.5);
  FILL_POLYGON (cr, -0.46, -0.64, -0.32, -0.14, -0.86, -0.14);
  FILL_POLYGON (cr, 0, -0.64, 0.32, -0.14, -0.32, -0.14);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.22);
  FILL_POLYGON (cr, 0.46, -0.64, 0.86, -0.14, 0.32, -0.14);
  FILL_POLYGON (cr, -0.32, -0.14, 0.32, -0.14, 0, 0.82);
  cairo_set_source_rgba (cr, 0, 0, 0, 0.2);
  FILL_POLYGON (cr, 0.32, -0.14, 0.86, -0.14, 0, 0.82);
}

static void
draw_flag (cairo_t   *cr,
           FwPalette *palette)
{
  gdk_cairo_set_source_rgba (cr, fw_palette_get_color (palette, FW_COLOR_ALERT));
  FILL_POLYGON (cr, -0.5, -0.86, 0.82, -0.38, -0.5, 0.1);
  gdk_cairo_set_source_rgba (cr, fw_palette_get_color (palette, FW_COLOR_WALL));
  FILL_POLYGON (cr, -0.64, -0.86, -0.46, -0.86, -0.46, 0.82, -0.64, 0.82);
}

/* A boulder under a cap of snow. */
static void
draw_rock (cairo_t   *cr,
           FwPalette *palette)
{
  gdk_cairo_set_source_rgba (cr, fw_palette_get_color (palette, FW_COLOR_ICE_WALL));
  FILL_POLYGON (cr, -0.3, -0.98, 0.45, -0.86, 0.86, -0.3, 1, 0.55, 0.66, 0.96, -0.72, 0.96, -1,
                0.45, -0.8, -0.5);

  cairo_set_source_rgba (cr, 0, 0, 0, 0.22);
  FILL_POLYGON (cr, 0.2, -0.3, 0.86, -0.3, 1, 0.55, 0.66, 0.96, 0.08, 0.96, 0.34, 0.36);
  cairo_set_source_rgba (cr, 1, 1, 1, 0.16);
  FILL_POLYGON (cr, -0.8, -0.5, -0.25, -0.2, -0.48, 0.4, -1, 0.45);

  gdk_cairo_set_source_rgba (cr, fw_palette_get_color (palette, FW_COLOR_SNOW));
  FILL_POLYGON (cr, -0.27, -0.88, 0.4, -0.77, 0.72, -0.33, 0.44, -0.38, 0.22, -0.08, -0.04, -0.36,
                -0.32, -0.14, -0.48, -0.4, -0.73, -0.34, -0.71, -0.46);
}

static void
draw_other_rock (cairo_t   *cr,
                 FwPalette *palette)
{
  cairo_scale (cr, -1, 1);
  draw_rock (cr, palette);
}

static void
draw_ghost (cairo_t   *cr,
            FwPalette *palette)
{
  GdkRGBA color = *fw_palette_get_color (palette, FW_COLOR_GHOST);

  color.alpha = 0.6f;
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_arc (cr, 0, -0.1, 0.7, G_PI, 0);
  FILL_POLYGON (cr, 0.7, 0.8, 0.35, 0.52, 0, 0.8, -0.35, 0.52, -0.7, 0.8);

  gdk_cairo_set_source_rgba (cr, fw_palette_get_color (palette, FW_COLOR_FLOOR));
  cairo_arc (cr, -0.27, -0.12, 0.16, 0, 2 * G_PI);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0.27, -0.12, 0.16, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
append_drawing (FwShapes    *shapes,
                GtkSnapshot *snapshot,
                void (*draw) (cairo_t *cr, FwPalette *palette))
{
  float    half = ceilf (shapes->room / 2);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (-half, -half, 2 * half, 2 * half));

  cairo_scale (cr, shapes->room / 2, shapes->room / 2);
  draw (cr, shapes->palette);
  cairo_destroy (cr);
}

static GskRenderNode *
create_node (FwShapes *shapes,
             FwShape   shape)
{
  GtkSnapshot    *snapshot = gtk_snapshot_new ();
  const GdkRGBA  *green = fw_palette_get_color (shapes->palette, FW_COLOR_GOAL);
  float           side = shapes->room * 0.68f;
  graphene_rect_t square = GRAPHENE_RECT_INIT (-side / 2, -side / 2, side, side);

  switch (shape)
    {
    case FW_SHAPE_PLAYER:
      fw_draw_dot (snapshot, fw_palette_get_color (shapes->palette, FW_COLOR_PLAYER),
                   GRAPHENE_POINT_INIT (0, 0), shapes->room * 0.76f);
      break;
    case FW_SHAPE_GOAL:
      gtk_snapshot_rotate (snapshot, 45);
      fw_snapshot_append_rounded (snapshot, green, &square, side * 0.16f);
      break;
    case FW_SHAPE_SHUT_GOAL:
      gtk_snapshot_rotate (snapshot, 45);
      fw_snapshot_append_ring (snapshot, green, &square, side * 0.16f, MAX (1.5f, side * 0.14f));
      break;
    case FW_SHAPE_GEM:
      append_drawing (shapes, snapshot, draw_gem);
      break;
    case FW_SHAPE_TAKEN_GEM:
      fw_draw_dot (snapshot, fw_palette_get_color (shapes->palette, FW_COLOR_GEM),
                   GRAPHENE_POINT_INIT (0, 0), shapes->room * 0.2f);
      break;
    case FW_SHAPE_FLAG:
      append_drawing (shapes, snapshot, draw_flag);
      break;
    case FW_SHAPE_ROCK:
      append_drawing (shapes, snapshot, draw_rock);
      break;
    case FW_SHAPE_OTHER_ROCK:
      append_drawing (shapes, snapshot, draw_other_rock);
      break;
    case FW_SHAPE_GHOST:
    case FW_N_SHAPES:
    default:
      append_drawing (shapes, snapshot, draw_ghost);
    }

  return gtk_snapshot_free_to_node (snapshot);
}

void
fw_shapes_begin (FwShapes  *shapes,
                 FwPalette *palette,
                 float      room)
{
  if (palette != shapes->palette || room != shapes->room)
    fw_shapes_clear (shapes);

  shapes->palette = palette;
  shapes->room = room;
}

void
fw_shapes_clear (FwShapes *shapes)
{
  for (FwShape shape = 0; shape < FW_N_SHAPES; shape++)
    g_clear_pointer (&shapes->nodes[shape], gsk_render_node_unref);
}

void
fw_shapes_draw (FwShapes        *shapes,
                GtkSnapshot     *snapshot,
                FwShape          shape,
                graphene_point_t center,
                float            scale)
{
  if (shapes->nodes[shape] == NULL)
    shapes->nodes[shape] = create_node (shapes, shape);

  fw_snapshot_stamp (snapshot, shapes->nodes[shape], center.x, center.y, scale);
}

void
fw_draw_dot (GtkSnapshot     *snapshot,
             const GdkRGBA   *color,
             graphene_point_t center,
             float            diameter)
{
  float radius = diameter / 2;

  fw_snapshot_append_rounded (
      snapshot, color,
      &GRAPHENE_RECT_INIT (center.x - radius, center.y - radius, diameter, diameter), radius);
}

void
fw_draw_pointer (GtkSnapshot     *snapshot,
                 FwPalette       *palette,
                 graphene_point_t center,
                 float            angle)
{
  const GdkRGBA *ink = fw_palette_get_color (palette, FW_COLOR_FLOOR);

  fw_draw_dot (snapshot, ink, center, 2 * FW_POINTER_RADIUS);
  fw_draw_dot (snapshot, fw_palette_get_color (palette, FW_COLOR_GOAL), center,
               2 * FW_POINTER_RADIUS - 4);

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &center);
  gtk_snapshot_rotate (snapshot, angle * 180 / G_PI);
  gtk_snapshot_append_color (snapshot, ink, &GRAPHENE_RECT_INIT (-8, -1.25f, 14, 2.5f));
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (9, 0));
  gtk_snapshot_rotate (snapshot, 135);
  gtk_snapshot_append_color (snapshot, ink, &GRAPHENE_RECT_INIT (0, 0, 10, 2.5f));
  gtk_snapshot_append_color (snapshot, ink, &GRAPHENE_RECT_INIT (0, 0, 2.5f, 10));
  gtk_snapshot_restore (snapshot);
}
