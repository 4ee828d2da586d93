/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/history/fw-history.h"

G_BEGIN_DECLS

/* Gives @button the menu that sorts and filters @history. Returns its actions, which @button owns.
 * Their `action-state-changed` comes before the list changes. */
GActionGroup *fw_history_filter_attach (GtkMenuButton *button,
                                        FwHistory     *history);

G_END_DECLS
