/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/tiles/fw-board.h"
#include "ui/theme/fw-palette.h"

G_BEGIN_DECLS

/* Where a board lies in its widget, in whole pixels so that edges are sharp. */
typedef struct
{
  FwSize       size;
  int          cell;
  int          gap;
  GdkRectangle bounds;
} FwBoardLayout;

/* The largest board with square cells that fits, centred. */
FwBoardLayout fw_board_layout_fit (FwSize size,
                                   int    width,
                                   int    height);

graphene_point_t fw_board_layout_get_center (const FwBoardLayout *layout,
                                             guint                cell);

/* The cell nearest to a point. Returns FALSE if that is not on the board. */
gboolean fw_board_layout_find_cell (const FwBoardLayout *layout,
                                    double               x,
                                    double               y,
                                    guint               *cell);

/* Draws boards for one widget. It keeps the ground and each kind of tile as a render node, so a
 * frame lays out no text. Embed it zeroed, and clear it before it goes away. */
typedef struct
{
  FwBoardLayout layout;

  /*< private >*/
  GtkWidget     *widget;
  FwPalette     *palette;
  guint          font_serial;
  GskRenderNode *ground;
  GskRenderNode *tiles[FW_N_RANKS];
  GskRenderNode *pictures[FW_N_RANKS]; /* of the tiles, for while they grow or pop */
} FwTilePainter;

/* Begins a frame of @widget with the empty board. */
void fw_tile_painter_begin (FwTilePainter *painter,
                            GtkSnapshot   *snapshot,
                            GtkWidget     *widget,
                            FwPalette     *palette,
                            FwSize         size);

/* The same, for a board that does not fill its widget. */
void fw_tile_painter_begin_at (FwTilePainter       *painter,
                               GtkSnapshot         *snapshot,
                               GtkWidget           *widget,
                               FwPalette           *palette,
                               const FwBoardLayout *layout);

void fw_tile_painter_draw_tile (FwTilePainter   *painter,
                                GtkSnapshot     *snapshot,
                                guint            rank,
                                graphene_point_t center,
                                float            scale);

/* Draws the tiles of @board. @scales, unless NULL, has a scale for each cell. */
void fw_tile_painter_draw_board (FwTilePainter *painter,
                                 GtkSnapshot   *snapshot,
                                 const FwBoard *board,
                                 const float   *scales);

/* Draws attention to @cell, in the gap round it. */
void fw_tile_painter_draw_ring (FwTilePainter *painter,
                                GtkSnapshot   *snapshot,
                                guint          cell,
                                FwColor        color);

void fw_tile_painter_clear (FwTilePainter *painter);

G_END_DECLS
