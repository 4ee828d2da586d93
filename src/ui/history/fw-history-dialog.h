/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwHistoryDialog lists past games and their statistics. */
#define FW_TYPE_HISTORY_DIALOG (fw_history_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FwHistoryDialog, fw_history_dialog, FW, HISTORY_DIALOG, GtkBox)

/* Returns the dialog that holds it, for fw_dialogs_present(). When the player picks something to
 * review, it calls @open (host, FwPage *page), if the object @host is still there. */
GtkWidget *fw_history_dialog_new (FwSession *session,
                                  GCallback  open,
                                  gpointer   host);

G_END_DECLS
