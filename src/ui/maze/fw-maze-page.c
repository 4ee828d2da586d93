/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze/fw-maze-page.h"

#include <glib/gi18n.h>

#include "ui/input/fw-gestures.h"
#include "ui/input/fw-input.h"
#include "ui/input/fw-pad.h"
#include "ui/maze/fw-maze-speech.h"
#include "ui/maze/fw-maze-pointer.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-play-area.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"
#include "ui/window/fw-scoreboard.h"

struct _FwMazePage
{
  FwGamePage parent_instance;

  FwScoreboard *scoreboard;
  FwPlayArea   *area;
  FwMazeView   *view;
  GtkWidget    *pause_card;
  GtkWidget    *companion;
  GtkWidget    *pad;
  GtkWidget    *result_card;
  FwFigure     *time;
  FwFigure     *moves;
  FwFigure     *shortest;
  GtkLabel     *note;

  FwSession *session;
  FwGame    *game;
};

G_DEFINE_FINAL_TYPE (FwMazePage, fw_maze_page, FW_TYPE_GAME_PAGE)

static gboolean
is_solved (FwMazePage *self)
{
  return fw_game_get_status (self->game) & FW_STATUS_OVER;
}

/* A new record, or else the one to beat. */
static char *
describe_standing (FwMazePage *self)
{
  FwScores        *scores = fw_session_get_scores (self->session);
  char            *records = fw_labels_records (scores);
  g_autofree char *time = NULL;
  guint64          best;

  fw_widget_set_class (GTK_WIDGET (self->note), "record", records != NULL);
  if (records != NULL)
    return records;

  if (!fw_record_is_ranked (fw_game_get_record (self->game)))
    return g_strdup (_ ("Solved with help, so no record"));

  if (!fw_scores_get_best (scores, FW_BEST_TIME, &best))
    return NULL;

  time = fw_labels_time (best);

  return g_strdup_printf (_ ("Best time: %s"), time);
}

static void
update_companion (FwMazePage *self)
{
  GSettings       *settings = fw_session_get_settings (self->session);
  gboolean         wants_pad = g_settings_get_boolean (settings, "maze-pad");
  g_autofree char *standing = NULL;

  gtk_widget_set_visible (self->companion, wants_pad || is_solved (self));
  gtk_widget_set_visible (self->pad, !is_solved (self));
  gtk_widget_set_visible (self->result_card, is_solved (self));
  if (!is_solved (self))
    return;

  standing = describe_standing (self);
  fw_label_show_text (self->note, standing);
  fw_figure_take_value (self->time, fw_labels_time (fw_game_get_elapsed (self->game)));
  fw_figure_take_value (self->moves, fw_labels_number (fw_game_get_move_count (self->game)));
  fw_figure_take_value (self->shortest, fw_labels_number (fw_maze_get_shortest (
                                            fw_maze_game_get_maze (FW_MAZE_GAME (self->game)))));
}

static void
update_figures (FwMazePage *self)
{
  fw_scoreboard_take_values (self->scoreboard,
                             fw_labels_number (fw_game_get_move_count (self->game)),
                             fw_labels_time (fw_game_get_elapsed (self->game)));
}

static void
update_actions (FwMazePage *self)
{
  FwPage  *page = FW_PAGE (self);
  gboolean paused = fw_session_get_paused (self->session);
  GAction *pause = g_action_map_lookup_action (fw_page_get_actions (page), "pause");

  fw_page_enable_action (page, "hint", !is_solved (self) && !paused);
  fw_page_enable_action (page, "solution", !is_solved (self) && !paused);
  fw_page_enable_action (page, "pause", !is_solved (self));
  g_simple_action_set_state (G_SIMPLE_ACTION (pause), g_variant_new_boolean (paused));
}

static void
hint_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  fw_maze_game_show_hint (FW_MAZE_GAME (FW_MAZE_PAGE (data)->game));
}

static void
solution_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  fw_maze_game_show_solution (FW_MAZE_GAME (FW_MAZE_PAGE (data)->game));
}

static void
pause_cb (GSimpleAction *action,
          GVariant      *state,
          gpointer       data)
{
  fw_session_set_paused (FW_MAZE_PAGE (data)->session, g_variant_get_boolean (state));
}

static void
guide_changed_cb (FwMazePage *self)
{
  g_autofree char *text = fw_maze_speech_guide (FW_MAZE_GAME (self->game));

  fw_page_speak (FW_PAGE (self), text);
}

static void
paused_cb (FwMazePage *self)
{
  gboolean paused = fw_session_get_paused (self->session);

  fw_maze_view_set_covered (self->view, paused);
  gtk_widget_set_visible (self->pause_card, paused);
  update_actions (self);
}

static gboolean
key_pressed_cb (FwMazePage *self,
                guint       keyval)
{
  if (!fw_input_is_space (keyval) && !fw_input_is_enter (keyval))
    return GDK_EVENT_PROPAGATE;

  if (is_solved (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.new-game", NULL);
  else
    fw_session_set_paused (self->session, FALSE);

  return GDK_EVENT_STOP;
}

static void
fw_maze_page_fill_new_game_menu (FwGamePage    *page,
                                 GtkMenuButton *button)
{
  g_autoptr (GMenuModel) menu = fw_game_page_create_menu ((guint8[]){ 10, 20, 35, 0 });

  fw_menu_button_ensure_menu (button, menu);
}

static void
fw_maze_page_finalize (GObject *object)
{
  FwMazePage *self = FW_MAZE_PAGE (object);

  g_clear_object (&self->game);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (fw_maze_page_parent_class)->finalize (object);
}

static void
fw_maze_page_class_init (FwMazePageClass *klass)
{
  GtkWidgetClass  *widget_class = GTK_WIDGET_CLASS (klass);
  FwGamePageClass *page_class = FW_GAME_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_maze_page_finalize;
  page_class->describe_position = fw_maze_speech_position;
  page_class->describe_move = fw_maze_speech_move;
  page_class->describe_ending = fw_maze_speech_ending;
  page_class->fill_new_game_menu = fw_maze_page_fill_new_game_menu;

  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_FIGURE);
  g_type_ensure (FW_TYPE_SCOREBOARD);
  g_type_ensure (FW_TYPE_SHRINK_BIN);
  g_type_ensure (FW_TYPE_MAZE_VIEW);
  g_type_ensure (FW_TYPE_PAD);
  g_type_ensure (FW_TYPE_PLAY_AREA);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-maze-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, area);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, view);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, pause_card);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, companion);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, pad);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, result_card);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, time);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, moves);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, shortest);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, note);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);
}

static void
fw_maze_page_init (FwMazePage *self)
{
  static const GActionEntry actions[] = {
    { "hint", hint_cb },
    { "solution", solution_cb },
    { "pause", NULL, NULL, "false", pause_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

FwPage *
fw_maze_page_new (FwSession *session)
{
  FwMazePage *self = g_object_new (FW_TYPE_MAZE_PAGE, "session", session, NULL);

  self->session = g_object_ref (session);
  self->game = g_object_ref (fw_session_get_game (session));

  fw_maze_view_set_game (self->view, FW_MAZE_GAME (self->game));
  fw_maze_pointer_attach (self->view);
  fw_gestures_attach (GTK_WIDGET (self), fw_session_get_settings (session));
  fw_play_area_set_board_size (self->area, fw_game_get_setup (self->game)->rules.size);

  fw_connect (self->game, "changed", update_companion, self);
  fw_connect (fw_session_get_settings (session), "changed::maze-pad", update_companion, self);
  fw_connect (session, "notify::paused", paused_cb, self);
  fw_connect (self->game, "guide-changed", guide_changed_cb, self);
  fw_connect (self->game, "notify::status", update_actions, self);
  fw_connect (self->game, "notify::move-count", update_figures, self);
  fw_connect (self->game, "notify::elapsed", update_figures, self);
  fw_scoreboard_set_captions (self->scoreboard, _ ("Moves"), _ ("Time"));
  update_figures (self);
  update_actions (self);
  update_companion (self);

  return FW_PAGE (self);
}
