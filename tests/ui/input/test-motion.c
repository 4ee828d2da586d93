/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-test-window.h"
#include "ui/widgets/fw-motion.h"

static FwWindow *window;

/* How long a motion of 410 ms has left as it begins, 10 ms in. */
static guint
play_at (const char *speed)
{
  g_autoptr (AdwAnimation) motion = fw_motion_new (GTK_WIDGET (window));
  guint left = 0;

  g_settings_set_string (fw_session_get_settings (window->session), "animation-speed", speed);
  fw_motion_play (motion, 410);
  if (fw_motion_get_progress (motion) < 1)
    left = adw_timed_animation_get_duration (ADW_TIMED_ANIMATION (motion));

  adw_animation_skip (motion);

  return left;
}

static void
test_motions_obey_the_speed (void)
{
  g_assert_cmpuint (play_at ("slow"), ==, 810);
  g_assert_cmpuint (play_at ("fast"), ==, 195);
  g_assert_cmpuint (play_at ("none"), ==, 0);
  g_assert_cmpuint (play_at ("normal"), ==, 400);
}

static void
test_none_stills_the_toolkit_too (void)
{
  play_at ("none");
  g_assert_false (adw_get_enable_animations (GTK_WIDGET (window)));
  play_at ("fast");
  g_assert_true (adw_get_enable_animations (GTK_WIDGET (window)));
}

static void
test_system_without_animations_is_not_overruled (void)
{
  GtkSettings *toolkit = gtk_widget_get_settings (GTK_WIDGET (window));

  g_object_set (toolkit, "gtk-enable-animations", FALSE, NULL);
  g_assert_cmpuint (play_at ("none"), ==, 0);
  g_assert_cmpuint (play_at ("slow"), ==, 0);
  g_object_set (toolkit, "gtk-enable-animations", TRUE, NULL);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/motion/motions-obey-the-speed", test_motions_obey_the_speed);
  g_test_add_func ("/motion/none-stills-the-toolkit-too", test_none_stills_the_toolkit_too);
  g_test_add_func ("/motion/system-without-animations-is-not-overruled",
                   test_system_without_animations_is_not_overruled);

  return fw_test_window_run_tests (&window);
}
