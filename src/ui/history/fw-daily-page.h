/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwDailyPage leads to today's Daily Game, and shows the streak, the calendar and each day's result.
 */
#define FW_TYPE_DAILY_PAGE (fw_daily_page_get_type ())
G_DECLARE_FINAL_TYPE (FwDailyPage, fw_daily_page, FW, DAILY_PAGE, FwPage)

/* It begins with the kind of game that is on show. */
FwPage *fw_daily_page_new (FwSession *session);

G_END_DECLS
