/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwStatisticsPage has a card for each size and set of rules that the player has played, that of the
 * game on show first, and one for their reviews. */
#define FW_TYPE_STATISTICS_PAGE (fw_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (FwStatisticsPage, fw_statistics_page, FW, STATISTICS_PAGE, FwPage)

FwPage *fw_statistics_page_new (FwSession *session);

G_END_DECLS
