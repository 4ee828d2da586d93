/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-move-theme.h"
#include "coach/puzzles/fw-goal-search.h"

G_BEGIN_DECLS

/* The best first move of a puzzle beats every other by this much. */
#define FW_PUZZLE_LEAD 0.2

#define FW_PUZZLE_ID_LENGTH 6
#define FW_MAX_RATING 4000

typedef enum
{
  FW_PUZZLE_THEME_CHAIN,    /* make: the first move merges a link of the chain */
  FW_PUZZLE_THEME_LINE_UP,  /* make: it merges none, and only brings tiles into place */
  FW_PUZZLE_THEME_HOLD,     /* corner: it is held, and the second best move leaves it */
  FW_PUZZLE_THEME_FORCED,   /* corner: it is held, also after the second best move */
  FW_PUZZLE_THEME_COMEBACK, /* corner: it is lost */
  FW_PUZZLE_THEME_ESCAPE,   /* survive: the first move merges */
  FW_PUZZLE_THEME_QUIET,    /* survive: it merges nothing */
} FwPuzzleTheme;

#define FW_N_PUZZLE_THEMES 7

/* A position whose best move has been proven. It is a plain value. */
typedef struct
{
  char          id[FW_PUZZLE_ID_LENGTH + 1];
  FwPuzzleTheme theme;
  guint         rating;
  FwBoard       board;
  FwGoal        goal;
  FwChances     chances;
} FwPuzzle;

/* "chain", "line-up" and so on: for files and scripts, never translated. */
const char *fw_puzzle_theme_to_string (FwPuzzleTheme theme);

/* A title, and a sentence on what to look for, in the player's language. */
const char *fw_puzzle_theme_get_label (FwPuzzleTheme theme);

const char *fw_puzzle_theme_get_advice (FwPuzzleTheme theme);

/* FALSE if the corner is to be held, and the answer is just the one key that keeps it. Such a puzzle
 * is no longer set, and stays for the results that players have earned in it. */
gboolean fw_puzzle_has_choice (const FwPuzzle *puzzle);

/* Whether the wrong moves of @puzzle include an error of @theme. Any has FW_MOVE_THEME_OTHER. */
gboolean fw_puzzle_teaches (const FwPuzzle *puzzle,
                            FwMoveTheme     theme);

/* A line of the puzzle file. Free it with g_free(). */
char *fw_puzzle_to_string (const FwPuzzle *puzzle);

/* Reads a puzzle file into an array of FwPuzzle, which the caller owns. */
GArray *fw_puzzle_parse_file (GBytes  *contents,
                              GError **error);

G_END_DECLS
