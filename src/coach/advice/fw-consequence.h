/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* How many moves after a mistake its consequence is looked for. */
#define FW_CONSEQUENCE_MOVES 20

typedef enum
{
  FW_CONSEQUENCE_NONE,   /* no one thing accounts for the loss */
  FW_CONSEQUENCE_END,    /* the chances are that the game is over by then */
  FW_CONSEQUENCE_CORNER, /* that the tile of @rank, or a bigger one, is in the corner then */
  FW_CONSEQUENCE_TILE,   /* that a new tile of @rank has been made */
} FwConsequenceKind;

/* The way in which a mistake costs a player like this one their games. It is a plain value. */
typedef struct
{
  FwConsequenceKind kind;
  guint             rank;
  double            played_chance;
  double            best_chance;
} FwConsequence;

/* A sentence in the player's language, or NULL for none. Free it with g_free(). */
char *fw_consequence_to_text (const FwConsequence *self);

G_END_DECLS
