/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The journey. Each level is harder than the one before by fw_maze_measure_difficulty(), on a curve
 * that steepens slowly. Its seed is the nearest to that curve of the 400 from 1000 times its number,
 * with a slight leaning to short solutions. Progress is stored by code, so levels may be added. */

#include "core/maze/fw-levels.h"

static const struct
{
  FwStyle  style;
  guint8   side;
  gboolean fog;
  guint    seed;
} levels[] = {
  { FW_STYLE_BRANCHING, 3, FALSE, 1014 },
  { FW_STYLE_BRANCHING, 4, FALSE, 2006 },
  { FW_STYLE_BRANCHING, 4, FALSE, 3009 },
  { FW_STYLE_BRANCHING, 5, FALSE, 4142 },
  { FW_STYLE_ICE, 5, FALSE, 5263 },
  { FW_STYLE_ICE, 5, FALSE, 6184 },
  { FW_STYLE_BRANCHING, 6, FALSE, 7232 },
  { FW_STYLE_ICE, 6, FALSE, 8055 },
  { FW_STYLE_GEMS, 5, FALSE, 9041 },
  { FW_STYLE_ICE, 7, FALSE, 10379 },
  { FW_STYLE_GEMS, 6, FALSE, 11184 },
  { FW_STYLE_BRANCHING, 8, FALSE, 12366 },

  { FW_STYLE_BRANCHING, 7, TRUE, 13054 },
  { FW_STYLE_ICE, 8, FALSE, 14292 },
  { FW_STYLE_GEMS, 6, FALSE, 15172 },
  { FW_STYLE_ICE, 8, FALSE, 16113 },
  { FW_STYLE_BRANCHING, 9, FALSE, 17038 },
  { FW_STYLE_GEMS, 7, FALSE, 18049 },
  { FW_STYLE_ICE, 9, FALSE, 19040 },
  { FW_STYLE_BRANCHING, 8, TRUE, 20065 },
  { FW_STYLE_GEMS, 7, FALSE, 21373 },
  { FW_STYLE_ICE, 9, FALSE, 22078 },
  { FW_STYLE_BRANCHING, 12, FALSE, 23044 },
  { FW_STYLE_ICE, 10, FALSE, 24369 },

  { FW_STYLE_GEMS, 9, FALSE, 25118 },
  { FW_STYLE_ICE, 10, FALSE, 26349 },
  { FW_STYLE_BRANCHING, 13, FALSE, 27014 },
  { FW_STYLE_GEMS, 7, TRUE, 28107 },
  { FW_STYLE_ICE, 11, FALSE, 29123 },
  { FW_STYLE_GEMS, 10, FALSE, 30206 },
  { FW_STYLE_BRANCHING, 12, TRUE, 31311 },
  { FW_STYLE_ICE, 11, FALSE, 32341 },
  { FW_STYLE_GEMS, 11, FALSE, 33190 },
  { FW_STYLE_ICE, 12, FALSE, 34130 },
  { FW_STYLE_BRANCHING, 17, FALSE, 35301 },
  { FW_STYLE_ICE, 11, TRUE, 36136 },

  { FW_STYLE_GEMS, 11, FALSE, 37264 },
  { FW_STYLE_ICE, 13, FALSE, 38095 },
  { FW_STYLE_BRANCHING, 19, FALSE, 39178 },
  { FW_STYLE_ICE, 14, FALSE, 40249 },
  { FW_STYLE_GEMS, 10, TRUE, 41274 },
  { FW_STYLE_BRANCHING, 21, FALSE, 42278 },
  { FW_STYLE_ICE, 15, FALSE, 43327 },
  { FW_STYLE_GEMS, 13, FALSE, 44090 },
  { FW_STYLE_BRANCHING, 17, TRUE, 45003 },
  { FW_STYLE_ICE, 16, FALSE, 46005 },
  { FW_STYLE_ICE, 13, TRUE, 47354 },
  { FW_STYLE_GEMS, 14, FALSE, 48396 },

  { FW_STYLE_ICE, 16, FALSE, 49093 },
  { FW_STYLE_BRANCHING, 26, FALSE, 50024 },
  { FW_STYLE_GEMS, 15, FALSE, 51316 },
  { FW_STYLE_ICE, 14, TRUE, 52256 },
  { FW_STYLE_ICE, 18, FALSE, 53069 },
  { FW_STYLE_GEMS, 17, FALSE, 54301 },
  { FW_STYLE_BRANCHING, 22, TRUE, 55272 },
  { FW_STYLE_ICE, 18, FALSE, 56126 },
  { FW_STYLE_BRANCHING, 31, FALSE, 57273 },
  { FW_STYLE_GEMS, 14, TRUE, 58095 },
  { FW_STYLE_ICE, 20, FALSE, 59047 },
  { FW_STYLE_GEMS, 18, FALSE, 60030 },

  { FW_STYLE_BRANCHING, 34, FALSE, 61010 },
  { FW_STYLE_ICE, 22, FALSE, 62089 },
  { FW_STYLE_GEMS, 20, FALSE, 63186 },
  { FW_STYLE_BRANCHING, 28, TRUE, 64246 },
  { FW_STYLE_ICE, 24, FALSE, 65316 },
  { FW_STYLE_GEMS, 17, TRUE, 66197 },
  { FW_STYLE_BRANCHING, 30, TRUE, 67288 },
  { FW_STYLE_ICE, 19, TRUE, 68143 },
  { FW_STYLE_ICE, 24, FALSE, 69185 },
  { FW_STYLE_GEMS, 22, FALSE, 70235 },
  { FW_STYLE_GEMS, 18, TRUE, 71252 },
  { FW_STYLE_ICE, 24, FALSE, 72205 },
};

G_STATIC_ASSERT (G_N_ELEMENTS (levels) == FW_N_LEVELS);

FwSetup
fw_level_get_setup (guint level)
{
  FwSetup setup = fw_setup_default (FW_KIND_MAZE, 0);

  g_return_val_if_fail (level < FW_N_LEVELS, setup);

  setup.seed = levels[level].seed;
  setup.rules.size = (FwSize){ levels[level].side, levels[level].side };
  setup.rules.style = levels[level].style;
  setup.rules.fog = levels[level].fog;

  return setup;
}

gboolean
fw_level_find (const FwSetup *setup,
               guint         *level)
{
  for (guint i = 0; i < FW_N_LEVELS; i++)
    {
      FwSetup candidate;

      if (levels[i].seed != setup->seed)
        continue;

      candidate = fw_level_get_setup (i);
      if (fw_rules_equal (&candidate.rules, &setup->rules))
        {
          *level = i;
          return TRUE;
        }
    }

  return FALSE;
}

/* Under fog, par can be made only by luck or from memory. */
guint
fw_level_get_allowance (guint level,
                        guint par,
                        guint stars)
{
  static const guint halves_of_par[2][2] = { { 3, 2 }, { 5, 3 } };

  g_return_val_if_fail (level < FW_N_LEVELS && (stars == 2 || stars == 3), 0);

  return (par * halves_of_par[levels[level].fog][stars - 2] + 1) / 2;
}

guint
fw_level_rate (guint    level,
               guint    par,
               guint64  n_moves,
               gboolean had_help)
{
  guint stars = had_help ? 1 : FW_MAX_STARS;

  while (stars > 1 && n_moves > fw_level_get_allowance (level, par, stars))
    stars--;

  return stars;
}
