/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an FwGameReview. Left and Right step through the game; Up and Down go from mistake to
 * mistake, or ten moves at a time in a game that has none. Once the review of a lost game is done,
 * the page goes to the move that lost it, unless the player has gone elsewhere. */

#include "ui/review/fw-review-page-private.h"

#include <glib/gi18n.h>

#include "model/learn/fw-formations.h"
#include "model/learn/fw-mistakes.h"
#include "ui/a11y/fw-tiles-speech.h"
#include "ui/analysis/fw-coach-board.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/compat/fw-compat.h"
#include "ui/input/fw-keymap.h"
#include "ui/learn/fw-practice.h"
#include "ui/maze/fw-maze-speech.h"
#include "ui/maze/fw-maze-view.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define LEAP 10

/* In presses a second, for each choice of the speed list. */
static const guint speeds[] = { 2, 4, 8, 16, 64, 256 };

G_DEFINE_FINAL_TYPE (FwReviewPage, fw_review_page, FW_TYPE_PAGE)

static const FwShortcut shortcuts[] = {
  { N_ ("Review") },
  { N_ ("Step"), "Left Right" },
  { N_ ("Previous mistake"), "Up p Page_Up", "page.previous-mistake" },
  { N_ ("Next mistake"), "Down n Page_Down", "page.next-mistake" },
  { N_ ("First position"), "Home", "page.first" },
  { N_ ("Last position"), "End", "page.last" },
  { N_ ("Play or pause"), FW_KEYS_SPACE, "page.play" },
  { N_ ("Try a Line"), "t", "page.try" },
  { N_ ("Learn From Your Mistakes"), "m", "page.drill" },
  { N_ ("Copy the position"), "<Control>c", "page.copy" },
  { NULL },
};

static gboolean
is_playing (FwReviewPage *self)
{
  return fw_replay_get_playing (fw_game_review_get_replay (self->game_review));
}

static void
update_heading (FwReviewPage *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *count = fw_labels_number (fw_game_get_move_count (self->game));
  g_autofree char *length = fw_labels_number (fw_game_review_get_length (self->game_review));

  /* Translators: the moves that lead to the position on show, and those of the whole game. */
  g_string_printf (text, _ ("%s of %s played"), count, length);
  if (self->board != NULL)
    {
      g_autofree char *score = fw_labels_number (fw_tiles_game_get_score (FW_TILES_GAME (self->game)));

      fw_labels_append (text, " · ", g_strdup_printf (_ ("Score %s"), score));
    }

  adw_window_title_set_subtitle (self->heading, text->str);
}

static void
stop_line (FwReviewPage *self)
{
  if (self->line == NULL)
    return;

  g_clear_pointer (&self->line, fw_line_player_free);
  fw_board_view_set_board (self->board, fw_tiles_game_get_board (FW_TILES_GAME (self->game)));
}

/* The story stands at the move that lost the game, and at its end. */
static void
update_story (FwReviewPage *self,
              gboolean      is_fault)
{
  const FwReview *review = fw_review_page_get_review (self);
  guint           turn = fw_game_get_move_count (self->game);
  gboolean        is_lost = review != NULL && review->is_lost;
  gboolean        has_sequel = is_fault || (is_lost && turn == review->ending.turn);

  gtk_widget_set_visible (self->ending,
                          is_lost && (turn == review->ending.turn || turn == review->n_verdicts));
  fw_page_enable_action (FW_PAGE (self), "lesson", review != NULL);
  fw_page_enable_action (FW_PAGE (self), "followed", has_sequel);
  fw_page_enable_action (FW_PAGE (self), "better",
                         review != NULL && fw_review_find_reason (review, turn) != NULL);
}

static void
update (FwReviewPage *self)
{
  FwPage        *page = FW_PAGE (self);
  gboolean       is_over = (fw_game_get_status (self->game) & FW_STATUS_OVER) != 0;
  FwReviewedMove move;
  gboolean       is_fault = fw_game_review_get_move (self->game_review, &move) && move.is_fault;

  stop_line (self);
  update_story (self, is_fault);
  fw_review_move_show (self->game_review, self->card, self->board);
  fw_practice_show_link (self->lesson_button,
                         is_fault ? move.explanation.theme : FW_MOVE_THEME_OTHER,
                         is_fault ? fw_review_page_get_review (self)->strength : FW_STRENGTH_LEARNING);
  update_heading (self);
  fw_graph_set_cursor (self->graph, fw_game_get_move_count (self->game));
  gtk_label_set_text (self->practice_label, is_fault ? _ ("Retry From Here") : _ ("Play From Here"));
  fw_widget_set_label (gtk_widget_get_parent (GTK_WIDGET (self->practice_label)),
                       gtk_label_get_text (self->practice_label));

  fw_page_enable_action (page, "first", fw_game_get_can_undo (self->game));
  fw_page_enable_action (page, "undo", fw_game_get_can_undo (self->game));
  fw_page_enable_action (page, "redo", fw_game_get_can_redo (self->game));
  fw_page_enable_action (page, "last", fw_game_get_can_redo (self->game));
  fw_page_enable_action (page, "previous-mistake",
                         fw_game_review_find_mistake (self->game_review, FALSE, NULL));
  fw_page_enable_action (page, "next-mistake",
                         fw_game_review_find_mistake (self->game_review, TRUE, NULL));
  fw_page_enable_action (page, "try", self->board != NULL && !is_over);
  fw_page_enable_action (page, "practice", !is_over);
}

static char *
read_move (FwReviewPage *self)
{
  GString *text = g_string_new (NULL);

  if (gtk_widget_get_visible (self->ending))
    fw_labels_append_sentence (text, fw_coach_words_read (self->ending));
  fw_labels_append_sentence (text, fw_coach_words_read (GTK_WIDGET (self->card)));

  return g_string_free (text, FALSE);
}

/* After a step that the player took. A replay would be too fast to speak. */
static void
present_move (FwReviewPage *self)
{
  g_autofree char *words = read_move (self);

  self->has_moved = TRUE;
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->panel), 0);
  if (self->board != NULL)
    fw_page_speak (FW_PAGE (self), words);
  else
    fw_page_read (FW_PAGE (self), NULL);
}

static void
seek (FwReviewPage *self,
      gint64        move_count)
{
  fw_game_review_seek (self->game_review, move_count);
  present_move (self);
}

static void
graph_seek_cb (FwReviewPage *self,
               guint         move_count)
{
  if (move_count != fw_game_get_move_count (self->game) || is_playing (self))
    seek (self, move_count);
}

static void
step (FwReviewPage *self,
      gboolean      forward)
{
  fw_replay_step (fw_game_review_get_replay (self->game_review), forward);
  present_move (self);
}

static void
jump (FwReviewPage *self,
      gboolean      forward)
{
  const FwCurve *curve = fw_game_review_get_curve (self->game_review);
  guint          move_count = fw_game_get_move_count (self->game);

  if (curve == NULL || curve->mistakes->len == 0)
    seek (self, (gint64) move_count + (forward ? LEAP : -LEAP));
  else if (fw_game_review_find_mistake (self->game_review, forward, &move_count))
    seek (self, move_count);
  else
    fw_page_speak (FW_PAGE (self), forward ? _ ("No later mistake.") : _ ("No earlier mistake."));
}

static void
playing_changed_cb (FwReviewPage *self)
{
  const char *label = is_playing (self) ? _ ("Pause") : C_ ("replay", "Play");

  gtk_button_set_icon_name (self->play_button, is_playing (self) ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), label);
  fw_widget_set_label (self->play_button, label);
}

static void
speed_changed_cb (FwReviewPage *self)
{
  guint choice = MIN (gtk_drop_down_get_selected (self->speed), G_N_ELEMENTS (speeds) - 1);

  g_object_set (fw_game_review_get_replay (self->game_review), "speed", speeds[choice], NULL);
}

static void
show_problem (FwReviewPage *self)
{
  const GError    *problem = fw_game_review_get_problem (self->game_review);
  g_autofree char *text = problem != NULL ? fw_labels_error (problem) : NULL;

  fw_label_show_text (self->problem, text);
}

static void
tell_ending (FwReviewPage   *self,
             const FwReview *review,
             GString        *words)
{
  gtk_label_set_text (self->ending_title, fw_cause_get_label (review->ending.cause));
  fw_label_take_text (self->story, fw_review_tell_ending (review));
  g_string_printf (words, "%s. %s", gtk_label_get_text (self->ending_title),
                   gtk_label_get_text (self->story));
  fw_widget_set_label (self->ending, words->str);

  if (!self->has_moved && !is_playing (self))
    fw_game_review_seek (self->game_review, review->ending.turn);
}

static void
offer_endgame (FwReviewPage *self)
{
  g_autoptr (FwGame) game = fw_game_copy (self->game);
  guint move_count;

  fw_game_seek (game, fw_review_page_get_review (self)->n_verdicts);
  if (!fw_formation_find_in_game (game, &self->endgame, &move_count))
    return;

  fw_page_enable_action (FW_PAGE (self), "endgame", TRUE);
  fw_review_summary_offer_endgame (self->summary, &self->endgame, move_count);
}

static void
reviewed_cb (FwReviewPage *self)
{
  const FwCurve *curve = fw_game_review_get_curve (self->game_review);
  g_autoptr (GArray) mistakes = fw_mistakes_list (self->game, curve->review);
  g_autoptr (GString) words = g_string_new (NULL);

  if (curve->review->is_lost)
    tell_ending (self, curve->review, words);

  gtk_widget_set_visible (self->waiting, FALSE);
  fw_review_summary_fill (self->summary, curve);
  offer_endgame (self);
  fw_graph_set_game (self->graph, fw_game_review_get_length (self->game_review), curve);
  fw_page_enable_action (FW_PAGE (self), "drill", mistakes->len > 0);
  fw_page_enable_action (FW_PAGE (self), "keep", fw_game_review_can_keep_mistakes (self->game_review));
  show_problem (self);
  update (self);

  fw_labels_append_sentence (words, fw_review_summary_describe (self->summary));
  fw_page_speak (FW_PAGE (self), words->str);
}

static void
wait_for_review (FwReviewPage *self)
{
  FwReviewer *reviewer = fw_game_review_get_reviewer (self->game_review);

  if (reviewer != NULL)
    g_object_bind_property (reviewer, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
  gtk_widget_set_visible (self->waiting, reviewer != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), FALSE);
  fw_graph_set_game (self->graph, fw_game_review_get_length (self->game_review), NULL);
  fw_page_enable_action (FW_PAGE (self), "drill", FALSE);
  fw_page_enable_action (FW_PAGE (self), "keep", FALSE);
  show_problem (self);
  update (self);
}

static void
go_cb (GSimpleAction *action,
       GVariant      *target,
       gpointer       self)
{
  const char *name = g_action_get_name (G_ACTION (action));

  if (target != NULL)
    seek (self, g_variant_get_uint32 (target));
  else
    seek (self, g_str_equal (name, "first") ? 0 : G_MAXUINT);
}

static void
step_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  step (self, g_str_equal (g_action_get_name (G_ACTION (action)), "redo"));
}

static void
jump_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  jump (self, g_str_equal (g_action_get_name (G_ACTION (action)), "next-mistake"));
}

static void
play_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwReviewPage *self = data;

  fw_replay_set_playing (fw_game_review_get_replay (self->game_review), !is_playing (self));
  if (!is_playing (self))
    present_move (self);
}

static void
line_done_cb (gpointer self)
{
  update (self);
}

static void
line_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwReviewPage    *self = data;
  gboolean         is_better = g_str_equal (g_action_get_name (G_ACTION (action)), "better");
  g_autofree char *words = NULL;

  fw_replay_set_playing (fw_game_review_get_replay (self->game_review), FALSE);
  stop_line (self);
  self->line = fw_line_player_new (
      self->board, fw_game_review_get_line (self->game_review, is_better), line_done_cb, self);
  words = fw_line_player_describe (self->line);
  fw_page_speak (data, words);
}

static void
fw_review_page_move (FwPage     *page,
                     FwDirection direction,
                     FwPress     press)
{
  if (fw_direction_dx (direction) != 0)
    step (FW_REVIEW_PAGE (page), direction == FW_DIRECTION_RIGHT);
  else
    jump (FW_REVIEW_PAGE (page), direction == FW_DIRECTION_DOWN);
}

static char *
fw_review_page_describe (FwPage *page)
{
  FwReviewPage *self = FW_REVIEW_PAGE (page);
  GString      *text = g_string_new (NULL);

  fw_labels_append_sentence (text, read_move (self));
  if (self->board != NULL)
    fw_labels_append_sentence (text, fw_tiles_speech_position (self->game));
  else
    fw_labels_append_sentence (text, fw_maze_speech_position (self->game));

  if (gtk_widget_get_visible (self->waiting))
    fw_labels_append_sentence (text, fw_coach_words_read (self->waiting));
  if (gtk_widget_get_visible (GTK_WIDGET (self->problem)))
    fw_labels_append_sentence (text, fw_coach_words_read (GTK_WIDGET (self->problem)));
  if (fw_game_review_get_curve (self->game_review) != NULL)
    fw_labels_append_sentence (text, fw_review_summary_describe (self->summary));

  return g_string_free (text, FALSE);
}

static void
fw_review_page_dispose (GObject *object)
{
  g_clear_pointer (&FW_REVIEW_PAGE (object)->line, fw_line_player_free);
  g_clear_object (&FW_REVIEW_PAGE (object)->game_review);

  G_OBJECT_CLASS (fw_review_page_parent_class)->dispose (object);
}

static void
fw_review_page_class_init (FwReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_review_page_dispose;
  FW_PAGE_CLASS (klass)->move = fw_review_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_review_page_describe;
  FW_PAGE_CLASS (klass)->shortcuts = shortcuts;

  g_type_ensure (FW_TYPE_GRAPH);
  g_type_ensure (FW_TYPE_MOVE_CARD);
  g_type_ensure (FW_TYPE_REVIEW_SUMMARY);
  g_type_ensure (FW_TYPE_PANEL_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/review/fw-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, layout);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, stage);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, panel);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, ending);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, ending_title);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, story);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, stepper);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, practice_label);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, problem);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, mistake_buttons);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, speed);
}

/* Time runs from left to right in every language, as on the graph and on the arrow keys. */
static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static void
fw_review_page_init (FwReviewPage *self)
{
  static const GActionEntry actions[] = {
    { "first", go_cb },
    { "last", go_cb },
    { "seek", go_cb, "u" },
    { "undo", step_cb },
    { "redo", step_cb },
    { "previous-mistake", jump_cb },
    { "next-mistake", jump_cb },
    { "play", play_cb },
    { "followed", line_cb },
    { "better", line_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  keep_left_to_right (self->stepper);
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

static void
add_view (FwReviewPage *self)
{
  GType      type = FW_IS_TILES_GAME (self->game) ? FW_TYPE_BOARD_VIEW : FW_TYPE_MAZE_VIEW;
  GtkWidget *view = g_object_new (type, "focusable", TRUE, NULL);

  adw_bin_set_child (self->stage, view);
  g_object_set (self, "view", view, NULL);
  fw_panel_layout_set_board_size (self->layout, fw_game_get_setup (self->game)->rules.size);

  if (FW_IS_MAZE_VIEW (view))
    {
      fw_maze_view_set_game (FW_MAZE_VIEW (view), FW_MAZE_GAME (self->game));
      return;
    }

  self->board = FW_BOARD_VIEW (view);
  fw_board_view_set_game (self->board, FW_TILES_GAME (self->game));
  fw_coach_board_prepare (FW_PAGE (self), self->board);
}

FwPage *
fw_review_page_new (FwSession *session,
                    FwGame    *game)
{
  FwReviewPage *self;
  FwReviewer   *reviewer;

  g_return_val_if_fail (FW_IS_SESSION (session) && FW_IS_GAME (game), NULL);

  self = g_object_new (FW_TYPE_REVIEW_PAGE, "session", session, NULL);
  self->game_review = fw_game_review_new_for_player (session, game);
  self->game = fw_game_review_get_game (self->game_review);
  add_view (self);
  fw_review_page_init_links (self);

  reviewer = fw_game_review_get_reviewer (self->game_review);
  gtk_widget_set_visible (self->mistake_buttons, reviewer != NULL);
  fw_widget_set_class (GTK_WIDGET (self->graph), "slider", reviewer == NULL);
  fw_page_enable_action (FW_PAGE (self), "play", fw_game_review_get_length (self->game_review) > 0);
  fw_page_enable_action (FW_PAGE (self), "copy", self->board != NULL);
  fw_page_enable_action (FW_PAGE (self), "endgame", FALSE);

  /* The last of the game's signals, so the board is up to date when its tiles are lit. */
  fw_connect (self->game, "changed", update, self);
  fw_connect (self->game_review, "reviewed", reviewed_cb, self);
  fw_connect (self->game_review, "restarted", wait_for_review, self);
  fw_connect (self->graph, "seek", graph_seek_cb, self);
  fw_compat_name_controls (GTK_WIDGET (self->speed));
  fw_connect (self->speed, "notify::selected", speed_changed_cb, self);
  fw_connect (fw_game_review_get_replay (self->game_review), "notify::playing", playing_changed_cb,
              self);

  playing_changed_cb (self);
  speed_changed_cb (self);
  wait_for_review (self);

  return FW_PAGE (self);
}
