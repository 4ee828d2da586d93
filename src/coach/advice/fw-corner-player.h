/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner-traits.h"
#include "coach/advice/fw-corner-value.h"

G_BEGIN_DECLS

/* The care with which the practiced player is trained: it nearly always finds its best move. */
#define FW_FULL_CARE 1000.0F

/* The moves that a player considers in a position, as an FwCornerView has it. */
typedef struct
{
  guint       n_moves;
  FwDirection moves[FW_N_DIRECTIONS];
  FwBitboard  after[FW_N_DIRECTIONS];
  float       log_odds[FW_N_DIRECTIONS];            /* of the learned value */
  float       traits[FW_N_DIRECTIONS][FW_N_TRAITS]; /* for the textbook player */
} FwChoice;

/* A fallible player who keeps the top left corner. A move's appeal is the weighted sum of its
 * traits, and its chance of being played grows with the exponential of that. It is a plain
 * value. */
typedef struct
{
  const FwCornerValue *value;
  float                weights[FW_N_TRAITS];
  float                slips; /* the share of keys pressed at random */
} FwCornerPlayer;

/* The players whose games @value was learned from. The more @care the practiced one takes, the more
 * surely it plays the move that looks best. */
FwCornerPlayer fw_corner_player_get_textbook (const FwCornerValue *value);

FwCornerPlayer fw_corner_player_get_practiced (const FwCornerValue *value,
                                               float                care);

/* Returns FALSE if no move is left on @bits. */
gboolean fw_corner_player_look (const FwCornerPlayer *self,
                                FwBitboard            bits,
                                FwChoice             *choice);

/* Gives each move of @choice its chance of being played, in @chances. */
void fw_corner_player_weigh (const FwCornerPlayer *self,
                             const FwChoice       *choice,
                             float                *chances);

/* The number of the move that the word @random picks by these @chances. */
guint fw_choice_pick (const FwChoice *choice,
                      const float    *chances,
                      guint64         random);

/* Plays on from @after, which awaits its new tile, and leaves it as the last move did. Returns how
 * many more moves were made, at most @max_moves. */
guint fw_corner_player_play (const FwCornerPlayer *self,
                             FwBitboard           *after,
                             const FwRules        *rules,
                             guint64               seed,
                             guint                 max_moves);

G_END_DECLS
