/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FwWrapBox lays out its children like the words of a centered paragraph. AdwWrapBox can take its place
 * once libadwaita 1.7 is the floor. */
#define FW_TYPE_WRAP_BOX (fw_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (FwWrapBox, fw_wrap_box, FW, WRAP_BOX, GtkWidget)

G_END_DECLS
