/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Reads the clipboard's text. More than 1 MiB is refused, and the rest is left unread. */
void fw_clipboard_read_async (GdkClipboard       *clipboard,
                              GCancellable       *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer            user_data);

/* The text, which is empty if the clipboard holds none. Free it with g_free(). */
char *fw_clipboard_read_finish (GAsyncResult *result,
                                GError      **error);

G_END_DECLS
