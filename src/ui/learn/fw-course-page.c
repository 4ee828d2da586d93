/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words follow the course at once, and the board trails it. After a wrong move the board plays
 * out what that leads to. After the goal it rests a moment, and then goes back to the first position,
 * of which the panel tells the chances; from there the player can step through the line. */

#include "ui/learn/fw-course-page.h"

#include <glib/gi18n.h>

#include "model/fw-today.h"
#include "ui/a11y/fw-speech.h"
#include "ui/input/fw-keymap.h"
#include "ui/learn/fw-course-panel.h"
#include "ui/learn/fw-learn-style.h"
#include "ui/analysis/fw-panel-layout.h"
#include "ui/analysis/fw-coach-board.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"
#include "ui/widgets/fw-wrap-box.h"

#define STEP_MS 800
#define REST_MS 1500

struct _FwCoursePage
{
  FwPage parent_instance;

  AdwWindowTitle *heading;
  GtkStack       *stack;
  FwPanelLayout  *layout;
  FwBoardView    *view;
  FwCoursePanel  *panel;
  AdwStatusPage  *rest;
  GtkLabel       *place;
  GtkButton      *onward_button;

  FwCourse   *course;
  guint       index; /* of the task that the panel tells of */
  FwDirection told_move;
  guint       n_shown; /* steps of the last move that the board has played */
  guint       timer_id;
};

G_DEFINE_FINAL_TYPE (FwCoursePage, fw_course_page, FW_TYPE_PAGE)

static const FwShortcut shortcuts[] = {
  { N_ ("Lessons, Puzzles and Mistakes") },
  { N_ ("Try again, or go on"), FW_KEYS_ENTER " " FW_KEYS_SPACE, "page.continue" },
  { N_ ("Show Answer"), "<Control>h" },
  { N_ ("Skip a mistake of this game"), "n Page_Down", "page.skip" },
  { NULL },
};

static const FwExercise *
get_exercise (FwCoursePage *self)
{
  return fw_course_get_exercise (self->course);
}

static gboolean
is_in_state (FwCoursePage   *self,
             FwExerciseState state)
{
  return get_exercise (self) != NULL && fw_exercise_get_state (get_exercise (self)) == state;
}

static void
update_tools (FwCoursePage *self)
{
  const FwCourseTexts *texts = fw_course_get_texts (self->course);
  FwPage              *page = FW_PAGE (self);
  gboolean             is_missed = is_in_state (self, FW_EXERCISE_MISSED);
  gboolean             is_solved = is_in_state (self, FW_EXERCISE_SOLVED);
  gboolean             is_open = is_missed || is_in_state (self, FW_EXERCISE_ASKING);
  guint                n_tasks = is_solved ? fw_exercise_get_n_tasks (get_exercise (self)) : 0;
  g_autofree char     *place = g_strdup_printf (_ ("Move %u of %u"), self->index + 1, n_tasks);

  g_object_set (self, "title", texts->title, NULL);
  adw_window_title_set_title (self->heading, texts->title);
  adw_window_title_set_subtitle (self->heading, texts->subtitle != NULL ? texts->subtitle : "");

  fw_page_enable_action (page, "hint", is_open);
  fw_page_enable_action (page, "undo", is_missed || (is_solved && self->index > 0));
  fw_page_enable_action (page, "retry", is_missed);
  fw_page_enable_action (page, "redo", self->index + 1 < n_tasks);
  fw_page_enable_action (page, "onward", texts->onward != NULL);
  fw_page_enable_action (page, "skip", texts->onward != NULL);

  fw_label_show_text (self->place, n_tasks > 1 ? place : NULL);
  gtk_button_set_label (self->onward_button, texts->onward != NULL ? texts->onward : "");
  fw_widget_set_class (GTK_WIDGET (self->onward_button), "suggested-action", is_solved);
}

/* Tells of task @index, and gives the reason for or against @move unless that is FW_N_DIRECTIONS. */
static void
tell (FwCoursePage *self,
      guint         index,
      FwDirection   move)
{
  g_autofree char *reason = NULL;
  guint8           lit[FW_BOARD_MAX_CELLS];

  if (move < FW_N_DIRECTIONS)
    reason = fw_exercise_explain (get_exercise (self), index, move, lit);

  self->index = index;
  self->told_move = move;
  fw_course_panel_show (self->panel, self->course, index, reason);
  update_tools (self);
}

/* The cell that the goal is about, or for a mistake the player's corner. */
static gboolean
find_ring (FwCoursePage *self,
           guint        *cell)
{
  const FwMistake *mistake = fw_exercise_get_mistake (get_exercise (self));
  const FwGoal    *goal = &fw_exercise_get_task (get_exercise (self), 0)->goal;

  if (mistake != NULL)
    *cell = fw_corner_get_cell (mistake->corner, mistake->board.size, 0, 0);
  else
    *cell = goal->kind == FW_GOAL_GROW ? goal->cell : goal->corner;

  return mistake != NULL || fw_goal_has_corner (goal);
}

/* Shows @board, by the move of @trace unless that is NULL, with its ring. */
static void
show_board (FwCoursePage  *self,
            const FwBoard *board,
            const FwTrace *trace)
{
  guint cell;

  g_clear_handle_id (&self->timer_id, g_source_remove);
  fw_board_view_clear_arrows (self->view);
  fw_board_view_clear_lights (self->view);

  if (trace != NULL)
    fw_board_view_show_move (self->view, trace, board);
  else
    fw_board_view_set_board (self->view, board);

  if (find_ring (self, &cell))
    fw_board_view_light_cell (self->view, cell, FW_COLOR_GOAL);
}

/* Shows the board of the task that is told of, with @move and the tiles that it is about. */
static void
point_out (FwCoursePage *self,
           FwDirection   move)
{
  guint8 lit[FW_BOARD_MAX_CELLS];

  g_free (fw_exercise_explain (get_exercise (self), self->index, move, lit));
  show_board (self, &fw_exercise_get_task (get_exercise (self), self->index)->board, NULL);
  fw_board_view_add_arrow (self->view, move, NULL, "best");

  for (guint cell = 0; cell < FW_BOARD_MAX_CELLS; cell++)
    if (lit[cell])
      fw_board_view_light_cell (self->view, cell, FW_COLOR_PLAYER);
}

/* The focus may have been on a button that is gone. */
static void
announce (FwCoursePage *self,
          const char   *prelude)
{
  gtk_widget_grab_focus (fw_page_get_view (FW_PAGE (self)));
  fw_page_read (FW_PAGE (self), prelude);
}

static void
show_task (FwCoursePage *self)
{
  const FwExercise *exercise = get_exercise (self);

  if (exercise == NULL)
    {
      g_clear_handle_id (&self->timer_id, g_source_remove);
      adw_status_page_set_description (self->rest, fw_course_get_texts (self->course)->prompt);
      gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->rest));
      g_object_set (self, "view", adw_status_page_get_child (self->rest), NULL);
      update_tools (self);
      return;
    }

  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->layout));
  g_object_set (self, "view", self->view, NULL);
  show_board (self, &fw_exercise_get_last_task (exercise)->board, NULL);
  if (fw_exercise_get_mistake (exercise) != NULL)
    fw_board_view_add_arrow (self->view, fw_exercise_get_mistake (exercise)->played, NULL, "poor");

  fw_panel_layout_set_board_size (self->layout, fw_exercise_get_last_task (exercise)->board.size);
  tell (self, fw_exercise_get_n_tasks (exercise) - 1, FW_N_DIRECTIONS);
}

static void
look_back (FwCoursePage *self,
           guint         index)
{
  FwDirection played = fw_exercise_get_task (get_exercise (self), index)->played;

  tell (self, index, played);
  point_out (self, played);
  fw_page_read (FW_PAGE (self), gtk_label_get_text (self->place));
}

static void
rested_cb (gpointer data)
{
  FwCoursePage *self = data;

  self->timer_id = 0;
  point_out (self, fw_exercise_get_task (get_exercise (self), 0)->played);
}

static void
play_step (gpointer data)
{
  FwCoursePage *self = data;
  guint         n_steps;
  const FwStep *step = fw_exercise_get_steps (get_exercise (self), &n_steps) + self->n_shown++;

  self->timer_id = 0;
  show_board (self, &step->board, &step->trace);

  if (self->n_shown < n_steps)
    self->timer_id = g_timeout_add_once (STEP_MS, play_step, self);
  else if (is_in_state (self, FW_EXERCISE_SOLVED))
    self->timer_id = g_timeout_add_once (REST_MS, rested_cb, self);
}

static void
play (FwCoursePage *self,
      FwDirection   direction)
{
  const FwExercise *exercise = get_exercise (self);
  guint             last;

  if (!is_in_state (self, FW_EXERCISE_ASKING))
    return;

  if (!fw_course_play (self->course, direction))
    {
      fw_coach_board_block (FW_PAGE (self), self->view, direction);
      return;
    }

  g_clear_handle_id (&self->timer_id, g_source_remove);
  self->n_shown = 0;
  play_step (self);

  last = fw_exercise_get_n_tasks (exercise) - 1;
  if (is_in_state (self, FW_EXERCISE_SOLVED))
    tell (self, 0, fw_exercise_get_task (exercise, 0)->played);
  else
    tell (self, last, is_in_state (self, FW_EXERCISE_MISSED) ? direction : FW_N_DIRECTIONS);

  announce (self, NULL);
}

static void
hint_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwCoursePage *self = data;
  FwDirection   best = fw_course_hint (self->course);

  tell (self, self->index, best);
  point_out (self, best);
  announce (self, NULL);
}

static void
undo_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwCoursePage *self = data;

  if (is_in_state (self, FW_EXERCISE_SOLVED))
    {
      look_back (self, self->index - 1);
      return;
    }

  fw_course_retry (self->course);
  show_task (self);
  announce (self, NULL);
}

static void
redo_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwCoursePage *self = data;

  look_back (self, self->index + 1);
}

static void
onward_cb (GSimpleAction *action,
           GVariant      *target,
           gpointer       data)
{
  FwCoursePage *self = data;

  if (!fw_course_advance (self->course))
    {
      fw_page_close (FW_PAGE (self));
      return;
    }

  show_task (self);
  announce (self, NULL);
}

static void
date_changed_cb (FwCoursePage *self)
{
  if (fw_course_follow_date (self->course))
    show_task (self);
  else
    tell (self, self->index, self->told_move);
}

static void
activate (FwCoursePage *self,
          const char   *name)
{
  g_action_activate (g_action_map_lookup_action (fw_page_get_actions (FW_PAGE (self)), name), NULL);
}

static void
continue_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  g_autoptr (FwCoursePage) self = g_object_ref (data);

  if (is_in_state (self, FW_EXERCISE_MISSED))
    activate (self, "undo");
  else if (is_in_state (self, FW_EXERCISE_SOLVED))
    activate (self, "onward");
}

/* A key that is held down must not answer the next task. */
static void
fw_course_page_move (FwPage     *page,
                     FwDirection direction,
                     FwPress     press)
{
  FwCoursePage *self = FW_COURSE_PAGE (page);

  if (press == FW_PRESS_HOLD)
    return;

  if (!is_in_state (self, FW_EXERCISE_SOLVED))
    play (self, direction);
  else if (fw_direction_dx (direction) != 0)
    activate (self, direction == FW_DIRECTION_LEFT ? "undo" : "redo");
}

static char *
fw_course_page_describe (FwPage *page)
{
  FwCoursePage *self = FW_COURSE_PAGE (page);
  const FwTask *task;
  const FwStep *steps;
  guint         n_steps, cell;
  GString      *text;

  if (get_exercise (self) == NULL)
    return g_strjoin (". ", adw_status_page_get_title (self->rest), fw_course_get_texts (self->course)->prompt, NULL);

  /* Speech does not wait for the board. */
  task = fw_exercise_get_task (get_exercise (self), self->index);
  steps = fw_exercise_get_steps (get_exercise (self), &n_steps);
  text = g_string_new (NULL);
  fw_labels_append (text, "\n", fw_course_panel_describe (self->panel));
  fw_labels_append (text, "\n",
                    fw_speech_board (is_in_state (self, FW_EXERCISE_MISSED)
                                         ? &steps[n_steps - 1].board
                                         : &task->board));

  if (find_ring (self, &cell))
    {
      /* Translators: spoken. The ring marks the cell that the goal is about. */
      fw_speech_add_sentence (text, _ ("The ring is at row %u, column %u."),
                              cell / task->board.size.cols + 1, cell % task->board.size.cols + 1);
    }

  if (fw_course_get_texts (self->course)->subtitle != NULL)
    g_string_append_printf (text, "\n%s", fw_course_get_texts (self->course)->subtitle);

  return g_string_free (text, FALSE);
}

static void
fw_course_page_dispose (GObject *object)
{
  g_clear_handle_id (&FW_COURSE_PAGE (object)->timer_id, g_source_remove);

  G_OBJECT_CLASS (fw_course_page_parent_class)->dispose (object);
}

static void
fw_course_page_finalize (GObject *object)
{
  g_clear_pointer (&FW_COURSE_PAGE (object)->course, fw_course_free);

  G_OBJECT_CLASS (fw_course_page_parent_class)->finalize (object);
}

static void
fw_course_page_class_init (FwCoursePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_course_page_dispose;
  G_OBJECT_CLASS (klass)->finalize = fw_course_page_finalize;
  FW_PAGE_CLASS (klass)->move = fw_course_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_course_page_describe;
  FW_PAGE_CLASS (klass)->shortcuts = shortcuts;

  g_type_ensure (FW_TYPE_BOARD_VIEW);
  g_type_ensure (FW_TYPE_COURSE_PANEL);
  g_type_ensure (FW_TYPE_PANEL_LAYOUT);
  g_type_ensure (FW_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/learn/fw-course-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwCoursePage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePage, stack);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePage, layout);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePage, view);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePage, panel);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePage, rest);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePage, place);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePage, onward_button);
  gtk_widget_class_bind_template_callback (widget_class, play);
}

static void
fw_course_page_init (FwCoursePage *self)
{
  static const GActionEntry actions[] = {
    { "hint", hint_cb },
    { "undo", undo_cb },
    { "retry", undo_cb },
    { "redo", redo_cb },
    { "onward", onward_cb },
    { "skip", onward_cb },
    { "continue", continue_cb },
  };

  fw_learn_style_ensure ();
  gtk_widget_init_template (GTK_WIDGET (self));
  fw_panel_layout_set_brief (self->layout);
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

FwPage *
fw_course_page_new (FwSession *session,
                    FwCourse  *course)
{
  FwCoursePage *self;

  g_return_val_if_fail (FW_IS_SESSION (session) && course != NULL, NULL);

  self = g_object_new (FW_TYPE_COURSE_PAGE, "session", session, NULL);
  self->course = course;
  fw_coach_board_prepare (FW_PAGE (self), self->view);
  fw_today_watch (self, G_CALLBACK (date_changed_cb));
  show_task (self);

  return FW_PAGE (self);
}
