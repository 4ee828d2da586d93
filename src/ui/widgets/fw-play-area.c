/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-play-area.h"

#include "ui/widgets/fw-widget.h"

#define SPACING 8
#define MIN_SIDE 120

/* In ems: the width of the companion's room beside the board, and its usual height below it. */
#define ROOM_WIDTH 21
#define ROOM_HEIGHT 7.6

/* In a small window the room takes no more than this. */
#define LARGEST_SHARE 0.55

struct _FwPlayArea
{
  GtkWidget parent_instance;

  FwSize size;
  double extra_height;
};

G_DEFINE_FINAL_TYPE (FwPlayArea, fw_play_area, GTK_TYPE_WIDGET)

static void
fw_play_area_measure (GtkWidget     *widget,
                      GtkOrientation orientation,
                      int            for_size,
                      int           *minimum,
                      int           *natural,
                      int           *minimum_baseline,
                      int           *natural_baseline)
{
  *minimum = *natural = MIN_SIDE;
}

/* The worth of a layout that gives the board cells of side @cell, and the room @share of its size. */
static double
judge (double cell,
       double share)
{
  return cell * share * share;
}

static void
fw_play_area_size_allocate (GtkWidget *widget,
                            int        width,
                            int        height,
                            int        baseline)
{
  FwPlayArea *self = FW_PLAY_AREA (widget);
  GtkWidget  *board = gtk_widget_get_first_child (widget);
  GtkWidget  *companion = gtk_widget_get_last_child (widget);
  double      cols = self->size.cols;
  double      rows = self->size.rows;
  double      em = fw_widget_get_em (widget);
  double      room_height = (ROOM_HEIGHT + self->extra_height) * em;
  int         side = MIN (ROOM_WIDTH * em, width * LARGEST_SHARE);
  int         foot = MIN (room_height, height * LARGEST_SHARE);

  if (judge (MIN ((width - side - SPACING) / cols, height / rows), side / (ROOM_WIDTH * em)) >
      judge (MIN (width / cols, (height - foot - SPACING) / rows), foot / room_height))
    {
      int      taken = MIN (width - side - SPACING, height * cols / rows);
      int      left = MIN ((width - taken) / 2, width - side - SPACING - taken);
      gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
      int      tall = MIN (height, 2 * room_height);

      /* Given enough width, the board is in the middle. */
      fw_widget_place (board, is_mirrored ? width - left - taken : left, 0, taken, height);
      fw_widget_place (companion,
                       is_mirrored ? width - left - taken - SPACING - side : left + taken + SPACING,
                       (height - tall) / 2, side, tall);
    }
  else
    {
      int taken = MIN (height - foot - SPACING, width * rows / cols);
      int slack = height - foot - SPACING - taken;

      fw_widget_place (board, 0, slack / 4, width, taken);
      fw_widget_place (companion, 0, slack / 4 + taken + SPACING, width, foot + slack * 3 / 4);
    }
}

/* A scrolled window would take the focus itself, even with nothing in it. */
static gboolean
fw_play_area_focus (GtkWidget       *widget,
                    GtkDirectionType direction)
{
  GtkWidget *room = gtk_widget_get_last_child (widget);
  GtkWidget *parts[] = { gtk_widget_get_first_child (widget),
                         gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (room)) };
  GtkWidget *focus = gtk_widget_get_focus_child (widget);
  gboolean   goes_back =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == GTK_DIR_LEFT;

  for (int i = focus != NULL ? focus == room : goes_back; i == 0 || i == 1; i += goes_back ? -1 : 1)
    {
      if (gtk_widget_child_focus (parts[i], direction))
        return TRUE;
    }

  return FALSE;
}

static void
fw_play_area_dispose (GObject *object)
{
  fw_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (fw_play_area_parent_class)->dispose (object);
}

static void
fw_play_area_class_init (FwPlayAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_play_area_dispose;
  widget_class->focus = fw_play_area_focus;
  widget_class->measure = fw_play_area_measure;
  widget_class->size_allocate = fw_play_area_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "playarea");
}

static void
fw_play_area_init (FwPlayArea *self)
{
  self->size = (FwSize){ 1, 1 };
}

void
fw_play_area_set_board_size (FwPlayArea *self,
                             FwSize      size)
{
  self->size = size;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
fw_play_area_set_extra_height (FwPlayArea *self,
                               double      ems)
{
  self->extra_height = ems;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
