/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "program/fw-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "core/fw-error.h"

/* The programs and the tests are built at most this many folders below the top. */
#define BUILD_TREE_DEPTH 3

static char *
locate (const char *in_build_tree,
        const char *installed)
{
  g_autofree char *path = g_file_read_link ("/proc/self/exe", NULL);

  for (int level = 0; path != NULL && level < BUILD_TREE_DEPTH; level++)
    {
      g_autofree char *child = g_steal_pointer (&path);
      g_autofree char *marker = NULL;

      path = g_path_get_dirname (child);
      marker = g_build_filename (path, "fourways-uninstalled", NULL);
      if (g_file_test (marker, G_FILE_TEST_EXISTS))
        return g_build_filename (path, in_build_tree, NULL);
    }

  return g_strdup (installed);
}

void
fw_paths_init_locale (void)
{
  g_autofree char *folder = locate ("po", LOCALEDIR);

  setlocale (LC_ALL, "");

  /* Under the C locale GLib would print each of our quotation marks as "?". */
  if (g_str_equal (setlocale (LC_CTYPE, NULL), "C"))
    setlocale (LC_CTYPE, "C.UTF-8");

  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
fw_paths_get_data_file (const char *name)
{
  g_autofree char *folder = locate ("data", PKGDATADIR);

  g_return_val_if_fail (name != NULL, NULL);

  return g_build_filename (folder, name, NULL);
}

GSettings *
fw_paths_open_settings (GError **error)
{
  g_autofree char       *folder = locate ("data", SCHEMADIR);
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  GSettingsSchemaSource *own =
      g_settings_schema_source_new_from_directory (folder, system, FALSE, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  if (own != NULL || system != NULL)
    schema = g_settings_schema_source_lookup (own != NULL ? own : system, APP_ID, TRUE);
  g_clear_pointer (&own, g_settings_schema_source_unref);

  if (schema == NULL)
    {
      fw_fail (error, _ ("the settings schema is not compiled in %s"), folder);
      return NULL;
    }

  return g_settings_new_full (schema, NULL, NULL);
}
