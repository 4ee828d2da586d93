/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-road.h"
#include "ui/page/fw-page.h"
#include "ui/road/fw-learn-card.h"

G_BEGIN_DECLS

/* How a stop of the road is shown, and where it leads. */

/* With a @kicker the card is a large one, and may have the @reason for choosing this stop. */
void fw_stop_view_show (FwLearnCard  *card,
                        FwDatabase   *database,
                        const FwStop *stop,
                        const char   *kicker,
                        const char   *reason);

/* The page is floating. */
FwPage *fw_stop_view_create_page (FwSession    *session,
                                  const FwStop *stop);

G_END_DECLS
