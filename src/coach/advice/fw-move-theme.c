/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words for each theme. */

#include "coach/advice/fw-move-theme.h"

#include <glib/gi18n.h>

static const struct
{
  const char *word;
  const char *label;
  const char *advice;
} themes[FW_N_MOVE_THEMES] = {
  [FW_MOVE_THEME_OTHER] = {
      "other",
      N_ ("Weaker position"),
      N_ ("Before each move, picture the board that it leaves."),
  },
  [FW_MOVE_THEME_CORNER] = {
      "corner",
      N_ ("Big tile out of its corner"),
      N_ ("Keep your biggest tile in its corner, and move away from it only when its row or column "
          "is full and cannot merge."),
  },
  [FW_MOVE_THEME_OPEN_BASE] = {
      "open-base",
      N_ ("Open base row"),
      N_ ("Fill the row of your biggest tiles before you move sideways, so that it cannot slide."),
  },
  [FW_MOVE_THEME_TRAPPED] = {
      "trapped",
      N_ ("Trapped tile"),
      N_ ("Leave each small tile a neighbor that it can join, and do not bury it under bigger ones."),
  },
  [FW_MOVE_THEME_ORDER] = {
      "order",
      N_ ("Broken order"),
      N_ ("Keep your tiles in order of size, with the bigger ones nearer your corner."),
  },
  [FW_MOVE_THEME_FORCED] = {
      "forced",
      N_ ("Forced move"),
      N_ ("Do not pack your tiles into a solid block: one new tile can then force you out of your "
          "corner."),
  },
  [FW_MOVE_THEME_MERGE] = {
      "merge",
      N_ ("Missed merge"),
      N_ ("Look for your biggest equal tiles before each move, and bring them together."),
  },
  [FW_MOVE_THEME_RISK] = {
      "risk",
      N_ ("Risk of losing"),
      N_ ("Slow down when the board is nearly full, and choose the move that leaves another merge "
          "ready."),
  },
  [FW_MOVE_THEME_COMEBACK] = {
      "comeback",
      N_ ("Way back to the corner"),
      N_ ("When your biggest tile has left its corner, keep it on the wall, and clear its way "
          "back first."),
  },
};

/* For those who know the rule above, and break it only when the board is hard. */
static const char *const further_advice[FW_N_MOVE_THEMES] = {
  [FW_MOVE_THEME_CORNER] = N_ ("Before a move away from your corner, check that no merge opens the "
                               "row or column that holds it."),
  [FW_MOVE_THEME_OPEN_BASE] =
      N_ ("Put off a merge in the base row until a tile waits to fill the gap."),
  [FW_MOVE_THEME_TRAPPED] = N_ ("With few free cells, deal with a small tile before you build on: "
                                "each buried one costs a cell."),
  [FW_MOVE_THEME_ORDER] = N_ (
      "Build each new tile next to the one that it will join, even if another merge comes sooner."),
  [FW_MOVE_THEME_FORCED] = N_ ("Before you leave a single gap in full rows, check that a 2 and a 4 "
                               "there both leave you a safe move."),
  [FW_MOVE_THEME_MERGE] = N_ ("With few free cells the order of your merges decides. Choose the "
                              "one that leaves the next in line."),
  [FW_MOVE_THEME_RISK] =
      N_ ("On a nearly full board, try a 2 and a 4 in each gap before you choose."),
};

const char *
fw_move_theme_to_string (FwMoveTheme theme)
{
  g_return_val_if_fail (theme < FW_N_MOVE_THEMES, NULL);

  return themes[theme].word;
}

const char *
fw_move_theme_get_label (FwMoveTheme theme)
{
  g_return_val_if_fail (theme < FW_N_MOVE_THEMES, NULL);

  return _ (themes[theme].label);
}

const char *
fw_move_theme_get_advice (FwMoveTheme theme,
                          FwStrength  strength)
{
  g_return_val_if_fail (theme < FW_N_MOVE_THEMES, NULL);

  if (strength > FW_STRENGTH_LEARNING && further_advice[theme] != NULL)
    return _ (further_advice[theme]);

  return _ (themes[theme].advice);
}
