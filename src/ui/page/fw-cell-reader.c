/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/fw-cell-reader.h"

#include "ui/a11y/fw-speech.h"
#include "ui/input/fw-keymap.h"

static gboolean
key_pressed_cb (GtkEventController *controller,
                guint               keyval,
                guint               keycode,
                GdkModifierType     state,
                FwPage             *page)
{
  FwBoardView     *view = FW_BOARD_VIEW (gtk_event_controller_get_widget (controller));
  g_autofree char *text = NULL;
  FwDirection      direction;

  if (!(state & GDK_CONTROL_MASK) || !fw_keymap_find_arrow (keyval, &direction))
    return GDK_EVENT_PROPAGATE;

  text = fw_speech_cell (fw_board_view_get_board (view), fw_board_view_move_mark (view, direction));
  fw_page_speak (page, text);

  return GDK_EVENT_STOP;
}

void
fw_cell_reader_attach (FwPage      *page,
                       FwBoardView *view)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (key_pressed_cb), page, 0);
  gtk_widget_add_controller (GTK_WIDGET (view), keys);
}
