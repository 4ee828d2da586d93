/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/fw-setup.h"

G_BEGIN_DECLS

/* FwToolbar is the bar below the board: the switch between the games, and the buttons of each.
 *
 * Properties: show-labels. */
#define FW_TYPE_TOOLBAR (fw_toolbar_get_type ())
G_DECLARE_FINAL_TYPE (FwToolbar, fw_toolbar, FW, TOOLBAR, GtkBox)

/* Shows the buttons that games of @kind have. */
void fw_toolbar_set_kind (FwToolbar *self,
                          FwKind     kind);

G_END_DECLS
