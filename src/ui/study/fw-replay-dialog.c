/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/study/fw-replay-dialog.h"

#include <glib/gi18n.h>

#include "model/game/fw-replay.h"
#include "ui/compat/fw-compat.h"
#include "ui/maze/fw-maze-view.h"
#include "ui/tiles/fw-board-view.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-play-area.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

/* In presses a second, for each choice of the speed list. */
static const guint speeds[] = { 2, 4, 8, 16, 64, 256 };

struct _FwReplayDialog
{
  GtkBox parent_instance;

  FwPlayArea    *area;
  AdwBin        *stage;
  GtkLabel      *position;
  GtkLabel      *score;
  GtkAdjustment *slider;
  GtkButton     *play_button;
  GtkDropDown   *speed;
  GtkWidget     *branch_button;

  FwSession *session;
  FwDialogs *dialogs;
  FwReplay  *replay;
  FwGame    *game; /* the replay's */
};

G_DEFINE_FINAL_TYPE (FwReplayDialog, fw_replay_dialog, GTK_TYPE_BOX)

static void
update_position (FwReplayDialog *self)
{
  g_autofree char *count = fw_labels_number (fw_game_get_move_count (self->game));
  g_autofree char *length =
      fw_labels_number (fw_record_get_length (fw_game_get_record (self->game)));

  fw_label_take_text (self->position, g_strdup_printf (_ ("Move %s of %s"), count, length));
  gtk_adjustment_set_value (self->slider, fw_game_get_move_count (self->game));
  gtk_widget_set_sensitive (self->branch_button,
                            !(fw_game_get_status (self->game) & FW_STATUS_OVER));

  if (FW_IS_TILES_GAME (self->game))
    {
      g_autofree char *score =
          fw_labels_number (fw_tiles_game_get_score (FW_TILES_GAME (self->game)));

      fw_label_take_text (self->score, g_strdup_printf (_ ("Score %s"), score));
    }
}

/* Never call this as the dialog closes: GTK 4.8 would attach its tooltip to the dying window. */
static void
update_play_button (FwReplayDialog *self)
{
  gboolean    playing = fw_replay_get_playing (self->replay);
  const char *label = playing ? _ ("Pause") : C_ ("replay", "Play");

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), label);
  fw_widget_set_label (self->play_button, label);
}

static void
slider_moved_cb (FwReplayDialog *self)
{
  guint move_count = gtk_adjustment_get_value (self->slider);

  if (move_count != fw_game_get_move_count (self->game))
    fw_game_seek (self->game, move_count);
}

static void
speed_changed_cb (FwReplayDialog *self)
{
  g_object_set (self->replay, "speed",
                speeds[MIN (gtk_drop_down_get_selected (self->speed), G_N_ELEMENTS (speeds) - 1)],
                NULL);
}

static void
play_cb (FwReplayDialog *self)
{
  fw_replay_set_playing (self->replay, !fw_replay_get_playing (self->replay));
}

static void
back_cb (FwReplayDialog *self)
{
  fw_replay_step (self->replay, FALSE);
}

static void
forward_cb (FwReplayDialog *self)
{
  fw_replay_step (self->replay, TRUE);
}

static void
branch_cb (FwReplayDialog *self)
{
  g_autoptr (FwGame) copy = fw_replay_branch (self->replay);

  fw_session_adopt (self->session, copy);
  fw_dialogs_close_all (self->dialogs);
}

static void
fw_replay_dialog_finalize (GObject *object)
{
  FwReplayDialog *self = FW_REPLAY_DIALOG (object);

  g_clear_object (&self->replay);
  g_clear_object (&self->dialogs);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (fw_replay_dialog_parent_class)->finalize (object);
}

static void
fw_replay_dialog_class_init (FwReplayDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_replay_dialog_finalize;

  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_PLAY_AREA);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/study/fw-replay-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, FwReplayDialog, area);
  gtk_widget_class_bind_template_child (widget_class, FwReplayDialog, stage);
  gtk_widget_class_bind_template_child (widget_class, FwReplayDialog, position);
  gtk_widget_class_bind_template_child (widget_class, FwReplayDialog, score);
  gtk_widget_class_bind_template_child (widget_class, FwReplayDialog, slider);
  gtk_widget_class_bind_template_child (widget_class, FwReplayDialog, play_button);
  gtk_widget_class_bind_template_child (widget_class, FwReplayDialog, speed);
  gtk_widget_class_bind_template_child (widget_class, FwReplayDialog, branch_button);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, forward_cb);
  gtk_widget_class_bind_template_callback (widget_class, branch_cb);
}

static void
fw_replay_dialog_init (FwReplayDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
create_view (FwGame *game)
{
  GtkWidget *view =
      g_object_new (FW_IS_TILES_GAME (game) ? FW_TYPE_BOARD_VIEW : FW_TYPE_MAZE_VIEW, NULL);

  if (FW_IS_TILES_GAME (game))
    fw_board_view_set_game (FW_BOARD_VIEW (view), FW_TILES_GAME (game));
  else
    fw_maze_view_set_game (FW_MAZE_VIEW (view), FW_MAZE_GAME (game));

  return view;
}

GtkWidget *
fw_replay_dialog_new (FwSession *session,
                      FwDialogs *dialogs,
                      FwGame    *game)
{
  FwReplayDialog *self = g_object_new (FW_TYPE_REPLAY_DIALOG, NULL);

  self->session = g_object_ref (session);
  self->dialogs = g_object_ref (dialogs);
  self->replay = fw_replay_new (game);
  self->game = fw_replay_get_game (self->replay);

  adw_bin_set_child (self->stage, create_view (game));
  fw_play_area_set_board_size (self->area, fw_game_get_setup (game)->rules.size);
  gtk_adjustment_set_upper (self->slider, fw_record_get_length (fw_game_get_record (game)));
  update_position (self);
  update_play_button (self);
  speed_changed_cb (self);

  fw_connect (game, "notify::move-count", update_position, self);
  fw_connect (self->replay, "notify::playing", update_play_button, self);
  fw_connect (self->slider, "value-changed", slider_moved_cb, self);
  fw_connect (self->speed, "notify::selected", speed_changed_cb, self);

  return fw_compat_dialog_new (GTK_WIDGET (self), _ ("Replay"), 480, 640);
}
