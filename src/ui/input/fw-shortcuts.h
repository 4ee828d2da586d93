/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* One table gives both the accelerators and the dialog that lists them. */

void fw_shortcuts_install (GtkApplication *application);

GtkWidget *fw_shortcuts_dialog_new (void);

G_END_DECLS
