/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How a game came in. The session gives it, and never takes it from what an opened file claims. */
typedef enum
{
  FW_ORIGIN_PLAY,     /* New Game, or a code */
  FW_ORIGIN_DAILY,    /* the Daily Game */
  FW_ORIGIN_AUTOPLAY, /* the coach made some of the moves */
  FW_ORIGIN_IMPORT,   /* a board from GNOME 2048 */
  FW_ORIGIN_SCORE,    /* a score from GNOME 2048, with no board to play */
  FW_ORIGIN_SHARED,   /* an opened file or replay */
  FW_ORIGIN_PRACTICE, /* a retry, a given board, or a maze or Daily Game played before */
} FwOrigin;

#define FW_N_ORIGINS 7

/* What a game of one origin may do. */
typedef struct
{
  const char *name; /* for files and scripts, never translated */
  gboolean    sets_records;
  gboolean    is_counted;      /* in the statistics */
  gboolean    is_kept_unmoved; /* in the history, though the player made no move */
} FwOriginRights;

const FwOriginRights *fw_origin_get_rights (FwOrigin origin);

/* How the history marks such a game, in the player's language. NULL for an ordinary one. */
const char *fw_origin_get_label (FwOrigin origin);

G_END_DECLS
