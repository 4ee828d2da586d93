/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Unlike a board view it is one image to a screen reader, and takes its height from its width. */

#include "ui/analysis/fw-outcome-view.h"

#include "ui/a11y/fw-speech.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/theme/fw-theme.h"
#include "ui/tiles/fw-tile-painter.h"
#include "ui/widgets/fw-widget.h"

/* In pixels. */
#define MIN_SIDE 64
#define USUAL_SIDE 96
#define MAX_SIDE 132
#define ROOMY_WIDTH 170

struct _FwOutcomeView
{
  GtkWidget parent_instance;

  FwBoard       board;
  guint8        lit[FW_BOARD_MAX_CELLS];
  FwTilePainter painter;
};

G_DEFINE_FINAL_TYPE (FwOutcomeView, fw_outcome_view, GTK_TYPE_WIDGET)

static GtkSizeRequestMode
fw_outcome_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fw_outcome_view_measure (GtkWidget     *widget,
                         GtkOrientation orientation,
                         int            for_size,
                         int           *minimum,
                         int           *natural,
                         int           *minimum_baseline,
                         int           *natural_baseline)
{
  FwSize size = FW_OUTCOME_VIEW (widget)->board.size;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = MIN_SIDE;
  else
    {
      int most = for_size >= ROOMY_WIDTH ? MAX_SIDE : USUAL_SIDE;

      /* The minimum may not grow with the width. */
      *natural = MIN (MAX (for_size, MIN_SIDE) * size.rows / size.cols, most);
      *minimum = MIN (MIN_SIDE * size.rows / size.cols, MIN_SIDE);
    }
}

static void
fw_outcome_view_snapshot (GtkWidget   *widget,
                          GtkSnapshot *snapshot)
{
  FwOutcomeView *self = FW_OUTCOME_VIEW (widget);

  fw_tile_painter_begin (&self->painter, snapshot, widget, fw_theme_get_palette (), self->board.size);
  fw_tile_painter_draw_board (&self->painter, snapshot, &self->board, NULL);

  for (guint cell = 0; cell < fw_size_get_cells (self->board.size); cell++)
    {
      if (self->lit[cell])
        fw_tile_painter_draw_ring (&self->painter, snapshot, cell, FW_COLOR_ALERT);
    }
}

static void
fw_outcome_view_finalize (GObject *object)
{
  fw_tile_painter_clear (&FW_OUTCOME_VIEW (object)->painter);

  G_OBJECT_CLASS (fw_outcome_view_parent_class)->finalize (object);
}

static void
fw_outcome_view_class_init (FwOutcomeViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_outcome_view_finalize;
  widget_class->get_request_mode = fw_outcome_view_get_request_mode;
  widget_class->measure = fw_outcome_view_measure;
  widget_class->snapshot = fw_outcome_view_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fw_outcome_view_init (FwOutcomeView *self)
{
  self->board.size = fw_rules_default (FW_KIND_TILES).size;
  fw_theme_watch (GTK_WIDGET (self));
}

void
fw_outcome_view_set_move (FwOutcomeView       *self,
                          const FwBoard       *board,
                          FwDirection          direction,
                          const FwExplanation *fault)
{
  g_autofree char *words = NULL;
  FwTrace          trace;

  g_return_if_fail (FW_IS_OUTCOME_VIEW (self));

  if (!fw_size_equal (board->size, self->board.size))
    gtk_widget_queue_resize (GTK_WIDGET (self));

  self->board = *board;
  fw_board_slide (&self->board, direction, &trace);

  memset (self->lit, 0, sizeof self->lit);
  for (guint cell = 0; fault != NULL && cell < fw_size_get_cells (board->size); cell++)
    {
      if (fault->lit[cell] && board->ranks[cell] != 0)
        self->lit[trace.targets[cell]] = TRUE;
    }

  words = fw_speech_board (&self->board);
  fw_widget_set_label (self, words);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
