/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-scores.h"
#include "model/store/fw-save-slots.h"
#include "program/fw-options.h"

G_BEGIN_DECLS

/* Why the game on show was changed. */
typedef enum
{
  FW_CHANGE_RESUMED,  /* to one that was waiting, or to a side game */
  FW_CHANGE_BEGUN,    /* to a new one, and no game that may be missed gave way */
  FW_CHANGE_REPLACED, /* to one that took the place of a played game, which can be restored */
  FW_CHANGE_RESTORED,
} FwChange;

/* FwSession is all that a window shows: the game on show, the others waiting in their slots, and the
 * player's records.
 *
 * The game on show is the one in progress for its kind and size, or else a side game, which takes the
 * place of none. There is no game until one of the calls that choose one is made. Where that needs a
 * very long game to be read first, the session is loading meanwhile, and the last such call wins.
 *
 * Properties: game, loading, can-undo, paused, save-error.
 * Signals:
 *   game-changed (FwChange)   after notify::game
 *   problem (const char *)    a saved game could not be opened */
#define FW_TYPE_SESSION (fw_session_get_type ())
G_DECLARE_FINAL_TYPE (FwSession, fw_session, FW, SESSION, GObject)

FwSession *fw_session_new (GSettings *settings);

/* The session owns what these return. */
GSettings *fw_session_get_settings (FwSession *self);

FwScores *fw_session_get_scores (FwSession *self);

FwSaveSlots *fw_session_get_slots (FwSession *self);

FwGame *fw_session_get_game (FwSession *self);

/* Those of the game on show. While one is loading, they tell its kind and size. */
const FwRules *fw_session_get_rules (FwSession *self);

gboolean fw_session_get_loading (FwSession *self);

gboolean fw_session_shows_side_game (FwSession *self);

/* Takes back a press; on a fresh game, takes back New Game. */
void fw_session_undo (FwSession *self);

gboolean fw_session_get_can_undo (FwSession *self);

/* The player's own pause. It ends when the game changes. */
gboolean fw_session_get_paused (FwSession *self);

void fw_session_set_paused (FwSession *self,
                            gboolean   paused);

/* The game's clock also stands while it is out of sight, as it is at first. */
void fw_session_set_visible (FwSession *self,
                             gboolean   visible);

/* Why saving fails, or NULL while it works. */
const char *fw_session_get_save_error (FwSession *self);

/* Saves everything now, and returns when it is done. */
void fw_session_flush (FwSession *self);

/* The ways in which games come and go are in fw-session-doors.c. Each gives its own origin. */

/* Goes to the game that a command line without a file asks for. With no options, that is whatever
 * was on show last. */
void fw_session_launch (FwSession       *self,
                        const FwOptions *options);

/* Goes to the game of @kind that was played last, or begins one. */
void fw_session_switch (FwSession *self,
                        FwKind     kind);

/* Goes to the unfinished game that waits in @size, or begins one. In the current size it begins
 * one. */
void fw_session_choose_size (FwSession *self,
                             FwSize     size);

/* Begins a random game of the current kind and size, under the preferred rules. */
void fw_session_new_game (FwSession *self);

/* Begins the game of a code or a seed. A given board, or a maze that was attempted before, is
 * practice. */
void fw_session_begin (FwSession     *self,
                       const FwSetup *setup);

/* Begins the Daily Game of @date, or goes to it if it is unfinished. */
void fw_session_begin_daily (FwSession *self,
                             FwKind     kind,
                             GDateTime *date);

/* Makes a copy of @game, which came from a file, the one in progress for its kind and size. */
void fw_session_open (FwSession *self,
                      FwGame    *game);

/* Goes to a side game: a copy of @game, at its cursor, in which to practise. */
void fw_session_practice (FwSession *self,
                          FwGame    *game);

/* Goes to a side game in which the coach may move, unless that is on show: a copy of the game. */
void fw_session_lend_to_coach (FwSession *self);

/* While the coach plays, its copy is saved less often. */
void fw_session_set_coach_playing (FwSession *self,
                                   gboolean   playing);

gboolean fw_session_can_restore (FwSession *self);

/* Leaves a side game for the player's own, or else brings back the game that this one replaced. */
void fw_session_restore (FwSession *self);

G_END_DECLS
