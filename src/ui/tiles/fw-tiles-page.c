/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/tiles/fw-tiles-page.h"

#include <glib/gi18n.h>

#include "model/coaching/fw-advisor.h"
#include "ui/a11y/fw-speech.h"
#include "ui/a11y/fw-tiles-speech.h"
#include "ui/input/fw-gestures.h"
#include "ui/input/fw-input.h"
#include "ui/input/fw-pad.h"
#include "ui/tiles/fw-board-view.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-play-area.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"
#include "ui/window/fw-scoreboard.h"

/* Below this share of the best move's prospects, a hint warns of a direction. */
#define POOR_SHARE 0.5

struct _FwTilesPage
{
  FwGamePage parent_instance;

  FwScoreboard *scoreboard;
  FwPlayArea   *area;
  FwBoardView  *view;
  GtkWidget    *pad;
  GtkWidget    *card;
  GtkLabel     *title;
  FwFigure     *score;
  GtkLabel     *note;
  GtkWidget    *keep_playing_button;
  GtkWidget    *over_buttons;
  GtkWidget    *new_game_button;

  FwTilesGame *game;
  FwScores    *scores;
  FwAdvisor   *advisor;
  FwAutoplay  *autoplay;
  gboolean     celebrates;
};

G_DEFINE_FINAL_TYPE (FwTilesPage, fw_tiles_page, FW_TYPE_GAME_PAGE)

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
  self->celebrates = !fw_autoplay_get_playing (self->autoplay);
  fw_game_page_remark (FW_GAME_PAGE (self), g_strdup (_ ("You win!")));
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
  const FwAdvice  *advice = fw_advisor_get_advice (self->advisor);
  g_autofree char *text = NULL;

  fw_board_view_clear_arrows (self->view);
  if (advice == NULL)
    return;

  keep_playing (self);
  text = fw_tiles_speech_advice (advice);
  fw_page_speak (FW_PAGE (self), text);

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

/* A hint is counted once a position. */
static void
hint_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwTilesPage *self = data;
  FwGame      *game = FW_GAME (self->game);

  fw_autoplay_set_playing (self->autoplay, FALSE);
  if (!fw_advisor_is_asked (self->advisor))
    fw_game_count_hint (game);

  fw_advisor_ask (self->advisor, fw_tiles_game_get_board (self->game),
                  &fw_game_get_setup (game)->rules, FW_LEVEL_DEEP);
}

static void
update_figures (FwTilesPage *self)
{
  guint64 best = 0;

  fw_scores_get_best (self->scores, FW_BEST_SCORE, &best);
  fw_scoreboard_take_values (self->scoreboard,
                             fw_labels_number (fw_tiles_game_get_score (self->game)),
                             fw_labels_number (best));
}

static void
position_changed_cb (FwTilesPage *self)
{
  fw_advisor_forget (self->advisor);
  fw_page_enable_action (FW_PAGE (self), "hint",
                         !(fw_game_get_status (FW_GAME (self->game)) & FW_STATUS_OVER));
  update_figures (self);
  keep_playing (self);
}

static void
moved_cb (FwTilesPage  *self,
          const FwMove *move)
{
  position_changed_cb (self);
  if (move->trace->points > 0)
    fw_scoreboard_show_gain (self->scoreboard, move->trace->points);
}

static void
autoplay_changed_cb (FwTilesPage *self)
{
  gboolean playing = fw_autoplay_get_playing (self->autoplay);

  fw_game_page_set_quiet (FW_GAME_PAGE (self), playing);
  if (!playing)
    fw_page_read (FW_PAGE (self), NULL);
}

static void
read_cell (FwTilesPage *self,
           FwDirection  direction)
{
  guint            cell = fw_board_view_move_mark (self->view, direction);
  g_autofree char *text = fw_speech_cell (fw_tiles_game_get_board (self->game), cell);

  fw_page_speak (FW_PAGE (self), text);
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
fw_tiles_page_fill_new_game_menu (FwGamePage    *page,
                                  GtkMenuButton *button)
{
  g_autoptr (GMenuModel) menu = fw_game_page_create_menu ((guint8[]){ 3, 4, 5, 6, 0 });

  fw_menu_button_ensure_menu (button, menu);
}

static void
fw_tiles_page_finalize (GObject *object)
{
  FwTilesPage *self = FW_TILES_PAGE (object);

  g_clear_object (&self->game);
  g_clear_object (&self->scores);
  g_clear_object (&self->advisor);
  g_clear_object (&self->autoplay);

  G_OBJECT_CLASS (fw_tiles_page_parent_class)->finalize (object);
}

static void
fw_tiles_page_class_init (FwTilesPageClass *klass)
{
  GtkWidgetClass  *widget_class = GTK_WIDGET_CLASS (klass);
  FwGamePageClass *page_class = FW_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_tiles_page_finalize;
  page_class->describe_position = fw_tiles_speech_position;
  page_class->describe_move = fw_tiles_speech_move;
  page_class->describe_ending = fw_tiles_speech_ending;
  page_class->fill_new_game_menu = fw_tiles_page_fill_new_game_menu;

  g_type_ensure (FW_TYPE_BOARD_VIEW);
  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_FIGURE);
  g_type_ensure (FW_TYPE_SCOREBOARD);
  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_PAD);
  g_type_ensure (FW_TYPE_PLAY_AREA);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/tiles/fw-tiles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, scoreboard);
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
  static const GActionEntry actions[] = {
    { "hint", hint_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

FwPage *
fw_tiles_page_new (FwSession  *session,
                   FwAutoplay *autoplay)
{
  FwTilesPage *self = g_object_new (FW_TYPE_TILES_PAGE, "session", session, NULL);

  self->game = g_object_ref (FW_TILES_GAME (fw_session_get_game (session)));
  self->scores = g_object_ref (fw_session_get_scores (session));
  self->advisor = fw_advisor_new ();
  self->autoplay = g_object_ref (autoplay);

  fw_board_view_set_game (self->view, self->game);
  fw_gestures_attach (GTK_WIDGET (self), fw_session_get_settings (session));
  fw_play_area_set_board_size (self->area, fw_tiles_game_get_board (self->game)->size);
  g_settings_bind (fw_session_get_settings (session), "tiles-pad", self->pad, "visible",
                   G_SETTINGS_BIND_GET);

  fw_connect (self->game, "moved", moved_cb, self);
  fw_connect (self->game, "reset", position_changed_cb, self);
  fw_connect (self->game, "blocked", blocked_cb, self);
  fw_connect (self->game, "goal-reached", goal_reached_cb, self);
  fw_connect (self->scores, "notify::best-score", update_figures, self);
  fw_connect (self->advisor, "advice-changed", advice_changed_cb, self);
  fw_connect (self->advisor, "problem", fw_page_problem, self);
  fw_connect (autoplay, "notify::playing", autoplay_changed_cb, self);

  /* Translators: the best score. Keep it short: it stands in the header bar. */
  fw_scoreboard_set_captions (self->scoreboard, _ ("Score"), _ ("Best"));
  position_changed_cb (self);

  return FW_PAGE (self);
}
