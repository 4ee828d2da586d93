/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Lays a board out, and draws its ground, tiles and rings. Each tile is built once as a render node
 * and then stamped, so a frame lays out no text. */

#include "ui/tiles/fw-tile-painter.h"

#include <math.h>

#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-snapshot.h"

/* As shares of a cell's side. */
#define GAP 0.11
#define RADIUS 0.08f
#define TEXT_HEIGHT 0.46
#define TEXT_WIDTH 0.78

/* In pixels. A number that would have to be smaller is written as a power of two. */
#define MIN_LEGIBLE_TEXT 8
#define MIN_CELL_FOR_TEXT 14

FwBoardLayout
fw_board_layout_fit (FwSize size,
                     int    width,
                     int    height)
{
  double        ideal = MIN (width / (size.cols + (size.cols + 1) * GAP),
                             height / (size.rows + (size.rows + 1) * GAP));
  FwBoardLayout layout = { .size = size, .gap = MAX (1, lround (ideal * GAP)) };

  layout.cell = MAX (1, MIN ((width - layout.gap) / size.cols, (height - layout.gap) / size.rows) -
                            layout.gap);
  layout.bounds.width = size.cols * (layout.cell + layout.gap) + layout.gap;
  layout.bounds.height = size.rows * (layout.cell + layout.gap) + layout.gap;
  layout.bounds.x = (width - layout.bounds.width) / 2;
  layout.bounds.y = (height - layout.bounds.height) / 2;

  return layout;
}

graphene_point_t
fw_board_layout_get_center (const FwBoardLayout *layout,
                            guint                cell)
{
  int   col = cell % layout->size.cols;
  int   row = cell / layout->size.cols;
  float inset = layout->gap + layout->cell / 2.0f;

  return GRAPHENE_POINT_INIT (layout->bounds.x + inset + col * (layout->cell + layout->gap),
                              layout->bounds.y + inset + row * (layout->cell + layout->gap));
}

gboolean
fw_board_layout_find_cell (const FwBoardLayout *layout,
                           double               x,
                           double               y,
                           guint               *cell)
{
  int step = layout->cell + layout->gap;
  int col, row;

  if (!gdk_rectangle_contains_point (&layout->bounds, floor (x), floor (y)))
    return FALSE;

  col = (x - layout->bounds.x - layout->gap / 2.0) / step;
  row = (y - layout->bounds.y - layout->gap / 2.0) / step;
  *cell = MIN (row, layout->size.rows - 1) * layout->size.cols + MIN (col, layout->size.cols - 1);

  return TRUE;
}

static void
append_square (FwTilePainter   *painter,
               GtkSnapshot     *snapshot,
               const GdkRGBA   *color,
               graphene_point_t center)
{
  float side = painter->layout.cell;

  fw_snapshot_append_rounded (
      snapshot, color, &GRAPHENE_RECT_INIT (center.x - side / 2, center.y - side / 2, side, side),
      side * RADIUS);
}

static GskRenderNode *
build_ground (FwTilePainter *painter)
{
  const FwBoardLayout *layout = &painter->layout;
  const GdkRectangle  *bounds = &layout->bounds;
  GtkSnapshot         *snapshot = gtk_snapshot_new ();

  fw_snapshot_append_rounded (
      snapshot, fw_palette_get_color (painter->palette, FW_COLOR_BOARD),
      &GRAPHENE_RECT_INIT (bounds->x, bounds->y, bounds->width, bounds->height),
      layout->cell * RADIUS + layout->gap * 0.6f);
  for (guint cell = 0; cell < fw_size_get_cells (layout->size); cell++)
    append_square (painter, snapshot, fw_palette_get_color (painter->palette, FW_COLOR_CELL),
                   fw_board_layout_get_center (layout, cell));

  return gtk_snapshot_free_to_node (snapshot);
}

/* Pango keeps each size that it has met for good, so only whole ones are used. */
static void
set_font_size (PangoLayout *text,
               int          pixels)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  pango_font_description_set_weight (font, PANGO_WEIGHT_ULTRABOLD);
  pango_font_description_set_absolute_size (font, pixels * PANGO_SCALE);
  pango_layout_set_font_description (text, font);
}

/* Sets the largest font at which @markup fits a tile, and returns its size. */
static int
fit_text (PangoLayout *text,
          const char  *markup,
          int          cell)
{
  /* With figures of one width, numbers of one length get one size. */
  g_autofree char *tabular = g_strdup_printf ("<span font_features='tnum'>%s</span>", markup);
  int              pixels = lround (cell * TEXT_HEIGHT);
  int              width;

  pango_layout_set_markup (text, tabular, -1);
  set_font_size (text, pixels);
  pango_layout_get_pixel_size (text, &width, NULL);

  if (width > cell * TEXT_WIDTH)
    {
      pixels = MAX (1, (int) (pixels * cell * TEXT_WIDTH / width));
      set_font_size (text, pixels);
    }

  return pixels;
}

static void
append_number (FwTilePainter *painter,
               GtkSnapshot   *snapshot,
               guint          rank)
{
  g_autoptr (PangoLayout) text = gtk_widget_create_pango_layout (painter->widget, NULL);
  g_autofree char *digits = fw_labels_tile (rank);
  g_autofree char *power = g_strdup_printf ("2<sup>%u</sup>", rank);
  PangoRectangle   ink, logical;

  if (fit_text (text, digits, painter->layout.cell) < MIN_LEGIBLE_TEXT && strlen (digits) > 4)
    fit_text (text, power, painter->layout.cell);

  /* Digits have no descenders, so their ink and not their line must be in the middle. */
  pango_layout_get_pixel_extents (text, &ink, &logical);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (-logical.width / 2.0f, -ink.y - ink.height / 2.0f));
  gtk_snapshot_append_layout (snapshot, text, fw_palette_get_ink (painter->palette, rank));
}

static GskRenderNode *
build_tile (FwTilePainter *painter,
            guint          rank)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  append_square (painter, snapshot, fw_palette_get_tile (painter->palette, rank),
                 GRAPHENE_POINT_INIT_ZERO);
  if (painter->layout.cell >= MIN_CELL_FOR_TEXT)
    append_number (painter, snapshot, rank);

  return gtk_snapshot_free_to_node (snapshot);
}

void
fw_tile_painter_begin (FwTilePainter *painter,
                       GtkSnapshot   *snapshot,
                       GtkWidget     *widget,
                       FwPalette     *palette,
                       FwSize         size)
{
  FwBoardLayout layout =
      fw_board_layout_fit (size, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  fw_tile_painter_begin_at (painter, snapshot, widget, palette, &layout);
}

void
fw_tile_painter_begin_at (FwTilePainter       *painter,
                          GtkSnapshot         *snapshot,
                          GtkWidget           *widget,
                          FwPalette           *palette,
                          const FwBoardLayout *layout)
{
  guint font_serial = pango_context_get_serial (gtk_widget_get_pango_context (widget));

  if (painter->ground == NULL || palette != painter->palette ||
      font_serial != painter->font_serial || !fw_size_equal (layout->size, painter->layout.size) ||
      !gdk_rectangle_equal (&layout->bounds, &painter->layout.bounds))
    {
      fw_tile_painter_clear (painter);
      *painter = (FwTilePainter){ *layout, widget, palette, font_serial };
      painter->ground = build_ground (painter);
    }

  gtk_snapshot_append_node (snapshot, painter->ground);
}

void
fw_tile_painter_draw_tile (FwTilePainter   *painter,
                           GtkSnapshot     *snapshot,
                           guint            rank,
                           graphene_point_t center,
                           float            scale)
{
  if (rank == 0 || scale <= 0)
    return;

  if (painter->tiles[rank] == NULL)
    painter->tiles[rank] = build_tile (painter, rank);

  /* Text is rendered anew, and cached, for each scale that it is drawn at. A picture is not. */
  if (scale != 1 && painter->pictures[rank] == NULL)
    painter->pictures[rank] = fw_snapshot_rasterize (painter->tiles[rank],
                                                     gtk_widget_get_scale_factor (painter->widget));

  fw_snapshot_stamp (snapshot, scale != 1 ? painter->pictures[rank] : painter->tiles[rank], center.x,
                     center.y, scale);
}

void
fw_tile_painter_draw_board (FwTilePainter *painter,
                            GtkSnapshot   *snapshot,
                            const FwBoard *board,
                            const float   *scales)
{
  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    fw_tile_painter_draw_tile (painter, snapshot, board->ranks[cell],
                               fw_board_layout_get_center (&painter->layout, cell),
                               scales != NULL ? scales[cell] : 1);

  /* They are large, and quickly made again. */
  for (guint rank = 0; scales == NULL && rank < FW_N_RANKS; rank++)
    g_clear_pointer (&painter->pictures[rank], gsk_render_node_unref);
}

void
fw_tile_painter_draw_ring (FwTilePainter *painter,
                           GtkSnapshot   *snapshot,
                           guint          cell,
                           FwColor        color)
{
  graphene_point_t center = fw_board_layout_get_center (&painter->layout, cell);
  float            gap = painter->layout.gap;
  float            side = painter->layout.cell + gap;
  float            width = MAX (2, gap / 2);
  graphene_rect_t  bounds = GRAPHENE_RECT_INIT (center.x - side / 2, center.y - side / 2, side, side);

  /* A line of the board's color parts the ring from a tile of much the same color. */
  fw_snapshot_append_ring (snapshot, fw_palette_get_color (painter->palette, FW_COLOR_BOARD), &bounds,
                           gap * 1.2f, width * 1.5f);
  fw_snapshot_append_ring (snapshot, fw_palette_get_color (painter->palette, color), &bounds,
                           gap * 1.2f, width);
}

void
fw_tile_painter_clear (FwTilePainter *painter)
{
  g_clear_pointer (&painter->ground, gsk_render_node_unref);
  for (guint rank = 0; rank < FW_N_RANKS; rank++)
    {
      g_clear_pointer (&painter->tiles[rank], gsk_render_node_unref);
      g_clear_pointer (&painter->pictures[rank], gsk_render_node_unref);
    }
}
