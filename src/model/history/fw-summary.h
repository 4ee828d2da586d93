/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-id.h"

G_BEGIN_DECLS

/* What the history shows of a game. It holds no pointer, so it can be cached as it is. */
typedef struct
{
  FwRules  rules;
  FwOrigin origin;
  FwStatus status;
  gboolean is_listed; /* FALSE for a game in which no move was made */
  gboolean is_ranked;
  guint    moves;
  guint64  seed;
  guint64  result; /* the score, or the maze's milliseconds: by par, for each move of it */
  guint64  undos;
  guint64  hints;
  guint64  date;
  guint    line;  /* a hash of the moves */
  FwBoard  board; /* empty for a maze or a bare score */
  FwId     id;
  char     player[48];
} FwSummary;

/* Fails if a move of @record is not legal. */
gboolean fw_summary_init (FwSummary      *summary,
                          const FwId     *id,
                          const FwRecord *record,
                          GError        **error);

/* Whether both tell of the same game at the same point. */
gboolean fw_summary_equal (const FwSummary *a,
                           const FwSummary *b);

/* A GCompareFunc that orders the older FwSummary first. */
int fw_summary_compare_dates (gconstpointer one,
                              gconstpointer other);

/* Orders the better result first: a higher score, or a solved maze in less time. */
int fw_summary_compare_results (const FwSummary *a,
                                const FwSummary *b);

G_END_DECLS
