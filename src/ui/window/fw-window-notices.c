/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window tells the player: in toasts, in the banner, and through the screen reader. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "model/fw-problems.h"
#include "ui/widgets/fw-widget.h"

static void
announce (FwWindow   *self,
          const char *text)
{
  if (self->page != NULL)
    fw_compat_announce (fw_page_get_view (self->page), text);
}

static void
dismiss_toast (FwWindow *self)
{
  fw_toast_bar_hide (self->header_toast);
  fw_toast_bar_hide (self->row_toast);
}

static void
toast_clicked_cb (FwWindow *self)
{
  g_autofree char *action = g_steal_pointer (&self->toast_action);

  dismiss_toast (self);
  gtk_widget_activate_action (GTK_WIDGET (self), action, NULL);
}

/* A toast or the banner takes the place of what it lies on. Over any page but a game there is no row
 * to lie on, so there the banner makes its own room. */
static void
update_covers (FwWindow *self)
{
  gboolean has_banner = self->banner != NULL && gtk_widget_get_visible (GTK_WIDGET (self->banner));
  gboolean is_covered = has_banner || gtk_widget_get_visible (GTK_WIDGET (self->row_toast));

  gtk_widget_set_opacity (GTK_WIDGET (self->heading_bin),
                          !gtk_widget_get_visible (GTK_WIDGET (self->header_toast)));
  gtk_widget_set_opacity (self->game_bar, !is_covered);
  gtk_widget_set_can_target (self->game_bar, !is_covered);
  if (has_banner)
    gtk_overlay_set_measure_overlay (self->row, GTK_WIDGET (self->banner),
                                     !gtk_widget_get_visible (self->game_bar));
}

static void
show_problem (FwWindow   *self,
              const char *text)
{
  if (self->banner == NULL)
    {
      self->banner = g_object_new (FW_TYPE_BANNER, NULL);
      gtk_overlay_add_overlay (self->row, GTK_WIDGET (self->banner));
      fw_connect (self->banner, "notify::visible", update_covers, self);
      fw_connect (self->game_bar, "notify::visible", update_covers, self);
    }

  fw_banner_add (self->banner, text);
  announce (self, text);
}

/* The width that the header bar's buttons leave for its heading, which can shrink to nothing. */
static int
get_heading_room (FwWindow *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int taken;

  if (width == 0)
    g_object_get (self, "default-width", &width, NULL);
  gtk_widget_measure (GTK_WIDGET (self->header_bar), GTK_ORIENTATION_HORIZONTAL, -1, &taken, NULL,
                      NULL, NULL);

  return width - taken;
}

static void
game_changed_cb (FwWindow *self,
                 FwChange  change)
{
  if (change == FW_CHANGE_REPLACED)
    fw_window_show_toast (self, _ ("Previous game kept"), _ ("_Undo"), "win.restore");
  else if (change == FW_CHANGE_RESTORED)
    fw_window_show_toast (self, _ ("Previous game restored"), NULL, NULL);
}

static void
page_toast_cb (FwWindow   *self,
               const char *text)
{
  fw_window_show_toast (self, text, NULL, NULL);
}

static void
blocked_cb (FwWindow   *self,
            FwDirection direction,
            FwGame     *game)
{
  if (fw_game_is_full (game))
    fw_window_show_toast (
        self,
        _ ("This game has reached ten million moves, the most that a game can hold. It stays saved."),
        NULL, NULL);
}

static void
save_error_cb (FwWindow *self)
{
  const char      *cause = fw_session_get_save_error (self->session);
  g_autofree char *old_problem = g_steal_pointer (&self->save_problem);
  g_autoptr (GPtrArray) writes = NULL;

  if (old_problem != NULL)
    fw_banner_remove (self->banner, old_problem);
  if (cause == NULL)
    return;

  writes = fw_store_list_writes (fw_session_get_store (self->session));
  /* Translators: in both, %s is a file and what went wrong with it. */
  self->save_problem = g_strdup_printf (
      writes->len > 0 ? _ ("The game cannot be saved. Fourways will keep trying.\n%s")
                      : _ ("Your progress cannot be saved. Fourways will keep trying.\n%s"),
      cause);
  show_problem (self, self->save_problem);
}

void
fw_window_init_notices (FwWindow *self)
{
  fw_compat_mend_accessibility ();
  fw_toast_bar_keep_to_one_line (self->header_toast);

  g_signal_connect (self, "notify::page", G_CALLBACK (dismiss_toast), NULL);
  fw_connect (self->header_toast, "notify::visible", update_covers, self);
  fw_connect (self->row_toast, "notify::visible", update_covers, self);
  fw_connect (self->header_toast, "button-clicked", toast_clicked_cb, self);
  fw_connect (self->row_toast, "button-clicked", toast_clicked_cb, self);
  fw_connect (self->session, "game-changed", game_changed_cb, self);
  fw_connect (self->session, "notify::save-error", save_error_cb, self);
  fw_connect (fw_problems_get_default (), "told", show_problem, self);

  g_signal_group_connect_swapped (self->page_signals, "speak", G_CALLBACK (announce), self);
  g_signal_group_connect_swapped (self->page_signals, "toast", G_CALLBACK (page_toast_cb), self);

  g_signal_group_connect_swapped (self->game_signals, "notify::move-count",
                                  G_CALLBACK (dismiss_toast), self);
  g_signal_group_connect_swapped (self->game_signals, "blocked", G_CALLBACK (blocked_cb), self);
}

/* A toast moves nothing, and never lies on the page. It takes the heading's place or, if it is too
 * long for that, the row above the board, from where it grows upwards. */
void
fw_window_show_toast (FwWindow   *self,
                      const char *text,
                      const char *button,
                      const char *action)
{
  int room, width;

  dismiss_toast (self);
  g_free (self->toast_action);
  self->toast_action = g_strdup (action);

  room = get_heading_room (self);
  fw_toast_bar_show (self->header_toast, text, button);
  gtk_widget_measure (GTK_WIDGET (self->header_toast), GTK_ORIENTATION_HORIZONTAL, -1, NULL, &width,
                      NULL, NULL);
  if (width > room)
    {
      fw_toast_bar_hide (self->header_toast);
      fw_toast_bar_show (self->row_toast, text, button);
    }

  announce (self, text);
}
