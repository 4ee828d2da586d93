/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tiles/fw-board-cells.h"

#include "ui/a11y/fw-speech.h"
#include "ui/widgets/fw-widget.h"

static void
rebuild (FwBoardCells *self,
         GtkWidget    *parent,
         FwSize        size)
{
  for (guint row = 0; row < self->board.size.rows; row++)
    gtk_widget_unparent (self->rows[row]);

  for (guint row = 0; row < size.rows; row++)
    {
      self->rows[row] = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_ROW,
                                      "homogeneous", TRUE, "can-target", FALSE, NULL);
      gtk_widget_set_direction (self->rows[row], GTK_TEXT_DIR_LTR);
      gtk_widget_insert_after (self->rows[row], parent, row > 0 ? self->rows[row - 1] : NULL);

      for (guint cell = row * size.cols; cell < (row + 1) * size.cols; cell++)
        {
          self->cells[cell] =
              g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_GRID_CELL, NULL);
          gtk_box_append (GTK_BOX (self->rows[row]), self->cells[cell]);
        }
    }
}

void
fw_board_cells_update (FwBoardCells  *self,
                       GtkWidget     *parent,
                       const FwBoard *board)
{
  gboolean is_resized = !fw_size_equal (board->size, self->board.size);

  if (is_resized)
    rebuild (self, parent, board->size);

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    {
      if (is_resized || board->ranks[cell] != self->board.ranks[cell])
        {
          /* AT-SPI is not told a cell's indexes, so its name holds them. */
          g_autofree char *name = fw_speech_cell (board, cell);

          fw_widget_set_label (self->cells[cell], name);
        }
    }

  self->board = *board;
}

void
fw_board_cells_allocate (FwBoardCells        *self,
                         const FwBoardLayout *layout)
{
  int step = layout->cell + layout->gap;

  for (int row = 0; row < self->board.size.rows; row++)
    fw_widget_place (self->rows[row], layout->bounds.x + layout->gap / 2,
                     layout->bounds.y + layout->gap / 2 + row * step, layout->size.cols * step,
                     step);
}
