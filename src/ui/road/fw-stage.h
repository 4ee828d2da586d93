/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/learn/fw-road.h"

G_BEGIN_DECLS

/* FwStage is one stage of the road: a header with its tile, which opens to a card for each stop.
 *
 * Signals: chosen (const FwStop *). */
#define FW_TYPE_STAGE (fw_stage_get_type ())
G_DECLARE_FINAL_TYPE (FwStage, fw_stage, FW, STAGE, GtkBox)

/* The stage of the tile of @rank. @database must outlast it. */
FwStage *fw_stage_new (FwDatabase *database,
                       guint       rank);

/* Brings it up to date. It opens when the player comes to it on @road, and closes when they leave. */
void fw_stage_update (FwStage      *self,
                      const FwRoad *road);

G_END_DECLS
