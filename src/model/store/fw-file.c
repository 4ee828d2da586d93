/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-file.h"

#include <glib/gi18n.h>

#include "core/format/fw-format.h"
#include "core/fw-error.h"
#include "core/fw-text.h"

#define BLOCK_SIZE 65536

GFile *
fw_file_new_for_argument (const char *argument,
                          const char *cwd)
{
  g_autofree char *path = g_canonicalize_filename (argument, cwd);

  if (g_uri_peek_scheme (argument) != NULL && strstr (argument, ":/") != NULL)
    return g_file_new_for_uri (argument);

  return g_file_new_for_path (path);
}

gboolean
fw_file_blame (GFile   *file,
               GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *shown = fw_text_printable (name);
  g_autofree char *message = NULL;

  if (error == NULL)
    return FALSE;

  /* GIO names the file in some of its messages, line ends and all. */
  message = g_steal_pointer (&(*error)->message);
  (*error)->message = fw_text_printable (message);
  if ((*error)->domain == FW_ERROR || strstr (message, name) == NULL)
    g_prefix_error (error, "%s: ", shown);

  return FALSE;
}

const char *
fw_file_get_cause (GFile        *file,
                   const GError *error)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *prefix = g_strconcat (name, ": ", NULL);

  return error->message + (g_str_has_prefix (error->message, prefix) ? strlen (prefix) : 0);
}

gboolean
fw_file_fail (GFile   *file,
              int      code,
              GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (code), g_strerror (code));

  return fw_file_blame (file, error);
}

static GBytes *
read_limited (GFile   *file,
              GError **error)
{
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, error);
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  g_autoptr (GFileInfo) info = NULL;
  goffset size = 0;

  if (stream == NULL)
    return NULL;

  info = g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info != NULL)
    size = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE);

  /* A pipe has no size to ask for, so what arrives is counted too. */
  while (MAX (size, contents->len) <= FW_MAX_FILE_SIZE)
    {
      guint8 block[BLOCK_SIZE];
      gssize length =
          g_input_stream_read (G_INPUT_STREAM (stream), block, sizeof block, NULL, error);

      if (length < 0)
        return NULL;
      if (length == 0)
        return g_byte_array_free_to_bytes (g_steal_pointer (&contents));

      g_byte_array_append (contents, block, length);
    }

  fw_fail (error, _ ("the file is larger than the limit of 32 MiB"));
  return NULL;
}

GBytes *
fw_file_read (GFile   *file,
              GError **error)
{
  GBytes *bytes = read_limited (file, error);

  if (bytes == NULL)
    fw_file_blame (file, error);

  return bytes;
}
