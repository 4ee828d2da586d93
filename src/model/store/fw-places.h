/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-rules.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* Which game is where. Each kind and size has a place for each role but the last. */
typedef enum
{
  FW_ROLE_OWN,      /* the player's own game, which only New Game or a code replaces */
  FW_ROLE_PREVIOUS, /* the one that it replaced, which Undo brings back */
  FW_ROLE_LAST,     /* the game last on show, apart from Autoplay's copy and retries */
  FW_ROLE_SHOWN,    /* the game on show, of which there is one */
} FwRole;

/* These take only the kind and size from @rules. An id is empty where there is no game. */
FwId fw_places_get (FwDatabase    *database,
                    FwRole         role,
                    const FwRules *rules);

void fw_places_put (FwDatabase    *database,
                    FwRole         role,
                    const FwRules *rules,
                    const FwId    *id);

/* The game that was last put in @role, among those of @kind, or among all for FW_N_KINDS. If there is
 * one, @rules receives the defaults of its kind, with its size. */
FwId fw_places_find_latest (FwDatabase *database,
                            FwRole      role,
                            guint       kind,
                            FwRules    *rules);

gboolean fw_places_have (FwDatabase *database,
                         const FwId *id);

/* Gives every place of @id to @heir, which may be empty. */
void fw_places_pass_on (FwDatabase *database,
                        const FwId *id,
                        const FwId *heir);

G_END_DECLS
