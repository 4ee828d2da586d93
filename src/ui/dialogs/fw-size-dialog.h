/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwSizeDialog asks for any size of the current game. */
#define FW_TYPE_SIZE_DIALOG (fw_size_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FwSizeDialog, fw_size_dialog, FW, SIZE_DIALOG, GtkBox)

/* Returns the dialog that holds it, for fw_dialogs_present(). */
GtkWidget *fw_size_dialog_new (FwSession *session);

G_END_DECLS
