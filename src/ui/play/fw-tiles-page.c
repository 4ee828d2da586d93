/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The board, and in a room beside or below it whatever is needed now: a newcomer's welcome, the arrow
 * buttons, the coach's card, or the card for a win or a loss. Nothing hides a tile, so a new record is
 * cheered in the header bar. */

#include "ui/play/fw-tiles-page.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-tiles-speech.h"
#include "ui/hint/fw-hint-card.h"
#include "ui/input/fw-gestures.h"
#include "ui/input/fw-input.h"
#include "ui/input/fw-keymap.h"
#include "ui/input/fw-pad.h"
#include "ui/page/fw-cell-reader.h"
#include "ui/page/fw-hint-button.h"
#include "ui/page/fw-scoreboard.h"
#include "ui/play/fw-cheer.h"
#include "ui/play/fw-tiles-result.h"
#include "ui/play/fw-welcome.h"
#include "ui/tiles/fw-board-view.h"
#include "ui/widgets/fw-confetti.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-play-area.h"
#include "ui/widgets/fw-widget.h"

/* In ems: the arrow buttons have room of their own, so that a hint leaves them in place. */
#define PAD_HEIGHT 6

struct _FwTilesPage
{
  FwGamePage parent_instance;

  GtkOverlay   *heading;
  FwScoreboard *scoreboard;
  FwPlayArea   *area;
  GtkOverlay   *overlay;
  FwBoardView  *view;
  FwHintButton *hint_button;
  GtkBox       *room;

  /* Each is NULL until it is needed. */
  FwWelcome  *welcome;
  FwHintCard *hint;
  GtkWidget  *pad;
  GtkWidget  *result;
  FwCheer    *cheer;
  FwConfetti *confetti;

  FwTilesGame *game;
  FwScores    *scores;
  FwHints     *hints;
  FwAutoplay  *autoplay;
  gboolean     celebrates;
  gboolean     cheers_score;
  guint        surpassed; /* a bit for each FwBest, until the move that did it has been told */
};

G_DEFINE_FINAL_TYPE (FwTilesPage, fw_tiles_page, FW_TYPE_GAME_PAGE)

static const FwShortcut shortcuts[] = {
  { "2048" },
  { N_ ("Keep playing after a win or a warning"), FW_KEYS_ENTER, "page.continue" },
  { N_ ("Take back a move after a warning"), "Escape", "page.cancel" },
  { N_ ("Begin a new game at the end"), FW_KEYS_SPACE, "page.next" },
  { NULL },
};

static void
take_from_room (FwTilesPage *self,
                GtkWidget   *widget)
{
  if (widget == NULL)
    return;

  if (gtk_widget_get_focus_child (widget) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->view));

  gtk_box_remove (self->room, widget);
}

/* The card for a win or a loss has the room to itself. */
static void
update_pad (FwTilesPage *self)
{
  GSettings *settings = fw_session_get_settings (fw_page_get_session (FW_PAGE (self)));
  gboolean   wants_pad = g_settings_get_boolean (settings, "tiles-pad");

  if (wants_pad && self->pad == NULL)
    {
      self->pad = g_object_new (FW_TYPE_PAD, "valign", GTK_ALIGN_END, "vexpand", TRUE, NULL);
      gtk_box_append (self->room, self->pad);
    }

  if (self->pad != NULL)
    gtk_widget_set_visible (self->pad, wants_pad && self->result == NULL);

  fw_play_area_set_extra_height (self->area, wants_pad ? PAD_HEIGHT : 0);
}

static void
update_result (FwTilesPage *self)
{
  gboolean is_shown = self->celebrates || fw_game_is_over (FW_GAME (self->game));

  if (!is_shown && self->result == NULL)
    return;

  take_from_room (self, g_steal_pointer (&self->result));
  if (is_shown)
    {
      self->result = fw_tiles_result_new (self->game, self->scores, self->celebrates);
      gtk_box_append (self->room, self->result);
    }

  update_pad (self);
}

static void
keep_playing (FwTilesPage *self)
{
  self->celebrates = FALSE;
  update_result (self);
}

static void
goal_reached_cb (FwTilesPage *self)
{
  self->celebrates = !fw_autoplay_get_playing (self->autoplay);
  fw_game_page_remark (FW_GAME_PAGE (self), g_strdup (_ ("You win!")));
  update_result (self);
  if (self->celebrates)
    fw_page_celebrate (FW_PAGE (self));
}

static void
blocked_cb (FwTilesPage *self)
{
  /* A win on the very last move stays on show, however many more keys were on their way. */
  if (!(fw_game_get_status (FW_GAME (self->game)) & FW_STATUS_OVER))
    keep_playing (self);
}

static void
end_welcome (FwTilesPage *self)
{
  take_from_room (self, GTK_WIDGET (g_steal_pointer (&self->welcome)));
}

static void
hints_changed_cb (FwTilesPage *self)
{
  if (self->hint == NULL)
    {
      self->hint = fw_hint_card_new (self->hints, self->view);
      fw_connect (self->hint, "speak", fw_page_speak, self);
      gtk_box_prepend (self->room, GTK_WIDGET (self->hint));
    }

  end_welcome (self);
  fw_hint_card_update (self->hint);
}

static void
continue_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  FwTilesPage *self = data;

  if (fw_hints_get_held (self->hints, NULL) > 0)
    fw_hints_confirm (self->hints);
  else if (self->celebrates)
    keep_playing (self);
}

static void
cancel_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       data)
{
  FwTilesPage *self = data;

  if (fw_hints_get_held (self->hints, NULL) > 0)
    fw_hints_take_back (self->hints);
  else if (self->celebrates)
    keep_playing (self);
}

static void
next_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  if (FW_TILES_PAGE (self)->result != NULL)
    gtk_widget_activate_action (self, "win.new-game", NULL);
}

static void
hint_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwTilesPage *self = data;

  fw_autoplay_set_playing (self->autoplay, FALSE);
  keep_playing (self);
  fw_hints_ask_hint (self->hints);
}

static void
arrow_clicked_cb (GtkWidget  *self,
                  FwDirection direction)
{
  fw_input_send (self, direction, FW_PRESS_STEP);
}

static void
update_figures (FwTilesPage *self)
{
  guint64 best = 0;

  fw_scores_get_best (self->scores, FW_BEST_SCORE, &best);
  if (self->cheers_score && gtk_widget_get_visible (GTK_WIDGET (self->cheer)))
    {
      g_autofree char *value = fw_labels_number (best);

      fw_cheer_set_value (self->cheer, value);
    }

  fw_scoreboard_take_values (self->scoreboard,
                             fw_labels_number (fw_tiles_game_get_score (self->game)),
                             fw_labels_number (best));
}

static void
position_changed_cb (FwTilesPage *self)
{
  fw_page_enable_action (FW_PAGE (self), "hint",
                         !(fw_game_get_status (FW_GAME (self->game)) & FW_STATUS_OVER));
  update_figures (self);
  keep_playing (self);
}

static void
surpassed_cb (FwTilesPage *self,
              FwBest       which)
{
  self->surpassed |= 1 << which;
}

/* The confetti flies from the highest tile. */
static void
cheer_record (FwTilesPage *self)
{
  const FwBoard       *board = fw_tiles_game_get_board (self->game);
  const FwBoardLayout *layout = fw_board_view_get_layout (self->view);
  guint                rank = fw_board_get_highest_rank (board);
  gboolean             is_tile = self->surpassed & 1 << FW_BEST_TILE;
  const char          *caption = is_tile ? _ ("New highest tile!") : _ ("New best score!");
  g_autofree char     *value = is_tile ? fw_labels_tile (rank)
                                       : fw_labels_number (fw_tiles_game_get_score (self->game));
  guint                cell = 0;

  if (self->cheer == NULL)
    {
      self->cheer = g_object_new (FW_TYPE_CHEER, NULL);
      self->confetti = g_object_new (FW_TYPE_CONFETTI, NULL);
      gtk_overlay_add_overlay (self->heading, GTK_WIDGET (self->cheer));
      gtk_overlay_add_overlay (self->overlay, GTK_WIDGET (self->confetti));
    }

  while (board->ranks[cell] != rank)
    cell++;

  self->cheers_score = !is_tile;
  fw_cheer_show (self->cheer, caption, value);
  if (layout->cell > 0)
    fw_confetti_burst (self->confetti, fw_board_layout_get_center (layout, cell),
                       MAX (layout->bounds.width, layout->bounds.height) * 0.45f);

  fw_game_page_remark (FW_GAME_PAGE (self), g_strdup (caption));
  self->surpassed = 0;
}

static void
moved_cb (FwTilesPage  *self,
          const FwMove *move)
{
  position_changed_cb (self);
  end_welcome (self);
  if (self->surpassed != 0)
    cheer_record (self);
  if (move->trace->points > 0)
    fw_scoreboard_show_gain (self->scoreboard, move->trace->points);
}

static void
autoplay_changed_cb (FwTilesPage *self)
{
  fw_game_page_set_quiet (FW_GAME_PAGE (self), fw_autoplay_get_playing (self->autoplay));
  if (!fw_autoplay_get_playing (self->autoplay))
    fw_page_read (FW_PAGE (self), NULL);
}

static void
fw_tiles_page_move (FwPage     *page,
                    FwDirection direction,
                    FwPress     press)
{
  if (fw_session_get_paused (fw_page_get_session (page)))
    FW_PAGE_CLASS (fw_tiles_page_parent_class)->move (page, direction, press);
  else
    fw_hints_press (FW_TILES_PAGE (page)->hints, direction, g_get_monotonic_time ());
}

static char *
fw_tiles_page_describe (FwPage *page)
{
  FwTilesPage     *self = FW_TILES_PAGE (page);
  g_autofree char *position = FW_PAGE_CLASS (fw_tiles_page_parent_class)->describe (page);
  g_autofree char *welcome = self->welcome != NULL ? fw_welcome_describe (self->welcome) : NULL;

  return g_strjoin (" ", position, welcome, NULL);
}

static void
fw_tiles_page_fill_new_game_menu (FwGamePage    *page,
                                  GtkMenuButton *button)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/fourways/play/fw-tiles-menu.ui");
  GMenu *sizes = G_MENU (gtk_builder_get_object (builder, "sizes"));
  g_autoptr (GAction) fours = g_settings_create_action (
      fw_session_get_settings (fw_page_get_session (FW_PAGE (page))), "fours");

  for (guint8 side = 6; side >= 3; side--)
    {
      g_autofree char *label = fw_labels_size ((FwSize){ side, side });
      g_autofree char *action = g_strdup_printf ("win.size::%ux%u", side, side);

      g_menu_prepend (sizes, label, action);
    }

  g_action_map_add_action (fw_page_get_actions (FW_PAGE (page)), fours);
  fw_menu_button_ensure_menu (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
}

static void
fw_tiles_page_finalize (GObject *object)
{
  FwTilesPage *self = FW_TILES_PAGE (object);

  g_clear_object (&self->game);
  g_clear_object (&self->scores);
  g_clear_object (&self->hints);
  g_clear_object (&self->autoplay);

  G_OBJECT_CLASS (fw_tiles_page_parent_class)->finalize (object);
}

static void
fw_tiles_page_class_init (FwTilesPageClass *klass)
{
  GtkWidgetClass  *widget_class = GTK_WIDGET_CLASS (klass);
  FwGamePageClass *page_class = FW_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_tiles_page_finalize;
  FW_PAGE_CLASS (klass)->move = fw_tiles_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_tiles_page_describe;
  FW_PAGE_CLASS (klass)->shortcuts = shortcuts;
  page_class->describe_position = fw_tiles_speech_position;
  page_class->describe_move = fw_tiles_speech_move;
  page_class->describe_ending = fw_tiles_speech_ending;
  page_class->fill_new_game_menu = fw_tiles_page_fill_new_game_menu;

  g_type_ensure (FW_TYPE_BOARD_VIEW);
  g_type_ensure (FW_TYPE_HINT_BUTTON);
  g_type_ensure (FW_TYPE_SCOREBOARD);
  g_type_ensure (FW_TYPE_PLAY_AREA);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/play/fw-tiles-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, area);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, overlay);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, view);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, FwTilesPage, room);
}

static void
fw_tiles_page_init (FwTilesPage *self)
{
  static const GActionEntry actions[] = {
    { "hint", hint_cb },
    { "continue", continue_cb },
    { "cancel", cancel_cb },
    { "next", next_cb },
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
  self->hints = fw_hints_new (self->game, fw_session_get_settings (session),
                              fw_session_get_database (session));
  self->autoplay = g_object_ref (autoplay);

  fw_board_view_set_game (self->view, self->game);
  fw_board_view_hold_still (self->view);
  fw_cell_reader_attach (FW_PAGE (self), self->view);
  fw_hint_button_set_session (self->hint_button, session);
  fw_gestures_attach (GTK_WIDGET (self), fw_session_get_settings (session));
  fw_play_area_set_board_size (self->area, fw_tiles_game_get_board (self->game)->size);

  self->welcome = fw_welcome_new (session);
  if (self->welcome != NULL)
    gtk_box_append (self->room, GTK_WIDGET (self->welcome));

  fw_connect (self->game, "moved", moved_cb, self);
  fw_connect (self->game, "reset", position_changed_cb, self);
  fw_connect (self->game, "blocked", blocked_cb, self);
  fw_connect (self->game, "goal-reached", goal_reached_cb, self);
  fw_connect (self->scores, "notify::best-score", update_figures, self);
  fw_connect (self->scores, "surpassed", surpassed_cb, self);
  fw_connect (self->hints, "changed", hints_changed_cb, self);
  fw_connect (self->view, "arrow-clicked", arrow_clicked_cb, self);
  fw_connect (fw_session_get_settings (session), "changed::tiles-pad", update_pad, self);
  fw_connect (autoplay, "notify::playing", autoplay_changed_cb, self);

  /* Translators: the best score. Keep it short: it stands in the header bar. */
  fw_scoreboard_set_captions (self->scoreboard, _ ("Score"), _ ("Best"));
  position_changed_cb (self);
  update_pad (self);
  fw_game_page_set_quiet (FW_GAME_PAGE (self), fw_autoplay_get_playing (autoplay));

  return FW_PAGE (self);
}
