/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FwStars is a level's row of three stars. CSS gives it its size. The stars not
 * earned are faint. */
#define FW_TYPE_STARS (fw_stars_get_type ())
G_DECLARE_FINAL_TYPE (FwStars, fw_stars, FW, STARS, GtkWidget)

void fw_stars_set_count (FwStars *self,
                         guint    count);

/* Lets the stars that were earned pop up, one after another. */
void fw_stars_celebrate (FwStars *self);

G_END_DECLS
