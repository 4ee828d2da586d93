/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The best order in which to collect gems, found exactly by the Held–Karp method. */

#include "core/maze/fw-tour.h"

guint
fw_tour_get_length (const FwTour *tour,
                    const guint  *to_gems,
                    guint         gems)
{
  guint length = G_MAXUINT;

  for (guint untried = gems; untried != 0; untried &= untried - 1)
    {
      guint first = __builtin_ctz (untried);

      length = MIN (length, to_gems[first] + tour->rest[gems & ~(1u << first)][first]);
    }

  return length;
}

void
fw_tour_solve (FwTour *tour)
{
  for (guint gems = 0; gems < 1u << tour->n_gems; gems++)
    {
      for (guint from = 0; from < tour->n_gems; from++)
        tour->rest[gems][from] =
            gems == 0 ? tour->to_goal[from] : fw_tour_get_length (tour, tour->between[from], gems);
    }
}
