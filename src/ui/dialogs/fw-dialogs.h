/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/compat/fw-compat.h"

G_BEGIN_DECLS

/* FwDialogs knows what is open over a window, so that the game beneath can wait.
 *
 * Signals: changed (), when a dialog opens or closes. */
#define FW_TYPE_DIALOGS (fw_dialogs_get_type ())
G_DECLARE_FINAL_TYPE (FwDialogs, fw_dialogs, FW, DIALOGS, GObject)

/* Keeps no reference to @window. */
FwDialogs *fw_dialogs_new (GtkWindow *window);

/* Shows @dialog, from the compat module, in the place of any other. */
void fw_dialogs_present (FwDialogs *self,
                         GtkWidget *dialog);

/* The dialog on show, or the window if none is open. */
GtkWidget *fw_dialogs_get_top (FwDialogs *self);

void fw_dialogs_close_all (FwDialogs *self);

/* A file chooser, which counts as a dialog until it is finished. @name is the suggestion for a file
 * to save. The source object of @callback is the window. */
void fw_dialogs_choose_file (FwDialogs          *self,
                             FwChoose            choose,
                             const char         *title,
                             const char         *name,
                             GAsyncReadyCallback callback,
                             gpointer            user_data);

/* NULL if the player chose nothing, or with @error if the chooser failed. */
GFile *fw_dialogs_choose_file_finish (FwDialogs    *self,
                                      GAsyncResult *result,
                                      GError      **error);

gboolean fw_dialogs_are_open (FwDialogs *self);

G_END_DECLS
