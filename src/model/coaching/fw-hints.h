/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "coach/advice/fw-opinion.h"
#include "model/game/fw-tiles-game.h"
#include "model/store/fw-database.h"

G_BEGIN_DECLS

/* FwHints stands by one game of 2048. It gives a hint when asked and, if the setting warn-blunders is
 * on, holds a blunder until the player has answered. Help counts as one hint a position, and ends
 * when the position changes. The setting coach says who judges.
 *
 * Signals: changed (), when the opinion or the held keys have. */
#define FW_TYPE_HINTS (fw_hints_get_type ())
G_DECLARE_FINAL_TYPE (FwHints, fw_hints, FW, HINTS, GObject)

/* A key that comes sooner after the last was typed ahead, and is no answer to a warning. */
#define FW_HINTS_READING_TIME (700 * G_TIME_SPAN_MILLISECOND)

/* @database, which has the player's recent games, must outlast the result. It may be NULL. */
FwHints *fw_hints_new (FwTilesGame *game,
                       GSettings   *settings,
                       FwDatabase  *database);

/* An opinion follows soon, unless the game is over. It takes back a held move. */
void fw_hints_ask_hint (FwHints *self);

/* Makes a move, or holds it. While one is held, a key typed ahead waits behind it, and any other is
 * the answer: the held direction confirms, and another is played in its place. @time is when the
 * key came, by g_get_monotonic_time(). */
void fw_hints_press (FwHints    *self,
                     FwDirection direction,
                     gint64      time);

/* Plays the held move, and then the keys that wait behind it. */
void fw_hints_confirm (FwHints *self);

/* Drops them all. The same position brings no second warning. */
void fw_hints_take_back (FwHints *self);

/* What the coach thinks of the position, for a hint or a held move, or NULL. @self owns it. */
const FwOpinion *fw_hints_get_opinion (FwHints *self);

/* The number of held keys: 0, or the blunder, which @blunder receives, and those behind it. */
guint fw_hints_get_held (FwHints     *self,
                         FwDirection *blunder);

G_END_DECLS
