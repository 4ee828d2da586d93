/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-rules.h"
#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* Every score stays exact in a JSON number. */
#define FW_MAX_GIVEN_SCORE (G_GUINT64_CONSTANT (1) << 51)

/* All that is settled before the first move. It is a plain value: copy it by assignment. */
typedef struct
{
  FwRules  rules;
  guint64  seed;
  gboolean has_board; /* 2048: begins from @board, without opening spawns */
  FwBoard  board;
  guint64  score; /* 2048: the points already made on @board */
} FwSetup;

/* The default size and rules of @kind. */
FwSetup fw_setup_default (FwKind  kind,
                          guint64 seed);

/* The game that everyone gets on the calendar day of @date. */
FwSetup fw_setup_daily (FwKind     kind,
                        GDateTime *date);

/* Whether both have a code, and it is the same. */
gboolean fw_setup_has_same_code (const FwSetup *a,
                                 const FwSetup *b);

/* Makes @setup begin from @board, and take its size. */
void fw_setup_set_board (FwSetup       *setup,
                         const FwBoard *board);

/* The challenge code, such as "2048-4x4-42", or NULL for a game from a given board, which a code
 * cannot hold. Free it with g_free(). */
char *fw_setup_to_code (const FwSetup *setup);

/* Reads a bare challenge code, in either case. For what a person gives, see fw-typed.h. */
gboolean fw_setup_parse_code (const char *text,
                              FwSetup    *setup,
                              GError    **error);

G_END_DECLS
