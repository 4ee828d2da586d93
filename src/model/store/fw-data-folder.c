/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-data-folder.h"

#include <errno.h>

#include "model/store/fw-file.h"

static GFile *
get_file (const char *child,
          const char *grandchild)
{
  return g_file_new_build_filename (g_get_user_data_dir (), "fourways", child, grandchild, NULL);
}

GFile *
fw_data_folder_get_file (const char *name)
{
  return get_file (name, NULL);
}

GFile *
fw_data_folder_get_game (const FwId *id)
{
  g_autofree char *path = fw_data_folder_get_game_path (id);

  return g_file_new_for_path (path);
}

char *
fw_data_folder_get_game_path (const FwId *id)
{
  return g_strconcat (g_get_user_data_dir (), "/fourways/games/", id->text, ".fourways", NULL);
}

gboolean
fw_data_folder_prepare (GFile   *file,
                        GError **error)
{
  g_autoptr (GFile) parent = g_file_get_parent (file);

  return g_mkdir_with_parents (g_file_peek_path (parent), 0700) == 0 ||
         fw_file_fail (parent, errno, error);
}

/* Only a file that is replaced waits for the disk. A power cut can cost a new one its few seconds,
 * and an import of ten thousand scores takes no minutes. */
gboolean
fw_data_folder_write (GFile   *file,
                      GBytes  *contents,
                      GError **error)
{
  return fw_data_folder_prepare (file, error) &&
         (g_file_set_contents_full (
              g_file_peek_path (file), g_bytes_get_data (contents, NULL), g_bytes_get_size (contents),
              G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_ONLY_EXISTING, 0600, error) ||
          fw_file_blame (file, error));
}

GFile *
fw_data_folder_set_aside (GFile   *file,
                          GError **error)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autoptr (GFile) target = get_file ("set-aside", basename);

  for (guint n = 2; g_file_query_exists (target, NULL); n++)
    {
      g_autofree char *name = g_strdup_printf ("%u-%s", n, basename);

      g_object_unref (target);
      target = get_file ("set-aside", name);
    }

  if (!fw_data_folder_prepare (target, error) ||
      !g_file_move (file, target, G_FILE_COPY_NONE, NULL, NULL, NULL, error))
    return NULL;

  return g_steal_pointer (&target);
}
