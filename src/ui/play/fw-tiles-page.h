/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coaching/fw-autoplay.h"
#include "ui/page/fw-game-page.h"

G_BEGIN_DECLS

/* FwTilesPage shows one game of 2048: its board, the coach's hint, and the card for a win or loss.
 */
#define FW_TYPE_TILES_PAGE (fw_tiles_page_get_type ())
G_DECLARE_FINAL_TYPE (FwTilesPage, fw_tiles_page, FW, TILES_PAGE, FwGamePage)

/* For the game on show in @session. */
FwPage *fw_tiles_page_new (FwSession  *session,
                           FwAutoplay *autoplay);

G_END_DECLS
