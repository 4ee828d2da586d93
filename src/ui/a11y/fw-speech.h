/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* The pieces of what a screen reader says. */

/* Adds @item to a spoken @list, and frees it. */
void fw_speech_add_item (GString *list,
                         char    *item);

void fw_speech_add_sentence (GString    *text,
                             const char *format,
                             ...) G_GNUC_PRINTF (2, 3);

/* "8" or "empty". Free it with g_free(). */
char *fw_speech_tile (guint rank);

/* "8, row 2, column 3". Free it with g_free(). */
char *fw_speech_cell (const FwBoard *board,
                      guint          cell);

/* "Row 1: 8, empty. Row 2: 2, 4." Free it with g_free(). */
char *fw_speech_board (const FwBoard *board);

G_END_DECLS
