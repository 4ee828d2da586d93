/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwScoreboard shows two figures in the header bar, such as Score and Best. */
#define FW_TYPE_SCOREBOARD (fw_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (FwScoreboard, fw_scoreboard, FW, SCOREBOARD, GtkWidget)

void fw_scoreboard_set_captions (FwScoreboard *self,
                                 const char   *first,
                                 const char   *second);

/* Frees both texts. */
void fw_scoreboard_take_values (FwScoreboard *self,
                                char         *first,
                                char         *second);

/* Lets "+@points" rise above the first figure. */
void fw_scoreboard_show_gain (FwScoreboard *self,
                              guint64       points);

G_END_DECLS
