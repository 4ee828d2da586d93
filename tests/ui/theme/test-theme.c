/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the application sets up for the whole display. */

#include "fw-test-window.h"

static FwWindow *window;

static void
test_own_icons_are_found (void)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  g_assert_true (gtk_icon_theme_has_icon (icons, "fw-logo"));
  g_assert_true (gtk_icon_theme_has_icon (icons, "fw-hint-symbolic"));
  g_assert_true (gtk_icon_theme_has_icon (icons, "fw-puzzle-symbolic"));
}

/* Each that is added makes the icon theme read all its folders again. */
static void
test_icons_need_no_path_of_their_own (void)
{
  GtkIconTheme *icons = gtk_icon_theme_get_for_display (gdk_display_get_default ());
  g_auto (GStrv) paths = gtk_icon_theme_get_resource_path (icons);

  g_assert_nonnull (paths[0]);
  for (char **path = paths; *path != NULL; path++)
    g_assert_null (strstr (*path, "fourways"));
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
  g_test_add_func ("/theme/icons-need-no-path-of-their-own", test_icons_need_no_path_of_their_own);
  g_test_add_func ("/theme/newer-gtk-draws-text-unhinted-with-cairo",
                   test_newer_gtk_draws_text_unhinted_with_cairo);

  return fw_test_window_run_tests (&window);
}
