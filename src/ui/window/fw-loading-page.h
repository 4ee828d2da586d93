/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwLoadingPage stands in for the game's page while a very long game is being read. */
#define FW_TYPE_LOADING_PAGE (fw_loading_page_get_type ())
G_DECLARE_FINAL_TYPE (FwLoadingPage, fw_loading_page, FW, LOADING_PAGE, FwPage)

FwPage *fw_loading_page_new (FwSession *session);

G_END_DECLS
