/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-thumbnail.h"

#include "core/maze/fw-maze.h"
#include "ui/theme/fw-theme.h"
#include "ui/tiles/fw-tile-painter.h"
#include "ui/widgets/fw-snapshot.h"

/* Of a larger maze only the corner where it starts is drawn. */
#define MAZE_CORNER 7

struct _FwThumbnail
{
  GtkWidget parent_instance;

  char         *palette_name;
  FwTilePainter painter;
  FwKind        kind;
  FwBoard       board; /* a maze uses the size alone */
  guint64       seed;
  FwMaze       *maze; /* made when first drawn: a list binds many more rows than it shows */
};

G_DEFINE_FINAL_TYPE (FwThumbnail, fw_thumbnail, GTK_TYPE_WIDGET)

enum
{
  PROP_BOARD = 1,
  PROP_PALETTE,
};

static void
draw_maze (FwThumbnail *self,
           GtkSnapshot *snapshot,
           FwPalette   *palette,
           int          width,
           int          height)
{
  const GdkRGBA  *wall = fw_palette_get_color (palette, FW_COLOR_WALL);
  int             cols = MIN (self->board.size.cols, MAZE_CORNER);
  int             rows = MIN (self->board.size.rows, MAZE_CORNER);
  int             cell = MIN ((width - 1) / cols, (height - 1) / rows);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, cols * cell + 1, rows * cell + 1);
  int             left = (width - cols * cell) / 2;
  int             top = (height - rows * cell) / 2;

  if (self->maze == NULL)
    self->maze = fw_maze_new (self->board.size, self->seed);

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (left, top));
  fw_snapshot_append_rounded (snapshot, fw_palette_get_color (palette, FW_COLOR_FLOOR), &bounds, 3);

  for (int i = 0; i < rows * cols; i++)
    {
      int   col = i % cols;
      int   row = i / cols;
      guint openings = fw_maze_get_openings (self->maze, row * self->board.size.cols + col);

      if (col + 1 < cols && !(openings & 1 << FW_DIRECTION_RIGHT))
        gtk_snapshot_append_color (snapshot, wall,
                                   &GRAPHENE_RECT_INIT ((col + 1) * cell, row * cell, 1, cell + 1));
      if (row + 1 < rows && !(openings & 1 << FW_DIRECTION_DOWN))
        gtk_snapshot_append_color (snapshot, wall,
                                   &GRAPHENE_RECT_INIT (col * cell, (row + 1) * cell, cell + 1, 1));
    }

  fw_snapshot_append_ring (snapshot, wall, &bounds, 3, 1);
  fw_snapshot_append_rounded (snapshot, fw_palette_get_color (palette, FW_COLOR_PLAYER),
                              &GRAPHENE_RECT_INIT (2, 2, cell - 3, cell - 3), (cell - 3) / 2.0f);
}

static void
fw_thumbnail_snapshot (GtkWidget   *widget,
                       GtkSnapshot *snapshot)
{
  FwThumbnail *self = FW_THUMBNAIL (widget);
  FwPalette   *palette = self->palette_name != NULL ? fw_theme_find_palette (self->palette_name)
                                                    : fw_theme_get_palette ();

  if (self->kind == FW_KIND_MAZE)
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

  self->kind = summary->kind;
  self->board = summary->board;
  self->board.size = summary->size;
  self->seed = summary->seed;
  g_clear_pointer (&self->maze, fw_maze_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
