/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/history/fw-history.h"

G_BEGIN_DECLS

/* FwHistoryRow shows one past game. Its buttons activate history.continue, history.review and
 * history.delete with the position of its list item. */
#define FW_TYPE_HISTORY_ROW (fw_history_row_get_type ())
G_DECLARE_FINAL_TYPE (FwHistoryRow, fw_history_row, FW, HISTORY_ROW, GtkBox)

/* Makes these rows for a list of FwHistoryItem. The caller owns it. */
GtkListItemFactory *fw_history_row_factory_new (void);

G_END_DECLS
