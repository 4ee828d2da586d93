/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwCodeDialog asks for a challenge code, and begins its game. */
#define FW_TYPE_CODE_DIALOG (fw_code_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FwCodeDialog, fw_code_dialog, FW, CODE_DIALOG, GtkBox)

/* Returns the dialog that holds it, for fw_dialogs_present(). */
GtkWidget *fw_code_dialog_new (FwSession *session);

G_END_DECLS
