/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* How to Play, and About, for fw_dialogs_present(). */

GtkWidget *fw_help_new (void);

GtkWidget *fw_help_about_new (void);

G_END_DECLS
