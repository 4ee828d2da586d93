/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-drill.h"
#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwEndgamePage is where an endgame is played, graded and watched, on a board of its own. It never
 * touches the session's game. */
#define FW_TYPE_ENDGAME_PAGE (fw_endgame_page_get_type ())
G_DECLARE_FINAL_TYPE (FwEndgamePage, fw_endgame_page, FW, ENDGAME_PAGE, FwPage)

/* Takes @drill over. The page is floating. */
FwPage *fw_endgame_page_new (FwSession *session,
                             FwDrill   *drill);

/* The page owns it. */
FwDrill *fw_endgame_page_get_drill (FwEndgamePage *self);

G_END_DECLS
