/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-coach.h"
#include "model/fw-session.h"

G_BEGIN_DECLS

/* At this speed autoplay waits for nothing. Below it, speed n is 2^n moves a second. */
#define FW_AUTOPLAY_TOP_SPEED 7

/* FwAdvisor puts the coach to work on a session's game, for hints and autoplay. It thinks on worker
 * threads, which get the board and never the seed, and drops a result if the position has changed.
 *
 * Properties: autoplay, speed.
 * Signals:
 *   advice-changed ()
 *   problem (const char *)   once, if the coach must do without its weights */
#define FW_TYPE_ADVISOR (fw_advisor_get_type ())
G_DECLARE_FINAL_TYPE (FwAdvisor, fw_advisor, FW, ADVISOR, GObject)

FwAdvisor *fw_advisor_new (FwSession *session);

gboolean fw_advisor_can_hint (FwAdvisor *self);

gboolean fw_advisor_can_autoplay (FwAdvisor *self);

/* Asks for a hint, which the game counts. A maze shows it itself; for 2048 advice follows. */
void fw_advisor_hint (FwAdvisor *self);

/* The advice for the current position, or NULL. The advisor owns it. */
const FwAdvice *fw_advisor_get_advice (FwAdvisor *self);

/* Autoplay goes on in a copy of the player's game, and stops at anything else that changes it. */
void fw_advisor_set_autoplay (FwAdvisor *self,
                              gboolean   autoplay);

gboolean fw_advisor_get_autoplay (FwAdvisor *self);

G_END_DECLS
