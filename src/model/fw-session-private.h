/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/fw-preferred-rules.h"
#include "model/fw-session.h"
#include "model/store/fw-places.h"

G_BEGIN_DECLS

/* A few keys may follow a mistaken New Game before the player notices. Past this many the new game was
 * meant, and Undo stops at its beginning. */
#define FW_FRESH_MOVES 20

/* What the game on show is to the player. */
typedef enum
{
  FW_STANDING_OWN,
  FW_STANDING_ASIDE, /* a side game that is still there after a visit to the other kind of game */
  FW_STANDING_COPY,  /* one that is not: Autoplay's copy, or a retry */
} FwStanding;

typedef struct _FwRequest FwRequest;

typedef void (*FwRun) (FwSession *self, const FwRequest *request);

/* A wish for another game. It is run again from the start after each wait. */
struct _FwRequest
{
  FwRun    run;
  FwSetup  setup;
  gboolean has_size; /* or else the size is that of the latest game */
  FwGame  *game;
  FwId     id;
};

struct _FwSession
{
  GObject parent_instance;

  GSettings       *settings;
  FwStore         *store;
  FwDatabase      *database; /* the store's */
  FwHeldGames     *held;     /* the store's */
  FwScores        *scores;
  FwPreferredRules preferred;

  /* On show */
  FwGame    *game;
  FwId       id;
  FwStanding standing;
  gboolean   is_finished; /* its file is final */
  gboolean   has_helped;  /* in this position */
  gboolean   is_coach_playing;

  FwRequest   waiting;    /* its function is NULL unless the session is loading */
  GHashTable *unreadable; /* the ids that have failed to load for that request */

  gboolean paused;
  gboolean visible;
};

/* fw-session.c */

/* Runs @request now, or when the store is ready. */
void fw_session_request (FwSession       *self,
                         const FwRequest *request);

/* The session is loading until @request, which may be the waiting one, is run again. */
void fw_session_wait (FwSession       *self,
                      const FwRequest *request);

/* Shows @game, which the store holds as that of @id. */
void fw_session_enter (FwSession  *self,
                       const FwId *id,
                       FwGame     *game,
                       FwStanding  standing,
                       FwChange    change);

/* fw-session-files.c */

/* The game of @id, which the store holds, or NULL. A long one is read on a thread, and @is_loading is
 * then set: the caller is to return, since @request will be run again. */
FwGame *fw_session_load (FwSession       *self,
                         const FwRequest *request,
                         const FwId      *id,
                         gboolean        *is_loading);

/* Gives the game on show the places that go with its standing. */
void fw_session_take_places (FwSession *self);

/* Does that, and saves the game from now on. */
void fw_session_follow_game (FwSession *self);

void fw_session_save_game (FwSession *self);

void fw_session_save_clock (FwSession *self);

/* Saves its running clock, and all of a game under way again if someone has removed its file. */
void fw_session_keep_game (FwSession *self);

/* As fw_places_put(). An unplayed game that loses its last place is deleted. */
void fw_session_put (FwSession     *self,
                     FwRole         role,
                     const FwRules *rules,
                     const FwId    *id);

/* fw-session-help.c */

/* Makes the game on show pay for what the player has seen of its start elsewhere. */
void fw_session_charge_sights (FwSession *self);

void fw_session_count_help (FwSession *self);

/* fw-session-requests.c */

/* Stores a new game, and shows it as the player's own if it can be that. */
void fw_session_begin_as (FwSession     *self,
                          const FwSetup *setup,
                          FwOrigin       origin,
                          gboolean       has_hint);

/* Shows the game of @id as a side game. Returns FALSE if there is no such game. */
gboolean fw_session_show_aside (FwSession       *self,
                                const FwRequest *request,
                                FwId             id);

/* Gives the preferred rules to the game on show, if it has not been touched. */
void fw_session_apply_rules (FwSession *self);

G_END_DECLS
