/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-clipboard.h"

#include <glib/gi18n.h>

#include "core/format/fw-verse.h"
#include "core/fw-error.h"
#include "core/fw-text.h"

#define MAX_SIZE (1 << 20)
#define PATIENCE_S 5
#define MAX_LOOKS 10
#define LOOK_INTERVAL_MS 50

/* Whichever of the text and the time limit comes first ends @task. */
typedef struct
{
  guint timer_id; /* 0 once it has ended */
  guint n_looks;
  char  buffer[MAX_SIZE];
} Reading;

/* Takes @text or @error. */
static void
finish (GTask  *task,
        char   *text,
        GError *error)
{
  Reading *reading = g_task_get_task_data (task);

  if (reading->timer_id == 0)
    {
      g_free (text);
      g_clear_error (&error);
      return;
    }

  g_clear_handle_id (&reading->timer_id, g_source_remove);
  if (text != NULL)
    g_task_return_pointer (task, text, g_free);
  else
    g_task_return_error (task, error);
}

static gboolean
timeout_cb (gpointer task)
{
  GError *error = NULL;

  fw_fail (&error, _ ("the program that holds the clipboard does not answer"));
  finish (task, NULL, error);

  return G_SOURCE_REMOVE;
}

static void
read_cb (GObject      *stream,
         GAsyncResult *result,
         gpointer      data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GBytes) bytes = NULL;
  GError *error = NULL;
  char   *text = NULL;
  gssize  size = g_output_stream_splice_finish (G_OUTPUT_STREAM (stream), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    {
      g_clear_error (&error);
      fw_fail (&error, _ ("the pasted text is larger than the limit of 1 MiB"));
    }
  else if (size >= 0)
    {
      const char *buffer = ((Reading *) g_task_get_task_data (task))->buffer;

      /* Some programs send the terminating zero too. */
      bytes = g_bytes_new_static (buffer, size > 0 && buffer[size - 1] == 0 ? size - 1 : size);

      /* A downloaded replay is the one text that need not be UTF-8. */
      text = fw_verse_decode (bytes);
      if (text == NULL)
        text = fw_text_decode (bytes, &error);
    }

  finish (task, text, error);
}

static void
opened_cb (GObject      *clipboard,
           GAsyncResult *result,
           gpointer      data)
{
  g_autoptr (GTask) task = data;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);
  Reading *reading = g_task_get_task_data (task);
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new (reading->buffer, MAX_SIZE, NULL, NULL);

  /* On X11, GTK 4.8 never ends a plain read of a text that comes in several parts. */
  if (stream == NULL)
    finish (task, g_strdup (""), NULL);
  else
    g_output_stream_splice_async (sink, stream, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE,
                                  G_PRIORITY_DEFAULT, g_task_get_cancellable (task), read_cb,
                                  g_object_ref (task));
}

/* On X11 a clipboard seems empty until its new owner has told what it holds. */
static gboolean
look_for_text (gpointer task)
{
  static const char *mime_types[] = { "text/plain;charset=utf-8", "text/plain", NULL };
  GdkClipboard      *clipboard = g_task_get_source_object (task);
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  Reading           *reading = g_task_get_task_data (task);
  gsize              n_formats;

  gdk_content_formats_get_mime_types (formats, &n_formats);
  if (gdk_content_formats_contain_gtype (formats, G_TYPE_STRING))
    gdk_clipboard_read_async (clipboard, mime_types, G_PRIORITY_DEFAULT,
                              g_task_get_cancellable (task), opened_cb, g_object_ref (task));
  else if (n_formats == 0 && ++reading->n_looks < MAX_LOOKS)
    return G_SOURCE_CONTINUE;
  else
    finish (task, g_strdup (""), NULL);

  return G_SOURCE_REMOVE;
}

void
fw_clipboard_read_async (GdkClipboard       *clipboard,
                         GCancellable       *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer            user_data)
{
  g_autoptr (GTask) task = g_task_new (clipboard, cancellable, callback, user_data);
  Reading *reading = g_new (Reading, 1);

  reading->n_looks = 0;
  g_task_set_task_data (task, reading, g_free);
  reading->timer_id = g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, PATIENCE_S, timeout_cb,
                                                  g_object_ref (task), g_object_unref);

  if (look_for_text (task) == G_SOURCE_CONTINUE)
    g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, LOOK_INTERVAL_MS, look_for_text,
                        g_steal_pointer (&task), g_object_unref);
}

char *
fw_clipboard_read_finish (GAsyncResult *result,
                          GError      **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
