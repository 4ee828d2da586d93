/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "coach/engine/fw-engine.h"
#include "model/coaching/fw-coaching.h"

G_BEGIN_DECLS

/* FwCoachTask asks the coach about one position at a time. The coach thinks on a worker thread, which
 * gets the board and never a seed, and the answer to an earlier question is dropped.
 *
 * Signals: advice-changed (), when an answer of either kind comes or goes. */
#define FW_TYPE_COACH_TASK (fw_coach_task_get_type ())
G_DECLARE_FINAL_TYPE (FwCoachTask, fw_coach_task, FW, COACH_TASK, GObject)

FwCoachTask *fw_coach_task_new (void);

/* The engine's bare advice follows, unless no move is left on @board. */
void fw_coach_task_ask (FwCoachTask   *self,
                        const FwBoard *board,
                        const FwRules *rules,
                        FwEffort       level);

/* The same for the opinion of the coach of @coaching, with its reasons. @corner is the player's, or
 * NULL. */
void fw_coach_task_ask_opinion (FwCoachTask    *self,
                                const FwBoard  *board,
                                const FwRules  *rules,
                                FwCoaching      coaching,
                                const FwCorner *corner);

/* Drops the question and its answer. Call it when the position has changed. */
void fw_coach_task_forget (FwCoachTask *self);

/* The answer to the last question if that was of this kind, or NULL. The task owns it. */
const FwAdvice *fw_coach_task_get_advice (FwCoachTask *self);

const FwOpinion *fw_coach_task_get_opinion (FwCoachTask *self);

G_END_DECLS
