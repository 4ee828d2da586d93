/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that copy, paste and enter challenge codes, and share a result. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "core/format/fw-format.h"
#include "core/typed/fw-typed.h"
#include "program/fw-options.h"
#include "ui/dialogs/fw-board-dialog.h"
#include "ui/dialogs/fw-code-dialog.h"
#include "ui/history/fw-daily-words.h"
#include "ui/widgets/fw-clipboard.h"
#include "ui/widgets/fw-labels.h"

static void
copy_code_cb (GSimpleAction *action,
              GVariant      *target,
              gpointer       self)
{
  g_autofree char *code = fw_setup_to_code (fw_game_get_setup (fw_window_get_game (self)));
  /* Translators: %s is a challenge code, such as 2048-4x4-42. */
  g_autofree char *text = g_strdup_printf (_ ("Copied %s"), code);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), code);
  fw_window_show_toast (self, text, NULL, NULL);
}

static void
share_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       self)
{
  g_autofree char *text = fw_daily_words_share_game (FW_WINDOW (self)->session);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (self), text);
  fw_window_show_toast (self, _ ("Result copied"), NULL, NULL);
}

/* A game file or a replay, if @text is one, and else a code or a board. */
static gboolean
begin_text (FwWindow   *self,
            const char *text,
            GError    **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));
  g_autoptr (FwRecord) record = NULL;
  g_autoptr (FwGame) game = NULL;
  FwSetup setup = fw_setup_default (FW_KIND_TILES, fw_seed_new_random ());

  if (!fw_format_recognizes (bytes))
    {
      if (!fw_typed_read_game (text, &setup, error))
        return FALSE;

      fw_session_begin (self->session, &setup);
      return TRUE;
    }

  record = fw_format_read (bytes, error);
  game = record != NULL ? fw_game_new_for_record (record, error) : NULL;
  if (game != NULL)
    fw_session_open (self->session, game);

  return game != NULL;
}

static void
begin_board (FwWindow      *self,
             const FwBoard *board)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, fw_seed_new_random ());

  fw_setup_set_board (&setup, board);
  fw_session_begin (self->session, &setup);
}

/* Asks which board @text is, if that is all that is wrong with it. */
static void
refuse_text (FwWindow     *self,
             const char   *text,
             const GError *error)
{
  GtkWidget       *question = text != NULL ? fw_board_dialog_new (text, G_CALLBACK (begin_board), self) : NULL;
  g_autofree char *message = fw_labels_error (error);

  if (question != NULL)
    fw_dialogs_present (self->dialogs, question);
  else
    fw_window_show_toast (self, message, NULL, NULL);
}

static void
pasted_cb (GObject      *clipboard,
           GAsyncResult *result,
           gpointer      self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = fw_clipboard_read_finish (result, &error);

  /* The window may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (text != NULL)
    begin_text (self, text, &error);

  fw_window_stop_expecting (self);

  if (error != NULL)
    refuse_text (self, text, error);
}

static void
paste_code_cb (GSimpleAction *action,
               GVariant      *target,
               gpointer       self)
{
  fw_clipboard_read_async (gtk_widget_get_clipboard (self), fw_window_expect_game (self), pasted_cb,
                           self);
}

static void
enter_code_cb (GSimpleAction *action,
               GVariant      *target,
               gpointer       data)
{
  FwWindow *self = data;

  fw_dialogs_present (self->dialogs, fw_code_dialog_new (self->session));
}

void
fw_window_init_codes (FwWindow *self)
{
  static const GActionEntry actions[] = {
    { "copy-code", copy_code_cb },
    { "share", share_cb },
    { "paste-code", paste_code_cb },
    { "enter-code", enter_code_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
