/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* FwWelcome tells a newcomer the goal and how to move. */
#define FW_TYPE_WELCOME (fw_welcome_get_type ())
G_DECLARE_FINAL_TYPE (FwWelcome, fw_welcome, FW, WELCOME, GtkBox)

/* For the game of 2048 on show in @session. NULL once the player has ever scored, and for any board
 * but a fresh one. */
FwWelcome *fw_welcome_new (FwSession *session);

/* Its words. Free them with g_free(). */
char *fw_welcome_describe (FwWelcome *self);

G_END_DECLS
