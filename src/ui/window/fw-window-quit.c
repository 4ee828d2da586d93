/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The way out. It saves first, and where that fails it asks about each game that would be lost. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

static void ask_or_quit (FwWindow *self);

/* The caller owns it. */
static FwGame *
find_game_at_risk (FwWindow *self)
{
  g_autoptr (GPtrArray) games = fw_save_slots_list_games (fw_session_get_slots (self->session), TRUE);

  for (guint i = games->len; i-- > 0 && fw_session_get_save_error (self->session) != NULL;)
    {
      if (!g_ptr_array_find (self->rescued, games->pdata[i], NULL))
        return g_object_ref (games->pdata[i]);
    }

  return NULL;
}

static void
quit (FwWindow *self)
{
  g_application_quit (G_APPLICATION (gtk_window_get_application (GTK_WINDOW (self))));
}

static void
rescued_cb (FwWindow *self,
            FwGame   *game)
{
  g_ptr_array_add (self->rescued, g_object_ref (game));
  ask_or_quit (self);
}

static void
response_cb (FwWindow   *self,
             const char *response)
{
  g_autoptr (FwGame) game = find_game_at_risk (self);

  if (g_str_equal (response, "save") && game != NULL)
    fw_window_save_game (self, game, rescued_cb);
  else if (!g_str_equal (response, "cancel"))
    quit (self);
}

static void
ask_or_quit (FwWindow *self)
{
  const FwResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "quit", _ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save Game…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autoptr (FwGame) game = find_game_at_risk (self);
  g_autofree char *name = NULL;
  g_autofree char *body = NULL;
  GtkWidget       *alert;

  if (game == NULL)
    {
      quit (self);
      return;
    }

  name = fw_labels_rules (&fw_game_get_setup (game)->rules);
  body = g_strdup_printf (
      /* Translators: a game, such as “2048, 4 × 4”, and then a file and what went wrong with it. */
      _ ("The latest moves in “%s” will be lost, unless you save the game somewhere else.\n\n%s"),
      name, fw_session_get_save_error (self->session));
  alert = fw_compat_alert_new (_ ("The Game Is Not Saved"), body, responses);
  fw_connect (alert, "response", response_cb, self);
  fw_dialogs_present (self->dialogs, alert);
}

static void
saved_cb (GObject      *source,
          GAsyncResult *result,
          gpointer      data)
{
  g_autoptr (FwWindow) self = data;

  self->is_quitting = FALSE;
  if (self->session != NULL && gtk_window_get_application (GTK_WINDOW (self)) != NULL)
    ask_or_quit (self);
}

void
fw_window_quit (FwWindow *self)
{
  g_return_if_fail (FW_IS_WINDOW (self));

  if (self->is_quitting)
    return;

  self->is_quitting = TRUE;
  g_ptr_array_set_size (self->rescued, 0);
  fw_autoplay_set_playing (self->autoplay, FALSE);
  fw_save_slots_save_async (fw_session_get_slots (self->session), NULL, saved_cb,
                            g_object_ref (self));
}

static gboolean
close_request_cb (FwWindow *self)
{
  fw_window_quit (self);

  return GDK_EVENT_STOP;
}

void
fw_window_init_quit (FwWindow *self)
{
  self->rescued = g_ptr_array_new_with_free_func (g_object_unref);
  g_signal_connect (self, "close-request", G_CALLBACK (close_request_cb), NULL);
}
