/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

#define FW_SEARCH_TABLE_BITS 16

typedef struct
{
  guint64 key;
  float   value;
  guint32 stamp; /* the generation times 256, plus the depth */
} FwSearchEntry;

/* How far to look. Work is counted in boards judged, never in time, so that the result is the same
 * on every machine. */
typedef struct
{
  guint full_depth; /* every move is searched this deep */
  guint max_depth;  /* those near the best, this deep */
  guint budget;     /* no deeper pass begins after this much work */
} FwSearchLimits;

typedef struct _FwSearch FwSearch;

/* What the network's and the heuristic expectimax have in common; each begins with one of these.
 * A value is above 0, except that a lost game is 0. A depth is a number of moves. */
struct _FwSearch
{
  /* Takes @board as the position to search. Returns FALSE if this search cannot judge it. Else
   * @values receives the value of each direction at depth 1, or -1 where it is no move. */
  gboolean (*begin) (FwSearch *self, const FwBoard *board, float *values);

  /* The value of a move from that position, at a depth above 1. */
  float (*deepen) (FwSearch *self, FwDirection direction, guint depth);

  /* How many times the usual budget that position deserves. NULL stands for once. */
  float (*measure_care) (FwSearch *self);

  float margin; /* a move whose value is this share below the best is searched no deeper */
  float doubt;  /* the share of the budget that a move with no rival gets, in case it is a trap */

  float         four; /* the chance that a new tile is a 4 */
  guint         work;
  guint         max_work; /* past this, deepen() gives up and its result is void */
  guint32       generation;
  FwSearchEntry table[1 << FW_SEARCH_TABLE_BITS];
};

/* Deepens the @values from begin(), pass by pass, as far as @effort allows. */
void fw_search_run (FwSearch             *self,
                    const FwRules        *rules,
                    const FwSearchLimits *effort,
                    float                *values);

/* The first direction with the highest value. */
static inline FwDirection
fw_search_pick (const float *values)
{
  FwDirection best = 0;

  for (FwDirection direction = 1; direction < FW_N_DIRECTIONS; direction++)
    if (values[direction] > values[best])
      best = direction;

  return best;
}

/* A 4 is rare, so what follows it is searched less deep than what follows a 2. */
static inline guint
fw_search_depth_after_four (guint depth)
{
  return MAX (depth, 3) - 2;
}

static inline FwSearchEntry *
fw_search_find (FwSearch *self,
                guint64   key)
{
  return &self->table[key * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15) >> (64 - FW_SEARCH_TABLE_BITS)];
}

/* Whether @entry has the value of @key from this run, at @depth or deeper. */
static inline gboolean
fw_search_knows (const FwSearch      *self,
                 const FwSearchEntry *entry,
                 guint64              key,
                 guint                depth)
{
  return entry->key == key && entry->stamp >= (self->generation << 8 | depth);
}

static inline float
fw_search_remember (const FwSearch *self,
                    FwSearchEntry  *entry,
                    guint64         key,
                    guint           depth,
                    float           value)
{
  *entry = (FwSearchEntry){ key, value, self->generation << 8 | depth };

  return value;
}

G_END_DECLS
