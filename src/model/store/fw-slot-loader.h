/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-saved-game.h"

G_BEGIN_DECLS

/* What was found in the file of a save slot. */
typedef struct
{
  FwSavedGame *games[FW_N_ROLES]; /* the caller's to free; NULL where there is none */
  char        *problem;           /* the same: a message for the player */

  /* A file is there and may be sound, but could not be read just now. */
  gboolean is_incomplete;
  FwId     unread; /* the game in progress, if it was that one's */
} FwSlotContents;

/* Whether the games that @file names are so long that loading them would be felt. */
gboolean fw_slot_loader_finds_much (GFile *file);

/* Loads the games that @file names and that have the kind and size of @rules, or all if that is NULL.
 * What is damaged is set aside, and what cannot be read is left alone. */
FwSlotContents fw_slot_loader_load (GFile         *file,
                                    const FwRules *rules);

G_END_DECLS
