/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

#define FW_DEFAULT_FOURS 10

/* Every score stays exact in a JSON number. */
#define FW_MAX_GIVEN_SCORE (G_GUINT64_CONSTANT (1) << 51)

typedef enum
{
  FW_KIND_TILES,
  FW_KIND_MAZE,
} FwKind;

#define FW_N_KINDS 2

/* All that is settled before the first move. It is a plain value: copy it by assignment. */
typedef struct
{
  FwKind   kind;
  FwSize   size;
  guint64  seed;
  guint    fours;     /* 2048: the percentage of spawns that are 4 */
  gboolean has_board; /* 2048: begins from @board, without opening spawns */
  FwBoard  board;
  guint64  score; /* 2048: the points already made on @board */
  gboolean fog;   /* maze: only what has been in sight is shown */
} FwSetup;

/* "2048" or "maze": for files and scripts, never translated. */
const char *fw_kind_to_string (FwKind kind);

gboolean fw_kind_parse (const char *text,
                        FwKind     *kind,
                        GError    **error);

guint fw_kind_get_max_side (FwKind kind);

gboolean fw_fours_parse (const char *text,
                         guint      *fours,
                         GError    **error);

/* The default size and rules of @kind. */
FwSetup fw_setup_default (FwKind  kind,
                          guint64 seed);

/* The game that everyone gets on the calendar day of @date. */
FwSetup fw_setup_daily (FwKind     kind,
                        GDateTime *date);

/* Makes @setup begin from @board, and take its size. */
void fw_setup_set_board (FwSetup       *setup,
                         const FwBoard *board);

/* Names the size and rule under which results compete: "4x4", "4x4-fours20", "20x20-fog".
 * Free it with g_free(). */
char *fw_setup_get_category (const FwSetup *setup);

/* The challenge code, such as "2048-4x4-42", or NULL for a game from a given board, which a code
 * cannot hold. Free it with g_free(). */
char *fw_setup_to_code (const FwSetup *setup);

/* Reads a challenge code, in either case and with any white space. */
gboolean fw_setup_parse_code (const char *text,
                              FwSetup    *setup,
                              GError    **error);

G_END_DECLS
