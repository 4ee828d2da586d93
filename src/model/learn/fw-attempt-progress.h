/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* The player's attempts at climbs and endgames. An attempt is kept from its first move, so one that
 * is left waits to be continued, and leaving cannot wipe out a bad one. Its first end stands. Each
 * is known by the name of what is attempted, and by the seed of its start and its tiles. */

/* The name of the Daily Endgame, whose seed is the number of its day. */
#define FW_DAILY_ENDGAME "daily"

/* How many of the latest results a tally holds. */
#define FW_RECENT_ATTEMPTS 10

/* It is a plain value. */
typedef struct
{
  double   skill; /* these two are as in fw-attempt.h, and 0 for a climb */
  double   luck;
  FwCorner corner;
  guint32  seed;
  guint    n_moves;
  gboolean is_over;
  gboolean is_won;
  gboolean is_passed; /* never with help */
  gboolean is_helped; /* only the store sets it */
} FwAttemptResult;

/* Of the attempts that are over. */
typedef struct
{
  double   best_skill;
  guint    n_attempts;
  guint    n_passed;
  guint    n_recent;
  guint    recent;   /* a bit for each of those that was passed, the oldest first */
  gboolean has_open; /* another waits to be continued */
} FwAttemptTally;

/* Notes how an attempt stands, unless it has ended before. @keys lead to @board. */
void fw_attempt_progress_note (FwDatabase            *database,
                               const char            *name,
                               const FwAttemptResult *result,
                               const char            *keys,
                               const FwBoard         *board);

/* The player has advice on @board, which counts as help in an open attempt that stands there. */
void fw_attempt_progress_note_advice (FwDatabase    *database,
                                      const FwBoard *board);

/* Returns FALSE, with @result all 0, if there is no such attempt. */
gboolean fw_attempt_progress_look_up (FwDatabase      *database,
                                      const char      *name,
                                      guint32          seed,
                                      FwAttemptResult *result);

/* Finds the seed of the latest attempt that is not over. */
gboolean fw_attempt_progress_find_open (FwDatabase *database,
                                        const char *name,
                                        guint32    *seed);

/* The keys of an attempt that is not over; otherwise there are none. Free them with g_free(). */
char *fw_attempt_progress_get_keys (FwDatabase *database,
                                    const char *name,
                                    guint32     seed);

FwAttemptTally fw_attempt_progress_tally (FwDatabase *database,
                                          const char *name);

G_END_DECLS
