/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tiles/fw-tiles-page.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-speech.h"
#include "ui/compat/fw-compat.h"
#include "ui/input/fw-input.h"
#include "ui/input/fw-pad.h"
#include "ui/tiles/fw-board-view.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-play-area.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

/* Below this share of the best move's prospects, a hint warns of a direction. */
#define POOR_SHARE 0.5

struct _FwTilesPage
{
  AdwBin parent_instance;

  FwPlayArea  *area;
  FwBoardView *view;
  GtkWidget   *pad;
  GtkWidget   *card;
  GtkLabel    *title;
  FwFigure    *score;
  GtkLabel    *note;
  GtkWidget   *keep_playing_button;
  GtkWidget   *over_buttons;
  GtkWidget   *new_game_button;

  FwTilesGame *game;
  FwScores    *scores;
  FwAdvisor   *advisor;
  gboolean     celebrates;
};

G_DEFINE_FINAL_TYPE (FwTilesPage, fw_tiles_page, ADW_TYPE_BIN)

static void
update_card (FwTilesPage *self)
{
  gboolean         is_over = fw_game_get_status (FW_GAME (self->game)) & FW_STATUS_OVER;
  g_autofree char *records = NULL;

  fw_widget_set_class (GTK_WIDGET (self->view), "veiled", is_over || self->celebrates);
  gtk_widget_set_visible (self->card, is_over || self->celebrates);
  if (!is_over && !self->celebrates)
    return;

  records = fw_labels_records (self->scores);
  gtk_label_set_text (self->title, self->celebrates ? _ ("You win!") : _ ("Game Over"));
  fw_figure_take_value (self->score, fw_labels_number (fw_tiles_game_get_score (self->game)));
  fw_label_show_text (self->note, is_over && self->celebrates ? _ ("Game Over") : records);
  gtk_widget_set_visible (self->keep_playing_button, !is_over);
  gtk_widget_set_visible (self->over_buttons, is_over);
  fw_widget_set_class (self->new_game_button, "suggested-action", is_over);
}

static void
keep_playing (FwTilesPage *self)
{
  self->celebrates = FALSE;
  update_card (self);
}

static void
goal_reached_cb (FwTilesPage *self)
{
  self->celebrates = !fw_advisor_get_autoplay (self->advisor);
  update_card (self);
}

static void
blocked_cb (FwTilesPage *self)
{
  /* A win on the very last move stays on show, however many more keys were on their way. */
  if (!(fw_game_get_status (FW_GAME (self->game)) & FW_STATUS_OVER))
    keep_playing (self);
}

static void
advice_changed_cb (FwTilesPage *self)
{
  const FwAdvice *advice = fw_advisor_get_advice (self->advisor);

  fw_board_view_clear_arrows (self->view);
  if (advice == NULL)
    return;

  keep_playing (self);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const FwOption  *option = &advice->options[direction];
      g_autofree char *share = fw_labels_percent (option->share);

      if (direction == advice->best)
        fw_board_view_add_arrow (self->view, direction, C_ ("move", "Best"), "best");
      else if (option->legal)
        fw_board_view_add_arrow (self->view, direction, share,
                                 option->share < POOR_SHARE ? "poor" : "fair");
    }
}

static void
read_cell (FwTilesPage *self,
           FwDirection  direction)
{
  guint            cell = fw_board_view_move_mark (self->view, direction);
  g_autofree char *text = fw_speech_cell (fw_tiles_game_get_board (self->game), cell);

  fw_compat_announce (GTK_WIDGET (self->view), text);
}

static gboolean
key_pressed_cb (FwTilesPage    *self,
                guint           keyval,
                guint           keycode,
                GdkModifierType state)
{
  FwDirection direction;

  if (state & GDK_CONTROL_MASK && fw_input_map_arrow (keyval, &direction))
    read_cell (self, direction);
  else if (gtk_widget_get_visible (self->card) && fw_input_is_space (keyval))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.new-game", NULL);
  else if (self->celebrates && (fw_input_is_enter (keyval) || keyval == GDK_KEY_Escape))
    keep_playing (self);
  else
    return GDK_EVENT_PROPAGATE;

  return GDK_EVENT_STOP;
}

static void
fw_tiles_page_finalize (GObject *object)
{
  FwTilesPage *self = FW_TILES_PAGE (object);

  g_clear_object (&self->game);
  g_clear_object (&self->scores);
  g_clear_object (&self->advisor);

  G_OBJECT_CLASS (fw_tiles_page_parent_class)->finalize (object);
}

static void
fw_tiles_page_class_init (FwTilesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_tiles_page_finalize;

  g_type_ensure (FW_TYPE_BOARD_VIEW);
  g_type_ensure (FW_TYPE_FIGURE);
  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_PAD);
  g_type_ensure (FW_TYPE_PLAY_AREA);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/tiles/fw-tiles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, area);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, view);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, pad);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, card);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, title);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, score);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, note);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, keep_playing_button);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, over_buttons);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, new_game_button);
  gtk_widget_class_bind_template_callback (widget_class, keep_playing);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
fw_tiles_page_init (FwTilesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fw_tiles_page_new (FwSession  *session,
                   FwAdvisor  *advisor,
                   GtkWidget **view)
{
  FwTilesPage *self = g_object_new (FW_TYPE_TILES_PAGE, NULL);

  self->game = g_object_ref (FW_TILES_GAME (fw_session_get_game (session)));
  self->scores = g_object_ref (fw_session_get_scores (session));
  self->advisor = g_object_ref (advisor);

  fw_board_view_set_game (self->view, self->game);
  fw_play_area_set_board_size (self->area, fw_tiles_game_get_board (self->game)->size);
  g_settings_bind (fw_session_get_settings (session), "tiles-pad", self->pad, "visible",
                   G_SETTINGS_BIND_GET);

  fw_connect (self->game, "moved", keep_playing, self);
  fw_connect (self->game, "reset", keep_playing, self);
  fw_connect (self->game, "blocked", blocked_cb, self);
  fw_connect (self->game, "goal-reached", goal_reached_cb, self);
  fw_connect (advisor, "advice-changed", advice_changed_cb, self);
  update_card (self);

  *view = GTK_WIDGET (self->view);

  return GTK_WIDGET (self);
}
