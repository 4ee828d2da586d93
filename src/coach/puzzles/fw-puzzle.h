/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-corner.h"
#include "coach/advice/fw-move-theme.h"
#include "coach/puzzles/fw-goal-search.h"

G_BEGIN_DECLS

/* The best first move of a puzzle beats every other by this much. */
#define FW_PUZZLE_LEAD 0.2

/* The highest tile on a puzzle's board: 16384. */
#define FW_PUZZLE_MAX_RANK 14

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
  FW_PUZZLE_THEME_BASE,     /* lock: the base row is open */
  FW_PUZZLE_THEME_TRAPPED,  /* grow: the ring holds a small tile between bigger ones */
  FW_PUZZLE_THEME_SNAKE,    /* grow: the ring holds the last tile that is in order */
} FwPuzzleTheme;

#define FW_N_PUZZLE_THEMES 10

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

/* Whether the puzzles of @theme train against errors of @error. All do for FW_MOVE_THEME_OTHER. */
gboolean fw_puzzle_theme_teaches (FwPuzzleTheme theme,
                                  FwMoveTheme   error);

/* FALSE if the goal needs the corner, and the answer is just the one key that leaves the highest tile
 * there. Such a puzzle is no longer picked. It stays for the results that players have earned in it,
 * and for the days on which it is the Daily Puzzle. */
gboolean fw_puzzle_has_choice (const FwPuzzle *puzzle);

/* A GCompareFunc that orders the easier FwPuzzle first. */
int fw_puzzle_compare (gconstpointer one,
                       gconstpointer other);

/* The corner and base row in which @puzzle is played. */
FwCorner fw_puzzle_find_corner (const FwPuzzle *puzzle);

/* The same puzzle, turned or mirrored so that it is played in @corner. */
FwPuzzle fw_puzzle_turn (const FwPuzzle *puzzle,
                         FwCorner        corner);

G_END_DECLS
