/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-search.h"

#define MAX_GENERATION 0xffffff

/* A pass is abandoned once the work is this many times the budget. */
#define OVERRUN 8

static void
forget (FwSearch *self)
{
  if (self->generation == MAX_GENERATION)
    {
      memset (self->table, 0, sizeof self->table);
      self->generation = 0;
    }

  self->generation++;
}

/* Searches the moves that are worth at least @cut again at @depth. Returns FALSE if there is no
 * point in going deeper. */
static gboolean
run_pass (FwSearch *self,
          guint     depth,
          float     cut,
          float    *values)
{
  float before = values[fw_search_pick (values)];
  float deeper[FW_N_DIRECTIONS];
  float after;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    deeper[direction] = values[direction] >= cut ? self->deepen (self, direction, depth) : -1;

  after = deeper[fw_search_pick (deeper)];
  if (self->work > self->max_work)
    return FALSE;

  /* A move that was left out stays as far behind as it was, unless the others turn out worse. */
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (deeper[direction] < 0 && values[direction] > 0)
      {
        if (values[direction] > after)
          deeper[direction] = self->deepen (self, direction, depth);
        else
          deeper[direction] = values[direction] * MIN (after / before, 1);
      }
    else if (values[direction] == 0)
      {
        deeper[direction] = 0;
      }

  /* When every move loses, the last pass still tells which holds out longest. */
  if (self->work > self->max_work || deeper[fw_search_pick (deeper)] <= 0)
    return FALSE;

  memcpy (values, deeper, sizeof deeper);

  return TRUE;
}

static guint
count_contenders (const float *values,
                  float        cut)
{
  guint count = 0;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    count += values[direction] >= cut;

  return count;
}

void
fw_search_run (FwSearch             *self,
               const FwRules        *rules,
               const FwSearchLimits *effort,
               float                *values)
{
  forget (self);
  self->four = rules->fours / 100.0F;
  self->work = 0;
  self->max_work = OVERRUN * effort->budget;

  for (guint depth = 2; depth <= effort->max_depth && self->work < effort->budget; depth++)
    {
      gboolean is_full = depth <= effort->full_depth;
      float    cut = is_full ? 0 : values[fw_search_pick (values)] * (1 - self->margin);
      gboolean is_settled =
          !is_full && count_contenders (values, cut) < 2 && self->work >= self->doubt * effort->budget;

      if (is_settled || !run_pass (self, depth, cut, values))
        break;
    }
}
