/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/fw-rules.h"
#include "model/store/fw-id.h"

G_BEGIN_DECLS

/* A file in current/, which names the games of one save slot. These calls block. */

typedef enum
{
  FW_ROLE_CURRENT,  /* the game in progress */
  FW_ROLE_PREVIOUS, /* the one that it replaced, which Undo brings back */
  FW_ROLE_DAILY,    /* an unfinished Daily Game that is neither of those */
} FwRole;

#define FW_N_ROLES 3

typedef struct
{
  FwId   id;        /* empty if no game has the role */
  gint64 forgotten; /* as in FwRecord; -1 in a file of the first release */
} FwSlotEntry;

/* The slot for the kind and size of @rules, or the side game's if that is NULL. The caller owns it.
 */
GFile *fw_slot_file_new (const FwRules *rules);

/* Fills in an entry for each role. */
gboolean fw_slot_file_parse (GBytes      *contents,
                             FwSlotEntry *entries,
                             GError     **error);

/* Fails with G_IO_ERROR_NOT_FOUND if the slot was never written. */
gboolean fw_slot_file_read (GFile       *file,
                            FwSlotEntry *entries,
                            GError     **error);

/* A slot without a current game has no file. */
gboolean fw_slot_file_write (GFile             *file,
                             const FwSlotEntry *entries,
                             GError           **error);

/* The ids of all games in progress, as a set of strings that the caller owns. */
GHashTable *fw_slot_file_list_current (void);

G_END_DECLS
