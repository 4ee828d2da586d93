/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-trial.h"

G_BEGIN_DECLS

/* Finds what accounts for the loss that @trial has shown. @top is the highest rank on its real board. */
FwConsequence fw_corner_aftermath_find (const FwCornerTrial *trial,
                                        const FwPanel       *panel,
                                        const FwRules       *rules,
                                        guint                top);

G_END_DECLS
