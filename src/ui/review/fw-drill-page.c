/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Shows an FwDrill. An answer is played on the board, without a new tile. A wrong one stands for a
 * moment and is then taken back, while the card keeps the board that it left. As long as a question
 * is open, nothing on the page names the best move. */

#include "ui/review/fw-drill-page.h"

#include <glib/gi18n.h>

#include "ui/review/fw-move-card.h"
#include "ui/review/fw-review-layout.h"
#include "ui/review/fw-review-parts.h"
#include "ui/review/fw-review-words.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define WRONG_ANSWER_MS 1100

struct _FwDrillPage
{
  FwPage parent_instance;

  AdwWindowTitle *heading;
  FwReviewLayout *layout;
  FwBoardView    *board;
  FwMoveCard     *card;
  GtkWidget      *skip_button;
  GtkWidget      *answer_button;
  GtkWidget      *again_button;
  GtkButton      *next_button;

  FwDrill *drill;
  guint    take_back_id;
};

G_DEFINE_FINAL_TYPE (FwDrillPage, fw_drill_page, FW_TYPE_PAGE)

/* The position, with an arrow for each move, in red if it is known to be bad. */
static void
show_position (FwDrillPage *self)
{
  const FwQuestion *question = fw_drill_get_question (self->drill);
  FwDirection       answer = fw_drill_get_answer (self->drill);
  gboolean          was_wrong = fw_drill_get_state (self->drill) == FW_DRILL_WRONG;

  fw_board_view_set_board (self->board, &question->board);
  fw_review_parts_explain (self->board, was_wrong ? &question->opinion.moves[answer].explanation : NULL,
                           FW_COLOR_ALERT);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      gboolean is_bad = direction == question->played || fw_drill_was_refused (self->drill, direction);

      if (question->opinion.moves[direction].legal)
        fw_board_view_add_arrow (self->board, direction, NULL, is_bad ? "poor" : "fair");
    }
}

static void
take_back_cb (gpointer data)
{
  FwDrillPage *self = data;

  self->take_back_id = 0;
  show_position (self);
}

static void
play_answer (FwDrillPage *self,
             const char  *css_class)
{
  FwBoard after = fw_drill_get_question (self->drill)->board;
  FwTrace trace = { .spawned = FW_BOARD_MAX_CELLS };

  fw_board_slide (&after, fw_drill_get_answer (self->drill), &trace);
  fw_board_view_show_move (self->board, &trace, &after);
  fw_review_parts_explain (self->board, NULL, FW_COLOR_ALERT);
  fw_board_view_add_arrow (self->board, fw_drill_get_answer (self->drill), NULL, css_class);
}

static void
show_asking (FwDrillPage      *self,
             const FwQuestion *question)
{
  g_autofree char *title = fw_review_words_move (question->turn);
  /* Translators: %s is a direction. */
  g_autofree char *sentence = g_strdup_printf (_ ("You played %s here. Find a better move."),
                                               fw_direction_get_label (question->played));

  fw_move_card_begin (self->card, title, sentence, _ ("Make your move, or click its arrow."));
  show_position (self);
}

static void
show_wrong (FwDrillPage      *self,
            const FwQuestion *question,
            FwDirection       answer)
{
  const FwExplanation *fault = &question->opinion.moves[answer].explanation;
  g_autofree char     *sentence = fw_explanation_to_text_without_answer (fault);

  fw_move_card_begin (self->card, _ ("Try Another Move"), sentence, NULL);
  /* Translators: %s is a direction. */
  fw_move_card_add_outcome (self->card, _ ("After %s"), &question->board, answer, fault);
  play_answer (self, "poor");
  self->take_back_id = g_timeout_add_once (WRONG_ANSWER_MS, take_back_cb, self);
}

static void
show_solved (FwDrillPage      *self,
             const FwQuestion *question,
             FwDirection       answer)
{
  const FwOpinion     *opinion = &question->opinion;
  const FwExplanation *fault = &opinion->moves[question->played].explanation;
  gboolean             is_found = fw_drill_get_state (self->drill) == FW_DRILL_RIGHT;
  g_autofree char     *against = answer != opinion->best ? fw_explanation_to_text (fault) : NULL;
  g_autofree char     *sentence = NULL;

  if (answer == opinion->best)
    sentence = fw_explanation_to_text (&opinion->moves[answer].explanation);
  else
    /* Translators: both are directions. */
    sentence = g_strdup_printf (_ ("%s is about as good as the coach’s choice, %s."),
                                fw_direction_get_label (answer),
                                fw_direction_get_label (opinion->best));

  fw_move_card_begin (self->card, is_found ? _ ("Well Done") : _ ("The Answer"), sentence, against);
  fw_move_card_set_grade (self->card, opinion->moves[answer].grade);
  fw_move_card_add_outcome (self->card, _ ("Played: %s"), &question->board, question->played, fault);
  fw_move_card_add_outcome (self->card, _ ("Better: %s"), &question->board, answer, NULL);
  play_answer (self, "best");
}

static void
show_done (FwDrillPage *self)
{
  /* Translators: both are numbers of positions. */
  g_autofree char *sentence = g_strdup_printf (_ ("Found at the first try: %u of %u."),
                                               fw_drill_get_score (self->drill),
                                               fw_drill_get_length (self->drill));

  fw_move_card_begin (self->card, _ ("That Was the Last One"), sentence, NULL);
  fw_review_parts_explain (self->board, NULL, FW_COLOR_ALERT);
}

static void
update (FwDrillPage *self)
{
  const FwQuestion *question = fw_drill_get_question (self->drill);
  FwDrillState      state = fw_drill_get_state (self->drill);
  gboolean          is_open = fw_drill_is_open (self->drill);
  /* Translators: the number of a position, and how many there are. */
  g_autofree char *count = g_strdup_printf (_ ("%u of %u"), fw_drill_get_index (self->drill) + 1,
                                            fw_drill_get_length (self->drill));

  g_clear_handle_id (&self->take_back_id, g_source_remove);
  if (state == FW_DRILL_ASKING)
    show_asking (self, question);
  else if (state == FW_DRILL_WRONG)
    show_wrong (self, question, fw_drill_get_answer (self->drill));
  else if (state == FW_DRILL_DONE)
    show_done (self);
  else
    show_solved (self, question, fw_drill_get_answer (self->drill));

  adw_window_title_set_subtitle (self->heading, count);
  fw_review_layout_set_board_size (self->layout, question->board.size);
  gtk_widget_set_visible (self->skip_button, is_open);
  gtk_widget_set_visible (self->answer_button, is_open);
  gtk_widget_set_visible (self->again_button, state == FW_DRILL_DONE);
  gtk_widget_set_visible (GTK_WIDGET (self->next_button), !is_open);
  gtk_button_set_label (self->next_button, state == FW_DRILL_DONE ? _ ("Back to Review") : _ ("Next"));
  fw_page_enable_action (FW_PAGE (self), "hint", is_open);
  fw_page_enable_action (FW_PAGE (self), "continue", !is_open);
}

static void
changed_cb (FwDrillPage *self)
{
  g_autofree char *words = NULL;

  /* The button that had it may be about to go. */
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  update (self);

  words = fw_review_words_read (GTK_WIDGET (self->card));
  if (fw_drill_get_state (self->drill) == FW_DRILL_ASKING)
    fw_page_read (FW_PAGE (self), NULL);
  else
    fw_page_speak (FW_PAGE (self), words);
}

static void
skip_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_drill_next (FW_DRILL_PAGE (self)->drill);
}

static void
continue_cb (GSimpleAction *action,
             GVariant      *target,
             gpointer       data)
{
  g_autoptr (FwDrillPage) self = g_object_ref (data);

  if (fw_drill_get_state (self->drill) == FW_DRILL_DONE)
    fw_page_close (data);
  else
    fw_drill_next (self->drill);
}

static void
hint_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  fw_drill_show_answer (FW_DRILL_PAGE (self)->drill);
}

static void
answer (FwDrillPage *self,
        FwDirection  direction)
{
  if (fw_drill_is_open (self->drill) && !fw_drill_answer (self->drill, direction))
    fw_review_parts_block (FW_PAGE (self), self->board, direction);
}

static void
fw_drill_page_move (FwPage     *page,
                    FwDirection direction,
                    FwPress     press)
{
  if (press != FW_PRESS_HOLD)
    answer (FW_DRILL_PAGE (page), direction);
}

static char *
fw_drill_page_describe (FwPage *page)
{
  FwDrillPage     *self = FW_DRILL_PAGE (page);
  g_autofree char *card = fw_review_words_read (GTK_WIDGET (self->card));
  g_autofree char *board = fw_review_words_board (&fw_drill_get_question (self->drill)->board);

  return g_strdup_printf ("%s. %s %s", adw_window_title_get_subtitle (self->heading), card, board);
}

static void
fw_drill_page_dispose (GObject *object)
{
  FwDrillPage *self = FW_DRILL_PAGE (object);

  g_clear_handle_id (&self->take_back_id, g_source_remove);
  g_clear_object (&self->drill);

  G_OBJECT_CLASS (fw_drill_page_parent_class)->dispose (object);
}

static void
fw_drill_page_class_init (FwDrillPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_drill_page_dispose;
  FW_PAGE_CLASS (klass)->move = fw_drill_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_drill_page_describe;

  g_type_ensure (FW_TYPE_BOARD_VIEW);
  g_type_ensure (FW_TYPE_MOVE_CARD);
  g_type_ensure (FW_TYPE_REVIEW_LAYOUT);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/review/fw-drill-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwDrillPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwDrillPage, layout);
  gtk_widget_class_bind_template_child (widget_class, FwDrillPage, board);
  gtk_widget_class_bind_template_child (widget_class, FwDrillPage, card);
  gtk_widget_class_bind_template_child (widget_class, FwDrillPage, skip_button);
  gtk_widget_class_bind_template_child (widget_class, FwDrillPage, answer_button);
  gtk_widget_class_bind_template_child (widget_class, FwDrillPage, again_button);
  gtk_widget_class_bind_template_child (widget_class, FwDrillPage, next_button);
}

static void
fw_drill_page_init (FwDrillPage *self)
{
  static const GActionEntry actions[] = {
    { "skip", skip_cb },
    { "hint", hint_cb },
    { "continue", continue_cb },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

FwPage *
fw_drill_page_new (FwSession *session,
                   FwDrill   *drill)
{
  FwDrillPage *self;

  g_return_val_if_fail (FW_IS_SESSION (session) && FW_IS_DRILL (drill), NULL);

  self = g_object_new (FW_TYPE_DRILL_PAGE, "session", session, NULL);
  self->drill = g_object_ref (drill);

  fw_review_parts_prepare_board (FW_PAGE (self), self->board);
  fw_connect (self->board, "arrow-clicked", answer, self);
  fw_connect (drill, "changed", changed_cb, self);
  update (self);

  return FW_PAGE (self);
}
