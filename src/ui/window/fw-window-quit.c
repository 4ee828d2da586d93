/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The way out. It saves first, and where that fails it asks about each game that would be lost, and
 * then about the player's progress. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

static void ask_or_quit (FwWindow *self);

/* The latest game with unsaved moves that was not rescued, or NULL. */
static const FwWrite *
find_game_at_risk (FwWindow *self)
{
  g_autoptr (GPtrArray) writes = fw_store_list_writes (fw_session_get_store (self->session));

  for (guint i = writes->len; i-- > 0 && fw_session_get_save_error (self->session) != NULL;)
    {
      const FwWrite *write = writes->pdata[i];

      if (write->kind == FW_WRITE_MOVES && write->summary.is_listed &&
          !g_ptr_array_find_with_equal_func (self->rescued, write->summary.id.text, g_str_equal, NULL))
        return write;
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
  g_ptr_array_add (self->rescued, g_strdup (self->rescuing.text));
  ask_or_quit (self);
}

static void
response_cb (FwWindow   *self,
             const char *response)
{
  const FwWrite *write = find_game_at_risk (self);
  g_autoptr (FwGame) game = NULL;

  if (g_str_equal (response, "quit"))
    {
      quit (self);
    }
  else if (g_str_equal (response, "save") && write != NULL)
    {
      self->rescuing = write->summary.id;
      game = fw_game_new_for_record (write->record, NULL);
      fw_window_save_game (self, game, rescued_cb);
    }
  else if (g_str_equal (response, "cancel"))
    {
      g_ptr_array_set_size (self->rescued, 0);
    }
  else
    {
      fw_window_quit (self);
    }
}

static GtkWidget *
ask_about_game (const FwWrite *write,
                const char    *cause)
{
  const FwResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "quit", _ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
    { "save", _ ("_Save Game…"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *name = fw_labels_rules (&write->summary.rules);
  g_autofree char *body = g_strdup_printf (
      /* Translators: a game, such as “2048, 4 × 4”, and then a file and what went wrong with it. */
      _ ("The latest moves in “%s” will be lost, unless you save the game somewhere else.\n\n%s"),
      name, cause);

  return fw_compat_alert_new (_ ("The Game Is Not Saved"), body, responses);
}

static GtkWidget *
ask_about_progress (const char *cause)
{
  const FwResponse responses[] = {
    { "cancel", _ ("_Cancel") },
    { "quit", _ ("_Quit Anyway"), ADW_RESPONSE_DESTRUCTIVE },
    { "retry", _ ("_Try Again"), ADW_RESPONSE_SUGGESTED },
    { NULL },
  };
  g_autofree char *body = g_strdup_printf (
      /* Translators: %s is a file and what went wrong with it. */
      _ ("Your latest progress, such as stars, lessons and puzzles, will be lost.\n\n%s"), cause);

  return fw_compat_alert_new (_ ("Your Progress Is Not Saved"), body, responses);
}

static void
ask_or_quit (FwWindow *self)
{
  const FwWrite *write = find_game_at_risk (self);
  const char    *cause = fw_session_get_save_error (self->session);
  GtkWidget     *alert;

  if (write == NULL &&
      (cause == NULL || !fw_store_has_unsaved_progress (fw_session_get_store (self->session))))
    {
      quit (self);
      return;
    }

  alert = write != NULL ? ask_about_game (write, cause) : ask_about_progress (cause);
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
  fw_autoplay_set_playing (self->autoplay, FALSE);
  fw_session_save_async (self->session, saved_cb, g_object_ref (self));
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
  self->rescued = g_ptr_array_new_with_free_func (g_free);
  g_signal_connect (self, "close-request", G_CALLBACK (close_request_cb), NULL);
}
