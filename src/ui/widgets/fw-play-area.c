/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-play-area.h"

#include "ui/widgets/fw-widget.h"

#define SPACING 12
#define MIN_SIDE 120

/* The companion must be able to shrink, as an FwShrinkBin can. It gets its usual share of the area, or up
 * to the largest where it would otherwise be scaled past being legible. */
#define USUAL_SHARE 0.42
#define LARGEST_SHARE 0.58
#define LEGIBLE_SCALE 0.8

struct _FwPlayArea
{
  GtkWidget parent_instance;

  FwSize size;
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

static int
share_out (int wanted,
           int room)
{
  return MIN (wanted, CLAMP (wanted * LEGIBLE_SCALE, room * USUAL_SHARE, room * LARGEST_SHARE));
}

/* The worth of a layout that gives the board cells of side @cell, and the companion that room. */
static double
judge (double                cell,
       const GtkRequisition *wanted,
       int                   width,
       int                   height)
{
  double scale = MIN (1, MIN ((double) width / wanted->width, (double) height / wanted->height));

  return cell * scale * scale;
}

static void
fw_play_area_size_allocate (GtkWidget *widget,
                            int        width,
                            int        height,
                            int        baseline)
{
  FwPlayArea    *self = FW_PLAY_AREA (widget);
  GtkWidget     *board = gtk_widget_get_first_child (widget);
  GtkWidget     *companion = gtk_widget_get_last_child (widget);
  double         cols = self->size.cols;
  double         rows = self->size.rows;
  GtkRequisition wanted;
  int            side, foot;

  if (!gtk_widget_should_layout (companion))
    {
      fw_widget_place (board, 0, 0, width, height);
      return;
    }

  gtk_widget_get_preferred_size (companion, NULL, &wanted);
  side = share_out (wanted.width, width);
  foot = share_out (wanted.height, height);

  /* Room that the board leaves over is shared out; given enough, the board is in the middle. */
  if (judge (MIN ((width - side - SPACING) / cols, height / rows), &wanted, side, height) >
      judge (MIN (width / cols, (height - foot - SPACING) / rows), &wanted, width, foot))
    {
      int taken = MIN (width - side - SPACING, height * cols / rows);
      int slack = width - side - SPACING - taken;
      int left = MIN ((width - taken) / 2, slack * 2 / 3);

      fw_widget_place (board, left, 0, taken, height);
      fw_widget_place (companion, left + taken + SPACING + (slack - left) / 2, 0, side, height);
    }
  else
    {
      int taken = MIN (height - foot - SPACING, width * rows / cols);
      int slack = (height - foot - SPACING - taken) / 3;

      fw_widget_place (board, 0, slack, width, taken);
      fw_widget_place (companion, 0, 2 * slack + taken + SPACING, width, foot);
    }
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
