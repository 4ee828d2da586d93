/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-scores.h"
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

/* FwSession is all that a window shows: the game on show, the others that wait, and the store with all
 * else about the player.
 *
 * The player has one game of their own for each kind and size, which only New Game or a code replaces.
 * Anything else on show is a *side game*, and their own waits meanwhile.
 *
 * There is no game until one of the calls that choose one is made. Where that needs a very long game to
 * be read first, or the data folder to be upgraded, the session is loading meanwhile, and the last such
 * call wins.
 *
 * Properties: game, loading, can-undo, paused, save-error.
 * Signals: game-changed (FwChange), after notify::game. */
#define FW_TYPE_SESSION (fw_session_get_type ())
G_DECLARE_FINAL_TYPE (FwSession, fw_session, FW, SESSION, GObject)

FwSession *fw_session_new (GSettings *settings);

/* The session owns what these return. */
GSettings *fw_session_get_settings (FwSession *self);

FwScores *fw_session_get_scores (FwSession *self);

FwStore *fw_session_get_store (FwSession *self);

/* That of the store. */
FwDatabase *fw_session_get_database (FwSession *self);

FwGame *fw_session_get_game (FwSession *self);

/* The id of the game on show. It changes when the player undoes out of a finished game. */
const FwId *fw_session_get_id (FwSession *self);

/* Those of the game on show. While one is loading, they tell its kind and size. */
const FwRules *fw_session_get_rules (FwSession *self);

gboolean fw_session_get_loading (FwSession *self);

gboolean fw_session_shows_side_game (FwSession *self);

/* Whether the side game is some day's Daily Game, or that game played again. */
gboolean fw_session_shows_daily_game (FwSession *self);

/* Whether the side game is the player's try at a level, and at which. @level may be NULL. */
gboolean fw_session_shows_level (FwSession *self,
                                 guint     *level);

/* Takes back a press; on a fresh game, goes back to the player's game from before. */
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

/* The player has gone to another window, so work that could be felt is done now. */
void fw_session_note_absence (FwSession *self);

/* Saves a running clock too, and calls @callback as fw_store_save_async() does. */
void fw_session_save_async (FwSession          *self,
                            GAsyncReadyCallback callback,
                            gpointer            user_data);

/* Saves everything now, and returns when it is done. */
void fw_session_flush (FwSession *self);

/* Advice on an unfinished game counts as a hint in it, once a position. These are in
 * fw-session-help.c. */

/* Whether advice on the game on show would. */
gboolean fw_session_help_counts (FwSession *self);

/* The player is about to go through @game, which is the one on show or a past one. */
void fw_session_note_review (FwSession *self,
                             FwGame    *game);

/* The player has the coach's opinion of @board, which may be the position of a game of theirs. */
void fw_session_note_analysis (FwSession     *self,
                               const FwBoard *board);

/* The ways to another game are in fw-session-requests.c. Each gives its own origin. */

/* Goes to the game that a command line without a file asks for. With no options, that is whatever
 * was on show last. */
void fw_session_launch (FwSession       *self,
                        const FwOptions *options);

/* Goes to the game of @kind that was played last, or begins one. */
void fw_session_switch (FwSession *self,
                        FwKind     kind);

/* The same, but whoever has never seen a maze begins with the Journey. */
void fw_session_visit (FwSession *self,
                       FwKind     kind);

/* Goes to the player's unfinished game in @size, unless that is on show, or begins one. */
void fw_session_choose_size (FwSession *self,
                             FwSize     size);

/* Begins a random game of the current kind and size, under the preferred rules. In a level it begins
 * that level again. */
void fw_session_new_game (FwSession *self);

/* Begins the game of a code or a seed. Today's code is today's Daily Game. A level is a side game, and so
 * is practice: a given board, or a maze that was played before. 2048 that was begins with a hint. */
void fw_session_begin (FwSession     *self,
                       const FwSetup *setup);

/* Begins the Daily Game of @date, or goes to it if it is unfinished. */
void fw_session_begin_daily (FwSession *self,
                             FwKind     kind,
                             GDateTime *date);

/* Goes to the unfinished Daily Game of @date, which is over. Where there is none it begins practice,
 * so that a day cannot be added to the streak afterwards. */
void fw_session_play_earlier_day (FwSession *self,
                                  FwKind     kind,
                                  GDateTime *date);

/* Goes to the player's unfinished try at @level, or begins one. */
void fw_session_play_level (FwSession *self,
                            guint      level);

/* Whether one of those would go to an unfinished game of @setup. */
gboolean fw_session_has_open_try (FwSession     *self,
                                  const FwSetup *setup,
                                  gboolean       is_earlier_day);

/* Begins the maze of @setup as practice, in which a ghost shows the way. */
void fw_session_begin_race (FwSession     *self,
                            const FwSetup *setup);

/* Goes on with the unfinished game of @id, as what it was. If there is none, that is a problem. */
void fw_session_resume (FwSession  *self,
                        const FwId *id);

/* Goes to a side game: a copy of @game, which came from a file. */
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
