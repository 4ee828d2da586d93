/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwWindow shows a session. The session gets its first game after the window is made, and before
 * it is presented. */
#define FW_TYPE_WINDOW (fw_window_get_type ())
G_DECLARE_FINAL_TYPE (FwWindow, fw_window, FW, WINDOW, AdwApplicationWindow)

FwWindow *fw_window_new (GtkApplication *application,
                         FwSession      *session);

/* Reads @file on a thread, then goes to its game or says what is wrong with it. */
void fw_window_open (FwWindow *self,
                     GFile    *file);

/* Saves and quits. If moves cannot be saved, it asks first. */
void fw_window_quit (FwWindow *self);

void fw_window_close_dialogs (FwWindow *self);

G_END_DECLS
