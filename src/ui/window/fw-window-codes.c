/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The actions that copy, paste and enter challenge codes. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "ui/dialogs/fw-code-dialog.h"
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
begin_code (FwWindow   *self,
            const char *code)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *message = NULL;
  FwSetup          setup;

  if (fw_setup_parse_code (code, &setup, &error))
    {
      fw_session_begin (self->session, &setup);
      return;
    }

  message = fw_labels_error (error);
  fw_window_show_toast (self, message, NULL, NULL);
}

static void
pasted_cb (GObject      *clipboard,
           GAsyncResult *result,
           gpointer      data)
{
  g_autoptr (FwWindow) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  begin_code (self, text != NULL ? text : "");
}

static void
paste_code_cb (GSimpleAction *action,
               GVariant      *target,
               gpointer       self)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (self);

  if (gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), G_TYPE_STRING))
    gdk_clipboard_read_text_async (clipboard, NULL, pasted_cb, g_object_ref (self));
  else
    begin_code (self, "");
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
    { "paste-code", paste_code_cb },
    { "enter-code", enter_code_cb },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
