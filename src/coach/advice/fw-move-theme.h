/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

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
} FwMoveTheme;

#define FW_N_MOVE_THEMES 8

/* "other", "corner", "open-base", "trapped", "order", "forced", "merge" or "risk": for scripts,
 * never translated. */
const char *fw_move_theme_to_string (FwMoveTheme theme);

/* A short title for a mistake of this theme, in the player's language. */
const char *fw_move_theme_get_label (FwMoveTheme theme);

/* What to work on to make fewer of them: a sentence in the player's language. */
const char *fw_move_theme_get_lesson (FwMoveTheme theme);

G_END_DECLS
