/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window tells the player: in toasts, in banners, and through the screen reader. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-toast.h"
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
  AdwToast *toast = self->toast;

  g_clear_weak_pointer (&self->toast);
  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
game_changed_cb (FwWindow *self,
                 FwChange  change)
{
  const FwRecord *record = fw_game_get_record (fw_window_get_game (self));

  if (change == FW_CHANGE_REPLACED)
    fw_window_show_toast (self, _ ("Previous game kept"), _ ("_Undo"), "win.restore");
  else if (change == FW_CHANGE_RESTORED)
    fw_window_show_toast (self, _ ("Previous game restored"), NULL, NULL);
  else if (record->origin == FW_ORIGIN_DAILY)
    fw_window_show_toast (self, _ ("Daily Game"), NULL, NULL);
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
  g_autofree char *text = NULL;

  if (cause != NULL)
    {
      /* Translators: %s is a file and what went wrong with it. */
      text =
          g_strdup_printf (_ ("The game cannot be saved. Fourways will keep trying.\n%s"), cause);
      announce (self, text);
    }

  fw_banner_set_text (self->save_banner, text);
}

void
fw_window_init_notices (FwWindow *self)
{
  g_signal_connect (self, "notify::page", G_CALLBACK (dismiss_toast), NULL);
  fw_connect (self->session, "game-changed", game_changed_cb, self);
  fw_connect (self->session, "notify::save-error", save_error_cb, self);
  fw_connect (self->session, "problem", fw_window_show_problem, self);
  fw_connect (self->autoplay, "problem", fw_window_show_problem, self);

  g_signal_group_connect_swapped (self->page_signals, "speak", G_CALLBACK (announce), self);
  g_signal_group_connect_swapped (self->page_signals, "toast", G_CALLBACK (page_toast_cb), self);
  g_signal_group_connect_swapped (self->page_signals, "problem",
                                  G_CALLBACK (fw_window_show_problem), self);

  g_signal_group_connect_swapped (self->game_signals, "notify::move-count",
                                  G_CALLBACK (dismiss_toast), self);
  g_signal_group_connect_swapped (self->game_signals, "blocked", G_CALLBACK (blocked_cb), self);
}

void
fw_window_show_toast (FwWindow   *self,
                      const char *text,
                      const char *button,
                      const char *action)
{
  AdwToast *toast = fw_toast_new (text);

  adw_toast_set_button_label (toast, button);
  adw_toast_set_action_name (toast, action);

  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (self->toast_overlay, toast);
  announce (self, text);
}

void
fw_window_show_problem (FwWindow   *self,
                        const char *text)
{
  fw_banner_add_text (self->problem_banner, text);
  announce (self, text);
}

void
fw_window_show_failure (FwWindow     *self,
                        const char   *what,
                        const GError *error)
{
  g_autofree char *text = g_strconcat (what, "\n", error->message, NULL);

  fw_window_show_problem (self, text);
}
