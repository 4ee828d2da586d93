/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* What is known of a game without replaying it. It is a plain value. */
typedef struct
{
  guint64  seed;
  guint64  result; /* the score, or the maze's milliseconds: by par, for each move of it */
  guint64  undos;
  guint64  hints;
  guint64  date;
  guint64  digest; /* see fw_record_get_digest() */
  FwRules  rules;
  FwOrigin origin;
  FwStatus status;
  gboolean is_listed; /* FALSE for a game in which no move was made */
  gboolean is_ranked;
  gboolean is_copy;
  guint    moves;
  FwBoard  board; /* empty for a maze or a bare score */
  FwId     id;
  char     player[48];

  /* Only fw_index_list() sets these. */
  FwId     family;     /* empty for a game without other lines */
  gboolean is_waiting; /* it is unfinished, and the player's own game or the one on show */
} FwSummary;

/* @game is that of @record, or NULL for an imported score, which has none. */
void fw_summary_init (FwSummary      *summary,
                      const FwId     *id,
                      const FwRecord *record,
                      FwGame         *game);

/* Runs @sql with the values of FW_SUMMARY_COLUMNS, and then @extra, as its parameters. */
void fw_summary_write (const FwSummary *summary,
                       FwDatabase      *database,
                       const char      *sql,
                       guint64          extra);

/* Takes those columns from the present row. */
void fw_summary_read (FwSummary *summary,
                      FwRows    *rows);

static inline gboolean
fw_summary_is_over (const FwSummary *summary)
{
  return (summary->status & FW_STATUS_OVER) != 0;
}

/* Whether it is a game that the player can go on with. */
static inline gboolean
fw_summary_can_continue (const FwSummary *summary)
{
  return !fw_summary_is_over (summary) && summary->origin != FW_ORIGIN_SCORE;
}

/* Whether it is the player's try at a level. Those belong to the Journey, and not among past games.
 */
gboolean fw_summary_is_level (const FwSummary *summary);

/* Whether both tell of the same game at the same point. */
gboolean fw_summary_equal (const FwSummary *a,
                           const FwSummary *b);

/* A GCompareFunc that orders the older FwSummary first. */
int fw_summary_compare_dates (gconstpointer one,
                              gconstpointer other);

/* A number that is lower for a better result: a higher score, or a solved maze in less time. 2048 comes
 * before the mazes, and those that go by par before the others. */
guint64 fw_summary_get_standing (const FwSummary *summary);

/* Orders by that. */
int fw_summary_compare_results (const FwSummary *a,
                                const FwSummary *b);

G_END_DECLS
