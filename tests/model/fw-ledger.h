/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-session.h"

G_BEGIN_DECLS

/* What a player did, kept without slots, files or ids. Each call tells it of something that the
 * session has just done, and fails the test if the session did anything else. */
typedef struct _FwLedger FwLedger;

FwLedger *fw_ledger_new (FwSession *session);

void fw_ledger_free (FwLedger *self);

/* A new game is on show: a copy of @source, or a fresh one if that is NULL. */
void fw_ledger_begin (FwLedger       *self,
                      FwOrigin        origin,
                      const FwRecord *source,
                      gboolean        is_side);

/* On show is a game as the player left it, or else a fresh one of @origin. */
void fw_ledger_meet (FwLedger *self,
                     FwOrigin  origin);

void fw_ledger_daily (FwLedger      *self,
                      const FwSetup *setup);

/* Back to My Game. */
void fw_ledger_return (FwLedger *self);

void fw_ledger_restart (FwLedger  *self,
                        FwSession *session);

void fw_ledger_move (FwLedger   *self,
                     FwDirection direction);

/* An undo or a redo. Returns FALSE if the game has none. */
gboolean fw_ledger_step_cursor (FwLedger *self,
                                int       step);

void fw_ledger_hint (FwLedger *self);

void fw_ledger_delete (FwLedger       *self,
                       const FwRecord *record);

gboolean fw_ledger_has_attempt (FwLedger      *self,
                                const FwSetup *setup);

void fw_ledger_check_shown (FwLedger *self);

void fw_ledger_check_records (FwLedger *self);

/* Every game is on the disk, and the statistics are theirs. On a full disk, a game may be in the
 * session instead. */
void fw_ledger_check_games (FwLedger *self,
                            gboolean  disk_is_full);

G_END_DECLS
