/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the application sets up for the whole display. */

#include "fw-test-window.h"
#include "ui/theme/fw-palette.h"

static FwWindow *window;

static void
test_own_icons_are_found (void)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  g_assert_true (gtk_icon_theme_has_icon (icons, "fw-logo"));
  g_assert_true (gtk_icon_theme_has_icon (icons, "fw-hint-symbolic"));
  g_assert_true (gtk_icon_theme_has_icon (icons, "fw-puzzle-symbolic"));
}

static void
test_no_icon_is_among_gtk_s_resources (void)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children ("/org/gtk/libgtk/icons/scalable/actions", 0, NULL);

  for (char **name = names; name != NULL && *name != NULL; name++)
    g_assert_false (g_str_has_prefix (*name, "fw-"));

  g_assert_true (g_resources_get_info ("/fourways/icons/scalable/actions/fw-hint-symbolic.svg", 0, NULL,
                                       NULL, NULL));
}

/* Returns how many icons the sources in or at @path name. */
static guint
check_icons_in (GtkIconTheme *icons,
                const char   *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  g_autoptr (GRegex) regex = g_regex_new ("[\">]([a-z-]+-symbolic)[\"<]", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *text = NULL;
  const char      *name;
  guint            n_icons = 0;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      n_icons += check_icons_in (icons, child);
    }

  if (!g_str_has_suffix (path, ".c") && !g_str_has_suffix (path, ".ui"))
    return n_icons;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *icon = g_match_info_fetch (match, 1);

      if (!gtk_icon_theme_has_icon (icons, icon))
        g_test_fail_printf ("%s needs %s, which is not bundled", path, icon);
      n_icons++;
    }

  return n_icons;
}

static void
test_every_icon_is_there_without_an_icon_theme (void)
{
  GtkIconTheme *shown = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_auto (GStrv) resources = gtk_icon_theme_get_resource_path (shown);
  GtkIconTheme *icons = g_object_new (GTK_TYPE_ICON_THEME, "resource-path", resources, "search-path",
                                      (const char *[]){ NULL }, NULL);

  /* GTK 4.8 does not free it with our last reference, so it stays with the display's theme. */
  g_object_set_data_full (G_OBJECT (shown), "bundled-only", icons, g_object_unref);

  g_assert_false (gtk_icon_theme_has_icon (icons, "weather-snow-symbolic"));
  g_assert_cmpuint (check_icons_in (icons, g_test_get_filename (G_TEST_DIST, "../src/ui", NULL)), >, 20);
}

static float
get_brightness (const GdkRGBA *color)
{
  return 0.299f * color->red + 0.587f * color->green + 0.114f * color->blue;
}

static void
test_small_tiles_are_dimmer_than_big_ones_in_the_dark (void)
{
  for (FwPaletteName name = 0; name < FW_N_PALETTES; name++)
    {
      FwPalette *palette = fw_palette_get (name, TRUE);
      float      of_2048 = get_brightness (fw_palette_get_tile (palette, 11));

      g_assert_cmpfloat (get_brightness (fw_palette_get_tile (palette, 1)), <, 0.8 * of_2048);
      g_assert_cmpfloat (get_brightness (fw_palette_get_tile (palette, 2)), <, 0.8 * of_2048);
    }
}

static void
test_newer_gtk_draws_text_unhinted_with_cairo (void)
{
  int hinting;

  if (gtk_get_minor_version () < 16)
    {
      g_test_skip ("Hinting leaves specks only from GTK 4.16");
      return;
    }

  g_object_get (gtk_settings_get_default (), "gtk-xft-hinting", &hinting, NULL);
  g_assert_cmpint (hinting, ==, 0);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/theme/own-icons-are-found", test_own_icons_are_found);
  g_test_add_func ("/theme/no-icon-is-among-gtk-s-resources", test_no_icon_is_among_gtk_s_resources);
  g_test_add_func ("/theme/every-icon-is-there-without-an-icon-theme",
                   test_every_icon_is_there_without_an_icon_theme);
  g_test_add_func ("/theme/small-tiles-are-dimmer-than-big-ones-in-the-dark",
                   test_small_tiles_are_dimmer_than_big_ones_in_the_dark);
  g_test_add_func ("/theme/newer-gtk-draws-text-unhinted-with-cairo",
                   test_newer_gtk_draws_text_unhinted_with_cairo);

  return fw_test_window_run_tests (&window);
}
