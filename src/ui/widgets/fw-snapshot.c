/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-snapshot.h"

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
