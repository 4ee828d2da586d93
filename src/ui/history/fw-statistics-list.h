/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/fw-session.h"

G_BEGIN_DECLS

/* A column of cards for @summaries, which are the whole history: that of the game on show, the
 * reviews', and those of the other games. NULL if there is nothing to show. */
GtkWidget *fw_statistics_list_new (FwSession *session,
                                   GArray    *summaries);

G_END_DECLS
