/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "model/game/fw-game.h"

G_BEGIN_DECLS

void fw_print_json (JsonObject *object);

/* Draws the board or maze in text, with a line on how the game stands. */
void fw_print_game (FwGame *game);

G_END_DECLS
