/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Adds the bundled icons to the display's icon theme. Call it last before the first window is made.
 * It runs the main loop for what is already due. */
void fw_icons_init (void);

G_END_DECLS
