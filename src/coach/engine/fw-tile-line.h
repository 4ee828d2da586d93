/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A row or a column of any board, in one word: six bits a rank, the first cell lowest. */
typedef guint64 FwTileLine;

#define FW_TILE_LINE_BITS 6
#define FW_TILE_LINE_MASK 0x3f

/* Everything that the heuristic search asks about a line. */
typedef struct
{
  guint64    key;     /* the line and its length */
  FwTileLine slid[2]; /* towards the first cell, and towards the last */
  float      cost[2]; /* how unpromising it is along an edge of the board, and inside */
} FwTileLineFacts;

static inline guint64
fw_tile_line_get_key (FwTileLine line,
                      guint      length)
{
  return line << 4 | length;
}

static inline guint
fw_tile_line_get_rank (FwTileLine line,
                       guint      cell)
{
  return line >> (FW_TILE_LINE_BITS * cell) & FW_TILE_LINE_MASK;
}

void fw_tile_line_get_facts (FwTileLine       line,
                             guint            length,
                             FwTileLineFacts *facts);

G_END_DECLS
