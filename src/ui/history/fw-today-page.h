/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwTodayPage is the place with today's games, the streak, the calendar and the player's progress. It
 * leads to Statistics and Past Games. */
#define FW_TYPE_TODAY_PAGE (fw_today_page_get_type ())
G_DECLARE_FINAL_TYPE (FwTodayPage, fw_today_page, FW, TODAY_PAGE, FwPage)

FwPage *fw_today_page_new (FwSession *session);

G_END_DECLS
