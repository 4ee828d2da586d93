/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwLearnPage says what to do next, and leads to the road, the puzzles, the player's own mistakes and
 * the analysis board, each of which opens over it. */
#define FW_TYPE_LEARN_PAGE (fw_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (FwLearnPage, fw_learn_page, FW, LEARN_PAGE, FwPage)

FwPage *fw_learn_page_new (FwSession *session);

G_END_DECLS
