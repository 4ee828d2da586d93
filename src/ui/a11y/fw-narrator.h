/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coaching/fw-advisor.h"

G_BEGIN_DECLS

/* FwNarrator follows a session, and decides when a screen reader should speak.
 *
 * Signals: speak (const char *) */
#define FW_TYPE_NARRATOR (fw_narrator_get_type ())
G_DECLARE_FINAL_TYPE (FwNarrator, fw_narrator, FW, NARRATOR, GObject)

FwNarrator *fw_narrator_new (FwSession *session,
                             FwAdvisor *advisor);

/* Speaks the whole position. */
void fw_narrator_read (FwNarrator *self);

G_END_DECLS
