/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The maze's page has the view, and in the room beside it either a tip and the arrow buttons, or
 * the result. It also has the maze's actions, and counts a race down. A level is an ordinary game
 * here. */

#include "ui/maze/fw-maze-page.h"

#include <glib/gi18n.h>

#include "model/maze/fw-journey.h"
#include "ui/input/fw-gestures.h"
#include "ui/input/fw-keymap.h"
#include "ui/input/fw-pad.h"
#include "ui/maze/fw-journey-page.h"
#include "ui/maze/fw-maze-bar.h"
#include "ui/maze/fw-maze-menu.h"
#include "ui/maze/fw-maze-pointer.h"
#include "ui/maze/fw-maze-race.h"
#include "ui/maze/fw-maze-result.h"
#include "ui/maze/fw-maze-speech.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/page/fw-hint-button.h"
#include "ui/page/fw-scoreboard.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-play-area.h"
#include "ui/widgets/fw-widget.h"

/* In ems: the tip above the arrow buttons needs more than the usual room. */
#define TIP_HEIGHT 1.4

#define COUNTDOWN_FROM 3
#define COUNTDOWN_STEP_MS 700

struct _FwMazePage
{
  FwGamePage parent_instance;

  FwScoreboard *scoreboard;
  FwPlayArea   *area;
  FwMazeView   *view;
  GtkLabel     *pause_title;
  GtkWidget    *resume_button;
  GtkLabel     *tip;
  FwHintButton *hint_button;
  GtkWidget    *pad;
  FwMazeResult *result;
  FwMazeBar    *bar;

  FwSession *session;
  FwGame    *game;
  gboolean   has_ghost;
  gboolean   knows_cost; /* the player was told what help costs in this level */
  guint      countdown;
  guint      countdown_id;
};

G_DEFINE_FINAL_TYPE (FwMazePage, fw_maze_page, FW_TYPE_GAME_PAGE)

static const FwShortcut shortcuts[] = {
  { N_ ("Maze") },
  { N_ ("Run to the next fork"), "<Shift>Right" },
  { N_ ("Resume, or begin the next maze"), FW_KEYS_ENTER " " FW_KEYS_SPACE, "page.continue" },
  { N_ ("Zoom in"), "<Control>plus <Control>equal <Control>KP_Add", "page.zoom-in" },
  { N_ ("Zoom out"), "<Control>minus <Control>KP_Subtract", "page.zoom-out" },
  { N_ ("Fit the maze"), "<Control>0 <Control>KP_0", "page.zoom-reset" },
  { N_ ("Drop or lift a flag"), "<Control>f", "page.flag" },
  { N_ ("Journey"), "<Control>j", "page.journey" },
  { N_ ("Race your ghost"), "<Control>g", "page.race" },
  { NULL },
};

static gboolean
is_solved (FwMazePage *self)
{
  return fw_game_get_status (self->game) & FW_STATUS_OVER;
}

static void
update_result (FwMazePage *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->result), is_solved (self));
  if (is_solved (self))
    fw_maze_result_show (self->result, FW_MAZE_GAME (self->game),
                         fw_session_get_scores (self->session));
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
  fw_page_enable_action (page, "flag", !is_solved (self) && !paused);
  fw_page_enable_action (page, "race", self->has_ghost || is_solved (self));
  fw_page_enable_action (page, "pause", !is_solved (self));
  g_simple_action_set_state (G_SIMPLE_ACTION (pause), g_variant_new_boolean (paused));
}

/* The first request for help that would cost stars only says so. */
static gboolean
tell_cost (FwMazePage *self)
{
  if (self->knows_cost || fw_journey_rate (FW_MAZE_GAME (self->game)) <= 1)
    return FALSE;

  self->knows_cost = TRUE;
  gtk_label_set_text (self->tip, _ ("With help, this try earns one star. Ask again to get it."));
  gtk_widget_add_css_class (GTK_WIDGET (self->tip), "record");
  fw_page_speak (FW_PAGE (self), gtk_label_get_text (self->tip));

  return TRUE;
}

static void
show_tip (FwMazePage *self)
{
  fw_label_take_text (self->tip, fw_maze_words_tip (FW_MAZE_GAME (self->game)));
  gtk_widget_remove_css_class (GTK_WIDGET (self->tip), "record");
}

static void
hint_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  if (!tell_cost (data))
    fw_maze_game_show_hint (FW_MAZE_GAME (FW_MAZE_PAGE (data)->game));
}

static void
solution_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  if (!tell_cost (data))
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
flag_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwMazeGame *game = FW_MAZE_GAME (FW_MAZE_PAGE (data)->game);

  fw_page_speak (data, fw_maze_game_toggle_flag (game, fw_maze_game_get_player (game))
                           ? _ ("Flag dropped.")
                           : _ ("Flag lifted."));
}

static void
zoom_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  const char *name = g_action_get_name (G_ACTION (action));
  FwMazeView *view = FW_MAZE_PAGE (data)->view;

  if (g_str_equal (name, "zoom-reset"))
    fw_maze_view_reset_zoom (view);
  else
    fw_maze_view_zoom (view, g_str_equal (name, "zoom-in") ? FW_ZOOM_STEP : 1 / FW_ZOOM_STEP);
}

static void
journey_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       data)
{
  fw_journey_page_open (data);
}

static void
race_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  fw_maze_race_earlier_run (data);
}

static void
race_file_cb (GSimpleAction *action,
              GVariant      *target,
              gpointer       data)
{
  fw_maze_race_file (data);
}

static void
restart_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       data)
{
  FwMazePage *self = data;
  FwSetup     setup = *fw_game_get_setup (self->game);

  fw_session_begin (self->session, &setup);
}

/* The next level, or outside the journey another maze. */
static void
next_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwMazePage *self = data;
  guint       level;

  if (!fw_level_find (fw_game_get_setup (self->game), &level))
    {
      fw_session_new_game (self->session);
    }
  else if (level + 1 < FW_N_LEVELS)
    {
      fw_session_play_level (self->session, level + 1);
    }
  else
    {
      fw_journey_page_open (data);
    }
}

static void
finished_cb (FwMazePage *self)
{
  FwMazeGame *game = FW_MAZE_GAME (self->game);
  guint       level;

  fw_game_page_remark (FW_GAME_PAGE (self), fw_maze_result_describe (game));
  if (!fw_level_find (fw_game_get_setup (self->game), &level))
    return;

  /* Only what is on show can be animated. */
  update_result (self);
  fw_maze_result_celebrate (self->result);
  if (fw_journey_rate (game) == FW_MAX_STARS || fw_level_ends_chapter (level))
    fw_page_celebrate (FW_PAGE (self));
}

static void
guide_changed_cb (FwMazePage *self)
{
  g_autofree char *text = fw_maze_speech_guide (FW_MAZE_GAME (self->game));

  show_tip (self);
  fw_page_speak (FW_PAGE (self), text);
}

/* Whatever stops the clock hides the maze, or there would be time to think for nothing. */
static void
update_cover (FwMazePage *self)
{
  fw_maze_view_set_covered (self->view, fw_game_get_paused (self->game) && !is_solved (self));
}

static void
paused_cb (FwMazePage *self)
{
  g_clear_handle_id (&self->countdown_id, g_source_remove);
  gtk_label_set_text (self->pause_title, _ ("Paused"));
  gtk_widget_set_visible (self->resume_button, TRUE);
  update_actions (self);
}

static gboolean
count_down_cb (gpointer data)
{
  FwMazePage *self = data;

  if (self->countdown == 0)
    {
      self->countdown_id = 0;
      if (fw_session_get_game (self->session) == self->game)
        fw_session_set_paused (self->session, FALSE);
      return G_SOURCE_REMOVE;
    }

  fw_label_take_text (self->pause_title, fw_labels_number (self->countdown--));
  fw_page_speak (FW_PAGE (self), gtk_label_get_text (self->pause_title));

  return G_SOURCE_CONTINUE;
}

/* A race begins with a pause, which ends by itself or, like any other, at a key. */
static void
rival_changed_cb (FwMazePage *self)
{
  self->has_ghost = TRUE;
  fw_session_set_paused (self->session, TRUE);
  gtk_widget_set_visible (self->resume_button, FALSE);

  self->countdown = COUNTDOWN_FROM;
  g_clear_handle_id (&self->countdown_id, g_source_remove);
  self->countdown_id = g_timeout_add (COUNTDOWN_STEP_MS, count_down_cb, self);
  count_down_cb (self);
}

static void
continue_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  FwMazePage *self = data;

  if (is_solved (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "page.next", NULL);
  else
    fw_session_set_paused (self->session, FALSE);
}

static void
fw_maze_page_fill_new_game_menu (FwGamePage    *page,
                                 GtkMenuButton *button)
{
  if (!FW_IS_MAZE_MENU (gtk_menu_button_get_popover (button)))
    gtk_menu_button_set_popover (button, fw_maze_menu_new (FW_MAZE_PAGE (page)->session));
}

/* Before the first move, the bar's words come first: they say what kind of maze this is. */
static char *
fw_maze_page_describe (FwPage *page)
{
  FwMazePage      *self = FW_MAZE_PAGE (page);
  g_autofree char *position = FW_PAGE_CLASS (fw_maze_page_parent_class)->describe (page);
  g_autofree char *bar = fw_maze_bar_describe (self->bar);

  if (bar == NULL || fw_game_get_move_count (self->game) > 0)
    return g_steal_pointer (&position);

  return g_strjoin (" ", bar, gtk_label_get_text (self->tip), position, NULL);
}

static void
fw_maze_page_dispose (GObject *object)
{
  g_clear_handle_id (&FW_MAZE_PAGE (object)->countdown_id, g_source_remove);

  G_OBJECT_CLASS (fw_maze_page_parent_class)->dispose (object);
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

  G_OBJECT_CLASS (klass)->dispose = fw_maze_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = fw_maze_page_finalize;
  FW_PAGE_CLASS (klass)->describe = fw_maze_page_describe;
  FW_PAGE_CLASS (klass)->shortcuts = shortcuts;
  page_class->describe_position = fw_maze_speech_position;
  page_class->describe_move = fw_maze_speech_move;
  page_class->describe_ending = fw_maze_speech_ending;
  page_class->fill_new_game_menu = fw_maze_page_fill_new_game_menu;

  g_type_ensure (FW_TYPE_HINT_BUTTON);
  g_type_ensure (FW_TYPE_MAZE_BAR);
  g_type_ensure (FW_TYPE_MAZE_RESULT);
  g_type_ensure (FW_TYPE_SCOREBOARD);
  g_type_ensure (FW_TYPE_MAZE_VIEW);
  g_type_ensure (FW_TYPE_PAD);
  g_type_ensure (FW_TYPE_PLAY_AREA);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-maze-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, area);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, view);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, pause_title);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, tip);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, pad);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, result);
  gtk_widget_class_bind_template_child (widget_class, FwMazePage, bar);
}

static void
fw_maze_page_init (FwMazePage *self)
{
  static const GActionEntry actions[] = {
    { "hint", hint_cb },
    { "solution", solution_cb },
    { "pause", NULL, NULL, "false", pause_cb },
    { "flag", flag_cb },
    { "zoom-in", zoom_cb },
    { "zoom-out", zoom_cb },
    { "zoom-reset", zoom_cb },
    { "journey", journey_cb },
    { "race", race_cb },
    { "race-file", race_file_cb },
    { "restart", restart_cb },
    { "next", next_cb },
    { "continue", continue_cb },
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
  self->has_ghost = fw_maze_race_has_ghost (FW_GAME_PAGE (self));

  fw_maze_view_set_game (self->view, FW_MAZE_GAME (self->game));
  fw_maze_bar_follow (self->bar, session);
  fw_hint_button_set_session (self->hint_button, session);
  fw_play_area_set_extra_height (self->area, TIP_HEIGHT);
  fw_maze_pointer_attach (self->view);
  fw_gestures_attach (GTK_WIDGET (self), fw_session_get_settings (session));
  fw_play_area_set_board_size (self->area, fw_game_get_setup (self->game)->rules.size);

  fw_connect (self->game, "changed", update_result, self);
  g_settings_bind (fw_session_get_settings (session), "maze-pad", self->pad, "visible",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_NO_SENSITIVITY);
  fw_connect (session, "notify::paused", paused_cb, self);
  fw_connect (self->game, "notify::paused", update_cover, self);
  fw_connect (self->game, "finished", finished_cb, self);
  fw_connect (self->game, "rival-changed", rival_changed_cb, self);
  fw_connect (self->game, "guide-changed", guide_changed_cb, self);
  fw_connect (self->game, "notify::status", update_actions, self);
  fw_connect (self->game, "notify::move-count", update_figures, self);
  fw_connect (self->game, "notify::elapsed", update_figures, self);
  fw_scoreboard_set_captions (self->scoreboard, _ ("Moves"), _ ("Time"));
  update_figures (self);
  update_actions (self);
  update_result (self);
  update_cover (self);
  show_tip (self);

  return FW_PAGE (self);
}
