/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "coach/engine/fw-coach-private.h"
#include "coach/engine/fw-heuristic-search.h"
#include "coach/engine/fw-network-search.h"
#include "coach/exact/fw-risk.h"

/* A share is the ratio of two values to this power. The network's values lie closer together. */
#define NETWORK_CONTRAST 24
#define HEURISTIC_CONTRAST 6

struct _FwCoach
{
  FwNetwork *network;
  FwSearch  *network_search;
  FwSearch  *heuristic_search;
  float      opening_values[2]; /* the network's, on 3×3 and on 4×4 */
};

static const FwEffort network_efforts[] = {
  [FW_LEVEL_QUICK] = { .full_depth = 2, .max_depth = 2, .budget = 1000 },
  [FW_LEVEL_NORMAL] = { .full_depth = 2, .max_depth = 8, .budget = 8000 },
  [FW_LEVEL_DEEP] = { .full_depth = 4, .max_depth = 10, .budget = 40000 },
};

static const FwEffort heuristic_efforts[] = {
  [FW_LEVEL_QUICK] = { .full_depth = 2, .max_depth = 2, .budget = 10000 },
  [FW_LEVEL_NORMAL] = { .full_depth = 2, .max_depth = 16, .budget = 10000 },
  [FW_LEVEL_DEEP] = { .full_depth = 24, .max_depth = 24, .budget = 100000 },
};

static const guint risk_horizons[] = {
  [FW_LEVEL_QUICK] = 1,
  [FW_LEVEL_NORMAL] = 3,
  [FW_LEVEL_DEEP] = 5,
};

static float
judge_opening (FwSearch *search,
               guint8    side)
{
  FwBoard board = { { side, side }, { 1, 1 } };
  float   values[FW_N_DIRECTIONS];

  search->begin (search, &board, values);

  return values[fw_search_pick (values)];
}

FwCoach *
fw_coach_new (FwNetwork *network)
{
  FwCoach *self = g_new0 (FwCoach, 1);

  self->heuristic_search = fw_heuristic_search_new ();

  if (network != NULL)
    {
      self->network = fw_network_ref (network);
      self->network_search = fw_network_search_new (network);
      self->opening_values[0] = judge_opening (self->network_search, 3);
      self->opening_values[1] = judge_opening (self->network_search, 4);
    }

  return self;
}

void
fw_coach_free (FwCoach *self)
{
  g_free (self->heuristic_search);
  g_free (self->network_search);
  g_clear_pointer (&self->network, fw_network_unref);
  g_free (self);
}

/* Gives @board to the best search that takes it, and returns that. */
static FwSearch *
begin_search (FwCoach       *self,
              const FwBoard *board,
              float         *values)
{
  if (self->network_search != NULL &&
      self->network_search->begin (self->network_search, board, values))
    return self->network_search;

  self->heuristic_search->begin (self->heuristic_search, board, values);

  return self->heuristic_search;
}

/* The network takes fright at an untidy board, which is mostly put right again: one of half the
 * value of a new game lasts nearly as long. The curve is fitted to rollouts of 500 moves. */
static double
value_to_outlook (const FwCoach *self,
                  FwSize         size,
                  float          value)
{
  double doubt = 1 - CLAMP (value / self->opening_values[size.cols - 3], 0, 1);

  return 1 - (doubt * doubt) * (doubt * doubt);
}

gboolean
fw_coach_glance (FwCoach       *self,
                 const FwBoard *board,
                 FwGlance      *glance)
{
  float     values[FW_N_DIRECTIONS];
  FwSearch *search = begin_search (self, board, values);

  glance->best = fw_search_pick (values);
  glance->outlook = search == self->network_search
                        ? value_to_outlook (self, board->size, values[glance->best])
                        : 1;

  return values[glance->best] >= 0;
}

gboolean
fw_coach_advise (FwCoach       *self,
                 const FwBoard *board,
                 const FwRules *rules,
                 FwLevel        level,
                 FwAdvice      *advice)
{
  float     values[FW_N_DIRECTIONS];
  FwSearch *search;
  gboolean  by_network;

  g_return_val_if_fail (rules != NULL, FALSE);
  g_return_val_if_fail (level <= FW_LEVEL_DEEP, FALSE);

  *advice = (FwAdvice){ .horizon = risk_horizons[level] };
  search = begin_search (self, board, values);
  if (values[fw_search_pick (values)] < 0)
    return FALSE;

  by_network = search == self->network_search;
  fw_search_run (search, rules, by_network ? &network_efforts[level] : &heuristic_efforts[level],
                 values);
  advice->best = fw_search_pick (values);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (values[direction] >= 0)
      advice->options[direction] = (FwOption){
        .legal = TRUE,
        .value = values[direction],
        .share = powf (values[direction] / values[advice->best],
                       by_network ? NETWORK_CONTRAST : HEURISTIC_CONTRAST),
        .risk = fw_risk_of_move (board, direction, rules, advice->horizon),
      };

  return TRUE;
}
