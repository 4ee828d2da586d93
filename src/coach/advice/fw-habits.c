/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Counts what a player does move after move, and sums it up in words. */

#include "coach/advice/fw-habits.h"

#include <glib/gi18n.h>

#define LEAST_RANK 6
#define LEAST_MOVES 10

static void
count_corner (FwHabits      *habits,
              const FwBoard *board,
              FwCorner       corner)
{
  guint longest = 0;

  for (guint i = 0; i < FW_N_CORNERS; i++)
    {
      FwCorner other = fw_corner_from_number (i);

      habits->n_kept[i] += other.base == corner.base && other.side == corner.side;
      habits->n_held_in[i] += fw_corner_is_held (other, board);
      if (habits->n_kept[i] > habits->n_kept[longest])
        longest = i;
    }

  habits->corner = fw_corner_from_number (longest);
  habits->n_held = habits->n_held_in[longest];
}

void
fw_habits_add_move (FwHabits      *habits,
                    const FwBoard *board,
                    FwCorner       corner,
                    FwDirection    played)
{
  gboolean holds[FW_N_DIRECTIONS] = { FALSE };
  gboolean can_hold = FALSE;
  guint    n_legal = 0;

  g_return_if_fail (habits != NULL && board != NULL);

  if (fw_board_get_highest_rank (board) < LEAST_RANK)
    return;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwBoard after = *board;

      if (fw_board_slide (&after, direction, NULL))
        {
          n_legal++;
          holds[direction] = after.ranks[fw_corner_get_cell (corner, board->size, 0, 0)] >=
                             fw_board_get_highest_rank (board);
          can_hold |= holds[direction];
        }
    }

  count_corner (habits, board, corner);
  habits->n_moves++;
  habits->n_locked += fw_corner_is_locked (corner, board);
  habits->n_left += fw_corner_is_held (corner, board) && can_hold && !holds[played];
  habits->n_fourth += played == fw_direction_opposite (corner.base);
  habits->n_forced += played == fw_direction_opposite (corner.base) && n_legal == 1;
}

void
fw_habits_add_fault (FwHabits   *habits,
                     FwMoveTheme theme,
                     double      loss)
{
  g_return_if_fail (habits != NULL && theme < FW_N_MOVE_THEMES);

  habits->n_faults[theme]++;
  habits->losses[theme] += loss;
}

/* A theme that the player can see in the named mistakes comes first, and any theme before none. */
static guint
get_standing (const gboolean *is_named,
              FwMoveTheme     theme)
{
  return theme == FW_MOVE_THEME_OTHER ? 0 : 1 + is_named[theme];
}

void
fw_habits_choose_focus (FwHabits       *habits,
                        const gboolean *is_named)
{
  g_return_if_fail (habits != NULL && is_named != NULL);

  for (FwMoveTheme theme = 0; theme < FW_N_MOVE_THEMES; theme++)
    {
      int lead = (int) get_standing (is_named, theme) - (int) get_standing (is_named, habits->focus);

      if (habits->n_faults[theme] > 0 &&
          (!habits->has_focus || lead > 0 ||
           (lead == 0 && habits->losses[theme] > habits->losses[habits->focus])))
        {
          habits->has_focus = TRUE;
          habits->focus = theme;
        }
    }

  /* A big tile that hardly ever sees its corner is behind all else, though no one move shows it. */
  if (habits->has_focus && habits->n_moves >= LEAST_MOVES && habits->n_held < habits->n_moves / 2)
    habits->focus = FW_MOVE_THEME_CORNER;
}

static char *
format_share (const FwHabits *habits,
              guint           count)
{
  int percent = (int) (100.0 * count / habits->n_moves);

  /* Rounding must not turn seldom into never. */
  return g_strdup_printf (_ ("%d%%"), count > 0 ? MAX (percent, 1) : 0);
}

static char *
describe_corner (const FwHabits *habits)
{
  FwCorner         corner = habits->corner;
  gboolean         is_top = corner.base == FW_DIRECTION_UP || corner.side == FW_DIRECTION_UP;
  gboolean         is_left = corner.base == FW_DIRECTION_LEFT || corner.side == FW_DIRECTION_LEFT;
  g_autofree char *share = format_share (habits, habits->n_held);

  return g_strdup_printf (
      is_top ? (is_left ? _ ("Your biggest tile was in the top left corner %s of the time.")
                        : _ ("Your biggest tile was in the top right corner %s of the time."))
             : (is_left ? _ ("Your biggest tile was in the bottom left corner %s of the time.")
                        : _ ("Your biggest tile was in the bottom right corner %s of the time.")),
      share);
}

static char *
describe_leaving (guint count)
{
  return g_strdup_printf (ngettext ("You moved it out once when you did not have to.",
                                    "You moved it out %u times when you did not have to.", count),
                          count);
}

static char *
describe_fourth (guint count)
{
  return g_strdup_printf (
      ngettext ("You moved away from the base row once when there was another move.",
                "You moved away from the base row %u times when there was another move.", count),
      count);
}

GStrv
fw_habits_describe (const FwHabits *habits)
{
  GPtrArray       *lines;
  g_autofree char *locked = NULL;
  guint            n_chosen;

  g_return_val_if_fail (habits != NULL, NULL);

  if (habits->n_moves < LEAST_MOVES)
    return g_new0 (char *, 1);

  lines = g_ptr_array_new ();
  locked = format_share (habits, habits->n_locked);
  n_chosen = habits->n_fourth - habits->n_forced;

  g_ptr_array_add (lines, describe_corner (habits));
  if (habits->n_left > 0)
    g_ptr_array_add (lines, describe_leaving (habits->n_left));

  g_ptr_array_add (lines, g_strdup_printf (_ ("Your base row was full and locked %s of the time."),
                                           locked));
  if (n_chosen > 0)
    g_ptr_array_add (lines, describe_fourth (n_chosen));

  g_ptr_array_add (lines, NULL);

  return (GStrv) g_ptr_array_free (lines, FALSE);
}
