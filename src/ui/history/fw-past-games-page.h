/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwPastGamesPage lists the games that were finished or replaced. Each can be reviewed, deleted or,
 * if it is unfinished, continued. */
#define FW_TYPE_PAST_GAMES_PAGE (fw_past_games_page_get_type ())
G_DECLARE_FINAL_TYPE (FwPastGamesPage, fw_past_games_page, FW, PAST_GAMES_PAGE, FwPage)

FwPage *fw_past_games_page_new (FwSession *session);

G_END_DECLS
