/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/history/fw-scores.h"
#include "model/history/fw-statistics.h"

G_BEGIN_DECLS

/* FwStatisticsCard shows the figures, the chart and the milestones for one game and size. */
#define FW_TYPE_STATISTICS_CARD (fw_statistics_card_get_type ())
G_DECLARE_FINAL_TYPE (FwStatisticsCard, fw_statistics_card, FW, STATISTICS_CARD, GtkBox)

GtkWidget *fw_statistics_card_new (const FwStatistics *statistics,
                                   FwScores           *scores);

G_END_DECLS
