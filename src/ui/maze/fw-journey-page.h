/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwJourneyPage is the map of the journey's levels. Choosing one begins it. */
#define FW_TYPE_JOURNEY_PAGE (fw_journey_page_get_type ())
G_DECLARE_FINAL_TYPE (FwJourneyPage, fw_journey_page, FW, JOURNEY_PAGE, FwPage)

/* Lays the map over @page. */
void fw_journey_page_open (FwPage *page);

G_END_DECLS
