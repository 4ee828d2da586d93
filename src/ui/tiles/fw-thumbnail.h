/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* FwThumbnail is a small, still picture of a board or a maze. Give it a size request.
 *
 * Properties, for templates: board, as `--board` takes it; palette, to overrule the chosen one. */
#define FW_TYPE_THUMBNAIL (fw_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (FwThumbnail, fw_thumbnail, FW, THUMBNAIL, GtkWidget)

void fw_thumbnail_set_summary (FwThumbnail     *self,
                               const FwSummary *summary);

void fw_thumbnail_set_board (FwThumbnail   *self,
                             const FwBoard *board);

/* Shows a maze as it begins. */
void fw_thumbnail_set_maze (FwThumbnail   *self,
                            const FwRules *rules,
                            guint64        seed);

G_END_DECLS
