/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-session.h"
#include "ui/dialogs/fw-dialogs.h"

G_BEGIN_DECLS

/* FwReviewDialog has the coach go through a game of 2048. Closing it cancels the work. */
#define FW_TYPE_REVIEW_DIALOG (fw_review_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FwReviewDialog, fw_review_dialog, FW, REVIEW_DIALOG, GtkBox)

/* Works on a copy of @game. Returns the dialog that holds it, for fw_dialogs_present(). */
GtkWidget *fw_review_dialog_new (FwSession *session,
                                 FwDialogs *dialogs,
                                 FwGame    *game);

G_END_DECLS
