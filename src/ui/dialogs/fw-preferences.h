/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The Preferences dialog, for fw_dialogs_present(). Each control is an action on @settings. */
GtkWidget *fw_preferences_new (GSettings *settings);

G_END_DECLS
