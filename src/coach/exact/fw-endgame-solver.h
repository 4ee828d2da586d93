/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "coach/exact/fw-endgame-table.h"

G_BEGIN_DECLS

/* No solve keeps more boards than this. Each takes a little over four bytes. */
#define FW_ENDGAME_MAX_BOARDS 150000000

/* Called often on the thread that solves, with a @fraction that never falls, and ends at 1. */
typedef void (*FwEndgameProgressFunc) (double fraction, gpointer user_data);

/* How to solve. Any member may be 0. None of them changes a chance. */
typedef struct
{
  guint                 n_threads;  /* 0 for one a processor */
  guint64               max_boards; /* a limit below FW_ENDGAME_MAX_BOARDS */
  FwEndgameProgressFunc progress;
  gpointer              user_data;
} FwEndgameOptions;

/* Fails, with the reason, if the tile of @endgame is too large for its free cells. It takes no
 * time, so it can decide whether to offer an endgame. */
gboolean fw_endgame_check_size (const FwEndgame *endgame,
                                GError         **error);

/* Works out the chances of @endgame, which can take seconds. @options may be NULL. Returns a new
 * table, or NULL: with FW_ERROR_INVALID if fw_endgame_check_size() fails or there are too many
 * boards, and with G_IO_ERROR_CANCELLED. */
FwEndgameTable *fw_endgame_solve (const FwEndgame        *endgame,
                                  const FwEndgameOptions *options,
                                  GCancellable           *cancellable,
                                  GError                **error);

G_END_DECLS
