/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gives a board to the best method that takes it: the solver, else a book, else a network, else the
 * heuristic. It decides how hard to look, and turns the values into advice. */

#include <math.h>

#include "coach/engine/fw-engine-private.h"
#include "coach/engine/fw-heuristic-search.h"
#include "coach/engine/fw-engine-data-private.h"
#include "coach/engine/fw-network-search.h"
#include "coach/exact/fw-risk.h"
#include "coach/exact/fw-solver.h"

/* A share is the ratio of two values to this power. The network's values lie closer together. */
#define NETWORK_CONTRAST 24
#define HEURISTIC_CONTRAST 6
#define SOLVER_CONTRAST 12

/* Stands for no more points, since the best value must be above 0. */
#define LEAST_POINTS 1e-3

struct _FwEngine
{
  FwEngineData *engine_data;
  FwSearch     *network_search;
  FwSearch     *heuristic_search;
  FwSolver     *solver;
  float         opening_values[FW_BOARD_MAX_CELLS + 1]; /* the network's by cells, or 0 until needed */
};

static const FwSearchLimits network_efforts[] = {
  [FW_EFFORT_QUICK] = { .full_depth = 2, .max_depth = 3, .budget = 120 },
  [FW_EFFORT_NORMAL] = { .full_depth = 2, .max_depth = 40, .budget = 14000 },
  [FW_EFFORT_DEEP] = { .full_depth = 4, .max_depth = 40, .budget = 60000 },
};

static const FwSearchLimits heuristic_efforts[] = {
  [FW_EFFORT_QUICK] = { .full_depth = 2, .max_depth = 2, .budget = 10000 },
  [FW_EFFORT_NORMAL] = { .full_depth = 2, .max_depth = 16, .budget = 10000 },
  [FW_EFFORT_DEEP] = { .full_depth = 24, .max_depth = 24, .budget = 100000 },
};

static const guint risk_horizons[] = {
  [FW_EFFORT_QUICK] = 1,
  [FW_EFFORT_NORMAL] = 3,
  [FW_EFFORT_DEEP] = 5,
};

FwEngine *
fw_engine_new (FwEngineData *engine_data)
{
  FwEngine *self = g_new0 (FwEngine, 1);

  self->heuristic_search = fw_heuristic_search_new ();
  self->solver = fw_solver_new ();

  if (engine_data != NULL)
    {
      self->engine_data = fw_engine_data_ref (engine_data);
      self->network_search = fw_network_search_new (engine_data);
    }

  return self;
}

void
fw_engine_free (FwEngine *self)
{
  fw_solver_free (self->solver);
  g_free (self->heuristic_search);
  g_free (self->network_search);
  g_clear_pointer (&self->engine_data, fw_engine_data_unref);
  g_free (self);
}

/* Gives @board to the best search that takes it, and returns that. */
static FwSearch *
begin_search (FwEngine      *self,
              const FwBoard *board,
              float         *values)
{
  if (self->network_search != NULL &&
      self->network_search->begin (self->network_search, board, values))
    return self->network_search;

  self->heuristic_search->begin (self->heuristic_search, board, values);

  return self->heuristic_search;
}

/* Fills @values with the points to come under perfect play, if the solver or a book knows them. */
static gboolean
solve (FwEngine      *self,
       const FwBoard *board,
       const FwRules *rules,
       float         *values)
{
  double        points[FW_N_DIRECTIONS];
  const FwBook *book =
      self->engine_data != NULL ? fw_engine_data_get_book (self->engine_data, board->size) : NULL;

  if (fw_solver_knows_size (board->size))
    for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
      points[direction] = fw_solver_get_points (self->solver, board, direction, rules);
  else if (book == NULL || !fw_book_look_up (book, board, rules, points))
    return FALSE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    values[direction] = points[direction] < 0 ? -1 : MAX (points[direction], LEAST_POINTS);

  return TRUE;
}

/* The network's value of a new game on @size, or 1 if it has only a late stage. */
static float
get_opening_value (FwEngine *self,
                   FwSize    size)
{
  float *value = &self->opening_values[fw_size_get_cells (size)];

  if (*value == 0)
    {
      FwBoard board = { { MAX (size.cols, size.rows), MIN (size.cols, size.rows) }, { 1, 1 } };
      float   values[FW_N_DIRECTIONS];

      *value = self->network_search->begin (self->network_search, &board, values)
                   ? values[fw_search_pick (values)]
                   : 1;
    }

  return *value;
}

/* The network gives an untidy board a low value, though it is mostly put right again: one of half
 * the value of a new game lasts nearly as long. The curve is fitted to rollouts of 500 moves. */
static double
value_to_outlook (FwEngine *self,
                  FwSize    size,
                  float     value)
{
  double share = value / get_opening_value (self, size);
  double doubt = 1 - CLAMP (share, 0, 1);

  return 1 - (doubt * doubt) * (doubt * doubt);
}

gboolean
fw_engine_glance (FwEngine      *self,
                  const FwBoard *board,
                  FwGlance      *glance)
{
  float     values[FW_N_DIRECTIONS];
  FwSearch *search = NULL;

  if (fw_solver_knows_size (board->size))
    {
      FwRules rules = fw_rules_default (FW_KIND_TILES);

      solve (self, board, &rules, values);
    }
  else
    {
      search = begin_search (self, board, values);
    }

  glance->best = fw_search_pick (values);
  glance->outlook = search != NULL && search == self->network_search
                        ? value_to_outlook (self, board->size, values[glance->best])
                        : 1;

  return values[glance->best] >= 0;
}

/* Fills @values, and returns the contrast that suits them. */
static float
weigh_moves (FwEngine      *self,
             const FwBoard *board,
             const FwRules *rules,
             FwEffort       level,
             float         *values)
{
  FwSearch *search;
  gboolean  by_network;

  if (solve (self, board, rules, values))
    return SOLVER_CONTRAST;

  search = begin_search (self, board, values);
  by_network = search == self->network_search;

  if (values[fw_search_pick (values)] >= 0)
    {
      FwSearchLimits effort = by_network ? network_efforts[level] : heuristic_efforts[level];

      /* Only this level is held to a mean time. The others must be quick on every board. */
      if (level == FW_EFFORT_NORMAL && search->measure_care != NULL)
        effort.budget *= search->measure_care (search);

      fw_search_run (search, rules, &effort, values);
    }

  return by_network ? NETWORK_CONTRAST : HEURISTIC_CONTRAST;
}

gboolean
fw_engine_advise (FwEngine      *self,
                  const FwBoard *board,
                  const FwRules *rules,
                  FwEffort       level,
                  FwAdvice      *advice)
{
  float values[FW_N_DIRECTIONS];
  float contrast;

  g_return_val_if_fail (rules != NULL, FALSE);
  g_return_val_if_fail (level <= FW_EFFORT_DEEP, FALSE);

  *advice = (FwAdvice){ .horizon = risk_horizons[level] };
  contrast = weigh_moves (self, board, rules, level, values);
  advice->best = fw_search_pick (values);
  if (values[advice->best] < 0)
    return FALSE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (values[direction] >= 0)
      advice->options[direction] = (FwMoveValue){
        .legal = TRUE,
        .value = values[direction],
        .share = powf (values[direction] / values[advice->best], contrast),
        .risk = fw_risk_of_move (board, direction, rules, advice->horizon),
      };

  return TRUE;
}
