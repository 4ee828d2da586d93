/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-motion.h"

#include "ui/compat/fw-compat.h"

/* The first frame after a key comes when hardly any time has passed. Beginning this far in lets it
 * show the move under way. */
#define HEAD_START_MS 10.0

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

  gtk_widget_queue_draw (widget);
  if (fw_compat_prefers_reduced_motion (widget))
    {
      adw_animation_skip (motion);
      return;
    }

  adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (motion), HEAD_START_MS / milliseconds);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (motion), milliseconds - HEAD_START_MS);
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
