/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/fw-bitboard.h"

G_BEGIN_DECLS

/* What a corner player may care about in a move and the board that it leaves. */
typedef enum
{
  FW_TRAIT_EXPERIENCE, /* the learned log-odds, while a highest tile is in the corner */
  FW_TRAIT_RESCUE,     /* the same while none is: people are far less at home there */
  FW_TRAIT_EMPTY_CELLS,
  FW_TRAIT_PAIRS,
  FW_TRAIT_BASE_DISORDER,
  FW_TRAIT_COLUMN_DISORDER,
  FW_TRAIT_ROW_DISORDER,
  FW_TRAIT_ROUGHNESS,
  FW_TRAIT_BASE_WEIGHT,
  FW_TRAIT_BASE_LOCKED,
  FW_TRAIT_CORNER_HELD,
  FW_TRAIT_TO_SIDE,
  FW_TRAIT_SIDEWAYS,
  FW_TRAIT_FOURTH,
  FW_TRAIT_END, /* the chance that the new tile ends the game, for a player who looks ahead */
} FwTrait;

#define FW_N_TRAITS 15

typedef enum
{
  FW_LINE_KIND_BASE,
  FW_LINE_KIND_ROW, /* any other than the base row */
  FW_LINE_KIND_COLUMN,
} FwLineKind;

#define FW_N_LINE_KINDS 3

/* Call it, from any thread, before the functions below. Their boards have the corner at the top left
 * and the base row on top. */
void fw_traits_init (void);

/* The highest rank on @bits. */
guint fw_traits_get_top (FwBitboard bits);

/* Fills in the @traits from FW_TRAIT_EMPTY_CELLS on, for the board @after a @move from one whose
 * highest rank was @top. */
void fw_traits_read (FwBitboard  after,
                     FwDirection move,
                     guint       top,
                     float      *traits);

/* What a @line of four cells adds to the sum of a board's traits under these @weights. The eight
 * lines make up all of that sum but the corner and the direction. */
float fw_traits_weigh_line (const float *weights,
                            guint        line,
                            FwLineKind   kind);

G_END_DECLS
