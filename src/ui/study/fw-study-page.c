/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an FwStudy. Left and Right step through the game; Up and Down go from mistake to mistake, or
 * ten moves at a time in a game that has none. The drill and a tried line are pages of their own
 * that lie over this one, so going back finds it as it was left. */

#include "ui/study/fw-study-page.h"

#include <glib/gi18n.h>

#include "model/learn/fw-mistakes.h"
#include "ui/a11y/fw-tiles-speech.h"
#include "ui/compat/fw-compat.h"
#include "ui/learn/fw-practice.h"
#include "ui/maze/fw-maze-speech.h"
#include "ui/maze/fw-maze-view.h"
#include "ui/study/fw-analysis-page.h"
#include "ui/study/fw-drill-page.h"
#include "ui/study/fw-graph.h"
#include "ui/study/fw-review-summary.h"
#include "ui/study/fw-study-layout.h"
#include "ui/study/fw-study-move.h"
#include "ui/study/fw-study-parts.h"
#include "ui/study/fw-study-words.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define LEAP 10

/* In presses a second, for each choice of the speed list. */
static const guint speeds[] = { 2, 4, 8, 16, 64, 256 };

struct _FwStudyPage
{
  FwPage parent_instance;

  AdwWindowTitle    *heading;
  FwStudyLayout     *layout;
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

  FwStudy     *study;
  FwGame      *game;  /* the study's */
  FwBoardView *board; /* NULL for a maze */
};

G_DEFINE_FINAL_TYPE (FwStudyPage, fw_study_page, FW_TYPE_PAGE)

static gboolean
is_playing (FwStudyPage *self)
{
  return fw_replay_get_playing (fw_study_get_replay (self->study));
}

static void
update_heading (FwStudyPage *self)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *count = fw_labels_number (fw_game_get_move_count (self->game));
  g_autofree char *length = fw_labels_number (fw_study_get_length (self->study));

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
update (FwStudyPage *self)
{
  FwPage     *page = FW_PAGE (self);
  gboolean    is_over = (fw_game_get_status (self->game) & FW_STATUS_OVER) != 0;
  FwStudyMove move;
  gboolean    is_fault = fw_study_get_move (self->study, &move) && move.is_fault;

  fw_study_move_show (self->study, self->card, self->board);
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
  fw_page_enable_action (page, "previous-mistake", fw_study_find_mistake (self->study, FALSE, NULL));
  fw_page_enable_action (page, "next-mistake", fw_study_find_mistake (self->study, TRUE, NULL));
  fw_page_enable_action (page, "try", self->board != NULL && !is_over);
  fw_page_enable_action (page, "practice", !is_over);
}

/* After a step that the player took. A replay would be too fast to speak. */
static void
present_move (FwStudyPage *self)
{
  g_autofree char *words = fw_study_words_read (GTK_WIDGET (self->card));

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->panel), 0);
  if (self->board != NULL)
    fw_page_speak (FW_PAGE (self), words);
  else
    fw_page_read (FW_PAGE (self), NULL);
}

static void
seek (FwStudyPage *self,
      gint64       move_count)
{
  fw_study_seek (self->study, move_count);
  present_move (self);
}

static void
graph_seek_cb (FwStudyPage *self,
               guint        move_count)
{
  if (move_count != fw_game_get_move_count (self->game) || is_playing (self))
    seek (self, move_count);
}

static void
step (FwStudyPage *self,
      gboolean     forward)
{
  fw_replay_step (fw_study_get_replay (self->study), forward);
  present_move (self);
}

static void
jump (FwStudyPage *self,
      gboolean     forward)
{
  const FwCurve *curve = fw_study_get_curve (self->study);
  guint          move_count = fw_game_get_move_count (self->game);

  if (curve == NULL || curve->mistakes->len == 0)
    seek (self, (gint64) move_count + (forward ? LEAP : -LEAP));
  else if (fw_study_find_mistake (self->study, forward, &move_count))
    seek (self, move_count);
  else
    fw_page_speak (FW_PAGE (self), forward ? _ ("No later mistake.") : _ ("No earlier mistake."));
}

static void
playing_changed_cb (FwStudyPage *self)
{
  const char *label = is_playing (self) ? _ ("Pause") : C_ ("replay", "Play");

  gtk_button_set_icon_name (self->play_button, is_playing (self) ? "media-playback-pause-symbolic"
                                                                 : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play_button), label);
  fw_widget_set_label (self->play_button, label);
}

static void
speed_changed_cb (FwStudyPage *self)
{
  guint choice = MIN (gtk_drop_down_get_selected (self->speed), G_N_ELEMENTS (speeds) - 1);

  g_object_set (fw_study_get_replay (self->study), "speed", speeds[choice], NULL);
}

static void
show_problem (FwStudyPage *self)
{
  const GError    *problem = fw_study_get_problem (self->study);
  g_autofree char *text = problem != NULL ? fw_labels_error (problem) : NULL;

  fw_label_show_text (self->problem, text);
}

static void
reviewed_cb (FwStudyPage *self)
{
  const FwCurve   *curve = fw_study_get_curve (self->study);
  g_autofree char *words = NULL;

  gtk_widget_set_visible (self->waiting, FALSE);
  fw_review_summary_fill (self->summary, curve);
  fw_graph_set_game (self->graph, fw_study_get_length (self->study), curve);
  fw_page_enable_action (FW_PAGE (self), "drill", curve->review->n_worst > 0);
  fw_page_enable_action (FW_PAGE (self), "keep", fw_study_can_keep_mistakes (self->study));
  show_problem (self);
  update (self);

  words = fw_review_summary_describe (self->summary);
  fw_page_speak (FW_PAGE (self), words);
}

static void
open_over (FwStudyPage *self,
           FwPage      *page)
{
  fw_replay_set_playing (fw_study_get_replay (self->study), FALSE);
  fw_page_open (FW_PAGE (self), page);
}

static FwPage *
open_line (FwStudyPage *self)
{
  FwCorner corner = fw_study_get_corner (self->study);
  FwPage  *line = fw_analysis_page_new_for_line (fw_page_get_session (FW_PAGE (self)),
                                                 fw_board_view_get_board (self->board),
                                                 &fw_game_get_setup (self->game)->rules, &corner);

  open_over (self, g_object_ref_sink (line));

  return line;
}

static void
arrow_clicked_cb (FwStudyPage *self,
                  FwDirection  direction)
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
  FwStudyPage *self = data;

  fw_replay_set_playing (fw_study_get_replay (self->study), !is_playing (self));
  if (!is_playing (self))
    present_move (self);
}

static void
drill_cb (GSimpleAction *action,
          GVariant      *target,
          gpointer       data)
{
  FwStudyPage *self = data;
  g_autoptr (FwDrill) drill = fw_study_create_drill (self->study);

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
  FwStudyPage *self = data;

  fw_study_keep_mistakes (self->study);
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
  g_autoptr (FwStudyPage) self = g_object_ref (data); /* The window closes it. */

  fw_session_practice (fw_page_get_session (data), self->game);
}

static void
copy_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_study_parts_copy_board (self, fw_board_view_get_board (FW_STUDY_PAGE (self)->board));
}

static void
fw_study_page_move (FwPage     *page,
                    FwDirection direction,
                    FwPress     press)
{
  if (fw_direction_dx (direction) != 0)
    step (FW_STUDY_PAGE (page), direction == FW_DIRECTION_RIGHT);
  else
    jump (FW_STUDY_PAGE (page), direction == FW_DIRECTION_DOWN);
}

static char *
fw_study_page_describe (FwPage *page)
{
  FwStudyPage *self = FW_STUDY_PAGE (page);
  GString     *text = g_string_new (NULL);

  fw_labels_append (text, " ", fw_study_words_read (GTK_WIDGET (self->card)));
  if (self->board != NULL)
    fw_labels_append (text, " ", fw_tiles_speech_position (self->game));
  else
    fw_labels_append (text, " ", fw_maze_speech_position (self->game));

  if (gtk_widget_get_visible (self->waiting))
    fw_labels_append (text, " ", fw_study_words_read (self->waiting));
  if (gtk_widget_get_visible (GTK_WIDGET (self->problem)))
    fw_labels_append (text, " ", fw_study_words_read (GTK_WIDGET (self->problem)));
  if (fw_study_get_curve (self->study) != NULL)
    fw_labels_append (text, " ", fw_review_summary_describe (self->summary));

  return g_string_free (text, FALSE);
}

static void
fw_study_page_dispose (GObject *object)
{
  g_clear_object (&FW_STUDY_PAGE (object)->study);

  G_OBJECT_CLASS (fw_study_page_parent_class)->dispose (object);
}

static void
fw_study_page_class_init (FwStudyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_study_page_dispose;
  FW_PAGE_CLASS (klass)->move = fw_study_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_study_page_describe;

  g_type_ensure (FW_TYPE_GRAPH);
  g_type_ensure (FW_TYPE_MOVE_CARD);
  g_type_ensure (FW_TYPE_REVIEW_SUMMARY);
  g_type_ensure (FW_TYPE_STUDY_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/study/fw-study-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, layout);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, stage);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, panel);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, card);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, try_button);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, practice_label);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, waiting);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, progress);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, problem);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, summary);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, graph);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, mistake_buttons);
  gtk_widget_class_bind_template_child (widget_class, FwStudyPage, speed);
}

static void
fw_study_page_init (FwStudyPage *self)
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
add_view (FwStudyPage *self)
{
  GType      type = FW_IS_TILES_GAME (self->game) ? FW_TYPE_BOARD_VIEW : FW_TYPE_MAZE_VIEW;
  GtkWidget *view = g_object_new (type, "focusable", TRUE, NULL);

  adw_bin_set_child (self->stage, view);
  g_object_set (self, "view", view, NULL);
  fw_study_layout_set_board_size (self->layout, fw_game_get_setup (self->game)->rules.size);

  if (FW_IS_MAZE_VIEW (view))
    {
      fw_maze_view_set_game (FW_MAZE_VIEW (view), FW_MAZE_GAME (self->game));
      return;
    }

  self->board = FW_BOARD_VIEW (view);
  fw_board_view_set_game (self->board, FW_TILES_GAME (self->game));
  fw_study_parts_prepare_board (FW_PAGE (self), self->board);
  fw_connect (view, "arrow-clicked", arrow_clicked_cb, self);
}

FwPage *
fw_study_page_new (FwSession *session,
                   FwGame    *game)
{
  FwStudyPage *self;
  FwReviewer  *reviewer;

  g_return_val_if_fail (FW_IS_SESSION (session) && FW_IS_GAME (game), NULL);

  self = g_object_new (FW_TYPE_STUDY_PAGE, "session", session, NULL);
  self->study = fw_study_new_for_player (session, game);
  self->game = fw_study_get_game (self->study);
  add_view (self);

  reviewer = fw_study_get_reviewer (self->study);
  if (reviewer != NULL)
    g_object_bind_property (reviewer, "progress", self->progress, "fraction", G_BINDING_DEFAULT);
  gtk_widget_set_visible (self->waiting, reviewer != NULL);
  gtk_widget_set_visible (self->mistake_buttons, reviewer != NULL);
  gtk_widget_set_visible (self->try_button, self->board != NULL);
  fw_widget_set_class (GTK_WIDGET (self->graph), "slider", reviewer == NULL);
  fw_graph_set_game (self->graph, fw_study_get_length (self->study), NULL);
  fw_page_enable_action (FW_PAGE (self), "play", fw_study_get_length (self->study) > 0);
  fw_page_enable_action (FW_PAGE (self), "copy", self->board != NULL);
  fw_page_enable_action (FW_PAGE (self), "drill", FALSE);
  fw_page_enable_action (FW_PAGE (self), "keep", FALSE);

  /* The last of the game's signals, so the board is up to date when its tiles are lit. */
  fw_connect (self->game, "changed", update, self);
  fw_connect (self->study, "reviewed", reviewed_cb, self);
  fw_connect (self->graph, "seek", graph_seek_cb, self);
  fw_compat_name_controls (GTK_WIDGET (self->speed));
  fw_connect (self->speed, "notify::selected", speed_changed_cb, self);
  fw_connect (fw_study_get_replay (self->study), "notify::playing", playing_changed_cb, self);

  show_problem (self);
  playing_changed_cb (self);
  speed_changed_cb (self);
  update (self);

  return FW_PAGE (self);
}
