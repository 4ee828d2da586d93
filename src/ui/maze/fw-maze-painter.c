/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The painter decides what each cell looks like, and keeps the maze as patches of render nodes.
 * Only the patches in sight are looked at, and one whose cells look the same keeps its nodes, so
 * that the renderer can skip it too. So the cost of a frame does not grow with the maze. */

#include "ui/maze/fw-maze-painter.h"

#define NEVER G_MAXUINT

typedef struct
{
  guint          generation;
  FwLooks        looks;
  GskRenderNode *layers[FW_PATCH_LAYERS];
} Patch;

struct _FwMazePainter
{
  FwMazeGame   *game;
  const FwMaze *maze;
  const FwWalk *walk;
  FwSize        size;
  FwBrush       brush;

  /* The moment that is drawn. */
  guint       move_count;
  guint       generation;
  gboolean    has_fog;
  gboolean    is_solved;
  FwMazeLine *trail;
  FwMazeLine *guide;
  guint       guide_distance;

  int    patches_across;
  int    patches_down;
  Patch *patches;
};

static guint
follow_trail (gpointer data,
              FwPlace  place,
              FwPlace *next)
{
  FwMazePainter *painter = data;

  return fw_walk_trace_back (painter->walk, place, next);
}

static guint
follow_guide (gpointer data,
              FwPlace  place,
              FwPlace *next)
{
  FwMazePainter *painter = data;
  guint          distance = fw_maze_get_distance (painter->maze, place);

  *next = place;
  fw_maze_advance (painter->maze, next, NULL);

  return distance - MIN (distance, painter->guide_distance);
}

static void
go_to_moment (FwMazePainter *painter,
              guint          move_count)
{
  FwPlace place = fw_walk_get_place (painter->walk, move_count);

  painter->generation++;
  painter->move_count = move_count;
  painter->is_solved = fw_maze_is_solved (painter->maze, place);
  painter->has_fog = fw_game_get_setup (FW_GAME (painter->game))->rules.fog && !painter->is_solved;

  fw_maze_line_pull (painter->trail, place);
  if (fw_maze_game_get_guide (painter->game, &painter->guide_distance))
    fw_maze_line_pull (painter->guide, place);
  else
    fw_maze_line_clear (painter->guide);
}

static gboolean
is_seen (FwMazePainter *painter,
         guint          cell)
{
  return !painter->has_fog || fw_walk_was_seen (painter->walk, cell, painter->move_count);
}

/* A wall shows from either side, and so does a rock. The walls round a rock are not drawn. */
static void
look_at_side (FwMazePainter *painter,
              guint          cell,
              FwDirection    side,
              FwLook        *look)
{
  guint beyond = fw_maze_get_neighbor (painter->maze, cell, side);

  if (fw_maze_is_open (painter->maze, cell, side) ||
      !(is_seen (painter, cell) || is_seen (painter, beyond)))
    return;

  if (fw_maze_get_openings (painter->maze, cell) == 0)
    look->is_rock = look->has_floor = TRUE;
  else if (fw_maze_get_openings (painter->maze, beyond) != 0)
    look->walls |= 1 << side;
}

static FwLook
find_look (FwMazePainter *painter,
           int            col,
           int            row)
{
  guint  cell = row * painter->size.cols + col;
  guint  guide = fw_maze_line_get_sides (painter->guide, cell);
  guint  trail = fw_maze_line_get_sides (painter->trail, cell);
  guint  walked = fw_walk_get_walked_sides (painter->walk, cell, painter->move_count);
  FwLook look = { 0 };

  /* Without fog, the view has laid a plain floor already. */
  look.has_floor = (painter->has_fog || painter->brush.is_ice) && is_seen (painter, cell);

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      int x = col + fw_direction_dx (side);
      int y = row + fw_direction_dy (side);

      if (x >= 0 && x < painter->size.cols && y >= 0 && y < painter->size.rows)
        look_at_side (painter, cell, side, &look);
    }

  look.lines[FW_PATCH_LINE_GUIDE] = guide;
  look.lines[FW_PATCH_LINE_TRAIL] = trail & ~guide;
  look.lines[painter->is_solved ? FW_PATCH_LINE_WRONG : FW_PATCH_LINE_ABANDONED] = walked & ~trail & ~guide;

  return look;
}

static void
clear_patch (Patch *patch)
{
  for (guint layer = 0; layer < FW_PATCH_LAYERS; layer++)
    g_clear_pointer (&patch->layers[layer], gsk_render_node_unref);

  *patch = (Patch){ 0 };
}

static void
update_patch (FwMazePainter *painter,
              Patch         *patch,
              int            first_col,
              int            first_row)
{
  FwLooks looks = { 0 };

  for (int row = 0; row < MIN (FW_PATCH_SIDE, painter->size.rows - first_row); row++)
    {
      for (int col = 0; col < MIN (FW_PATCH_SIDE, painter->size.cols - first_col); col++)
        looks.at[row][col] = find_look (painter, first_col + col, first_row + row);
    }

  if (memcmp (&looks, &patch->looks, sizeof looks) != 0)
    {
      clear_patch (patch);
      patch->looks = looks;
      fw_brush_draw_patch (&painter->brush, &looks, first_col, first_row, patch->layers);
    }

  patch->generation = painter->generation;
}

static void
clear_patches (FwMazePainter *painter)
{
  for (int i = 0; i < painter->patches_across * painter->patches_down; i++)
    clear_patch (&painter->patches[i]);
}

FwMazePainter *
fw_maze_painter_new (FwMazeGame *game)
{
  FwMazePainter *painter = g_new0 (FwMazePainter, 1);

  painter->game = g_object_ref (game);
  painter->maze = fw_maze_game_get_maze (game);
  painter->walk = fw_maze_game_get_walk (game);
  painter->size = fw_maze_get_size (painter->maze);
  painter->move_count = NEVER;
  painter->trail = fw_maze_line_new (painter->maze, follow_trail, painter);
  painter->guide = fw_maze_line_new (painter->maze, follow_guide, painter);
  painter->patches_across = (painter->size.cols + FW_PATCH_SIDE - 1) / FW_PATCH_SIDE;
  painter->patches_down = (painter->size.rows + FW_PATCH_SIDE - 1) / FW_PATCH_SIDE;
  painter->patches = g_new0 (Patch, (gsize) painter->patches_across * painter->patches_down);

  return painter;
}

void
fw_maze_painter_free (FwMazePainter *painter)
{
  clear_patches (painter);
  g_free (painter->patches);
  fw_maze_line_free (painter->trail);
  fw_maze_line_free (painter->guide);
  g_object_unref (painter->game);
  g_free (painter);
}

void
fw_maze_painter_reset (FwMazePainter *painter)
{
  fw_maze_line_clear (painter->trail);
  fw_maze_line_clear (painter->guide);
  painter->move_count = NEVER;
}

void
fw_maze_painter_draw (FwMazePainter         *painter,
                      GtkSnapshot           *snapshot,
                      const FwBrush         *brush,
                      guint                  move_count,
                      const graphene_rect_t *visible)
{
  float span = brush->cell * FW_PATCH_SIDE;
  int   last_col = MIN (painter->patches_across - 1,
                        (visible->origin.x + visible->size.width + brush->cell) / span);
  int   last_row = MIN (painter->patches_down - 1,
                        (visible->origin.y + visible->size.height + brush->cell) / span);

  if (brush->palette != painter->brush.palette || brush->cell != painter->brush.cell)
    clear_patches (painter);
  painter->brush = *brush;

  if (move_count != painter->move_count)
    go_to_moment (painter, move_count);

  for (guint layer = 0; layer < FW_PATCH_LAYERS; layer++)
    {
      for (int row = MAX (0, visible->origin.y / span); row <= last_row; row++)
        {
          for (int col = MAX (0, visible->origin.x / span); col <= last_col; col++)
            {
              Patch *patch = &painter->patches[row * painter->patches_across + col];

              if (patch->generation != painter->generation)
                update_patch (painter, patch, col * FW_PATCH_SIDE, row * FW_PATCH_SIDE);
              if (patch->layers[layer] != NULL)
                gtk_snapshot_append_node (snapshot, patch->layers[layer]);
            }
        }
    }
}

const FwMazeLine *
fw_maze_painter_get_guide (FwMazePainter *painter)
{
  return painter->guide;
}
