/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/review/fw-drill.h"
#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwDrillPage is Learn From Your Mistakes: it puts the questions of a drill. */
#define FW_TYPE_DRILL_PAGE (fw_drill_page_get_type ())
G_DECLARE_FINAL_TYPE (FwDrillPage, fw_drill_page, FW, DRILL_PAGE, FwPage)

/* Keeps a reference to @drill. The page is floating. */
FwPage *fw_drill_page_new (FwSession *session,
                           FwDrill   *drill);

G_END_DECLS
