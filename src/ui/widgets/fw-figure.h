/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FwFigure is a number above its caption.
 *
 * Properties, for templates to set: caption. */
#define FW_TYPE_FIGURE (fw_figure_get_type ())
G_DECLARE_FINAL_TYPE (FwFigure, fw_figure, FW, FIGURE, GtkBox)

/* Shows @value, and frees it. */
void fw_figure_take_value (FwFigure *self,
                           char     *value);

G_END_DECLS
