/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Loads the style sheet of the Learn pages, unless that has been done. */
void fw_learn_style_ensure (void);

/* Fills @box with a row of @n_pips marks, and colors those whose bit is set in @passed or @missed. */
void fw_learn_style_show_pips (GtkBox *box,
                               guint   n_pips,
                               guint   passed,
                               guint   missed);

G_END_DECLS
