/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-snapshot.h"

#include <math.h>

void
fw_snapshot_append_rounded (GtkSnapshot           *snapshot,
                            const GdkRGBA         *color,
                            const graphene_rect_t *bounds,
                            float                  radius)
{
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, bounds, radius));
  gtk_snapshot_append_color (snapshot, color, bounds);
  gtk_snapshot_pop (snapshot);
}

void
fw_snapshot_append_ring (GtkSnapshot           *snapshot,
                         const GdkRGBA         *color,
                         const graphene_rect_t *bounds,
                         float                  radius,
                         float                  width)
{
  const float    widths[] = { width, width, width, width };
  const GdkRGBA  colors[] = { *color, *color, *color, *color };
  GskRoundedRect outline;

  gtk_snapshot_append_border (snapshot, gsk_rounded_rect_init_from_rect (&outline, bounds, radius),
                              widths, colors);
}

void
fw_snapshot_stamp (GtkSnapshot   *snapshot,
                   GskRenderNode *node,
                   float          x,
                   float          y,
                   float          scale)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_restore (snapshot);
}

GskRenderNode *
fw_snapshot_rasterize (GskRenderNode *node,
                       int            density)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  graphene_rect_t  bounds;
  cairo_surface_t *surface;
  cairo_t         *cr;
  int              width, height, stride;

  gsk_render_node_get_bounds (node, &bounds);
  width = ceilf (bounds.size.width * density);
  height = ceilf (bounds.size.height * density);
  surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  stride = cairo_image_surface_get_stride (surface);

  cr = cairo_create (surface);
  cairo_scale (cr, density, density);
  cairo_translate (cr, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);

  bytes = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), (gsize) stride * height,
                                      (GDestroyNotify) cairo_surface_destroy, surface);
  texture = gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);

  return gsk_texture_node_new (texture, &bounds);
}
