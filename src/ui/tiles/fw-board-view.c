/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tiles/fw-board-view.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-board-cells.h"
#include "ui/theme/fw-theme.h"
#include "ui/widgets/fw-motion.h"
#include "ui/widgets/fw-snapshot.h"
#include "ui/widgets/fw-widget.h"

#define SLIDE_MS 100
#define POP_MS 130
#define NUDGE_MS 140
#define POP_SCALE 0.16

/* In pixels: how far an arrow may hang out of the widget, and the least that lies on the board. */
#define ARROW_ROOM_X 8
#define ARROW_ROOM_Y 4
#define ARROW_OVERLAP 6

typedef enum
{
  SCENE_MOVE,  /* tiles slide, then pop and grow */
  SCENE_UNDO,  /* tiles slide back */
  SCENE_ENTER, /* a new game's tiles grow */
} Scene;

struct _FwBoardView
{
  GtkWidget parent_instance;

  GSignalGroup *game_signals;
  FwBoard       board;
  FwTilePainter painter;
  FwBoardCells  cells;
  GtkWidget    *arrows[FW_N_DIRECTIONS];

  AdwAnimation *motion;
  Scene         scene;
  FwTrace       trace;
  AdwAnimation *nudge;
  FwDirection   nudge_direction;

  guint    mark;
  gboolean shows_mark;
};

G_DEFINE_FINAL_TYPE (FwBoardView, fw_board_view, GTK_TYPE_WIDGET)

static void
show_board (FwBoardView   *self,
            const FwBoard *board)
{
  if (!fw_size_equal (board->size, self->board.size))
    self->mark = 0;

  self->board = *board;
  self->shows_mark = FALSE;
  fw_board_cells_update (&self->cells, GTK_WIDGET (self), board);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
play (FwBoardView *self,
      Scene        scene,
      guint        milliseconds)
{
  self->scene = scene;
  fw_motion_play (self->motion, milliseconds);
}

static void
game_moved_cb (FwBoardView  *self,
               const FwMove *move,
               FwTilesGame  *game)
{
  self->trace = *move->trace;
  show_board (self, fw_tiles_game_get_board (game));
  play (self, SCENE_MOVE, SLIDE_MS + POP_MS);
}

static void
game_reset_cb (FwBoardView *self,
               FwTilesGame *game)
{
  FwBoard undone;

  if (fw_tiles_game_peek_redo (game, &self->trace, &undone) &&
      fw_board_equal (&undone, &self->board))
    play (self, SCENE_UNDO, SLIDE_MS);
  else
    adw_animation_skip (self->motion);

  show_board (self, fw_tiles_game_get_board (game));
}

static void
game_blocked_cb (FwBoardView *self,
                 FwDirection  direction)
{
  self->nudge_direction = direction;
  fw_motion_play (self->nudge, NUDGE_MS);
}

/* Draws the tiles from before the move, a share @way of the way to where they stop. */
static void
draw_slide (FwBoardView *self,
            GtkSnapshot *snapshot,
            double       way)
{
  const FwBoardLayout *layout = &self->painter.layout;

  for (guint cell = 0; cell < fw_size_get_cells (self->board.size); cell++)
    {
      guint            rank = self->trace.before.ranks[cell];
      graphene_point_t from, to, now;

      if (rank == 0)
        continue;

      from = fw_board_layout_get_center (layout, cell);
      to = fw_board_layout_get_center (layout, self->trace.targets[cell]);
      graphene_point_interpolate (&from, &to, way, &now);
      fw_tile_painter_draw_tile (&self->painter, snapshot, rank, now, 1);
    }
}

static void
draw_arrival (FwBoardView *self,
              GtkSnapshot *snapshot,
              double       progress)
{
  float growth = adw_easing_ease (ADW_EASE_OUT_CUBIC, progress);
  float scales[FW_BOARD_MAX_CELLS];

  for (guint cell = 0; cell < FW_BOARD_MAX_CELLS; cell++)
    scales[cell] = self->scene == SCENE_ENTER || cell == self->trace.spawned ? growth : 1;
  for (guint i = 0; self->scene == SCENE_MOVE && i < self->trace.n_merges; i++)
    scales[self->trace.merges[i]] = 1 + POP_SCALE * 4 * progress * (1 - progress);

  fw_tile_painter_draw_board (&self->painter, snapshot, &self->board, scales);
}

static void
draw_tiles (FwBoardView *self,
            GtkSnapshot *snapshot)
{
  double progress = fw_motion_get_progress (self->motion);
  double move_time = progress * (SLIDE_MS + POP_MS);

  if (progress == 1)
    fw_tile_painter_draw_board (&self->painter, snapshot, &self->board, NULL);
  else if (self->scene == SCENE_ENTER)
    draw_arrival (self, snapshot, progress);
  else if (self->scene == SCENE_UNDO)
    draw_slide (self, snapshot, 1 - adw_easing_ease (ADW_EASE_OUT_QUAD, progress));
  else if (move_time < SLIDE_MS)
    draw_slide (self, snapshot, adw_easing_ease (ADW_EASE_OUT_QUAD, move_time / SLIDE_MS));
  else
    draw_arrival (self, snapshot, (move_time - SLIDE_MS) / POP_MS);
}

static void
draw_mark (FwBoardView *self,
           GtkSnapshot *snapshot,
           FwPalette   *palette)
{
  const FwBoardLayout *layout = &self->painter.layout;
  graphene_point_t     center = fw_board_layout_get_center (layout, self->mark);
  float                side = layout->cell + layout->gap;

  fw_snapshot_append_ring (
      snapshot, fw_palette_get_color (palette, FW_COLOR_PLAYER),
      &GRAPHENE_RECT_INIT (center.x - side / 2, center.y - side / 2, side, side), layout->gap,
      MAX (2, layout->gap / 2));
}

static void
fw_board_view_snapshot (GtkWidget   *widget,
                        GtkSnapshot *snapshot)
{
  FwBoardView *self = FW_BOARD_VIEW (widget);
  FwPalette   *palette = fw_theme_get_palette ();
  float        push;

  if (self->board.size.cols == 0)
    return;

  fw_tile_painter_begin (&self->painter, snapshot, widget, palette, self->board.size);
  push = fw_motion_get_bump (self->nudge) * self->painter.layout.gap * 0.6;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (push * fw_direction_dx (self->nudge_direction),
                                                push * fw_direction_dy (self->nudge_direction)));
  draw_tiles (self, snapshot);
  gtk_snapshot_restore (snapshot);

  if (self->shows_mark)
    draw_mark (self, snapshot, palette);

  GTK_WIDGET_CLASS (fw_board_view_parent_class)->snapshot (widget, snapshot);
}

/* To spare the tiles, an arrow hangs out over the board's edge as far as there is room. */
static void
place_arrow (GtkWidget          *arrow,
             FwDirection         direction,
             const GdkRectangle *board)
{
  int            dx = fw_direction_dx (direction);
  int            dy = fw_direction_dy (direction);
  GtkRequisition size;

  gtk_widget_get_preferred_size (arrow, NULL, &size);
  fw_widget_place (arrow,
                   board->x + (board->width - size.width) * (1 + dx) / 2 +
                       dx * MIN (board->x + ARROW_ROOM_X, size.width - ARROW_OVERLAP),
                   board->y + (board->height - size.height) * (1 + dy) / 2 +
                       dy * MIN (board->y + ARROW_ROOM_Y, size.height - ARROW_OVERLAP),
                   size.width, size.height);
}

static void
fw_board_view_size_allocate (GtkWidget *widget,
                             int        width,
                             int        height,
                             int        baseline)
{
  FwBoardView  *self = FW_BOARD_VIEW (widget);
  FwBoardLayout layout;

  if (self->board.size.cols == 0)
    return;

  layout = fw_board_layout_fit (self->board.size, width, height);
  fw_board_cells_allocate (&self->cells, &layout);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      if (self->arrows[direction] != NULL)
        place_arrow (self->arrows[direction], direction, &layout.bounds);
    }
}

static void
fw_board_view_map (GtkWidget *widget)
{
  FwBoardView *self = FW_BOARD_VIEW (widget);
  g_autoptr (FwGame) game = g_signal_group_dup_target (self->game_signals);

  GTK_WIDGET_CLASS (fw_board_view_parent_class)->map (widget);

  if (game != NULL && fw_game_get_move_count (game) == 0)
    play (self, SCENE_ENTER, POP_MS);
}

static void
fw_board_view_dispose (GObject *object)
{
  FwBoardView *self = FW_BOARD_VIEW (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->motion);
  g_clear_object (&self->nudge);
  fw_tile_painter_clear (&self->painter);
  fw_widget_unparent_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (fw_board_view_parent_class)->dispose (object);
}

static void
fw_board_view_class_init (FwBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_board_view_dispose;
  widget_class->map = fw_board_view_map;
  widget_class->snapshot = fw_board_view_snapshot;
  widget_class->size_allocate = fw_board_view_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
fw_board_view_init (FwBoardView *self)
{
  self->motion = fw_motion_new (GTK_WIDGET (self));
  self->nudge = fw_motion_new (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (FW_TYPE_TILES_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (game_moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "reset", G_CALLBACK (game_reset_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "blocked", G_CALLBACK (game_blocked_cb),
                                  self);

  fw_widget_set_label (self, _ ("Board"));
  fw_theme_watch (GTK_WIDGET (self));
}

void
fw_board_view_set_game (FwBoardView *self,
                        FwTilesGame *game)
{
  g_return_if_fail (FW_IS_BOARD_VIEW (self));

  g_signal_group_set_target (self->game_signals, game);
  fw_board_view_set_board (self, fw_tiles_game_get_board (game));
}

void
fw_board_view_set_board (FwBoardView   *self,
                         const FwBoard *board)
{
  g_return_if_fail (FW_IS_BOARD_VIEW (self));

  adw_animation_skip (self->motion);
  show_board (self, board);
}

void
fw_board_view_add_arrow (FwBoardView *self,
                         FwDirection  direction,
                         const char  *text,
                         const char  *css_class)
{
  g_autofree char *icon =
      g_strdup_printf ("fw-arrow-%s-symbolic", fw_direction_to_string (direction));
  GtkWidget *arrow = gtk_box_new (
      fw_direction_dx (direction) != 0 ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, 2);
  GtkWidget *image = gtk_image_new_from_icon_name (icon);

  fw_widget_set_label (image, fw_direction_get_label (direction));
  gtk_box_append (GTK_BOX (arrow), image);
  if (text != NULL)
    gtk_box_append (GTK_BOX (arrow), gtk_label_new (text));
  gtk_widget_add_css_class (arrow, "advice");
  gtk_widget_add_css_class (arrow, css_class);

  g_clear_pointer (&self->arrows[direction], gtk_widget_unparent);
  self->arrows[direction] = arrow;
  gtk_widget_set_parent (arrow, GTK_WIDGET (self));
}

void
fw_board_view_clear_arrows (FwBoardView *self)
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    g_clear_pointer (&self->arrows[direction], gtk_widget_unparent);
}

guint
fw_board_view_move_mark (FwBoardView *self,
                         FwDirection  direction)
{
  int cols = self->board.size.cols;
  int col = (int) self->mark % cols + fw_direction_dx (direction);
  int row = (int) self->mark / cols + fw_direction_dy (direction);

  self->mark = CLAMP (row, 0, self->board.size.rows - 1) * cols + CLAMP (col, 0, cols - 1);
  self->shows_mark = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  return self->mark;
}
