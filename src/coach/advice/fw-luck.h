/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The new tiles of a game whose place or number mattered. Begin with zeros. */
typedef struct
{
  guint  n_tiles;
  guint  n_kind;   /* those that fell well */
  double expected; /* how many do on average */
  double variance;
} FwLuck;

/* Counts a tile that had @chance of falling well. */
void fw_luck_add (FwLuck  *self,
                  double   chance,
                  gboolean was_kind);

/* "Good", "Average" or "Poor", in the player's language. Four games in five are average. */
const char *fw_luck_get_label (const FwLuck *self);

/* The figures as a sentence. Free it with g_free(). */
char *fw_luck_to_text (const FwLuck *self);

G_END_DECLS
