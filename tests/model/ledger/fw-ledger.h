/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "fw-ledger-progress.h"

G_BEGIN_DECLS

/* A plain account of what the player did, and of what must follow from it. Each call tells of
 * something that was just done in the session of the present window, and fails if the session
 * disagrees.
 *
 * It shares the rules of the games with the program, but nothing of the session or the store. From
 * the session it takes only what is left to chance: ids, random seeds, and the choice among several
 * unfinished tries. */

/* What the player has seen of a code. */
typedef struct
{
  gboolean is_known; /* moves or advice, and not just a look */
  guint64  longest_look;

  gboolean was_known; /* at the last save */
  gboolean is_unsaved;
  gboolean is_doubtful; /* a kill has lost some of this, or none */
} FwLedgerStart;

/* One game file. Undoing out of a finished game begins another line of the same family. */
typedef struct
{
  FwId     id;
  FwId     family;
  FwGame  *game; /* replaced, and never changed */
  gboolean is_deleted;
  gboolean was_seen_elsewhere;

  gboolean   was_saved;
  GPtrArray *versions; /* of FwGame: what its file may hold since the last save that worked */
} FwLedgerLine;

typedef enum
{
  FW_LEDGER_OWN,
  FW_LEDGER_ASIDE,
  FW_LEDGER_COPY,
} FwLedgerStanding;

typedef struct
{
  FwSession       *session; /* NULL while the window is closed */
  FwId             id;
  FwId             family;
  FwGame          *game;
  FwLedgerStanding standing;
  gboolean         had_advice; /* in this position */
  gboolean         is_behind;  /* the other window has played on in its game */
} FwLedgerWindow;

/* A place with a higher turn was filled later. */
typedef struct
{
  FwId  id;
  guint turn;
} FwLedgerPlace;

typedef struct
{
  FwLedgerPlace own[FW_LEDGER_N_SIZES];
  FwLedgerPlace replaced[FW_LEDGER_N_SIZES];
  FwLedgerPlace last[FW_LEDGER_N_SIZES]; /* on show, apart from copies */
  FwId          shown;
} FwLedgerPlaces;

typedef struct
{
  FwLedgerWindow  windows[2];
  FwLedgerWindow *window; /* the one that the player is in */
  FwLedgerWindow *other;

  GPtrArray  *lines;
  GHashTable *starts; /* by code */
  guint       turn;
  guint       today; /* from FW_LEDGER_FIRST_DAY */

  FwLedgerPlaces   places, saved_places;
  FwLedgerProgress progress, saved_progress;
} FwLedger;

/* fw-ledger.c: the games, and what happens in the one on show. */

FwLedger *fw_ledger_new (void);

void fw_ledger_free (FwLedger *self);

/* NULL if there is none, or the player has deleted it. */
FwLedgerLine *fw_ledger_find (FwLedger   *self,
                              const FwId *id);

/* NULL for a given board. */
FwLedgerStart *fw_ledger_get_start (FwLedger      *self,
                                    const FwSetup *setup);

/* Whether @game has a move of the player's, or came from a file. */
gboolean fw_ledger_is_played (FwGame *game);

/* A game that was undone right back to its beginning is known by how far it had come. Returns a
 * reference to @game, or to a copy at that point. */
FwGame *fw_ledger_get_as_listed (FwGame *game);

/* Whether that is over. */
gboolean fw_ledger_has_ended (FwGame *game);

/* Whether both are at the same point of the same game, whatever their clocks say. */
gboolean fw_ledger_is_same_game (FwGame *one,
                                 FwGame *other);

/* Notes the window's game as it stands, and returns its line. */
FwLedgerLine *fw_ledger_keep (FwLedger *self);

/* The window's game comes into sight, and pays for what was seen of it elsewhere. */
void fw_ledger_see (FwLedger *self);

void fw_ledger_wait (FwLedger *self,
                     guint     milliseconds);

/* These three return whether the game has changed. */
gboolean fw_ledger_move (FwLedger   *self,
                         FwDirection direction);

gboolean fw_ledger_undo (FwLedger *self);

gboolean fw_ledger_redo (FwLedger *self);

void fw_ledger_hint (FwLedger *self);

/* Advice on the game on show, which counts once a position. */
void fw_ledger_advise (FwLedger *self);

void fw_ledger_review (FwLedger *self,
                       FwGame   *past_game);

void fw_ledger_analyse (FwLedger      *self,
                        const FwBoard *board);

void fw_ledger_check_shown (FwLedger *self);

/* fw-ledger-places.c: the ways to another game. */

void fw_ledger_take_places (FwLedger *self);

void fw_ledger_pass_places (FwLedger   *self,
                            const FwId *id,
                            const FwId *heir);

gboolean fw_ledger_has_place (FwLedger   *self,
                              const FwId *id);

void fw_ledger_launch (FwLedger *self);

void fw_ledger_new_game (FwLedger *self);

void fw_ledger_switch (FwLedger *self,
                       FwKind    kind);

void fw_ledger_choose_size (FwLedger *self,
                            FwSize    size);

void fw_ledger_enter_code (FwLedger      *self,
                           const FwSetup *setup);

void fw_ledger_play_daily (FwLedger *self,
                           FwKind    kind);

void fw_ledger_play_level (FwLedger *self,
                           guint     level);

void fw_ledger_race (FwLedger      *self,
                     const FwSetup *setup);

void fw_ledger_continue (FwLedger     *self,
                         FwLedgerLine *line);

void fw_ledger_open (FwLedger *self,
                     FwGame   *game);

/* A retry, or Autoplay. */
void fw_ledger_copy (FwLedger *self,
                     FwGame   *source,
                     FwOrigin  origin);

/* Back to My Game, or to the one that it replaced. */
void fw_ledger_go_back (FwLedger *self);

/* Undo where there is no move to take back. */
void fw_ledger_undo_beginning (FwLedger *self);

/* fw-ledger-disk.c: what is saved, and what a kill may cost. */

/* A save begins, and any part of it may reach the disk. */
void fw_ledger_begin_save (FwLedger *self);

/* All has reached the disk. */
void fw_ledger_end_save (FwLedger *self);

/* The program has died. What is on the disk must be as it was last saved, or newer, and is the
 * truth from now on. Returns the most that the player can be found to have earned. */
FwLedgerProgress fw_ledger_kill (FwLedger *self);

/* The session knows every game. */
void fw_ledger_check_games (FwLedger *self);

/* The array of FwSummary is what Past Games must list and count. */
void fw_ledger_check_history (FwLedger *self,
                              GArray   *summaries);

G_END_DECLS
