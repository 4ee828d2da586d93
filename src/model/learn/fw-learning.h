/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-session.h"
#include "model/learn/fw-progress.h"

G_BEGIN_DECLS

/* FwLearning is the player's progress: a progress that saves itself, on a worker thread, at every
 * change. What its entries mean is up to fw-lesson-progress.h, fw-puzzle-progress.h and
 * fw-mistakes.h.
 *
 * Signals:
 *   changed ()
 *   problem (const char *)   it could not be read or saved */
#define FW_TYPE_LEARNING (fw_learning_get_type ())
G_DECLARE_FINAL_TYPE (FwLearning, fw_learning, FW, LEARNING, GObject)

/* The progress that @session owns. It is read at the first call, and its problems become the
 * session's. */
FwLearning *fw_learning_get (FwSession *session);

/* Until it is loaded, it is empty and saves nothing. */
FwLearning *fw_learning_new (void);

void fw_learning_load (FwLearning *self);

/* Saves everything now, and returns when it is done. */
void fw_learning_flush (FwLearning *self);

const FwProgress *fw_learning_get_progress (FwLearning *self);

/* All zeros if there is no such entry. */
FwEntry fw_learning_get_entry (FwLearning *self,
                               FwEntryKind kind,
                               const char *name);

void fw_learning_set_entry (FwLearning    *self,
                            FwEntryKind    kind,
                            const char    *name,
                            const FwEntry *entry);

/* Today's number in the player's time zone, counted from 1970. */
guint fw_learning_get_today (void);

G_END_DECLS
