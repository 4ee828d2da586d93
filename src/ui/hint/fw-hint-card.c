/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Turns the coach's opinion into a title, a sentence, and arrows and rings on the board. A warning
 * also has two buttons, and never gives the better move away. */

#include "ui/hint/fw-hint-card.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"
#include "ui/widgets/fw-wrap-box.h"

struct _FwHintCard
{
  GtkBox parent_instance;

  GtkLabel  *title;
  GtkLabel  *sentence;
  GtkLabel  *caption;
  GtkWidget *buttons;

  FwHints     *hints;
  FwBoardView *view;
  gboolean     is_warning;
};

G_DEFINE_FINAL_TYPE (FwHintCard, fw_hint_card, GTK_TYPE_BOX)

static guint speak_signal;

static void
show_explanation (FwHintCard          *self,
                  const FwExplanation *explanation,
                  FwColor              color,
                  char                *sentence)
{
  fw_label_take_text (self->sentence, sentence);

  for (guint cell = 0; cell < FW_BOARD_MAX_CELLS; cell++)
    if (explanation->lit[cell])
      fw_board_view_light_cell (self->view, cell, color);
}

/* Draws the arrow of @direction, and adds it to the spoken @list. */
static void
add_arrow (FwHintCard      *self,
           const FwOpinion *opinion,
           FwDirection      direction,
           GString         *list)
{
  const FwMoveOpinion *move = &opinion->moves[direction];
  gboolean             is_best = direction == opinion->best;
  const char          *style = move->grade >= FW_GRADE_MISTAKE ? "poor" : "fair";
  g_autofree char     *text = is_best && opinion->coach == FW_COACH_ENGINE
                                  ? g_strdup (C_ ("move", "Best"))
                                  : fw_labels_percent (move->chance);

  fw_board_view_add_arrow (self->view, direction, text,
                           is_best ? "best" : style);
  fw_labels_append (list, ", ", g_strjoin (" ", fw_direction_get_label (direction), text, NULL));
}

static void
speak (FwHintCard *self,
       const char *more)
{
  g_autofree char *title = g_strconcat (gtk_label_get_text (self->title), ".", NULL);
  g_autofree char *text = g_strjoin (" ", title, gtk_label_get_text (self->sentence), more, NULL);

  g_signal_emit (self, speak_signal, 0, text);
}

static void
show_hint (FwHintCard      *self,
           const FwOpinion *opinion)
{
  const FwExplanation *explanation = &opinion->moves[opinion->best].explanation;
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *figures = NULL;

  /* Translators: %s is a direction. */
  fw_label_take_text (self->title,
                      g_strdup_printf (_ ("Hint: %s"), fw_direction_get_label (opinion->best)));
  show_explanation (self, explanation, FW_COLOR_PLAYER, fw_explanation_to_text (explanation));

  /* Figures that hardly differ would only distract. */
  if (fw_opinion_is_indifferent (opinion) || explanation->remark == FW_REMARK_ONLY_MOVE)
    {
      fw_board_view_add_arrow (self->view, opinion->best, NULL, "best");
      speak (self, NULL);
      return;
    }

  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    if (opinion->moves[(opinion->best + i) % FW_N_DIRECTIONS].legal)
      add_arrow (self, opinion, (opinion->best + i) % FW_N_DIRECTIONS, list);

  figures = g_strdup_printf ("%s: %s.", fw_opinion_get_legend (opinion), list->str);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), figures);
  speak (self, figures);
}

static void
show_warning (FwHintCard      *self,
              const FwOpinion *opinion,
              FwDirection      blunder,
              guint            n_waiting)
{
  const FwExplanation *explanation = &opinion->moves[blunder].explanation;
  const char          *keys = _ ("Enter plays it, and Escape takes it back.");
  g_autofree char     *waiting =
      g_strdup_printf (ngettext ("%u more key waits behind it.", "%u more keys wait behind it.",
                                 n_waiting),
                       n_waiting);

  /* Translators: %s is a direction. */
  fw_label_take_text (self->title, g_strdup_printf (_ ("%s Would Be a Blunder"),
                                                    fw_direction_get_label (blunder)));
  show_explanation (self, explanation, FW_COLOR_ALERT,
                    fw_explanation_to_text_without_answer (explanation));
  fw_label_show_text (self->caption, n_waiting > 0 ? waiting : NULL);
  fw_board_view_add_arrow (self->view, blunder, NULL, "poor");

  /* Keys that were typed ahead must not cut the warning short. */
  if (!self->is_warning)
    speak (self, keys);
}

void
fw_hint_card_update (FwHintCard *self)
{
  const FwOpinion *opinion = fw_hints_get_opinion (self->hints);
  FwDirection      blunder = 0;
  guint            n_held = fw_hints_get_held (self->hints, &blunder);

  fw_board_view_clear_arrows (self->view);
  fw_board_view_clear_lights (self->view);
  gtk_widget_set_visible (GTK_WIDGET (self), opinion != NULL);
  gtk_widget_set_visible (self->buttons, n_held > 0);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), NULL);
  fw_label_show_text (self->caption, NULL);

  if (opinion != NULL && n_held > 0)
    show_warning (self, opinion, blunder, n_held - 1);
  else if (opinion != NULL)
    show_hint (self, opinion);

  self->is_warning = n_held > 0;
}

static void
confirm_cb (FwHintCard *self)
{
  fw_hints_confirm (self->hints);
}

static void
take_back_cb (FwHintCard *self)
{
  fw_hints_take_back (self->hints);
}

static void
fw_hint_card_finalize (GObject *object)
{
  g_clear_object (&FW_HINT_CARD (object)->hints);
  g_clear_object (&FW_HINT_CARD (object)->view);

  G_OBJECT_CLASS (fw_hint_card_parent_class)->finalize (object);
}

static void
fw_hint_card_class_init (FwHintCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_hint_card_finalize;
  speak_signal = fw_signal_new ("speak", klass, G_TYPE_STRING);

  g_type_ensure (FW_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/hint/fw-hint-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwHintCard, title);
  gtk_widget_class_bind_template_child (widget_class, FwHintCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, FwHintCard, caption);
  gtk_widget_class_bind_template_child (widget_class, FwHintCard, buttons);
  gtk_widget_class_bind_template_callback (widget_class, confirm_cb);
  gtk_widget_class_bind_template_callback (widget_class, take_back_cb);
}

static void
fw_hint_card_init (FwHintCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FwHintCard *
fw_hint_card_new (FwHints     *hints,
                  FwBoardView *view)
{
  FwHintCard *self = g_object_new (FW_TYPE_HINT_CARD, NULL);

  self->hints = g_object_ref (hints);
  self->view = g_object_ref (view);

  return self;
}
