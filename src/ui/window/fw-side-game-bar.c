/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/window/fw-side-game-bar.h"

#include <glib/gi18n.h>

#include "model/fw-today.h"
#include "model/history/fw-daily.h"
#include "model/history/fw-day.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwSideGameBar
{
  GtkBox parent_instance;

  GtkWidget     *names;
  GtkLabel      *title;
  GtkLabel      *detail;
  GtkWidget     *autoplay_box;
  GtkAdjustment *speed;
  GtkWidget     *autoplay_button;
  GtkLabel      *autoplay_label;
  GtkWidget     *today_button;
  GtkLabel      *back_label;

  FwSession *session;
  FwSetup    setup;
  gboolean   wide;
  gboolean   offers_today;
};

G_DEFINE_FINAL_TYPE (FwSideGameBar, fw_side_game_bar, GTK_TYPE_BOX)

enum
{
  PROP_WIDE = 1,
};

/* A narrow bar has no room for a second button, and Today's tab has its mark. */
static void
update_buttons (FwSideGameBar *self)
{
  gboolean has_room = self->wide && !self->offers_today;

  gtk_widget_set_visible (self->today_button, self->wide && self->offers_today);
  /* Translators: “My Game” is short for “Back to My Game”. */
  gtk_label_set_text (self->back_label, has_room ? _ ("Back to My Game") : _ ("My Game"));
}

static void
show_day (FwSideGameBar *self)
{
  FwDatabase *database = fw_session_get_database (self->session);
  g_autoptr (GDateTime) date = fw_daily_get_date (self->setup.seed);
  guint            number = fw_today_number_date (date);
  FwSummary        first = fw_day_load (database, number).games[self->setup.rules.kind];
  FwSummary        latest = fw_day_load (database, fw_today_get_number ()).games[self->setup.rules.kind];
  g_autofree char *result = fw_labels_result (&self->setup.rules, first.result);

  /* Translators: %s is the score or the time that stands for a day. Keep it short. */
  fw_label_take_text (self->detail, fw_summary_is_over (&first)
                                        ? g_strdup_printf (_ ("First result: %s"), result)
                                        : fw_labels_day (date));
  self->offers_today = number != fw_today_get_number () && !fw_summary_is_over (&latest);
  update_buttons (self);
}

/* Not at `finished`: the session hears of the last move only after that. */
static void
game_changed_cb (FwSideGameBar *self,
                 FwGame        *game)
{
  if (fw_game_is_over (game))
    show_day (self);
}

static void
playing_changed_cb (FwSideGameBar *self,
                    GParamSpec    *pspec,
                    FwAutoplay    *autoplay)
{
  const char *text = fw_autoplay_get_playing (autoplay) ? _ ("Stop") : _ ("Resume");

  gtk_label_set_text (self->autoplay_label, text);
  fw_widget_set_label (self->autoplay_button, text);
}

/* In a narrow window a Daily Game's words take two lines, and Autoplay's controls speak for themselves. */
static void
set_wide (FwSideGameBar *self,
          gboolean       wide)
{
  gboolean is_stacked = !wide && gtk_widget_has_css_class (GTK_WIDGET (self), "daily");

  self->wide = wide;
  update_buttons (self);
  g_object_set (self->names, "orientation", is_stacked ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                "spacing", is_stacked ? 0 : 6, "visible", wide || !gtk_widget_get_visible (self->autoplay_box), NULL);
}

static void
fw_side_game_bar_set_property (GObject      *object,
                               guint         prop_id,
                               const GValue *value,
                               GParamSpec   *pspec)
{
  if (prop_id == PROP_WIDE)
    set_wide (FW_SIDE_GAME_BAR (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_side_game_bar_finalize (GObject *object)
{
  g_clear_object (&FW_SIDE_GAME_BAR (object)->session);

  G_OBJECT_CLASS (fw_side_game_bar_parent_class)->finalize (object);
}

static void
fw_side_game_bar_class_init (FwSideGameBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_side_game_bar_finalize;
  G_OBJECT_CLASS (klass)->set_property = fw_side_game_bar_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_WIDE,
      g_param_spec_boolean ("wide", NULL, NULL, TRUE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/window/fw-side-game-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, names);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, title);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, detail);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, autoplay_box);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, speed);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, autoplay_button);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, autoplay_label);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, today_button);
  gtk_widget_class_bind_template_child (widget_class, FwSideGameBar, back_label);
  gtk_widget_class_bind_template_callback (widget_class, fw_has_text);
}

static void
fw_side_game_bar_init (FwSideGameBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fw_side_game_bar_new (FwSession  *session,
                      FwAutoplay *autoplay)
{
  FwGame        *game = fw_session_get_game (session);
  FwSideGameBar *self;
  FwOrigin       origin;

  if (!fw_session_shows_side_game (session) || fw_session_shows_level (session, NULL))
    return NULL;

  self = g_object_new (FW_TYPE_SIDE_GAME_BAR, NULL);
  self->session = g_object_ref (session);
  self->setup = *fw_game_get_setup (game);
  origin =
      fw_session_shows_daily_game (session) ? FW_ORIGIN_DAILY : fw_game_get_record (game)->origin;

  /* Translators: marks an unfinished game from the past, with which the player has gone on. */
  gtk_label_set_text (self->title,
                      origin == FW_ORIGIN_PLAY ? _ ("Earlier Game") : fw_origin_get_label (origin));

  if (fw_session_shows_daily_game (session))
    {
      gtk_widget_add_css_class (GTK_WIDGET (self), "daily");
      fw_connect (game, "changed", game_changed_cb, self);
      fw_today_watch (self, G_CALLBACK (show_day));
      show_day (self);
    }
  else if (origin == FW_ORIGIN_AUTOPLAY)
    {
      gtk_widget_set_visible (self->autoplay_box, TRUE);
      g_settings_bind (fw_session_get_settings (session), "autoplay-speed", self->speed, "value",
                       G_SETTINGS_BIND_DEFAULT);
      fw_connect (autoplay, "notify::playing", playing_changed_cb, self);
      playing_changed_cb (self, NULL, autoplay);
    }

  return GTK_WIDGET (self);
}
