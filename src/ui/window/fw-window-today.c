/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The mark on Today's tab while one of its games waits, and the celebration when none does. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "model/fw-today.h"
#include "model/history/fw-day.h"
#include "ui/widgets/fw-widget.h"

static void
update (FwWindow *self)
{
  guint    today = fw_today_get_number ();
  gboolean waits;

  if (fw_window_get_game (self) == NULL || fw_session_get_loading (self->session))
    return;

  waits = fw_day_load (fw_session_get_database (self->session), today).n_finished < FW_GAMES_A_DAY;
  gtk_widget_set_visible (self->today_mark, waits);
  fw_compat_set_description (self->today_button, waits ? _ ("A game is waiting") : NULL);

  if (!waits && self->unfinished_day == today)
    {
      fw_window_show_toast (self, _ ("All done for today!"), NULL, NULL);
      fw_window_celebrate (self);
    }

  self->unfinished_day = waits ? today : 0;
}

/* Not at `finished`: the session hears of the last move only after that. */
static void
game_changed_cb (FwWindow *self,
                 FwGame   *game)
{
  if (fw_game_is_over (game))
    update (self);
}

void
fw_window_init_today (FwWindow *self)
{
  g_signal_connect (self, "notify::page", G_CALLBACK (update), NULL);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (game_changed_cb), self);
  fw_connect (fw_session_get_store (self->session), "reloaded", update, self);
  fw_today_watch (self, G_CALLBACK (update));
}
