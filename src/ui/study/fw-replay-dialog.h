/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-session.h"
#include "ui/dialogs/fw-dialogs.h"

G_BEGIN_DECLS

/* FwReplayDialog plays a past game again, and can go on from any moment in a copy. */
#define FW_TYPE_REPLAY_DIALOG (fw_replay_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FwReplayDialog, fw_replay_dialog, FW, REPLAY_DIALOG, GtkBox)

/* Moves the cursor of @game. Returns the dialog that holds it, for fw_dialogs_present(). */
GtkWidget *fw_replay_dialog_new (FwSession *session,
                                 FwDialogs *dialogs,
                                 FwGame    *game);

G_END_DECLS
