/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-climb.h"
#include "model/learn/fw-formations.h"
#include "model/learn/fw-lessons.h"

G_BEGIN_DECLS

/* The road is all that there is to learn, in order. It has a stage for each tile from 512 to 32768,
 * and each stage has its lessons, then its climb, then its endgames. Nothing on it is locked. */

typedef enum
{
  FW_STOP_LESSON,
  FW_STOP_CLIMB,
  FW_STOP_ENDGAME,
} FwStopKind;

/* One thing to do on the road. It is a plain value. */
typedef struct
{
  FwStopKind         kind;
  guint              rank;      /* of its stage's tile */
  const FwLesson    *lesson;    /* for a lesson */
  const FwFormation *formation; /* for an endgame */
  FwAttemptTally     tally;     /* for a climb or an endgame */
  gboolean           is_done;
} FwStop;

/* What the player's own games say. */
typedef enum
{
  FW_ROAD_NO_GAMES,
  FW_ROAD_BEST_TILE, /* they have too few games to tell more */
  FW_ROAD_USUAL_TILE,
  FW_ROAD_COMMON_ERROR, /* the next lesson is against it */
} FwRoadReason;

/* Where the player is. It is a plain value. */
typedef struct
{
  FwStop       next;
  FwRoadReason reason;
  FwMoveTheme  theme;      /* of the common error */
  guint        games_rank; /* of their usual or their best tile, or 0 */
  guint        stage_rank; /* of the stage that they are at */
  guint        n_done;
  guint        n_stops;
} FwRoad;

/* The FwStop of the stage for the tile of @rank. The caller owns the array. */
GArray *fw_road_list_stops (FwDatabase *database,
                            guint       rank);

FwRoad fw_road_load (FwDatabase *database);

G_END_DECLS
