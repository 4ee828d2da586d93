/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "ui/widgets/fw-desktop.h"
#include "ui/widgets/fw-labels.h"

/* The two keys as GNOME 50 has them, whatever this system has. */
static const char schemas[] =
    "<schemalist>"
    "  <schema id='org.gnome.desktop.interface' path='/org/gnome/desktop/interface/'>"
    "    <key name='clock-format' type='s'><default>'24h'</default></key>"
    "  </schema>"
    "  <schema id='org.gnome.desktop.calendar' path='/org/gnome/desktop/calendar/'>"
    "    <key name='week-start-day' type='s'><default>'default'</default></key>"
    "  </schema>"
    "</schemalist>";

static void
test_time_follows_the_clock_format (void)
{
  g_autoptr (GSettings) settings = g_settings_new ("org.gnome.desktop.interface");
  g_autoptr (GDateTime) date = g_date_time_new_local (2026, 12, 25, 14, 5, 0);
  g_autofree char *before = fw_labels_date (g_date_time_to_unix (date));
  g_autofree char *after = NULL;

  g_settings_set_string (settings, "clock-format", "12h");
  after = fw_labels_date (g_date_time_to_unix (date));

  g_assert_cmpstr (before, ==, "Dec 25, 2026, 14:05");
  g_assert_cmpstr (after, ==, "Dec 25, 2026, 2:05 PM");
}

static void
test_chosen_first_weekday_overrules_the_locale (void)
{
  g_autoptr (GSettings) settings = g_settings_new ("org.gnome.desktop.calendar");

  g_assert_cmpint (fw_desktop_get_first_weekday (), ==, G_DATE_SUNDAY);
  g_settings_set_string (settings, "week-start-day", "saturday");
  g_assert_cmpint (fw_desktop_get_first_weekday (), ==, G_DATE_SATURDAY);
  g_settings_set_string (settings, "week-start-day", "monday");
  g_assert_cmpint (fw_desktop_get_first_weekday (), ==, G_DATE_MONDAY);
}

int
main (int    argc,
      char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("fourways-schemas-XXXXXX", NULL);
  g_autofree char *source = g_build_filename (folder, "desktop.gschema.xml", NULL);
  g_autofree char *compiled = g_build_filename (folder, "gschemas.compiled", NULL);
  int              status;

  g_setenv ("GSETTINGS_SCHEMA_DIR", folder, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (&argc, &argv, NULL);
  g_assert_true (g_file_set_contents (source, schemas, -1, NULL));
  g_assert_true (g_spawn_sync (NULL, (char *[]){ "glib-compile-schemas", folder, NULL }, NULL,
                               G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));

  g_test_add_func ("/desktop/time-follows-the-clock-format", test_time_follows_the_clock_format);
  g_test_add_func ("/desktop/chosen-first-weekday-overrules-the-locale",
                   test_chosen_first_weekday_overrules_the_locale);
  status = g_test_run ();

  g_remove (source);
  g_remove (compiled);
  g_remove (folder);

  return status;
}
