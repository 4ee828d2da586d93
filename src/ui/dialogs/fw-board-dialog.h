/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* FwBoardDialog shows the boards that a pasted text may mean, and asks which it is.
 *
 * Signals: chosen (const FwBoard *). */
#define FW_TYPE_BOARD_DIALOG (fw_board_dialog_get_type ())
G_DECLARE_FINAL_TYPE (FwBoardDialog, fw_board_dialog, FW, BOARD_DIALOG, GtkBox)

/* Returns the dialog that holds it, for fw_dialogs_present(), or NULL unless @text may mean several
 * boards. The answer goes to @chosen_cb (@object, const FwBoard *), if @object still lives. */
GtkWidget *fw_board_dialog_new (const char *text,
                                GCallback   chosen_cb,
                                gpointer    object);

G_END_DECLS
