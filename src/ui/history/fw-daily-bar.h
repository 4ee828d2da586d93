/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwDailyBar says that the game on show is a Daily Game, and of which day. Once that day has a result
 * it tells that instead, and can copy it.
 *
 * Signals: toast (const char *). */
#define FW_TYPE_DAILY_BAR (fw_daily_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwDailyBar, fw_daily_bar, FW, DAILY_BAR, AdwBin)

/* For the game on show in @session. NULL if that is no Daily Game. */
GtkWidget *fw_daily_bar_new (FwSession *session);

G_END_DECLS
