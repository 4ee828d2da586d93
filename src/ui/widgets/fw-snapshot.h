/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shapes that several views draw. */

void fw_snapshot_append_rounded (GtkSnapshot           *snapshot,
                                 const GdkRGBA         *color,
                                 const graphene_rect_t *bounds,
                                 float                  radius);

/* The outline of the same shape, @width thick on the inside. */
void fw_snapshot_append_ring (GtkSnapshot           *snapshot,
                              const GdkRGBA         *color,
                              const graphene_rect_t *bounds,
                              float                  radius,
                              float                  width);

/* Appends @node, scaled about its origin, with that origin at (@x, @y). */
void fw_snapshot_stamp (GtkSnapshot   *snapshot,
                        GskRenderNode *node,
                        float          x,
                        float          y,
                        float          scale);

/* Returns a node that shows @node as a picture, with @density pixels for each of its own. */
GskRenderNode *fw_snapshot_rasterize (GskRenderNode *node,
                                      int            density);

G_END_DECLS
