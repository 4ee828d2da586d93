/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The dialog that lists @tables of FwShortcut, with the keys as this keyboard has them. */
GtkWidget *fw_shortcuts_dialog_new (GSettings *settings,
                                    GPtrArray *tables);

G_END_DECLS
