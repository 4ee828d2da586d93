/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "core/fw-record.h"
#include "model/game/fw-move.h"
#include "model/game/fw-stopwatch.h"

G_BEGIN_DECLS

/* A game can be both at once. A maze is won and over at its goal. */
typedef enum
{
  FW_STATUS_PLAYING = 0,
  FW_STATUS_WON = 1 << 0,
  FW_STATUS_OVER = 1 << 1,
} FwStatus;

#define FW_TYPE_STATUS (fw_status_get_type ())
GType fw_status_get_type (void);

/* FwGame owns a record and the position at its cursor.
 *
 * Properties: status, move-count, can-undo, can-redo, seed, elapsed, paused.
 *
 * Signals, each after the change is complete and its properties are notified:
 *   moved (const FwMove *)   the cursor went forward by one press
 *   blocked (FwDirection)    a press changed nothing
 *   reset ()                 the cursor jumped: an undo or a seek
 *   finished ()              after a live `moved` that ended the game
 *   changed ()               last, after anything worth saving but the clock */
#define FW_TYPE_GAME (fw_game_get_type ())
G_DECLARE_DERIVABLE_TYPE (FwGame, fw_game, FW, GAME, GObject)

struct _FwGameClass
{
  GObjectClass parent_class;

  /* The size of the plain value that begin() returns. FwGame copies it for its checkpoints. */
  gsize position_size;

  /* Whether the clock is on show, so that FwGame:elapsed must be notified every second. */
  gboolean ticks;

  /* Sets up the opening position, and returns where it is kept. */
  gpointer (*begin) (FwGame *self, const FwSetup *setup);

  gboolean (*can_step) (FwGame *self, FwDirection direction);

  /* Makes move number @index. Returns FALSE, and changes nothing, if it is not legal. */
  gboolean (*step) (FwGame *self, guint index, FwMove *move);

  FwStatus (*get_status) (FwGame *self);

  /* Returns a new record that leads to the present position, for a copy in which to play on. */
  FwRecord *(*branch) (FwGame *self);

  /* Optional. Whether a run goes on after a step towards @heading, and which way. A game without
   * it has no runs and no held keys. */
  gboolean (*follow) (FwGame *self, FwDirection *heading);

  /* Optional. Copies what @source keeps beside its position. */
  void (*copy) (FwGame *self, FwGame *source);

  /* Optional. The moves from number @length on are forgotten. */
  void (*cut) (FwGame *self, guint length);

  /* Optional. The cursor has moved: the subclass notifies its own properties. */
  void (*settle) (FwGame *self);

  /* Optional. Follows a live `moved` that won the game. */
  void (*won) (FwGame *self);
};

/* Replays a copy of @record in a game of @type. Returns NULL if a move is not legal; @n_legal
 * receives the number of those before it. */
FwGame *fw_game_replay (GType           type,
                        const FwRecord *record,
                        guint          *n_legal);

/* These two choose the subclass, so they are apart, in fw-game-kinds.c. */

/* A game at its opening position. Like every game, it begins paused. */
FwGame *fw_game_new (const FwSetup *setup);

/* Replays a copy of @record, and fails at its first illegal move. Any thread may call it. */
FwGame *fw_game_new_for_record (const FwRecord *record,
                                GError        **error);

/* An independent game at the same position. It takes no replay, however long the game. */
FwGame *fw_game_copy (FwGame *self);

FwGame *fw_game_copy_as (FwGame  *self,
                         FwOrigin origin);

/* A copy in which to play on: it has nothing to redo, and no undos or hints so far. A copy of 2048
 * draws other tiles than the game will, and than any other copy. */
FwGame *fw_game_branch (FwGame  *self,
                        FwOrigin origin);

/* The record, which the game owns, with its time brought up to date. */
const FwRecord *fw_game_get_record (FwGame *self);

const FwSetup *fw_game_get_setup (FwGame *self);

/* Returns FALSE, and emits `blocked`, if nothing moved. A move forgets what could be redone. */
gboolean fw_game_move (FwGame     *self,
                       FwDirection direction,
                       FwPress     press);

/* Each goes one press, and returns FALSE if there is none. */
gboolean fw_game_undo (FwGame *self);

gboolean fw_game_redo (FwGame *self);

/* Puts the cursor after @move_count moves. It does not count as an undo. */
void fw_game_seek (FwGame *self,
                   guint   move_count);

void fw_game_count_hint (FwGame *self);

/* Gives a game that was read from a file the one count that files do not hold. */
void fw_game_set_forgotten (FwGame *self,
                            guint64 n_moves);

FwStatus fw_game_get_status (FwGame *self);

gboolean fw_game_is_over (FwGame *self);

guint fw_game_get_move_count (FwGame *self);

gboolean fw_game_get_can_undo (FwGame *self);

gboolean fw_game_get_can_redo (FwGame *self);

/* Whether the game has reached FW_MAX_MOVES, and so takes no more. */
gboolean fw_game_is_full (FwGame *self);

/* Milliseconds played. The clock stands while the game is paused or over. */
guint64 fw_game_get_elapsed (FwGame *self);

void fw_game_add_time (FwGame *self,
                       guint64 milliseconds);

gboolean fw_game_get_paused (FwGame *self);

void fw_game_set_paused (FwGame  *self,
                         gboolean paused);

/* Replaces the clock of a paused game, so that tests need not sleep. */
void fw_game_set_clock (FwGame *self,
                        FwClock clock);

G_END_DECLS
