/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-game.h"
#include "model/store/fw-file.h"

G_BEGIN_DECLS

/* Game files anywhere on the system. Each error's message begins with the file's name. */

/* @contents, unless NULL, receives the bytes that were read. */
FwRecord *fw_game_file_read (GFile   *file,
                             GBytes **contents,
                             GError **error);

/* The same, and replays the record. */
FwGame *fw_game_file_load (GFile   *file,
                           GBytes **contents,
                           GError **error);

void fw_game_file_load_async (GFile              *file,
                              GCancellable       *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer            user_data);

FwGame *fw_game_file_load_finish (GAsyncResult *result,
                                  GError      **error);

/* Replaces @file atomically. */
gboolean fw_game_file_save (GFile          *file,
                            const FwRecord *record,
                            GError        **error);

void fw_game_file_save_async (GFile              *file,
                              const FwRecord     *record,
                              GAsyncReadyCallback callback,
                              gpointer            user_data);

gboolean fw_game_file_save_finish (GAsyncResult *result,
                                   GError      **error);

G_END_DECLS
