/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* The records that the player's games show. Each has a key, which is that of the setting that mirrors
 * it, and a name within the key, which is a category of rules such as "4x4". None ever gets worse. */

typedef enum
{
  FW_BEST_SCORE,
  FW_BEST_TIME,        /* in milliseconds */
  FW_BEST_EXTRA_MOVES, /* beyond the shortest way */
  FW_BEST_UNAIDED,     /* the best score without undo or hint */
  FW_BEST_TILE,
  FW_BEST_PACE,        /* by par: in milliseconds for each move of it */
  FW_BEST_EXTRA_SHARE, /* by par: the moves beyond it, in thousandths of it */
  FW_BEST_MILESTONE,   /* the milliseconds to a tile, without undo or hint */
} FwBest;

#define FW_N_BESTS 8

const char *fw_best_get_key (FwBest which);

gboolean fw_best_is_better (FwBest  which,
                            guint64 value,
                            guint64 other);

/* What @game, as it stands, has to offer as that record. Returns FALSE if it has nothing. A milestone
 * is never offered, since a game does not tell when it passed one. */
gboolean fw_records_measure (FwGame  *game,
                             FwBest   which,
                             guint64 *value);

gboolean fw_records_get (FwDatabase *database,
                         FwBest      which,
                         const char *name,
                         guint64    *value);

/* Keeps @value if it is better than the record. */
void fw_records_offer (FwDatabase *database,
                       FwBest      which,
                       const char *name,
                       guint64     value);

/* The name and the value of every record under the key of @which. */
FwRows *fw_records_list (FwDatabase *database,
                         FwBest      which);

G_END_DECLS
