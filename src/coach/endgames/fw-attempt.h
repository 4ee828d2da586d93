/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-opinion.h"
#include "coach/exact/fw-endgame-table.h"

G_BEGIN_DECLS

/* The skill that passes an endgame. */
#define FW_ATTEMPT_PASS_SKILL 0.9

/* FwAttempt is one play of a solved endgame, with new tiles at their true odds. It grades each move
 * by its exact chance, and so can tell the player's skill from their luck. */
typedef struct _FwAttempt FwAttempt;

typedef enum
{
  FW_ATTEMPT_PLAYING,
  FW_ATTEMPT_WON,
  FW_ATTEMPT_SHIFTED,  /* the last move shifted a held tile */
  FW_ATTEMPT_HOPELESS, /* no key has a chance */
} FwAttemptState;

/* A position of an attempt, and what was done there. */
typedef struct
{
  FwBoard       board;
  FwEndgameKeys keys;
  FwDirection   played; /* FW_N_DIRECTIONS in the last position */
} FwAttemptTurn;

/* The share of the best chance in @keys that @move keeps, and the grade for that. */
double fw_attempt_get_share (const FwEndgameKeys *keys,
                             FwDirection          move);

FwGrade fw_attempt_grade (const FwEndgameKeys *keys,
                          FwDirection          move);

/* A start for @table: the board a few sound moves on from its own, and about as good. A @seed
 * gives the same start and the same tiles in every @corner, turned to it. */
FwBoard fw_attempt_deal (const FwEndgameTable *table,
                         FwCorner              corner,
                         guint64               seed);

/* @start must be that of @table, or dealt from it. The attempt keeps a reference to @table. */
FwAttempt *fw_attempt_new (FwEndgameTable *table,
                           const FwBoard  *start,
                           FwCorner        corner,
                           guint64         seed);

void fw_attempt_free (FwAttempt *self);

FwAttemptState fw_attempt_get_state (const FwAttempt *self);

guint fw_attempt_get_n_moves (const FwAttempt *self);

/* The position after @index moves. It lasts until the attempt changes. */
const FwAttemptTurn *fw_attempt_get_turn (const FwAttempt *self,
                                          guint            index);

/* Returns FALSE, and changes nothing, if the attempt is over or nothing moves. A move that ends it
 * brings no new tile, and @trace then has no cell for one. */
gboolean fw_attempt_play (FwAttempt  *self,
                          FwDirection direction,
                          FwTrace    *trace);

/* Goes back to the position after @index moves. The moves that are taken back still count against
 * the skill, the next choice does not count, and other tiles will come. */
void fw_attempt_take_back (FwAttempt *self,
                           guint      index);

/* The product of the shares of all moves, from 0 to 1. */
double fw_attempt_get_skill (const FwAttempt *self);

/* The chance that the new tiles have added, less what they have taken. It is -1 at least. */
double fw_attempt_get_luck (const FwAttempt *self);

/* Whether it is over, with skill enough. One that is lost must also have come half of the way, or
 * bad luck would have spared the player the test. */
gboolean fw_attempt_is_passed (const FwAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwAttempt, fw_attempt_free)

G_END_DECLS
