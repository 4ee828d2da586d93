/* SPDX-License-Identifier: GPL-3.0-or-later */

/* While a move is to be chosen, the buttons for the moves keep their chances to themselves. */

#include "ui/learn/fw-endgame-panel.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "ui/analysis/fw-chance-bar.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/learn/fw-endgame-words.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwEndgamePanel
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkLabel          *headline;
  GtkLabel          *badge;
  GtkWidget         *progress;
  GtkWidget         *figures;
  FwFigure          *skill;
  FwFigure          *luck;
  FwChanceBar       *chances;
  GtkLabel          *legend;
  GtkLabel          *words;
  GtkLabel          *outcome;

  char *spoken_figures;
};

G_DEFINE_FINAL_TYPE (FwEndgamePanel, fw_endgame_panel, ADW_TYPE_BIN)

static guint chosen_signal;

static void
chosen_cb (FwEndgamePanel *self,
           FwDirection     direction)
{
  g_signal_emit (self, chosen_signal, 0, direction);
}

static void
fw_endgame_panel_finalize (GObject *object)
{
  g_free (FW_ENDGAME_PANEL (object)->spoken_figures);

  G_OBJECT_CLASS (fw_endgame_panel_parent_class)->finalize (object);
}

static void
fw_endgame_panel_class_init (FwEndgamePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_endgame_panel_finalize;
  chosen_signal = fw_signal_new ("chosen", klass, G_TYPE_UINT);

  g_type_ensure (FW_TYPE_CHANCE_BAR);
  g_type_ensure (FW_TYPE_FIGURE);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/learn/fw-endgame-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, headline);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, badge);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, progress);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, figures);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, skill);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, luck);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, chances);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, legend);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, words);
  gtk_widget_class_bind_template_child (widget_class, FwEndgamePanel, outcome);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
fw_endgame_panel_init (FwEndgamePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* @middle is the one of the three things under the headline that is shown, or NULL. */
static void
begin (FwEndgamePanel *self,
       const char     *headline,
       gpointer        middle,
       const char     *legend,
       const char     *words)
{
  GtkWidget *middles[] = { self->progress, self->figures, GTK_WIDGET (self->chances) };

  for (guint i = 0; i < G_N_ELEMENTS (middles); i++)
    gtk_widget_set_visible (middles[i], middles[i] == middle);

  gtk_label_set_text (self->headline, headline);
  gtk_widget_remove_css_class (GTK_WIDGET (self->headline), "success");
  fw_label_show_text (self->badge, NULL);
  fw_label_show_text (self->legend, legend);
  fw_label_show_text (self->words, words);
  fw_label_show_text (self->outcome, NULL);
  g_clear_pointer (&self->spoken_figures, g_free);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static char *
tell_rule (FwDrill *drill)
{
  g_autofree char *tile = fw_labels_tile (fw_drill_get_endgame (drill)->rank);

  /* Translators: %s is a tile. */
  return g_strdup_printf (_ ("Merge it with the ringed one. Until then, the ringed %s and all bigger "
                             "tiles must stand still."),
                          tile);
}

void
fw_endgame_panel_show_wait (FwEndgamePanel *self,
                            FwDrill        *drill)
{
  FwEndgameTask   *task = fw_drill_get_task (drill);
  const GError    *error = fw_endgame_task_get_error (task);
  g_autofree char *problem = error != NULL ? fw_labels_error (error) : NULL;

  g_return_if_fail (FW_IS_ENDGAME_PANEL (self));

  if (problem != NULL)
    {
      begin (self, problem, NULL, NULL, NULL);
      return;
    }

  begin (self, _ ("Solving the endgame…"), self->progress, NULL,
         _ ("Fourways works out the exact chance of every move that you could make."));
  g_object_bind_property (task, "progress", self->progress, "fraction", G_BINDING_SYNC_CREATE);
}

void
fw_endgame_panel_show_task (FwEndgamePanel *self,
                            FwDrill        *drill,
                            gboolean        grades)
{
  const FwAttempt *attempt = fw_drill_get_attempt (drill);
  guint            n_moves = fw_attempt_get_n_moves (attempt);
  g_autofree char *task = fw_endgame_words_task (fw_drill_get_endgame (drill)->rank);
  g_autofree char *skill = fw_endgame_words_skill (fw_attempt_get_skill (attempt));
  g_autofree char *rule = tell_rule (drill);
  g_autoptr (GString) standing = g_string_new (NULL);

  g_return_if_fail (FW_IS_ENDGAME_PANEL (self));

  fw_labels_append (standing, " · ", fw_coach_words_move (n_moves));
  if (grades && n_moves > 0)
    fw_labels_append (standing, " · ", g_strdup_printf (_ ("Skill %s"), skill));
  if (!fw_drill_counts (drill))
    fw_labels_append (standing, " · ", g_strdup (_ ("Practice")));

  begin (self, task, self->chances, standing->str, rule);
  fw_chance_bar_show_keys (self->chances, &fw_attempt_get_turn (attempt, n_moves)->keys, FW_N_DIRECTIONS, FALSE);

  if (grades && n_moves > 0)
    {
      const FwAttemptTurn *last = fw_attempt_get_turn (attempt, n_moves - 1);

      fw_coach_words_show_grade (self->badge, fw_attempt_grade (&last->keys, last->played));
    }
}

void
fw_endgame_panel_show_turn (FwEndgamePanel *self,
                            FwDrill        *drill,
                            guint           index,
                            const char     *headline,
                            const char     *words)
{
  const FwAttemptTurn *turn = fw_attempt_get_turn (fw_drill_get_attempt (drill), index);

  g_return_if_fail (FW_IS_ENDGAME_PANEL (self));

  begin (self, headline, self->chances, _ ("Exact chance of winning the endgame"), words);
  fw_chance_bar_show_keys (self->chances, &turn->keys, turn->played, TRUE);
  self->spoken_figures = fw_chance_bar_describe (self->chances);
  if (turn->played < FW_N_DIRECTIONS)
    fw_coach_words_show_grade (self->badge, fw_attempt_grade (&turn->keys, turn->played));
}

void
fw_endgame_panel_show_result (FwEndgamePanel *self,
                              FwDrill        *drill)
{
  const FwAttempt       *attempt = fw_drill_get_attempt (drill);
  const FwAttemptResult *kept = fw_drill_get_result (drill);
  FwAttemptResult        result = {
           .skill = fw_attempt_get_skill (attempt),
           .luck = fw_attempt_get_luck (attempt),
           .is_won = fw_attempt_get_state (attempt) == FW_ATTEMPT_WON,
  };
  g_autofree char *ending = fw_endgame_words_ending (drill);
  g_autofree char *outcome = fw_endgame_words_outcome (drill);

  g_return_if_fail (FW_IS_ENDGAME_PANEL (self));

  if (kept != NULL)
    result = *kept;

  begin (self, fw_endgame_words_verdict (&result), self->figures, NULL, ending);
  fw_widget_set_class (GTK_WIDGET (self->headline), "success", result.is_passed);
  fw_figure_take_value (self->skill, fw_endgame_words_skill (result.skill));
  fw_figure_take_value (self->luck, fw_endgame_words_luck (result.luck));
  fw_label_show_text (self->outcome, outcome);
  self->spoken_figures = fw_endgame_words_figures (&result);
}

char *
fw_endgame_panel_describe (FwEndgamePanel *self)
{
  GtkLabel *labels[] = { self->headline, self->badge, self->words, self->outcome };
  GString  *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    {
      if (gtk_widget_get_visible (GTK_WIDGET (labels[i])))
        fw_labels_append_sentence (text, fw_coach_words_read (GTK_WIDGET (labels[i])));
      if (labels[i] == self->badge && self->spoken_figures != NULL)
        fw_labels_append_sentence (text, g_strconcat (self->spoken_figures, ".", NULL));
    }

  return g_string_free (text, FALSE);
}
