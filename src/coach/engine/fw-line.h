/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A row or a column of any board, in one word: six bits a rank, the first cell lowest. */
typedef guint64 FwLine;

#define FW_LINE_BITS 6
#define FW_LINE_MASK 0x3f

/* Everything that the heuristic search asks about a line. */
typedef struct
{
  guint64 key;     /* the line and its length */
  FwLine  slid[2]; /* towards the first cell, and towards the last */
  float   cost[2]; /* how unpromising it is along an edge of the board, and inside */
} FwLineFacts;

static inline guint64
fw_line_get_key (FwLine line,
                 guint  length)
{
  return line << 4 | length;
}

static inline guint
fw_line_get_rank (FwLine line,
                  guint  cell)
{
  return line >> (FW_LINE_BITS * cell) & FW_LINE_MASK;
}

void fw_line_study (FwLine       line,
                    guint        length,
                    FwLineFacts *facts);

G_END_DECLS
