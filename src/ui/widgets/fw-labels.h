/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-scores.h"

G_BEGIN_DECLS

/* Numbers and names as the player's locale writes them. Free each result with g_free(). */

char *fw_labels_number (guint64 number);

/* As it stands on the tile, without digit grouping. */
char *fw_labels_tile (guint rank);

/* "1:07", or "2:01:07" from an hour on. */
char *fw_labels_time (guint64 milliseconds);

/* "0.42 s per move" */
char *fw_labels_pace (guint64 milliseconds);

/* A score for 2048, and a time or a pace for the maze. */
char *fw_labels_result (const FwRules *rules,
                        guint64        result);

/* @share is from 0 to 1. */
char *fw_labels_percent (double share);

char *fw_labels_date (guint64 seconds);

/* "Dec 25, 2026" */
char *fw_labels_day (GDateTime *date);

/* "December 2026" */
char *fw_labels_month (GDateTime *date);

/* "4 × 4" */
char *fw_labels_size (FwSize size);

/* "Ice". Do not free it. */
const char *fw_labels_style (FwStyle style);

/* "Maze, 20 × 20" */
char *fw_labels_game (FwKind kind,
                      FwSize size);

/* The same with every rule that is not the usual one: "Maze, 20 × 20 · Ice · Fog" */
char *fw_labels_rules (const FwRules *rules);

/* "1,204 moves" */
char *fw_labels_moves (guint64 count);

/* The message of @error, begun with a capital so that it can stand alone. */
char *fw_labels_error (const GError *error);

/* Cheers the records that the latest move set. NULL if it set none. */
char *fw_labels_records (FwScores *scores);

/* Adds @part to the list in @text, after @separator unless it is the first, and frees @part. */
void fw_labels_append (GString    *text,
                       const char *separator,
                       char       *part);

/* Adds @sentence to those in @text, with a space where the language has one, and frees @sentence. */
void fw_labels_append_sentence (GString *text,
                                char    *sentence);

/* Adds a game's highest tile, moves, undos and hints to a list, each where it has any. */
void fw_labels_append_play (GString         *text,
                            const FwSummary *summary);

G_END_DECLS
