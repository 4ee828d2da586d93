/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Draws a board with the tile painter, or a maze in a few plain shapes. */

#include "ui/tiles/fw-thumbnail.h"

#include <math.h>

#include "core/maze/fw-maze.h"
#include "ui/theme/fw-theme.h"
#include "ui/tiles/fw-tile-painter.h"
#include "ui/widgets/fw-snapshot.h"

/* Of a larger maze only so many cells a side are drawn, round the start. */
#define MAZE_PART 7

struct _FwThumbnail
{
  GtkWidget parent_instance;

  char         *palette_name;
  FwTilePainter painter;
  FwRules       rules;
  FwBoard       board;
  guint64       seed;
  FwMaze       *maze; /* made when first drawn: a list binds many more rows than it shows */
};

G_DEFINE_FINAL_TYPE (FwThumbnail, fw_thumbnail, GTK_TYPE_WIDGET)

enum
{
  PROP_BOARD = 1,
  PROP_PALETTE,
};

/* The cells of a maze that are drawn, and how. */
typedef struct
{
  GtkSnapshot  *snapshot;
  FwPalette    *palette;
  const FwMaze *maze;
  gboolean      has_fog;
  int           first_col;
  int           first_row;
  int           cols;
  int           rows;
  int           cell; /* in pixels */
} Sketch;

static void
fill (const Sketch   *sketch,
      FwColor         color,
      graphene_rect_t bounds)
{
  gtk_snapshot_append_color (sketch->snapshot, fw_palette_get_color (sketch->palette, color),
                             &bounds);
}

/* A square in the middle of the cell at the origin. @share is of the cell's side. */
static void
draw_piece (const Sketch *sketch,
            FwColor       color,
            float         share,
            float         roundness,
            float         angle)
{
  float side = (sketch->cell - 1) * share;

  gtk_snapshot_save (sketch->snapshot);
  gtk_snapshot_translate (sketch->snapshot, &GRAPHENE_POINT_INIT ((sketch->cell + 1) / 2.0f,
                                                                  (sketch->cell + 1) / 2.0f));
  gtk_snapshot_rotate (sketch->snapshot, angle);
  fw_snapshot_append_rounded (sketch->snapshot, fw_palette_get_color (sketch->palette, color),
                              &GRAPHENE_RECT_INIT (-side / 2, -side / 2, side, side),
                              side * roundness);
  gtk_snapshot_restore (sketch->snapshot);
}

static gboolean
has_wall (const FwMaze *maze,
          guint         cell,
          FwDirection   side)
{
  return !fw_maze_is_open (maze, cell, side) && fw_maze_get_openings (maze, cell) != 0 &&
         fw_maze_get_openings (maze, fw_maze_get_neighbor (maze, cell, side)) != 0;
}

static void
draw_cell (const Sketch *sketch,
           int           col,
           int           row)
{
  const FwMaze *maze = sketch->maze;
  gboolean      is_ice = fw_maze_get_style (maze) == FW_STYLE_ICE;
  FwColor       wall = is_ice ? FW_COLOR_ICE_WALL : FW_COLOR_WALL;
  FwPlace       start = fw_maze_get_start (maze);
  guint         cell = (sketch->first_row + row) * fw_maze_get_size (maze).cols + sketch->first_col + col;
  int           side = sketch->cell;
  FwDirection   direction;

  if (!sketch->has_fog || cell == start.cell ||
      fw_maze_is_in_sight (maze, start.cell, cell, &direction))
    {
      if (sketch->has_fog)
        fill (sketch, is_ice ? FW_COLOR_ICE : FW_COLOR_FLOOR, GRAPHENE_RECT_INIT (1, 1, side, side));
      if (col + 1 < sketch->cols && has_wall (maze, cell, FW_DIRECTION_RIGHT))
        fill (sketch, wall, GRAPHENE_RECT_INIT (side, 0, 1, side + 1));
      if (row + 1 < sketch->rows && has_wall (maze, cell, FW_DIRECTION_DOWN))
        fill (sketch, wall, GRAPHENE_RECT_INIT (0, side, side + 1, 1));
      if (fw_maze_get_openings (maze, cell) == 0)
        draw_piece (sketch, wall, 1, 0.3f, 0);
    }

  if (cell == start.cell)
    draw_piece (sketch, FW_COLOR_PLAYER, 0.75f, 0.5f, 0);
  else if (cell == fw_maze_get_goal (maze))
    draw_piece (sketch, FW_COLOR_GOAL, 0.62f, 0.15f, 45);
  else if (fw_maze_has_gem (maze, cell, start.gems))
    draw_piece (sketch, FW_COLOR_GEM, 0.6f, 0, 45);
}

static void
draw_maze (FwThumbnail *self,
           GtkSnapshot *snapshot,
           FwPalette   *palette,
           int          width,
           int          height)
{
  FwSize          size = self->rules.size;
  gboolean        is_ice = self->rules.style == FW_STYLE_ICE;
  Sketch          sketch = { snapshot, palette, .has_fog = self->rules.fog };
  FwColor         ground = is_ice ? FW_COLOR_ICE : FW_COLOR_FLOOR;
  graphene_rect_t bounds;
  int             start;

  if (self->maze == NULL)
    self->maze = fw_maze_new (size, self->rules.style, self->seed);
  if (sketch.has_fog)
    ground = is_ice ? FW_COLOR_ICE_FOG : FW_COLOR_FOG;

  start = fw_maze_get_start (self->maze).cell;
  sketch.maze = self->maze;
  sketch.cols = MIN (size.cols, MAZE_PART);
  sketch.rows = MIN (size.rows, MAZE_PART);
  sketch.first_col = CLAMP (start % size.cols - MAZE_PART / 2, 0, size.cols - sketch.cols);
  sketch.first_row = CLAMP (start / size.cols - MAZE_PART / 2, 0, size.rows - sketch.rows);
  sketch.cell = MIN ((width - 1) / sketch.cols, (height - 1) / sketch.rows);
  bounds = GRAPHENE_RECT_INIT (0, 0, sketch.cols * sketch.cell + 1, sketch.rows * sketch.cell + 1);

  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (floorf ((width - bounds.size.width) / 2),
                                                floorf ((height - bounds.size.height) / 2)));
  fw_snapshot_append_rounded (snapshot, fw_palette_get_color (palette, ground), &bounds, 3);

  for (int row = 0; row < sketch.rows; row++)
    {
      for (int col = 0; col < sketch.cols; col++)
        {
          gtk_snapshot_save (snapshot);
          gtk_snapshot_translate (snapshot,
                                  &GRAPHENE_POINT_INIT (col * sketch.cell, row * sketch.cell));
          draw_cell (&sketch, col, row);
          gtk_snapshot_restore (snapshot);
        }
    }

  fw_snapshot_append_ring (
      snapshot, fw_palette_get_color (palette, is_ice ? FW_COLOR_ICE_WALL : FW_COLOR_WALL), &bounds,
      3, 1);
}

static void
fw_thumbnail_snapshot (GtkWidget   *widget,
                       GtkSnapshot *snapshot)
{
  FwThumbnail *self = FW_THUMBNAIL (widget);
  FwPalette   *palette = self->palette_name != NULL ? fw_theme_find_palette (self->palette_name)
                                                    : fw_theme_get_palette ();

  if (self->rules.kind == FW_KIND_MAZE)
    {
      draw_maze (self, snapshot, palette, gtk_widget_get_width (widget),
                 gtk_widget_get_height (widget));
    }
  else if (self->board.size.cols > 0)
    {
      fw_tile_painter_begin (&self->painter, snapshot, widget, palette, self->board.size);
      fw_tile_painter_draw_board (&self->painter, snapshot, &self->board, NULL);
    }
}

static void
fw_thumbnail_set_property (GObject      *object,
                           guint         prop_id,
                           const GValue *value,
                           GParamSpec   *pspec)
{
  FwThumbnail *self = FW_THUMBNAIL (object);

  if (prop_id == PROP_BOARD)
    g_warn_if_fail (fw_board_parse (g_value_get_string (value), &self->board, NULL));
  else if (prop_id == PROP_PALETTE)
    self->palette_name = g_value_dup_string (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_thumbnail_finalize (GObject *object)
{
  FwThumbnail *self = FW_THUMBNAIL (object);

  fw_tile_painter_clear (&self->painter);
  g_clear_pointer (&self->maze, fw_maze_free);
  g_free (self->palette_name);

  G_OBJECT_CLASS (fw_thumbnail_parent_class)->finalize (object);
}

static void
fw_thumbnail_class_init (FwThumbnailClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags   flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = fw_thumbnail_set_property;
  object_class->finalize = fw_thumbnail_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = fw_thumbnail_snapshot;

  g_object_class_install_property (object_class, PROP_BOARD,
                                   g_param_spec_string ("board", NULL, NULL, NULL, flags));
  g_object_class_install_property (
      object_class, PROP_PALETTE,
      g_param_spec_string ("palette", NULL, NULL, NULL, flags | G_PARAM_CONSTRUCT_ONLY));

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
fw_thumbnail_init (FwThumbnail *self)
{
  fw_theme_watch (GTK_WIDGET (self));
}

void
fw_thumbnail_set_summary (FwThumbnail     *self,
                          const FwSummary *summary)
{
  g_return_if_fail (FW_IS_THUMBNAIL (self));

  self->rules = summary->rules;
  self->board = summary->board;
  self->board.size = summary->rules.size;

  /* A maze that could be studied here would be half solved while its clock stood, so another stands in. */
  self->seed = fw_summary_is_over (summary) ? summary->seed : ~summary->seed;
  g_clear_pointer (&self->maze, fw_maze_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fw_thumbnail_set_board (FwThumbnail   *self,
                        const FwBoard *board)
{
  fw_thumbnail_set_summary (self, &(FwSummary){ .rules.size = board->size, .board = *board });
}

void
fw_thumbnail_set_maze (FwThumbnail   *self,
                       const FwRules *rules,
                       guint64        seed)
{
  g_return_if_fail (FW_IS_THUMBNAIL (self));

  self->rules = *rules;
  self->seed = seed;
  g_clear_pointer (&self->maze, fw_maze_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
