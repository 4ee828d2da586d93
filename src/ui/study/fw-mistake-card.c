/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/study/fw-mistake-card.h"

#include <glib/gi18n.h>

#include "ui/tiles/fw-board-view.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwMistakeCard
{
  GtkBox parent_instance;

  FwBoardView   *view;
  GtkLabel      *title;
  GtkLabel      *played;
  GtkLabel      *better;
  GtkLabel      *reason;
  GtkActionable *retry_button;
};

G_DEFINE_FINAL_TYPE (FwMistakeCard, fw_mistake_card, GTK_TYPE_BOX)

static char *
describe_move (const FwVerdict *verdict,
               guint            turn)
{
  g_autofree char *number = fw_labels_number (turn + 1);

  if (verdict->grade == FW_GRADE_BLUNDER)
    return g_strdup_printf (_ ("Move %s: Blunder"), number);
  if (verdict->grade == FW_GRADE_MISTAKE)
    return g_strdup_printf (_ ("Move %s: Mistake"), number);

  return g_strdup_printf (_ ("Move %s: Inaccuracy"), number);
}

static char *
describe_reason (const FwReason *reason)
{
  g_autofree char *played = fw_labels_percent (reason->played_chance);
  g_autofree char *best = fw_labels_percent (reason->best_chance);
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, reason->tile);

  switch (reason->kind)
    {
    case FW_REASON_CERTAIN_LOSS:
      return g_strdup_printf (
          _ ("After this the game was sure to be lost. With the better move the risk was %s."),
          best);
    case FW_REASON_RISK:
      return g_strdup_printf (ngettext ("The risk of losing within %u move rose from %s to %s.",
                                        "The risk of losing within %u moves rose from %s to %s.",
                                        reason->n_moves),
                              reason->n_moves, best, played);
    case FW_REASON_NEXT_TILE:
      return g_strdup_printf (_ ("The chance of reaching %s fell from %s to %s."), tile, best,
                              played);
    case FW_REASON_POSITION:
    default:
      return g_strdup_printf (_ ("The chance of lasting in the long run fell from %s to %s."), best,
                              played);
    }
}

static void
fw_mistake_card_class_init (FwMistakeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_BOARD_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/study/fw-mistake-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwMistakeCard, view);
  gtk_widget_class_bind_template_child (widget_class, FwMistakeCard, title);
  gtk_widget_class_bind_template_child (widget_class, FwMistakeCard, played);
  gtk_widget_class_bind_template_child (widget_class, FwMistakeCard, better);
  gtk_widget_class_bind_template_child (widget_class, FwMistakeCard, reason);
  gtk_widget_class_bind_template_child (widget_class, FwMistakeCard, retry_button);
}

static void
fw_mistake_card_init (FwMistakeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fw_mistake_card_new (const FwBoard   *board,
                     const FwVerdict *verdict,
                     const FwReason  *reason)
{
  FwMistakeCard *self = g_object_new (FW_TYPE_MISTAKE_CARD, NULL);

  fw_board_view_set_board (self->view, board);
  fw_board_view_add_arrow (self->view, verdict->played, NULL, "poor");
  fw_board_view_add_arrow (self->view, verdict->best, NULL, "best");

  fw_label_take_text (self->title, describe_move (verdict, reason->turn));
  /* Translators: %s is a direction. */
  fw_label_take_text (self->played,
                      g_strdup_printf (_ ("Played: %s"), fw_direction_get_label (verdict->played)));
  /* Translators: %s is a direction. */
  fw_label_take_text (self->better,
                      g_strdup_printf (_ ("Better: %s"), fw_direction_get_label (verdict->best)));
  fw_label_take_text (self->reason, describe_reason (reason));

  gtk_actionable_set_action_target (self->retry_button, "u", reason->turn);
  gtk_actionable_set_action_name (self->retry_button, "review.retry");

  return GTK_WIDGET (self);
}
