/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words for each theme. */

#include "coach/advice/fw-move-theme.h"

#include <glib/gi18n.h>

static const struct
{
  const char *word;
  const char *label;
  const char *lesson;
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
fw_move_theme_get_lesson (FwMoveTheme theme)
{
  g_return_val_if_fail (theme < FW_N_MOVE_THEMES, NULL);

  return _ (themes[theme].lesson);
}
