/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-strength.h"

G_BEGIN_DECLS

/* What a mistake or a hint is about. */
typedef enum
{
  FW_MOVE_THEME_OTHER,
  FW_MOVE_THEME_CORNER,    /* the big tile left its corner */
  FW_MOVE_THEME_OPEN_BASE, /* the base row was open for a sideways move */
  FW_MOVE_THEME_TRAPPED,   /* a small tile was trapped */
  FW_MOVE_THEME_ORDER,     /* the order was broken */
  FW_MOVE_THEME_FORCED,    /* the fourth direction was forced */
  FW_MOVE_THEME_MERGE,     /* a merge was missed */
  FW_MOVE_THEME_RISK,      /* a risk of losing outright */
  FW_MOVE_THEME_COMEBACK,  /* the way back to the corner was not kept open */
} FwMoveTheme;

#define FW_N_MOVE_THEMES 9

/* "other", "corner", "open-base", "trapped", "order", "forced", "merge", "risk" or "comeback": for
 * scripts, never translated. */
const char *fw_move_theme_to_string (FwMoveTheme theme);

/* A short title for a mistake of this theme, in the player's language. */
const char *fw_move_theme_get_label (FwMoveTheme theme);

/* What a player of @strength can work on to make fewer of them: a sentence in the player's
 * language. */
const char *fw_move_theme_get_advice (FwMoveTheme theme,
                                      FwStrength  strength);

G_END_DECLS
