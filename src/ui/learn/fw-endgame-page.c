/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an FwDrill, in one of the modes below. Each change of mode shows everything anew. */

#include "ui/learn/fw-endgame-page.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-speech.h"
#include "ui/a11y/fw-tiles-speech.h"
#include "ui/analysis/fw-coach-board.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/analysis/fw-panel-layout.h"
#include "ui/input/fw-keymap.h"
#include "ui/learn/fw-endgame-panel.h"
#include "ui/learn/fw-learn-style.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define WATCH_MS 900

typedef enum
{
  WAITING, /* for the solver */
  PLAYING,
  HALTED,   /* a bad move is told of, until it is taken back or the player goes on */
  RETRYING, /* it was taken back, and the chances are on show */
  WATCHING, /* perfect play runs */
  PAUSED,   /* it stands, and the player may take over */
  ENDED,
  LOOKING_BACK, /* at a move of an attempt that has ended */
} Mode;

struct _FwEndgamePage
{
  FwPage parent_instance;

  AdwWindowTitle *heading;
  FwPanelLayout  *layout;
  FwBoardView    *view;
  FwEndgamePanel *panel;
  GtkWidget      *watch_content;
  GtkWidget      *again_button;

  FwDrill   *drill;
  GSettings *settings; /* the session holds them */
  Mode       mode;
  guint      index; /* of the turn on show */
  char      *reason;
  guint8     lit[FW_BOARD_MAX_CELLS];
  guint      timer_id;
};

G_DEFINE_FINAL_TYPE (FwEndgamePage, fw_endgame_page, FW_TYPE_PAGE)

static const FwShortcut shortcuts[] = {
  { N_ ("Endgames") },
  { N_ ("Take Back"), "<Control>z" },
  { N_ ("Play on, or begin again"), FW_KEYS_ENTER " " FW_KEYS_SPACE, "page.continue" },
  { N_ ("Watch perfect play"), "p", "page.watch" },
  { N_ ("Step"), "Left Right" },
  { N_ ("Next mistake"), "Down" },
  { NULL },
};

static void watch_step_cb (gpointer data);

static guint
count_moves (FwEndgamePage *self)
{
  return self->mode != WAITING ? fw_attempt_get_n_moves (fw_drill_get_attempt (self->drill)) : 0;
}

static const FwAttemptTurn *
get_turn (FwEndgamePage *self,
          guint          index)
{
  return fw_attempt_get_turn (fw_drill_get_attempt (self->drill), index);
}

static FwGrade
get_grade (FwEndgamePage *self,
           guint          index)
{
  return fw_attempt_grade (&get_turn (self, index)->keys, get_turn (self, index)->played);
}

static gboolean
is_over (FwEndgamePage *self)
{
  return fw_attempt_get_state (fw_drill_get_attempt (self->drill)) != FW_ATTEMPT_PLAYING;
}

static gboolean
grades_at_once (FwEndgamePage *self)
{
  return g_settings_get_boolean (self->settings, "grade-at-once");
}

/* The move that Take Back is about. */
static guint
get_told_move (FwEndgamePage *self)
{
  return self->mode == LOOKING_BACK ? self->index : count_moves (self) - 1;
}

/* The first move from @index on that was not good, or else the number of moves. */
static guint
find_error (FwEndgamePage *self,
            guint          index)
{
  while (index < count_moves (self) && get_grade (self, index) <= FW_GRADE_GOOD)
    index++;

  return index;
}

static guint
find_ring (FwEndgamePage *self)
{
  const FwEndgame *endgame = fw_drill_get_endgame (self->drill);
  guint            cell = 0;

  while (endgame->start.ranks[cell] != endgame->rank || !fw_endgame_is_held (endgame, cell))
    cell++;

  return cell;
}

static const FwBoard *
get_board (FwEndgamePage *self)
{
  return self->mode != WAITING ? &get_turn (self, self->index)->board
                               : &fw_drill_get_endgame (self->drill)->start;
}

static void
show_board (FwEndgamePage *self)
{
  const FwBoard *board = get_board (self);
  gboolean       explains = self->mode == RETRYING || self->mode == LOOKING_BACK;

  /* A move is on its way already. */
  if (!fw_board_equal (board, fw_board_view_get_board (self->view)))
    fw_board_view_set_board (self->view, board);

  fw_coach_board_explain (self->view, NULL, FW_COLOR_GOAL);
  if (self->mode != ENDED)
    fw_board_view_light_cell (self->view, find_ring (self), FW_COLOR_GOAL);

  for (guint cell = 0; explains && cell < FW_ENDGAME_CELLS; cell++)
    if (self->lit[cell])
      fw_board_view_light_cell (self->view, cell, FW_COLOR_PLAYER);

  if (self->mode == LOOKING_BACK && get_grade (self, self->index) > FW_GRADE_GOOD)
    fw_board_view_add_arrow (self->view, get_turn (self, self->index)->played, NULL, "poor");
  if (explains || self->mode == WATCHING || self->mode == PAUSED)
    fw_board_view_add_arrow (self->view, get_turn (self, self->index)->keys.best, NULL, "best");
}

static void
show_panel (FwEndgamePage *self)
{
  g_autofree char *move = NULL;

  switch (self->mode)
    {
    case WAITING:
      fw_endgame_panel_show_wait (self->panel, self->drill);
      break;
    case PLAYING:
      fw_endgame_panel_show_task (self->panel, self->drill, grades_at_once (self));
      break;
    case HALTED:
    case LOOKING_BACK:
      move = fw_coach_words_move (get_told_move (self));
      fw_endgame_panel_show_turn (self->panel, self->drill, get_told_move (self), move, self->reason);
      break;
    case RETRYING:
      fw_endgame_panel_show_turn (self->panel, self->drill, self->index, _ ("Choose again"), self->reason);
      break;
    case WATCHING:
    case PAUSED:
      fw_endgame_panel_show_turn (self->panel, self->drill, self->index, _ ("Perfect play"),
                                  _ ("Stop at any time to think, or make a move to take over."));
      break;
    case ENDED:
    default:
      fw_endgame_panel_show_result (self->panel, self->drill);
    }
}

static void
update_actions (FwEndgamePage *self)
{
  FwPage  *page = FW_PAGE (self);
  gboolean is_watching = self->mode == WATCHING;
  gboolean has_ended = self->mode == ENDED || self->mode == LOOKING_BACK;
  gboolean tells_move = has_ended || self->mode == HALTED || !fw_drill_counts (self->drill);
  gboolean can_take_back = tells_move && fw_drill_can_take_back (self->drill, get_told_move (self));

  fw_page_enable_action (page, "undo", can_take_back);
  fw_page_enable_action (page, "take-back", can_take_back && self->mode == HALTED);
  fw_page_enable_action (page, "watch", fw_drill_can_watch (self->drill));
  fw_page_enable_action (page, "previous", has_ended);
  fw_page_enable_action (page, "next", self->mode == LOOKING_BACK);
  fw_page_enable_action (page, "mistakes", self->mode == ENDED && find_error (self, 0) < count_moves (self));
  fw_page_enable_action (page, "onward-mistake",
                         self->mode == LOOKING_BACK && find_error (self, self->index + 1) < count_moves (self));
  fw_page_enable_action (page, "play-on", self->mode == HALTED);
  fw_page_enable_action (page, "again", self->mode != HALTED && fw_drill_can_deal (self->drill));
  fw_page_enable_action (page, "continue", self->mode != WAITING && self->mode != PLAYING);
  fw_widget_set_class (self->again_button, "suggested-action", has_ended);
  g_object_set (self->watch_content, "label", is_watching ? _ ("Pause") : _ ("Watch"), "icon-name",
                is_watching ? "media-playback-pause-symbolic" : "media-playback-start-symbolic", NULL);
  g_simple_action_set_state (
      G_SIMPLE_ACTION (g_action_map_lookup_action (fw_page_get_actions (page), "watch")),
      g_variant_new_boolean (is_watching));
}

static void
show (FwEndgamePage *self,
      Mode           mode)
{
  self->mode = mode;
  if (mode != LOOKING_BACK)
    self->index = count_moves (self);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  if (mode == WATCHING)
    self->timer_id = g_timeout_add_once (WATCH_MS, watch_step_cb, self);

  show_board (self);
  show_panel (self);
  update_actions (self);
}

/* The focus may have been on a button that is gone. It may also be in a dialog, and must stay there. */
static void
announce (FwEndgamePage *self,
          Mode           mode)
{
  GtkRoot   *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus;

  show (self, mode);
  focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  if (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus))
    gtk_widget_grab_focus (GTK_WIDGET (self->view));

  fw_page_read (FW_PAGE (self), NULL);
}

static void
explain (FwEndgamePage *self,
         guint          index)
{
  g_free (self->reason);
  self->reason = fw_drill_explain (self->drill, index, self->lit);
}

/* Past the last move is the result. */
static void
look_back (FwEndgamePage *self,
           guint          index)
{
  self->index = index;
  if (index < count_moves (self))
    explain (self, index);

  announce (self, index < count_moves (self) ? LOOKING_BACK : ENDED);
}

/* Shows the move, and goes on in @mode unless it has ended the attempt or is to be told of. */
static void
make_move (FwEndgamePage *self,
           FwDirection    direction,
           Mode           mode)
{
  guint index = count_moves (self);
  g_autoptr (GString) words = g_string_new (NULL);
  const FwAttemptResult *result;
  FwTrace                trace;

  if (!fw_drill_play (self->drill, direction, &trace))
    {
      fw_coach_board_block (FW_PAGE (self), self->view, direction);
      return;
    }

  fw_board_view_show_move (self->view, &trace, &get_turn (self, index + 1)->board);
  if (is_over (self))
    {
      announce (self, ENDED);
      result = fw_drill_get_result (self->drill);
      if (result != NULL && result->is_passed)
        fw_page_celebrate (FW_PAGE (self));
      return;
    }

  if (grades_at_once (self) && get_grade (self, index) >= FW_GRADE_MISTAKE)
    {
      explain (self, index);
      announce (self, HALTED);
      return;
    }

  show (self, mode);
  if (mode == WATCHING || grades_at_once (self))
    g_string_printf (words, "%s.", mode == WATCHING ? fw_direction_get_label (direction) : fw_coach_words_grade (get_grade (self, index)));
  fw_labels_append_sentence (words, fw_tiles_speech_trace (get_board (self), &trace));
  fw_page_speak (FW_PAGE (self), words->str);
}

static void
watch_step_cb (gpointer data)
{
  FwEndgamePage *self = data;

  self->timer_id = 0;
  make_move (self, get_turn (self, self->index)->keys.best, WATCHING);
}

static void
play (FwEndgamePage *self,
      FwDirection    direction)
{
  if (self->mode == HALTED)
    fw_page_speak (FW_PAGE (self), _ ("Press Enter to play on."));
  else if (self->mode != WAITING && !is_over (self))
    make_move (self, direction, PLAYING);
}

static void
undo_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwEndgamePage *self = data;
  guint          index = get_told_move (self);

  explain (self, index);
  fw_drill_take_back (self->drill, index);
  announce (self, RETRYING);
}

static void
watch_cb (GSimpleAction *action,
          GVariant      *state,
          gpointer       data)
{
  FwEndgamePage *self = data;

  fw_drill_watch (self->drill);
  announce (self, is_over (self) ? ENDED : g_variant_get_boolean (state) ? WATCHING
                                                                         : PAUSED);
}

static void
step_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwEndgamePage *self = data;

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "next"))
    look_back (self, self->index + 1);
  else if (self->index > 0)
    look_back (self, self->index - 1);
}

static void
mistake_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       data)
{
  FwEndgamePage *self = data;

  look_back (self, find_error (self, self->mode == ENDED ? 0 : self->index + 1));
}

static void
play_on_cb (GSimpleAction *action,
            GVariant      *target,
            gpointer       self)
{
  announce (self, PLAYING);
}

static void
begin (FwEndgamePage *self)
{
  if (fw_drill_get_attempt (self->drill) == NULL)
    announce (self, WAITING);
  else
    announce (self, is_over (self) ? ENDED : PLAYING);
}

static void
again_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       self)
{
  fw_drill_deal (FW_ENDGAME_PAGE (self)->drill);
  begin (self);
}

static void
activate (FwEndgamePage *self,
          const char    *name)
{
  g_action_activate (g_action_map_lookup_action (fw_page_get_actions (FW_PAGE (self)), name), NULL);
}

static void
continue_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  FwEndgamePage *self = data;

  if (self->mode == HALTED)
    activate (self, "play-on");
  else if (self->mode == WATCHING || self->mode == PAUSED)
    activate (self, "watch");
  else if (is_over (self))
    activate (self, "again");
}

static void
grading_changed_cb (FwEndgamePage *self)
{
  if (self->mode == PLAYING)
    show_panel (self);
}

/* A key that is held down must not make a move that is graded. */
static void
fw_endgame_page_move (FwPage     *page,
                      FwDirection direction,
                      FwPress     press)
{
  FwEndgamePage *self = FW_ENDGAME_PAGE (page);

  if (self->mode == LOOKING_BACK && fw_direction_dx (direction) != 0)
    activate (self, direction == FW_DIRECTION_LEFT ? "previous" : "next");
  else if (press == FW_PRESS_HOLD)
    return;
  else if (self->mode == ENDED && direction == FW_DIRECTION_LEFT)
    activate (self, "previous");
  else if (self->mode >= ENDED && direction == FW_DIRECTION_DOWN)
    activate (self, self->mode == ENDED ? "mistakes" : "onward-mistake");
  else
    play (self, direction);
}

static char *
fw_endgame_page_describe (FwPage *page)
{
  FwEndgamePage *self = FW_ENDGAME_PAGE (page);
  GString       *text = g_string_new (NULL);

  fw_labels_append_sentence (text, fw_endgame_panel_describe (self->panel));
  if (self->mode != WAITING)
    fw_labels_append_sentence (text, fw_speech_board (get_board (self)));

  return g_string_free (text, FALSE);
}

static void
fw_endgame_page_dispose (GObject *object)
{
  FwEndgamePage *self = FW_ENDGAME_PAGE (object);

  g_clear_handle_id (&self->timer_id, g_source_remove);
  g_clear_pointer (&self->reason, g_free);
  g_clear_object (&self->drill);

  G_OBJECT_CLASS (fw_endgame_page_parent_class)->dispose (object);
}

static void
fw_endgame_page_class_init (FwEndgamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_endgame_page_dispose;
  FW_PAGE_CLASS (klass)->move = fw_endgame_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_endgame_page_describe;
  FW_PAGE_CLASS (klass)->shortcuts = shortcuts;

  g_type_ensure (FW_TYPE_BOARD_VIEW);
  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_ENDGAME_PANEL);
  g_type_ensure (FW_TYPE_PANEL_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/learn/fw-endgame-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePage, layout);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePage, view);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePage, panel);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePage, watch_content);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePage, again_button);
  gtk_widget_class_bind_template_callback (widget_class, play);
}

static void
fw_endgame_page_init (FwEndgamePage *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo_cb },
    { "take-back", undo_cb },
    { "watch", NULL, NULL, "false", watch_cb },
    { "previous", step_cb },
    { "next", step_cb },
    { "mistakes", mistake_cb },
    { "onward-mistake", mistake_cb },
    { "play-on", play_on_cb },
    { "again", again_cb },
    { "continue", continue_cb },
  };

  fw_learn_style_ensure ();
  gtk_widget_init_template (GTK_WIDGET (self));
  fw_panel_layout_set_brief (self->layout);
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

static char *
get_title (FwDrill *drill)
{
  if (fw_drill_is_daily (drill))
    return g_strdup (_ ("Daily Endgame"));
  if (fw_drill_get_formation (drill) == NULL)
    return g_strdup (_ ("Your Endgame"));

  /* Translators: %u is the tile that winning it makes. */
  return g_strdup_printf (_ ("Endgame for %u"), fw_drill_get_formation (drill)->tile);
}

FwPage *
fw_endgame_page_new (FwSession *session,
                     FwDrill   *drill)
{
  g_autoptr (GAction) grading = NULL;
  g_autofree char *title = NULL;
  FwEndgamePage   *self;

  g_return_val_if_fail (FW_IS_SESSION (session) && FW_IS_DRILL (drill), NULL);

  title = get_title (drill);
  self = g_object_new (FW_TYPE_ENDGAME_PAGE, "session", session, "title", title, NULL);
  self->drill = drill;
  self->settings = fw_session_get_settings (session);
  if (fw_drill_get_formation (drill) != NULL)
    {
      g_autofree char *subtitle = fw_formation_get_title (fw_drill_get_formation (drill));

      adw_window_title_set_subtitle (self->heading, subtitle);
    }

  grading = g_settings_create_action (self->settings, "grade-at-once");
  g_action_map_add_action (fw_page_get_actions (FW_PAGE (self)), grading);
  fw_connect (self->settings, "changed::grade-at-once", grading_changed_cb, self);
  fw_connect (drill, "solved", begin, self);
  fw_coach_board_prepare (FW_PAGE (self), self->view);
  show (self, WAITING);

  return FW_PAGE (self);
}

FwDrill *
fw_endgame_page_get_drill (FwEndgamePage *self)
{
  g_return_val_if_fail (FW_IS_ENDGAME_PAGE (self), NULL);

  return self->drill;
}
