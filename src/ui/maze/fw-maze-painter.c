/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze/fw-maze-painter.h"

#include <math.h>

#include "ui/widgets/fw-snapshot.h"

#define PATCH_SIDE 8

/* In drawing order. */
typedef enum
{
  LINE_ABANDONED,
  LINE_TRAIL,
  LINE_GUIDE,
  N_LINES
} Line;

/* What is drawn in a cell. */
typedef struct
{
  guint8 has_floor;
  guint8 walls; /* sums of 1 << FwDirection */
  guint8 lines[N_LINES];
} Look;

typedef struct
{
  guint          generation;
  Look           looks[PATCH_SIDE][PATCH_SIDE];
  GskRenderNode *node; /* NULL if there is nothing to draw */
} Patch;

struct _FwMazePainter
{
  FwMazeGame   *game;
  const FwMaze *maze;
  FwSize        size;

  FwPalette   *palette;
  int          cell;
  FwMazeMoment moment;
  guint        generation;

  int    patches_across;
  int    patches_down;
  Patch *patches;
};

int
fw_maze_get_wall_width (int cell)
{
  return CLAMP ((cell + 4) / 9, 1, 8);
}

gboolean
fw_maze_painter_has_fog (FwMazePainter *painter,
                         FwMazeMoment   moment)
{
  return fw_game_get_setup (FW_GAME (painter->game))->rules.fog &&
         moment.player != fw_maze_get_goal (painter->maze);
}

static Look
find_look (FwMazePainter *painter,
           int            col,
           int            row,
           gboolean       has_fog)
{
  const FwMaze *maze = painter->maze;
  FwMazeMoment  moment = painter->moment;
  guint         cell = row * painter->size.cols + col;
  guint         openings = fw_maze_get_openings (maze, cell);
  gboolean      visited = fw_maze_game_was_visited (painter->game, cell, moment.move_count);
  guint         guide_end;
  gboolean      has_guide = fw_maze_game_get_guide (painter->game, &guide_end);
  Look          look = { 0 };

  look.has_floor = has_fog && fw_maze_game_was_seen (painter->game, cell, moment.move_count);

  if (col + 1 < painter->size.cols &&
      (!has_fog || look.has_floor ||
       fw_maze_game_was_seen (painter->game, cell + 1, moment.move_count)))
    look.walls |= ~openings & 1 << FW_DIRECTION_RIGHT;
  if (row + 1 < painter->size.rows &&
      (!has_fog || look.has_floor ||
       fw_maze_game_was_seen (painter->game, cell + painter->size.cols, moment.move_count)))
    look.walls |= ~openings & 1 << FW_DIRECTION_DOWN;

  for (FwDirection side = 0; (visited || has_guide) && side < FW_N_DIRECTIONS; side++)
    {
      if (!(openings & 1 << side))
        continue;

      if (has_guide && fw_maze_way_crosses (maze, moment.player, guide_end, cell, side))
        look.lines[LINE_GUIDE] |= 1 << side;
      else if (visited && fw_maze_way_crosses (maze, FW_MAZE_START, moment.player, cell, side))
        look.lines[LINE_TRAIL] |= 1 << side;
      else if (visited &&
               fw_maze_game_was_visited (painter->game, fw_maze_get_neighbor (maze, cell, side),
                                         moment.move_count))
        look.lines[LINE_ABANDONED] |= 1 << side;
    }

  return look;
}

static void
fill (FwMazePainter *painter,
      GtkSnapshot   *snapshot,
      FwColor        color,
      int            x,
      int            y,
      int            width,
      int            height)
{
  gtk_snapshot_append_color (snapshot, fw_palette_get_color (painter->palette, color),
                             &GRAPHENE_RECT_INIT (x, y, width, height));
}

/* Draws from the middle of the cell at (@x, @y) to each of its @sides. */
static void
draw_line (FwMazePainter *painter,
           GtkSnapshot   *snapshot,
           Line           line,
           guint          sides,
           int            x,
           int            y)
{
  static const FwColor colors[N_LINES] = { FW_COLOR_ABANDONED, FW_COLOR_TRAIL, FW_COLOR_GUIDE };
  int                  room = painter->cell - fw_maze_get_wall_width (painter->cell);
  int                  inset = room * (line == LINE_ABANDONED ? 0.4 : 0.33);
  int                  width = room - 2 * inset;
  int                  left = sides & 1 << FW_DIRECTION_LEFT ? 0 : room / 2;
  int                  right = sides & 1 << FW_DIRECTION_RIGHT ? painter->cell : room / 2;
  int                  top = sides & 1 << FW_DIRECTION_UP ? 0 : room / 2;
  int                  bottom = sides & 1 << FW_DIRECTION_DOWN ? painter->cell : room / 2;

  if (right > left)
    fill (painter, snapshot, colors[line], x + left, y + inset, right - left, width);
  if (bottom > top)
    fill (painter, snapshot, colors[line], x + inset, y + top, width, bottom - top);

  /* A bend or an end is rounded. */
  if (right - left < painter->cell && bottom - top < painter->cell)
    fw_snapshot_append_rounded (snapshot, fw_palette_get_color (painter->palette, colors[line]),
                                &GRAPHENE_RECT_INIT (x + inset, y + inset, width, width),
                                width > 2 ? width / 2.0f : 0);
}

/* Joins walls that lie in a line, which halves the number of nodes. */
static void
draw_walls (FwMazePainter *painter,
            GtkSnapshot   *snapshot,
            const Patch   *patch,
            FwDirection    side,
            int            x,
            int            y)
{
  int cell = painter->cell;
  int wall = fw_maze_get_wall_width (cell);

  for (int across = 0; across < PATCH_SIDE; across++)
    {
      for (int along = 0, first = 0; along <= PATCH_SIDE; along++)
        {
          int length = (along - first) * cell + wall;

          if (along < PATCH_SIDE && (side == FW_DIRECTION_DOWN ? patch->looks[across][along]
                                                               : patch->looks[along][across])
                                            .walls &
                                        1 << side)
            continue;

          if (along > first && side == FW_DIRECTION_DOWN)
            fill (painter, snapshot, FW_COLOR_WALL, x + first * cell - wall,
                  y + (across + 1) * cell - wall, length, wall);
          else if (along > first)
            fill (painter, snapshot, FW_COLOR_WALL, x + (across + 1) * cell - wall,
                  y + first * cell - wall, wall, length);

          first = along + 1;
        }
    }
}

static GskRenderNode *
build_patch (FwMazePainter *painter,
             const Patch   *patch,
             int            x,
             int            y)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  int          cell = painter->cell;

  for (int row = 0; row < PATCH_SIDE; row++)
    {
      for (int col = 0; col < PATCH_SIDE; col++)
        {
          const Look *look = &patch->looks[row][col];

          if (look->has_floor)
            fill (painter, snapshot, FW_COLOR_FLOOR, x + col * cell, y + row * cell, cell, cell);

          for (Line line = 0; line < N_LINES; line++)
            {
              if (look->lines[line] != 0)
                draw_line (painter, snapshot, line, look->lines[line], x + col * cell,
                           y + row * cell);
            }
        }
    }

  draw_walls (painter, snapshot, patch, FW_DIRECTION_RIGHT, x, y);
  draw_walls (painter, snapshot, patch, FW_DIRECTION_DOWN, x, y);

  return gtk_snapshot_free_to_node (snapshot);
}

/* A patch whose cells look the same keeps its node, so that the renderer can skip it too. */
static void
update_patch (FwMazePainter *painter,
              Patch         *patch,
              int            first_col,
              int            first_row)
{
  gboolean has_fog = fw_maze_painter_has_fog (painter, painter->moment);
  Look     looks[PATCH_SIDE][PATCH_SIDE] = { 0 };

  for (int row = 0; row < MIN (PATCH_SIDE, painter->size.rows - first_row); row++)
    {
      for (int col = 0; col < MIN (PATCH_SIDE, painter->size.cols - first_col); col++)
        looks[row][col] = find_look (painter, first_col + col, first_row + row, has_fog);
    }

  patch->generation = painter->generation;
  if (memcmp (looks, patch->looks, sizeof looks) == 0)
    return;

  memcpy (patch->looks, looks, sizeof looks);
  g_clear_pointer (&patch->node, gsk_render_node_unref);
  patch->node = build_patch (painter, patch, first_col * painter->cell, first_row * painter->cell);
}

static void
clear_patches (FwMazePainter *painter)
{
  for (int i = 0; i < painter->patches_across * painter->patches_down; i++)
    {
      g_clear_pointer (&painter->patches[i].node, gsk_render_node_unref);
      painter->patches[i] = (Patch){ 0 };
    }
}

FwMazePainter *
fw_maze_painter_new (FwMazeGame *game)
{
  FwMazePainter *painter = g_new0 (FwMazePainter, 1);

  painter->game = g_object_ref (game);
  painter->maze = fw_maze_game_get_maze (game);
  painter->size = fw_maze_get_size (painter->maze);
  painter->generation = 1;
  painter->patches_across = (painter->size.cols + PATCH_SIDE - 1) / PATCH_SIDE;
  painter->patches_down = (painter->size.rows + PATCH_SIDE - 1) / PATCH_SIDE;
  painter->patches = g_new0 (Patch, (gsize) painter->patches_across * painter->patches_down);

  return painter;
}

void
fw_maze_painter_free (FwMazePainter *painter)
{
  clear_patches (painter);
  g_free (painter->patches);
  g_object_unref (painter->game);
  g_free (painter);
}

void
fw_maze_painter_invalidate (FwMazePainter *painter)
{
  painter->generation++;
}

void
fw_maze_painter_draw (FwMazePainter         *painter,
                      GtkSnapshot           *snapshot,
                      FwPalette             *palette,
                      int                    cell,
                      FwMazeMoment           moment,
                      const graphene_rect_t *visible)
{
  float span = cell * PATCH_SIDE;
  int   last_col =
      MIN (painter->patches_across - 1, (visible->origin.x + visible->size.width + cell) / span);
  int last_row =
      MIN (painter->patches_down - 1, (visible->origin.y + visible->size.height + cell) / span);

  if (palette != painter->palette || cell != painter->cell)
    clear_patches (painter);
  if (moment.move_count != painter->moment.move_count)
    fw_maze_painter_invalidate (painter);

  painter->palette = palette;
  painter->cell = cell;
  painter->moment = moment;

  for (int row = MAX (0, visible->origin.y / span); row <= last_row; row++)
    {
      for (int col = MAX (0, visible->origin.x / span); col <= last_col; col++)
        {
          Patch *patch = &painter->patches[row * painter->patches_across + col];

          if (patch->generation != painter->generation)
            update_patch (painter, patch, col * PATCH_SIDE, row * PATCH_SIDE);
          if (patch->node != NULL)
            gtk_snapshot_append_node (snapshot, patch->node);
        }
    }
}
