/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwHintButton is Hint, with a menu of every other kind of help behind it. While the game is under
 * way the menu says that each counts as a hint.
 *
 * Properties, for templates to set: show-label. */
#define FW_TYPE_HINT_BUTTON (fw_hint_button_get_type ())
G_DECLARE_FINAL_TYPE (FwHintButton, fw_hint_button, FW, HINT_BUTTON, GtkBox)

/* Call it once. @session must outlast the button. */
void fw_hint_button_set_session (FwHintButton *self,
                                 FwSession    *session);

G_END_DECLS
