/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fw-engine-game.h"

G_BEGIN_DECLS

/* Prints where @games, which are at least one FwEngineGame, were lost. */
void fw_loss_report_print (GPtrArray *games);

G_END_DECLS
