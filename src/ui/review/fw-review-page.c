/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an FwGameReview. Left and Right step through the game; Up and Down go from mistake to mistake, or
 * ten moves at a time in a game that has none. The drill and a tried line are pages of their own
 * that lie over this one, so going back finds it as it was left. */

#include "ui/review/fw-review-page.h"

#include <glib/gi18n.h>

#include "model/learn/fw-mistakes.h"
#include "ui/a11y/fw-tiles-speech.h"
#include "ui/compat/fw-compat.h"
#include "ui/learn/fw-practice.h"
#include "ui/maze/fw-maze-speech.h"
#include "ui/maze/fw-maze-view.h"
#include "ui/review/fw-analysis-page.h"
#include "ui/review/fw-drill-page.h"
#include "ui/review/fw-graph.h"
#include "ui/review/fw-review-summary.h"
#include "ui/review/fw-review-layout.h"
#include "ui/review/fw-review-move.h"
#include "ui/review/fw-review-parts.h"
#include "ui/review/fw-review-words.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define LEAP 10

/* In presses a second, for each choice of the speed list. */
static const guint speeds[] = { 2, 4, 8, 16, 64, 256 };

struct _FwReviewPage
{
  FwPage parent_instance;

  AdwWindowTitle    *heading;
  FwReviewLayout    *layout;
  AdwBin            *stage;
  GtkScrolledWindow *panel;
  FwMoveCard        *card;
  GtkWidget         *try_button;
  GtkLabel          *practice_label;
  GtkButton         *lesson_button;
  GtkWidget         *waiting;
  GtkProgressBar    *progress;
  GtkLabel          *problem;
  FwReviewSummary   *summary;
  FwGraph           *graph;
  GtkButton         *play_button;
  GtkWidget         *mistake_buttons;
  GtkDropDown       *speed;

  FwGameReview *game_review;
  FwGame       *game;  /* the review's */
  FwBoardView  *board; /* NULL for a maze */
};

G_DEFINE_FINAL_TYPE (FwReviewPage, fw_review_page, FW_TYPE_PAGE)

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
update (FwReviewPage *self)
{
  FwPage        *page = FW_PAGE (self);
  gboolean       is_over = (fw_game_get_status (self->game) & FW_STATUS_OVER) != 0;
  FwReviewedMove move;
  gboolean       is_fault = fw_game_review_get_move (self->game_review, &move) && move.is_fault;

  fw_review_move_show (self->game_review, self->card, self->board);
  fw_practice_show_link (self->lesson_button, is_fault ? move.explanation.theme : FW_MOVE_THEME_OTHER);
  update_heading (self);
  fw_graph_set_cursor (self->graph, fw_game_get_move_count (self->game));
  gtk_label_set_text (self->practice_label, is_fault ? _ ("Retry From Here") : _ ("Play From Here"));
  fw_widget_set_label (gtk_widget_get_parent (GTK_WIDGET (self->practice_label)),
                       gtk_label_get_text (self->practice_label));
  gtk_widget_set_visible (gtk_widget_get_parent (self->try_button), !is_over);

  fw_page_enable_action (page, "first", fw_game_get_can_undo (self->game));
  fw_page_enable_action (page, "undo", fw_game_get_can_undo (self->game));
  fw_page_enable_action (page, "redo", fw_game_get_can_redo (self->game));
  fw_page_enable_action (page, "last", fw_game_get_can_redo (self->game));
  fw_page_enable_action (page, "previous-mistake", fw_game_review_find_mistake (self->game_review, FALSE, NULL));
  fw_page_enable_action (page, "next-mistake", fw_game_review_find_mistake (self->game_review, TRUE, NULL));
  fw_page_enable_action (page, "try", self->board != NULL && !is_over);
  fw_page_enable_action (page, "practice", !is_over);
}

/* After a step that the player took. A replay would be too fast to speak. */
static void
present_move (FwReviewPage *self)
{
  g_autofree char *words = fw_review_words_read (GTK_WIDGET (self->card));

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
reviewed_cb (FwReviewPage *self)
{
  const FwCurve   *curve = fw_game_review_get_curve (self->game_review);
  g_autofree char *words = NULL;

  gtk_widget_set_visible (self->waiting, FALSE);
  fw_review_summary_fill (self->summary, curve);
  fw_graph_set_game (self->graph, fw_game_review_get_length (self->game_review), curve);
  fw_page_enable_action (FW_PAGE (self), "drill", curve->review->n_worst > 0);
  fw_page_enable_action (FW_PAGE (self), "keep", fw_game_review_can_keep_mistakes (self->game_review));
  show_problem (self);
  update (self);

  words = fw_review_summary_describe (self->summary);
  fw_page_speak (FW_PAGE (self), words);
}

static void
open_over (FwReviewPage *self,
           FwPage       *page)
{
  fw_replay_set_playing (fw_game_review_get_replay (self->game_review), FALSE);
  fw_page_open (FW_PAGE (self), page);
}

static FwPage *
open_line (FwReviewPage *self)
{
  FwCorner corner = fw_game_review_get_corner (self->game_review);
  FwPage  *line = fw_analysis_page_new_for_line (fw_page_get_session (FW_PAGE (self)),
                                                 fw_board_view_get_board (self->board),
                                                 &fw_game_get_setup (self->game)->rules, &corner);

  open_over (self, g_object_ref_sink (line));

  return line;
}

static void
arrow_clicked_cb (FwReviewPage *self,
                  FwDirection   direction)
{
  g_autoptr (FwPage) line = open_line (self);

  fw_page_move (line, direction, FW_PRESS_STEP);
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
drill_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       data)
{
  FwReviewPage *self = data;
  g_autoptr (FwDrill) drill = fw_game_review_create_drill (self->game_review);

  open_over (self, fw_drill_page_new (fw_page_get_session (data), drill));
}

static void
lesson_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       self)
{
  open_over (self,
             fw_practice_new_lesson_page (fw_page_get_session (self), g_variant_get_uint32 (target)));
}

static void
keep_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwReviewPage *self = data;

  fw_game_review_keep_mistakes (self->game_review);
  gtk_widget_grab_focus (fw_page_get_view (data));
  g_simple_action_set_enabled (action, FALSE);
  fw_page_toast (data, _ ("Added to My Mistakes"));
}

static void
try_cb (GSimpleAction *action,
        GVariant      *target,
        gpointer       self)
{
  g_object_unref (open_line (self));
}

static void
practice_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  g_autoptr (FwReviewPage) self = g_object_ref (data); /* The window closes it. */

  fw_session_practice (fw_page_get_session (data), self->game);
}

static void
copy_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_review_parts_copy_board (self, fw_board_view_get_board (FW_REVIEW_PAGE (self)->board));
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

  fw_labels_append (text, " ", fw_review_words_read (GTK_WIDGET (self->card)));
  if (self->board != NULL)
    fw_labels_append (text, " ", fw_tiles_speech_position (self->game));
  else
    fw_labels_append (text, " ", fw_maze_speech_position (self->game));

  if (gtk_widget_get_visible (self->waiting))
    fw_labels_append (text, " ", fw_review_words_read (self->waiting));
  if (gtk_widget_get_visible (GTK_WIDGET (self->problem)))
    fw_labels_append (text, " ", fw_review_words_read (GTK_WIDGET (self->problem)));
  if (fw_game_review_get_curve (self->game_review) != NULL)
    fw_labels_append (text, " ", fw_review_summary_describe (self->summary));

  return g_string_free (text, FALSE);
}

static void
fw_review_page_dispose (GObject *object)
{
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

  g_type_ensure (FW_TYPE_GRAPH);
  g_type_ensure (FW_TYPE_MOVE_CARD);
  g_type_ensure (FW_TYPE_REVIEW_SUMMARY);
  g_type_ensure (FW_TYPE_REVIEW_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/review/fw-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, layout);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, stage);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, panel);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, card);
  gtk_widget_class_bind_template_child (widget_class, FwReviewPage, try_button);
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
    { "drill", drill_cb },
    { "lesson", lesson_cb, "u" },
    { "keep", keep_cb },
    { "try", try_cb },
    { "practice", practice_cb },
    { "copy", copy_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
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
  fw_review_layout_set_board_size (self->layout, fw_game_get_setup (self->game)->rules.size);

  if (FW_IS_MAZE_VIEW (view))
    {
      fw_maze_view_set_game (FW_MAZE_VIEW (view), FW_MAZE_GAME (self->game));
      return;
    }

  self->board = FW_BOARD_VIEW (view);
  fw_board_view_set_game (self->board, FW_TILES_GAME (self->game));
  fw_review_parts_prepare_board (FW_PAGE (self), self->board);
  fw_connect (view, "arrow-clicked", arrow_clicked_cb, self);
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

  reviewer = fw_game_review_get_reviewer (self->game_review);
  if (reviewer != NULL)
    g_object_bind_property (reviewer, "progress", self->progress, "fraction", G_BINDING_DEFAULT);
  gtk_widget_set_visible (self->waiting, reviewer != NULL);
  gtk_widget_set_visible (self->mistake_buttons, reviewer != NULL);
  gtk_widget_set_visible (self->try_button, self->board != NULL);
  fw_widget_set_class (GTK_WIDGET (self->graph), "slider", reviewer == NULL);
  fw_graph_set_game (self->graph, fw_game_review_get_length (self->game_review), NULL);
  fw_page_enable_action (FW_PAGE (self), "play", fw_game_review_get_length (self->game_review) > 0);
  fw_page_enable_action (FW_PAGE (self), "copy", self->board != NULL);
  fw_page_enable_action (FW_PAGE (self), "drill", FALSE);
  fw_page_enable_action (FW_PAGE (self), "keep", FALSE);

  /* The last of the game's signals, so the board is up to date when its tiles are lit. */
  fw_connect (self->game, "changed", update, self);
  fw_connect (self->game_review, "reviewed", reviewed_cb, self);
  fw_connect (self->graph, "seek", graph_seek_cb, self);
  fw_compat_name_controls (GTK_WIDGET (self->speed));
  fw_connect (self->speed, "notify::selected", speed_changed_cb, self);
  fw_connect (fw_game_review_get_replay (self->game_review), "notify::playing", playing_changed_cb, self);

  show_problem (self);
  playing_changed_cb (self);
  speed_changed_cb (self);
  update (self);

  return FW_PAGE (self);
}
