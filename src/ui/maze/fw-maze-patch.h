/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-direction.h"
#include "ui/theme/fw-palette.h"

G_BEGIN_DECLS

/* A patch is a square of so many cells a side, which is drawn in one piece. */
#define FW_PATCH_SIDE 8

/* The floor, and what stands on it. Patches overlap a little, so all floors are drawn first. */
#define FW_PATCH_LAYERS 2

/* In drawing order. */
typedef enum
{
  FW_PATCH_LINE_ABANDONED,
  FW_PATCH_LINE_WRONG, /* the same, once the maze is solved */
  FW_PATCH_LINE_TRAIL,
  FW_PATCH_LINE_GUIDE,
  FW_N_PATCH_LINES
} FwPatchLine;

/* What is drawn in a cell. */
typedef struct
{
  guint8 has_floor;
  guint8 is_rock;
  guint8 walls; /* sums of 1 << FwDirection */
  guint8 lines[FW_N_PATCH_LINES];
} FwLook;

typedef struct
{
  FwLook at[FW_PATCH_SIDE][FW_PATCH_SIDE]; /* by row, then column */
} FwLooks;

/* How cells are drawn. */
typedef struct
{
  FwPalette *palette;
  int        cell; /* from one cell to the next, in pixels */
  gboolean   is_ice;
} FwBrush;

int fw_maze_get_wall_width (int cell);

/* How far a @line keeps from the walls of its cell. */
int fw_brush_get_inset (const FwBrush *brush,
                        FwPatchLine    line);

/* Draws the patch whose first cell is at @col and @row of the maze. A cell's walls lie inside it,
 * on its right and bottom. The caller owns the @layers; one with nothing to draw is NULL. */
void fw_brush_draw_patch (const FwBrush  *brush,
                          const FwLooks  *looks,
                          int             col,
                          int             row,
                          GskRenderNode **layers);

G_END_DECLS
