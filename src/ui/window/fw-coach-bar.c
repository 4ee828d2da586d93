/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/fw-coach-bar.h"

#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

struct _FwCoachBar
{
  AdwBin parent_instance;

  GtkAdjustment *speed;
};

G_DEFINE_FINAL_TYPE (FwCoachBar, fw_coach_bar, ADW_TYPE_BIN)

static void
game_changed_cb (FwCoachBar *self,
                 GParamSpec *pspec,
                 FwSession  *session)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          fw_game_get_record (fw_session_get_game (session))->origin ==
                              FW_ORIGIN_AUTOPLAY);
}

static void
fw_coach_bar_class_init (FwCoachBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_SHRINK_BIN);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/window/fw-coach-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwCoachBar, speed);
}

static void
fw_coach_bar_init (FwCoachBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_coach_bar_set_session (FwCoachBar *self,
                          FwSession  *session)
{
  g_settings_bind (fw_session_get_settings (session), "autoplay-speed", self->speed, "value",
                   G_SETTINGS_BIND_DEFAULT);
  fw_connect (session, "notify::game", game_changed_cb, self);
}
