/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What each kind of goal asks of a board, and how it is said. */

#include "coach/puzzles/fw-goal.h"

#include <glib/gi18n.h>

const char *
fw_goal_kind_to_string (FwGoalKind kind)
{
  static const char *const words[] = { "survive", "make", "corner", "hold", "lock", "grow" };

  g_return_val_if_fail (kind < G_N_ELEMENTS (words), NULL);

  return words[kind];
}

gboolean
fw_goal_holds_corner (const FwGoal  *goal,
                      const FwBoard *board)
{
  g_return_val_if_fail (goal != NULL && board != NULL, FALSE);

  return board->ranks[goal->corner] == fw_board_get_highest_rank (board);
}

static gboolean
is_locked (const FwGoal  *goal,
           const FwBoard *board)
{
  guint previous = 0;

  for (guint along = 0; along < FW_GOAL_SIDE; along++)
    {
      guint rank = board->ranks[fw_goal_get_base_cell (goal, along)];

      if (rank == 0 || rank == previous)
        return FALSE;

      previous = rank;
    }

  return TRUE;
}

gboolean
fw_goal_is_met (const FwGoal  *goal,
                const FwBoard *board)
{
  g_return_val_if_fail (goal != NULL && board != NULL, FALSE);

  switch (goal->kind)
    {
    case FW_GOAL_SURVIVE:
      return goal->n_moves == 0 && !fw_board_is_over (board);
    case FW_GOAL_MAKE:
      return fw_board_get_highest_rank (board) >= goal->rank;
    case FW_GOAL_CORNER:
    case FW_GOAL_HOLD:
      return goal->n_moves == 0 && fw_goal_holds_corner (goal, board) && !fw_board_is_over (board);
    case FW_GOAL_LOCK:
      return is_locked (goal, board) && fw_goal_holds_corner (goal, board);
    case FW_GOAL_GROW:
      return board->ranks[goal->cell] == goal->rank && fw_goal_holds_corner (goal, board);
    default:
      g_return_val_if_reached (FALSE);
    }
}

gboolean
fw_goal_is_missed (const FwGoal  *goal,
                   const FwBoard *board)
{
  g_return_val_if_fail (goal != NULL && board != NULL, FALSE);

  return goal->n_moves == 0 || fw_board_is_over (board) ||
         (goal->kind == FW_GOAL_HOLD && !fw_goal_holds_corner (goal, board));
}

char *
fw_goal_to_text (const FwGoal  *goal,
                 const FwBoard *board)
{
  guint n, tile;

  g_return_val_if_fail (goal != NULL && board != NULL, NULL);

  n = goal->n_moves;
  tile = fw_rank_to_value (goal->rank);

  switch (goal->kind)
    {
    case FW_GOAL_SURVIVE:
      return g_strdup_printf (ngettext ("Survive %u move", "Survive %u moves", n), n);
    case FW_GOAL_MAKE:
      return g_strdup_printf (ngettext ("Make %u within %u move", "Make %u within %u moves", n),
                              tile, n);
    case FW_GOAL_CORNER:
      return g_strdup_printf (ngettext ("%u in the corner after %u move",
                                        "%u in the corner after %u moves", n),
                              (guint) fw_rank_to_value (fw_board_get_highest_rank (board)), n);
    case FW_GOAL_HOLD:
      return g_strdup_printf (
          ngettext ("Keep the corner for %u move", "Keep the corner for %u moves", n), n);
    case FW_GOAL_LOCK:
      return g_strdup_printf (
          ngettext ("Lock the base row within %u move", "Lock the base row within %u moves", n), n);
    case FW_GOAL_GROW:
      if (goal->cell == goal->corner)
        return g_strdup_printf (ngettext ("Make %u in the corner within %u move",
                                          "Make %u in the corner within %u moves", n),
                                tile, n);

      return g_strdup_printf (ngettext ("Get %u into the ring within %u move",
                                        "Get %u into the ring within %u moves", n),
                              tile, n);
    default:
      g_return_val_if_reached (NULL);
    }
}
