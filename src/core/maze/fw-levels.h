/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-setup.h"

G_BEGIN_DECLS

/* The journey's levels, numbered from 0. Each is an ordinary maze, with a code of its own. */
#define FW_N_LEVELS 72
#define FW_LEVELS_A_CHAPTER 12

#define FW_MAX_STARS 3

FwSetup fw_level_get_setup (guint level);

/* Whether @setup is one of the levels, and which. */
gboolean fw_level_find (const FwSetup *setup,
                        guint         *level);

static inline gboolean
fw_level_ends_chapter (guint level)
{
  return (level + 1) % FW_LEVELS_A_CHAPTER == 0;
}

/* The most moves that earn @stars, which is 2 or 3, in a level of that @par. */
guint fw_level_get_allowance (guint level,
                              guint par,
                              guint stars);

/* The stars for solving a level of that @par in @n_moves: from 1 to FW_MAX_STARS. */
guint fw_level_rate (guint    level,
                     guint    par,
                     guint64  n_moves,
                     gboolean had_help);

G_END_DECLS
