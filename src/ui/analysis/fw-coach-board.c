/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The wiring that Review, the courses and the analysis board have in common. */

#include "ui/analysis/fw-coach-board.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-speech.h"
#include "ui/input/fw-gestures.h"
#include "ui/page/fw-cell-reader.h"

void
fw_coach_board_prepare (FwPage      *page,
                        FwBoardView *view)
{
  g_return_if_fail (FW_IS_PAGE (page) && FW_IS_BOARD_VIEW (view));

  fw_cell_reader_attach (page, view);
  fw_board_view_keep_room (view);
  fw_gestures_attach (GTK_WIDGET (view), fw_session_get_settings (fw_page_get_session (page)));
}

void
fw_coach_board_explain (FwBoardView         *view,
                        const FwExplanation *explanation,
                        FwColor              color)
{
  fw_board_view_clear_arrows (view);
  fw_board_view_clear_lights (view);

  for (guint cell = 0; explanation != NULL && cell < FW_BOARD_MAX_CELLS; cell++)
    {
      if (explanation->lit[cell])
        fw_board_view_light_cell (view, cell, color);
    }
}

void
fw_coach_board_block (FwPage      *page,
                      FwBoardView *view,
                      FwDirection  direction)
{
  g_autofree char *words = g_strdup_printf (_ ("Blocked: %s."), fw_direction_get_label (direction));

  fw_board_view_show_blocked (view, direction);
  fw_page_speak (page, words);
}

void
fw_coach_board_copy (FwPage        *page,
                     const FwBoard *board)
{
  g_autofree char *text = fw_board_to_string (board);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
  fw_page_toast (page, _ ("Position copied"));
}
