/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-session.h"

G_BEGIN_DECLS

/* At this speed autoplay waits for nothing. Below it, speed n is 2^n moves a second. */
#define FW_AUTOPLAY_TOP_SPEED 7

/* FwAutoplay lets the coach play on from the session's game. It only ever moves in the coach's copy,
 * which is a side game, and stops at anything else that changes the position.
 *
 * Properties: playing. */
#define FW_TYPE_AUTOPLAY (fw_autoplay_get_type ())
G_DECLARE_FINAL_TYPE (FwAutoplay, fw_autoplay, FW, AUTOPLAY, GObject)

FwAutoplay *fw_autoplay_new (FwSession *session);

/* Whether the session's game is one of 2048 with a move left. */
gboolean fw_autoplay_can_play (FwAutoplay *self);

void fw_autoplay_set_playing (FwAutoplay *self,
                              gboolean    playing);

gboolean fw_autoplay_get_playing (FwAutoplay *self);

G_END_DECLS
