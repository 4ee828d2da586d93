/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/fw-side-game-bar.h"

#include <glib/gi18n.h>

#include "core/maze/fw-levels.h"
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

static const char *
name_game (const FwRecord *record)
{
  guint level;

  if (record->origin == FW_ORIGIN_AUTOPLAY)
    /* Translators: marks a copy of the game in which the computer has played. Keep it short. */
    return _ ("Coach’s Copy");
  if (record->origin != FW_ORIGIN_SHARED && !fw_record_is_copy (record) && fw_level_find (&record->setup, &level))
    return _ ("Journey");

  /* Translators: marks an unfinished game from the past, with which the player has gone on. */
  return record->origin == FW_ORIGIN_PLAY ? _ ("Earlier Game") : fw_origin_get_label (record->origin);
}

/* A Daily Game has a bar of its own. */
static void
game_changed_cb (FwSideGameBar *self,
                 GParamSpec    *pspec,
                 FwSession     *session)
{
  gboolean        is_shown = fw_session_shows_side_game (session) && !fw_session_shows_daily_game (session);
  const FwRecord *record;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  if (!is_shown)
    return;

  record = fw_game_get_record (fw_session_get_game (session));
  gtk_label_set_text (self->title, name_game (record));
  gtk_widget_set_hexpand (GTK_WIDGET (self->title), record->origin != FW_ORIGIN_AUTOPLAY);
  gtk_widget_set_visible (self->speed_box, record->origin == FW_ORIGIN_AUTOPLAY);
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
