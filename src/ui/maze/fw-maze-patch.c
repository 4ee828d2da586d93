/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the looks of a few cells into render nodes: floor or ice, lines, rocks and walls. Nearly
 * all are plain rectangles, which every renderer draws quickly. */

#include "ui/maze/fw-maze-patch.h"

#include "core/fw-random.h"
#include "ui/maze/fw-maze-shapes.h"
#include "ui/widgets/fw-snapshot.h"

/* In smaller cells the ice is plain, in pixels. */
#define MIN_DETAILED_CELL 10

int
fw_maze_get_wall_width (int cell)
{
  return CLAMP ((cell + 4) / 9, 1, 8);
}

/* Slides cross each other, so their lines are thinner. */
int
fw_brush_get_inset (const FwBrush *brush,
                    FwPatchLine    line)
{
  int      room = brush->cell - fw_maze_get_wall_width (brush->cell);
  gboolean is_faint = line == FW_PATCH_LINE_ABANDONED || line == FW_PATCH_LINE_WRONG;

  if (brush->is_ice)
    return room * (is_faint ? 0.45 : 0.41);

  return room * (is_faint ? 0.4 : 0.33);
}

static void
fill (const FwBrush *brush,
      GtkSnapshot   *snapshot,
      FwColor        color,
      int            x,
      int            y,
      int            width,
      int            height)
{
  gtk_snapshot_append_color (snapshot, fw_palette_get_color (brush->palette, color),
                             &GRAPHENE_RECT_INIT (x, y, width, height));
}

/* Draws from the middle of the cell at (@x, @y) to each of its @sides. */
static void
draw_line (const FwBrush *brush,
           GtkSnapshot   *snapshot,
           FwPatchLine    line,
           guint          sides,
           int            x,
           int            y)
{
  static const FwColor colors[2][FW_N_PATCH_LINES] = {
    { FW_COLOR_ABANDONED, FW_COLOR_WRONG, FW_COLOR_TRAIL, FW_COLOR_GUIDE },
    { FW_COLOR_SCRATCH, FW_COLOR_WRONG, FW_COLOR_ICE_TRAIL, FW_COLOR_GUIDE },
  };
  FwColor color = colors[brush->is_ice][line];
  int     room = brush->cell - fw_maze_get_wall_width (brush->cell);
  int     inset = fw_brush_get_inset (brush, line);
  int     width = room - 2 * inset;
  int     left = sides & 1 << FW_DIRECTION_LEFT ? 0 : room / 2;
  int     right = sides & 1 << FW_DIRECTION_RIGHT ? brush->cell : room / 2;
  int     top = sides & 1 << FW_DIRECTION_UP ? 0 : room / 2;
  int     bottom = sides & 1 << FW_DIRECTION_DOWN ? brush->cell : room / 2;

  if (right > left)
    fill (brush, snapshot, color, x + left, y + inset, right - left, width);
  if (bottom > top)
    fill (brush, snapshot, color, x + inset, y + top, width, bottom - top);

  /* A bend or an end is rounded. */
  if (right - left < brush->cell && bottom - top < brush->cell)
    fw_snapshot_append_rounded (snapshot, fw_palette_get_color (brush->palette, color),
                                &GRAPHENE_RECT_INIT (x + inset, y + inset, width, width),
                                width > 2 ? width / 2.0f : 0);
}

/* Joins walls that lie in a line, which halves the number of nodes. */
static void
draw_walls (const FwBrush *brush,
            GtkSnapshot   *snapshot,
            const FwLooks *looks,
            FwDirection    side,
            int            x,
            int            y)
{
  FwColor color = brush->is_ice ? FW_COLOR_ICE_WALL : FW_COLOR_WALL;
  int     cell = brush->cell;
  int     wall = fw_maze_get_wall_width (cell);

  for (int across = 0; across < FW_PATCH_SIDE; across++)
    {
      for (int along = 0, first = 0; along <= FW_PATCH_SIDE; along++)
        {
          int length = (along - first) * cell + wall;

          if (along < FW_PATCH_SIDE && (side == FW_DIRECTION_DOWN ? looks->at[across][along]
                                                                  : looks->at[along][across])
                                               .walls &
                                           1 << side)
            continue;

          if (along > first && side == FW_DIRECTION_DOWN)
            fill (brush, snapshot, color, x + first * cell - wall,
                  y + (across + 1) * cell - wall, length, wall);
          else if (along > first)
            fill (brush, snapshot, color, x + (across + 1) * cell - wall,
                  y + first * cell - wall, wall, length);

          first = along + 1;
        }
    }
}

/* A slab of ice with a seam round it, which shows what lies in line. Some slabs catch the light. */
static void
draw_ice (const FwBrush *brush,
          GtkSnapshot   *snapshot,
          guint64        grain,
          int            x,
          int            y)
{
  int   cell = brush->cell;
  int   wall = fw_maze_get_wall_width (cell);
  float room = cell - wall;

  fill (brush, snapshot, grain % 3 == 0 ? FW_COLOR_DEEP_ICE : FW_COLOR_ICE, x - wall / 2,
        y - wall / 2, cell, cell);
  if (cell < MIN_DETAILED_CELL)
    return;

  fill (brush, snapshot, FW_COLOR_SEAM, x + cell - wall / 2 - 1, y - wall / 2, 1, cell);
  fill (brush, snapshot, FW_COLOR_SEAM, x - wall / 2, y + cell - wall / 2 - 1, cell, 1);
  if ((grain >> 8) % 4 != 0)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (x + room * (0.3f + (grain >> 16) % 4 * 0.1f),
                                                y + room * (0.3f + (grain >> 24) % 4 * 0.1f)));
  gtk_snapshot_rotate (snapshot, -45);
  for (int i = 0; i < 2; i++)
    gtk_snapshot_append_color (snapshot, fw_palette_get_color (brush->palette, FW_COLOR_GLINT),
                               &GRAPHENE_RECT_INIT (room * (-0.3f + 0.16f * i), room * 0.13f * i,
                                                    room * (0.6f - 0.28f * i),
                                                    MAX (1, room * 0.045f)));
  gtk_snapshot_restore (snapshot);
}

void
fw_brush_draw_patch (const FwBrush  *brush,
                     const FwLooks  *looks,
                     int             col,
                     int             row,
                     GskRenderNode **layers)
{
  GtkSnapshot *floor = gtk_snapshot_new ();
  GtkSnapshot *things = gtk_snapshot_new ();
  int          cell = brush->cell;
  float        room = cell - fw_maze_get_wall_width (cell);
  FwShapes     shapes = { 0 };

  fw_shapes_begin (&shapes, brush->palette, room);

  for (int i = 0; i < FW_PATCH_SIDE * FW_PATCH_SIDE; i++)
    {
      const FwLook *look = &looks->at[i / FW_PATCH_SIDE][i % FW_PATCH_SIDE];
      int           across = col + i % FW_PATCH_SIDE;
      int           down = row + i / FW_PATCH_SIDE;
      guint64       grain = fw_random_bits (across, down);

      if (look->has_floor && brush->is_ice)
        draw_ice (brush, floor, grain, across * cell, down * cell);
      else if (look->has_floor)
        fill (brush, floor, FW_COLOR_FLOOR, across * cell, down * cell, cell, cell);

      if (look->is_rock)
        fw_shapes_draw (&shapes, things, grain >> 32 & 1 ? FW_SHAPE_ROCK : FW_SHAPE_OTHER_ROCK,
                        GRAPHENE_POINT_INIT (across * cell + room / 2, down * cell + room / 2), 1);

      for (FwPatchLine line = 0; line < FW_N_PATCH_LINES; line++)
        {
          if (look->lines[line] != 0)
            draw_line (brush, things, line, look->lines[line], across * cell, down * cell);
        }
    }

  draw_walls (brush, things, looks, FW_DIRECTION_RIGHT, col * cell, row * cell);
  draw_walls (brush, things, looks, FW_DIRECTION_DOWN, col * cell, row * cell);

  fw_shapes_clear (&shapes);
  layers[0] = gtk_snapshot_free_to_node (floor);
  layers[1] = gtk_snapshot_free_to_node (things);
}
