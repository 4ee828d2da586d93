/* SPDX-License-Identifier: GPL-3.0-or-later */

/* After a miss only the chance of the wrong move is told, so that there is still something to find. */

#include "ui/learn/fw-course-panel.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "ui/analysis/fw-chance-bar.h"
#include "ui/learn/fw-learn-style.h"
#include "ui/widgets/fw-widget.h"

struct _FwCoursePanel
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkBox            *pips;
  GtkLabel          *headline;
  FwChanceBar       *chances;
  GtkLabel          *legend;
  GtkLabel          *words;
  GtkLabel          *outcome;
};

G_DEFINE_FINAL_TYPE (FwCoursePanel, fw_course_panel, ADW_TYPE_BIN)

static guint chosen_signal;

static void
chosen_cb (FwCoursePanel *self,
           FwDirection    direction)
{
  g_signal_emit (self, chosen_signal, 0, direction);
}

static void
fw_course_panel_class_init (FwCoursePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = fw_signal_new ("chosen", klass, G_TYPE_UINT);

  g_type_ensure (FW_TYPE_CHANCE_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/learn/fw-course-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, FwCoursePanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePanel, pips);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePanel, headline);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePanel, chances);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePanel, legend);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePanel, words);
  gtk_widget_class_bind_template_child (widget_class, FwCoursePanel, outcome);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
fw_course_panel_init (FwCoursePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_headline (FwCoursePanel    *self,
               const FwExercise *exercise)
{
  FwExerciseState state = fw_exercise_get_state (exercise);

  fw_widget_set_class (GTK_WIDGET (self->headline), "success", state == FW_EXERCISE_SOLVED);
  fw_widget_set_class (GTK_WIDGET (self->headline), "error", state == FW_EXERCISE_MISSED);

  if (state == FW_EXERCISE_ASKING)
    fw_label_take_text (self->headline, fw_exercise_describe_task (exercise));
  else
    gtk_label_set_text (self->headline, state == FW_EXERCISE_SOLVED ? _ ("Solved!") : _ ("Not quite"));
}

void
fw_course_panel_show (FwCoursePanel  *self,
                      const FwCourse *course,
                      guint           index,
                      const char     *reason)
{
  const FwExercise    *exercise = fw_course_get_exercise (course);
  const FwCourseTexts *texts = fw_course_get_texts (course);
  const FwTask        *task = fw_exercise_get_task (exercise, index);
  FwExerciseState      state = fw_exercise_get_state (exercise);
  guint                told = 0, n_passed, n_steps = fw_course_get_n_steps (course, &n_passed);
  const char          *prompt = index > 0 ? _ ("Good move. Keep going.") : texts->prompt;

  g_return_if_fail (FW_IS_COURSE_PANEL (self));

  if (state != FW_EXERCISE_ASKING)
    told = state == FW_EXERCISE_SOLVED ? G_MAXUINT : 1u << task->played;

  fw_learn_style_show_pips (self->pips, n_steps, (1 << n_passed) - 1, 0);
  show_headline (self, exercise);
  fw_chance_bar_show (self->chances, task, told);
  fw_label_show_text (self->legend, told != 0 ? fw_exercise_get_legend (exercise) : NULL);
  fw_label_show_text (self->words, reason != NULL ? reason : prompt);
  fw_label_show_text (self->outcome, texts->outcome);

  /* A narrow window has room for a lesson's last word or for the reason, but not for both. */
  if (texts->verdict != NULL && index == 0)
    {
      gtk_label_set_text (self->headline, texts->verdict);
      gtk_widget_set_visible (GTK_WIDGET (self->legend), FALSE);
      gtk_widget_set_visible (GTK_WIDGET (self->words), FALSE);
    }

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

char *
fw_course_panel_describe (FwCoursePanel *self)
{
  g_autofree char *chances = NULL;
  GString         *text;

  g_return_val_if_fail (FW_IS_COURSE_PANEL (self), NULL);

  chances = fw_chance_bar_describe (self->chances);
  text = g_string_new (gtk_label_get_text (self->headline));
  g_string_append_printf (text, "\n%s", gtk_label_get_text (self->words));

  if (*chances != '\0')
    g_string_append_printf (text, "\n%s: %s", gtk_label_get_text (self->legend), chances);
  if (gtk_widget_get_visible (GTK_WIDGET (self->outcome)))
    g_string_append_printf (text, "\n%s", gtk_label_get_text (self->outcome));

  return g_string_free (text, FALSE);
}
