/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-motion.h"

#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-widget.h"

/* The first frame after a key comes when hardly any time has passed. Beginning this far in lets it
 * show the move under way. */
#define HEAD_START_MS 10.0

static double   time_scale = 1;
static gboolean stills_toolkit;

/* The toolkit's own animations have no speed, only a switch, which is the system's unless the player
 * wants none. */
static void
still_toolkit (GtkWidget *window,
               gboolean   stills)
{
  GtkSettings *toolkit = gtk_widget_get_settings (window);

  if (stills && adw_get_enable_animations (window))
    {
      stills_toolkit = TRUE;
      g_object_set (toolkit, "gtk-enable-animations", FALSE, NULL);
    }
  else if (!stills && stills_toolkit)
    {
      stills_toolkit = FALSE;
      gtk_settings_reset_property (toolkit, "gtk-enable-animations");
    }
}

static void
speed_changed_cb (GtkWidget  *window,
                  const char *key,
                  GSettings  *settings)
{
  g_autofree char *speed = g_settings_get_string (settings, key);
  gboolean         is_slow = g_str_equal (speed, "slow");
  gboolean         is_fast = g_str_equal (speed, "fast");
  gboolean         is_none = g_str_equal (speed, "none");

  if (is_slow || is_fast)
    time_scale = is_slow ? 2 : 0.5;
  else
    time_scale = is_none ? 0 : 1;

  fw_widget_set_class (window, "slow-motion", is_slow);
  fw_widget_set_class (window, "fast-motion", is_fast);
  still_toolkit (window, is_none);
}

void
fw_motion_follow (GtkWidget *window,
                  GSettings *settings)
{
  g_return_if_fail (GTK_IS_WIDGET (window) && G_IS_SETTINGS (settings));

  fw_connect (settings, "changed::animation-speed", speed_changed_cb, window);
  speed_changed_cb (window, "animation-speed", settings);
}

static void
redraw_cb (double   value,
           gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

AdwAnimation *
fw_motion_new (GtkWidget *widget)
{
  AdwAnimation *motion = adw_timed_animation_new (
      widget, 0, 1, 1, adw_callback_animation_target_new (redraw_cb, widget, NULL));

  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (motion), ADW_LINEAR);

  return motion;
}

void
fw_motion_play (AdwAnimation *motion,
                guint         milliseconds)
{
  GtkWidget *widget = adw_animation_get_widget (motion);
  double     length = milliseconds * time_scale;

  gtk_widget_queue_draw (widget);
  if (length <= HEAD_START_MS || fw_compat_prefers_reduced_motion (widget))
    {
      adw_animation_skip (motion);
      return;
    }

  adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (motion), HEAD_START_MS / length);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (motion), length - HEAD_START_MS);
  adw_animation_reset (motion);
  adw_animation_play (motion);
}

double
fw_motion_get_progress (AdwAnimation *motion)
{
  return adw_animation_get_state (motion) == ADW_ANIMATION_PLAYING
             ? adw_animation_get_value (motion)
             : 1;
}

double
fw_motion_get_bump (AdwAnimation *motion)
{
  double progress = fw_motion_get_progress (motion);

  return 4 * progress * (1 - progress);
}
