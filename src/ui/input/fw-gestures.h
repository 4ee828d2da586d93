/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Turns touchpad swipes, and touch and mouse drags, over @widget into win.move. */
void fw_gestures_attach (GtkWidget *widget,
                         GSettings *settings);

G_END_DECLS
