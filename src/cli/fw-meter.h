/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* One line on standard error that is drawn over as work goes on, if that is a terminal.
 * Declare one with g_auto() and zero it. */
typedef struct
{
  gint64 drawn; /* when it was last drawn, or 0 */
} FwMeter;

/* Whether the line should be drawn now. It is cheap enough to ask at every step. */
gboolean fw_meter_is_due (const FwMeter *self);

void fw_meter_draw (FwMeter    *self,
                    const char *format,
                    ...) G_GNUC_PRINTF (2, 3);

/* Rubs the line out. */
void fw_meter_clear (FwMeter *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (FwMeter, fw_meter_clear)

G_END_DECLS
