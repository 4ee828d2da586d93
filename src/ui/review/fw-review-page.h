/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwReviewPage replays any game, and shows the coach's review of a game of 2048. */
#define FW_TYPE_REVIEW_PAGE (fw_review_page_get_type ())
G_DECLARE_FINAL_TYPE (FwReviewPage, fw_review_page, FW, REVIEW_PAGE, FwPage)

/* Works on a copy of @game, and begins where that stands. The page is floating. */
FwPage *fw_review_page_new (FwSession *session,
                            FwGame    *game);

G_END_DECLS
