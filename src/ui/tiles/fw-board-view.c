/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The view keeps a copy of the board and the trace of the last move. It draws the slide and the new
 * tile's arrival from those, so the next move can come at any moment. Arrows and rings lie over the
 * tiles. */

#include "ui/tiles/fw-board-view.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "ui/input/fw-input.h"
#include "ui/theme/fw-theme.h"
#include "ui/tiles/fw-board-arrows.h"
#include "ui/tiles/fw-board-cells.h"
#include "ui/widgets/fw-motion.h"
#include "ui/widgets/fw-widget.h"

#define SLIDE_MS 100
#define POP_MS 130
#define NUDGE_MS 140
#define POP_SCALE 0.16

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
  FwBoardLayout layout;
  FwTilePainter painter;
  FwBoardCells  cells;
  FwBoardArrows arrows;
  guint8        lights[FW_BOARD_MAX_CELLS]; /* 0, or 1 more than an FwColor */

  AdwAnimation *motion;
  Scene         scene;
  FwTrace       trace;
  AdwAnimation *nudge;
  FwDirection   nudge_direction;

  guint    mark;
  gboolean shows_mark;
  gboolean is_picking;
};

G_DEFINE_FINAL_TYPE (FwBoardView, fw_board_view, GTK_TYPE_WIDGET)

enum
{
  ARROW_CLICKED,
  CELL_PICKED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static void
show_board (FwBoardView   *self,
            const FwBoard *board)
{
  if (!fw_size_equal (board->size, self->board.size))
    {
      self->mark = 0;
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }
  if (!fw_board_equal (board, &self->board))
    fw_board_view_clear_lights (self);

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
  fw_board_view_show_move (self, move->trace, fw_tiles_game_get_board (game));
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

/* Draws the tiles from before the move, a share @way of the way to where they stop. */
static void
draw_slide (FwBoardView *self,
            GtkSnapshot *snapshot,
            double       way)
{
  const FwBoardLayout *layout = &self->layout;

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
draw_rings (FwBoardView *self,
            GtkSnapshot *snapshot)
{
  for (guint cell = 0; cell < fw_size_get_cells (self->board.size); cell++)
    {
      if (self->lights[cell] != 0)
        fw_tile_painter_draw_ring (&self->painter, snapshot, cell, self->lights[cell] - 1);
    }

  if (self->shows_mark || self->is_picking)
    fw_tile_painter_draw_ring (&self->painter, snapshot, self->mark, FW_COLOR_PLAYER);
}

static void
fw_board_view_snapshot (GtkWidget   *widget,
                        GtkSnapshot *snapshot)
{
  FwBoardView *self = FW_BOARD_VIEW (widget);
  FwPalette   *palette = fw_theme_get_palette ();
  float        push;

  if (self->board.size.cols == 0 || !fw_size_equal (self->board.size, self->layout.size))
    return;

  fw_tile_painter_begin_at (&self->painter, snapshot, widget, palette, &self->layout);
  push = fw_motion_get_bump (self->nudge) * self->layout.gap * 0.6;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (push * fw_direction_dx (self->nudge_direction),
                                                push * fw_direction_dy (self->nudge_direction)));
  draw_tiles (self, snapshot);
  gtk_snapshot_restore (snapshot);

  draw_rings (self, snapshot);

  GTK_WIDGET_CLASS (fw_board_view_parent_class)->snapshot (widget, snapshot);
}

static void
fw_board_view_size_allocate (GtkWidget *widget,
                             int        width,
                             int        height,
                             int        baseline)
{
  FwBoardView *self = FW_BOARD_VIEW (widget);

  if (self->board.size.cols == 0)
    return;

  self->layout = fw_board_arrows_allocate (&self->arrows, self->board.size, width, height);
  fw_board_cells_allocate (&self->cells, &self->layout);
  gtk_widget_queue_draw (widget);
}

static void
arrow_clicked_cb (FwBoardView *self,
                  GtkWidget   *button)
{
  FwDirection direction = 0;

  while (direction < FW_N_DIRECTIONS && self->arrows.buttons[direction] != button)
    direction++;

  if (direction < FW_N_DIRECTIONS)
    g_signal_emit (self, signals[ARROW_CLICKED], 0, direction);
}

static void
released_cb (GtkGestureSingle *click,
             int               n_presses,
             double            x,
             double            y,
             FwBoardView      *self)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (click));
  guint           cell;

  if (!self->is_picking || !fw_board_layout_find_cell (&self->layout, x, y, &cell))
    return;

  gtk_widget_grab_focus (GTK_WIDGET (self));
  fw_board_view_set_mark (self, cell);
  g_signal_emit (self, signals[CELL_PICKED], 0, cell,
                 gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY ||
                     (state & GDK_SHIFT_MASK) != 0);
}

static gboolean
key_pressed_cb (FwBoardView    *self,
                guint           keyval,
                guint           keycode,
                GdkModifierType state)
{
  if (!self->is_picking || !(fw_input_is_enter (keyval) || fw_input_is_space (keyval)))
    return GDK_EVENT_PROPAGATE;

  g_signal_emit (self, signals[CELL_PICKED], 0, self->mark, (state & GDK_SHIFT_MASK) != 0);

  return GDK_EVENT_STOP;
}

static void
fw_board_view_map (GtkWidget *widget)
{
  FwBoardView *self = FW_BOARD_VIEW (widget);
  g_autoptr (FwGame) game = g_signal_group_dup_target (self->game_signals);

  GTK_WIDGET_CLASS (fw_board_view_parent_class)->map (widget);

  /* A window that is only just appearing has its tiles from the first frame on. */
  if (game != NULL && fw_game_get_move_count (game) == 0 &&
      gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (widget)) > 0)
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

  signals[ARROW_CLICKED] = fw_signal_new ("arrow-clicked", klass, G_TYPE_UINT);
  signals[CELL_PICKED] = g_signal_new ("cell-picked", FW_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL,
                                       NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);

  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
fw_board_view_init (FwBoardView *self)
{
  GtkGesture         *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (click, "released", G_CALLBACK (released_cb), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed_cb), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);

  self->motion = fw_motion_new (GTK_WIDGET (self));
  self->nudge = fw_motion_new (GTK_WIDGET (self));

  self->game_signals = g_signal_group_new (FW_TYPE_TILES_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (game_moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "reset", G_CALLBACK (game_reset_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "blocked",
                                  G_CALLBACK (fw_board_view_show_blocked), self);

  fw_widget_set_label (self, _ ("Board"));
  fw_theme_watch (GTK_WIDGET (self));
}

void
fw_board_view_set_game (FwBoardView *self,
                        FwTilesGame *game)
{
  g_return_if_fail (FW_IS_BOARD_VIEW (self));

  g_signal_group_set_target (self->game_signals, game);
  if (game != NULL)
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
fw_board_view_show_move (FwBoardView   *self,
                         const FwTrace *trace,
                         const FwBoard *board)
{
  g_return_if_fail (FW_IS_BOARD_VIEW (self));

  self->trace = *trace;
  show_board (self, board);
  play (self, SCENE_MOVE, SLIDE_MS + POP_MS);
}

void
fw_board_view_show_blocked (FwBoardView *self,
                            FwDirection  direction)
{
  g_return_if_fail (FW_IS_BOARD_VIEW (self));

  self->nudge_direction = direction;
  fw_motion_play (self->nudge, NUDGE_MS);
}

const FwBoard *
fw_board_view_get_board (FwBoardView *self)
{
  return &self->board;
}

const FwBoardLayout *
fw_board_view_get_layout (FwBoardView *self)
{
  return &self->layout;
}

void
fw_board_view_add_arrow (FwBoardView *self,
                         FwDirection  direction,
                         const char  *text,
                         const char  *css_class)
{
  GtkWidget *button;

  g_return_if_fail (FW_IS_BOARD_VIEW (self) && direction < FW_N_DIRECTIONS);

  button = fw_board_arrows_add (&self->arrows, GTK_WIDGET (self), direction, text);
  gtk_widget_add_css_class (button, css_class);
  fw_connect (button, "clicked", arrow_clicked_cb, self);
}

void
fw_board_view_clear_arrows (FwBoardView *self)
{
  fw_board_arrows_clear (&self->arrows);
}

void
fw_board_view_hold_still (FwBoardView *self)
{
  self->arrows.give_way = TRUE;
  fw_board_view_keep_room (self);
}

void
fw_board_view_keep_room (FwBoardView *self)
{
  self->arrows.keeps_room = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
fw_board_view_light_cell (FwBoardView *self,
                          guint        cell,
                          FwColor      color)
{
  g_return_if_fail (FW_IS_BOARD_VIEW (self) && cell < FW_BOARD_MAX_CELLS);

  self->lights[cell] = color + 1;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fw_board_view_clear_lights (FwBoardView *self)
{
  memset (self->lights, 0, sizeof self->lights);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fw_board_view_set_picking (FwBoardView *self,
                           gboolean     picking)
{
  self->is_picking = picking;
  self->shows_mark = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

guint
fw_board_view_move_mark (FwBoardView *self,
                         FwDirection  direction)
{
  int cols = self->board.size.cols;
  int col = (int) self->mark % cols + fw_direction_dx (direction);
  int row = (int) self->mark / cols + fw_direction_dy (direction);

  fw_board_view_set_mark (self, CLAMP (row, 0, self->board.size.rows - 1) * cols +
                                    CLAMP (col, 0, cols - 1));

  return self->mark;
}

guint
fw_board_view_get_mark (FwBoardView *self)
{
  return self->mark;
}

void
fw_board_view_set_mark (FwBoardView *self,
                        guint        cell)
{
  g_return_if_fail (FW_IS_BOARD_VIEW (self) && cell < fw_size_get_cells (self->board.size));

  self->mark = cell;
  self->shows_mark = TRUE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
