/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/fw-side-game-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

struct _FwSideGameBar
{
  AdwBin parent_instance;

  GtkLabel      *title;
  GtkWidget     *speed_box;
  GtkAdjustment *speed;
};

G_DEFINE_FINAL_TYPE (FwSideGameBar, fw_side_game_bar, ADW_TYPE_BIN)

static void
game_changed_cb (FwSideGameBar *self,
                 GParamSpec    *pspec,
                 FwSession     *session)
{
  gboolean is_coachs;

  gtk_widget_set_visible (GTK_WIDGET (self), fw_session_shows_side_game (session));
  if (!fw_session_shows_side_game (session))
    return;

  is_coachs = fw_game_get_record (fw_session_get_game (session))->origin == FW_ORIGIN_AUTOPLAY;
  /* Translators: marks a copy of the game in which the computer has played. Keep it short. */
  gtk_label_set_text (self->title, is_coachs ? _ ("Coach’s Copy") : _ ("Practice"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), !is_coachs);
  gtk_widget_set_visible (self->speed_box, is_coachs);
}

static void
fw_side_game_bar_class_init (FwSideGameBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_SHRINK_BIN);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/window/fw-side-game-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, title);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, speed_box);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, speed);
}

static void
fw_side_game_bar_init (FwSideGameBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_side_game_bar_set_session (FwSideGameBar *self,
                              FwSession     *session)
{
  g_settings_bind (fw_session_get_settings (session), "autoplay-speed", self->speed, "value",
                   G_SETTINGS_BIND_DEFAULT);
  fw_connect (session, "notify::game", game_changed_cb, self);
  fw_connect (session, "notify::loading", game_changed_cb, self);
}
