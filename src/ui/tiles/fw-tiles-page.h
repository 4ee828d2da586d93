/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/coaching/fw-advisor.h"

G_BEGIN_DECLS

/* FwTilesPage shows one game of 2048: its board, the coach's hint, and the card for a win or loss.
 */
#define FW_TYPE_TILES_PAGE (fw_tiles_page_get_type ())
G_DECLARE_FINAL_TYPE (FwTilesPage, fw_tiles_page, FW, TILES_PAGE, AdwBin)

/* For the session's current game. @view receives the widget that takes the focus. */
GtkWidget *fw_tiles_page_new (FwSession  *session,
                              FwAdvisor  *advisor,
                              GtkWidget **view);

G_END_DECLS
