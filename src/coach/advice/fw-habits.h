/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"
#include "coach/advice/fw-move-theme.h"

G_BEGIN_DECLS

/* How a player went about one game. Moves count from the first 64, before which little matters. */
typedef struct
{
  FwCorner corner; /* the one kept longest */
  guint    n_moves;
  guint    n_held;   /* moves made with a highest tile in that corner */
  guint    n_locked; /* moves made with the base row full and unable to slide */
  guint    n_left;   /* moves that took that tile from its corner, where another would not have */
  guint    n_fourth; /* moves in the fourth direction */
  guint    n_forced; /* those of them that were the only move */

  /* By the number of a corner: the moves in which it was the player's, and held a highest tile */
  guint n_kept[FW_N_CORNERS];
  guint n_held_in[FW_N_CORNERS];

  /* Of the moves graded an inaccuracy or worse, by theme */
  guint  n_faults[FW_N_MOVE_THEMES];
  double losses[FW_N_MOVE_THEMES];

  /* The one thing to work on, if @has_focus: see fw_move_theme_get_lesson(). */
  gboolean    has_focus;
  FwMoveTheme focus;
} FwHabits;

/* Counts a move by a player who keeps @corner. Begin with zeros. */
void fw_habits_add_move (FwHabits      *habits,
                         const FwBoard *board,
                         FwCorner       corner,
                         FwDirection    played);

void fw_habits_add_fault (FwHabits   *habits,
                          FwMoveTheme theme,
                          double      loss);

/* Settles the focus, once all is counted. @is_named says, by theme, whether a named mistake has
 * it. */
void fw_habits_choose_focus (FwHabits       *habits,
                             const gboolean *is_named);

/* Up to four sentences in the player's language; none for a game that had hardly begun. Free them
 * with g_strfreev(). */
GStrv fw_habits_describe (const FwHabits *habits);

G_END_DECLS
