/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The door by which a game came in. It is given there, and never taken from what a file claims. */
typedef enum
{
  FW_ORIGIN_PLAY,     /* New Game, or a code */
  FW_ORIGIN_DAILY,    /* the Daily Game */
  FW_ORIGIN_AUTOPLAY, /* the coach made some of the moves */
  FW_ORIGIN_IMPORT,   /* a board from GNOME 2048 */
  FW_ORIGIN_SCORE,    /* a score from GNOME 2048, with no board to play */
  FW_ORIGIN_SHARED,   /* an opened file or replay */
  FW_ORIGIN_PRACTICE, /* a retry, or a given board */
} FwOrigin;

#define FW_N_ORIGINS 7

/* What a game of one origin may do. */
typedef struct
{
  const char *name;    /* for files and scripts, never translated */
  guint       version; /* the first of the file format that has the name */
  gboolean    sets_records;
  gboolean    is_counted;      /* in the statistics */
  gboolean    is_kept_unmoved; /* in the history, though the player made no move */
} FwOriginRights;

const FwOriginRights *fw_origin_get_rights (FwOrigin origin);

/* How the history marks such a game, in the player's language. NULL for an ordinary one. */
const char *fw_origin_get_label (FwOrigin origin);

G_END_DECLS
