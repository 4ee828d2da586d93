/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The card on the last move stays through the placing of its tile, so that it can be read. */

#include "ui/analysis/fw-analysis-panel.h"

#include <glib/gi18n.h>

#include "ui/analysis/fw-endgame-card.h"
#include "ui/analysis/fw-move-card.h"
#include "ui/analysis/fw-opinion-card.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/analysis/fw-tile-picker.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwAnalysisPanel
{
  GtkBox parent_instance;

  GtkLabel        *problem;
  FwEndgameCard   *endgame;
  FwMoveCard      *last_move;
  FwOpinionCard   *opinion;
  GtkWidget       *ending;
  GtkWidget       *placing;
  GtkToggleButton *two_button;
  GtkWidget       *editing;
  FwCardGrid      *picker;
};

G_DEFINE_FINAL_TYPE (FwAnalysisPanel, fw_analysis_panel, GTK_TYPE_BOX)

static void
show_last_move (FwAnalysisPanel *self,
                FwAnalysis      *analysis)
{
  FwDirection          direction;
  const FwOpinion     *opinion = fw_analysis_get_last_move (analysis, &direction);
  const FwMoveOpinion *move;
  g_autofree char     *title = NULL;
  g_autofree char     *sentence = NULL;
  g_autofree char     *better = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->last_move), opinion != NULL);
  if (opinion == NULL)
    return;

  move = &opinion->moves[direction];
  title = g_strdup_printf (_ ("Played: %s"), fw_direction_get_label (direction));
  if (!move->is_good)
    {
      sentence = fw_explanation_to_text (&move->explanation);
      better = g_strdup_printf (_ ("Better: %s"), fw_direction_get_label (opinion->best));
    }

  fw_move_card_begin (self->last_move, title, sentence, better);
  fw_move_card_set_grade (self->last_move, move->grade);
}

static void
fw_analysis_panel_class_init (FwAnalysisPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_CARD_GRID);
  g_type_ensure (FW_TYPE_ENDGAME_CARD);
  g_type_ensure (FW_TYPE_MOVE_CARD);
  g_type_ensure (FW_TYPE_OPINION_CARD);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/fourways/analysis/fw-analysis-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, problem);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, endgame);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, last_move);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, opinion);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, ending);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, placing);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, two_button);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, editing);
  gtk_widget_class_bind_template_child (widget_class, FwAnalysisPanel, picker);
}

static void
fw_analysis_panel_init (FwAnalysisPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  fw_tile_picker_fill (self->picker);
}

void
fw_analysis_panel_update (FwAnalysisPanel *self,
                          FwAnalysis      *analysis)
{
  FwAnalysisMode mode;
  gboolean       can_play;

  g_return_if_fail (FW_IS_ANALYSIS_PANEL (self) && FW_IS_ANALYSIS (analysis));

  mode = fw_analysis_get_mode (analysis);
  can_play = fw_analysis_can_play (analysis);

  fw_endgame_card_show (self->endgame, fw_analysis_get_exact_chances (analysis));
  show_last_move (self, analysis);
  fw_opinion_card_set_opinion (self->opinion, fw_analysis_get_opinion (analysis));
  gtk_widget_set_visible (GTK_WIDGET (self->opinion), mode == FW_ANALYSIS_MOVING && can_play);
  gtk_widget_set_visible (self->ending, mode == FW_ANALYSIS_MOVING && !can_play);
  gtk_widget_set_visible (self->placing, mode == FW_ANALYSIS_PLACING);
  gtk_widget_set_visible (self->editing, mode == FW_ANALYSIS_EDITING);

  /* Nine new tiles in ten are a 2. */
  if (mode != FW_ANALYSIS_PLACING)
    gtk_toggle_button_set_active (self->two_button, TRUE);
}

void
fw_analysis_panel_show_problem (FwAnalysisPanel *self,
                                const char      *text)
{
  fw_label_show_text (self->problem, text);
}

guint
fw_analysis_panel_get_new_rank (FwAnalysisPanel *self)
{
  return gtk_toggle_button_get_active (self->two_button) ? 1 : 2;
}

char *
fw_analysis_panel_describe (FwAnalysisPanel *self)
{
  GtkWidget *cards[] = { GTK_WIDGET (self->last_move), self->ending, self->placing, self->editing };
  GString   *text = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cards); i++)
    {
      if (gtk_widget_get_visible (cards[i]))
        fw_labels_append_sentence (text, fw_coach_words_read (cards[i]));
    }

  if (gtk_widget_get_visible (GTK_WIDGET (self->endgame)))
    fw_labels_append_sentence (text, fw_endgame_card_describe (self->endgame));
  if (gtk_widget_get_visible (GTK_WIDGET (self->opinion)))
    fw_labels_append_sentence (text, fw_opinion_card_describe (self->opinion));

  return g_string_free (text, FALSE);
}
