/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What is spoken is read from what is shown, so that the two cannot differ. */

#include "ui/analysis/fw-coach-words.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-speech.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

const char *
fw_coach_words_grade (FwGrade grade)
{
  static const char *const names[FW_N_GRADES] = {
    [FW_GRADE_BEST] = NC_ ("grade", "Best"),
    [FW_GRADE_GOOD] = NC_ ("grade", "Good"),
    [FW_GRADE_INACCURACY] = NC_ ("grade", "Inaccuracy"),
    [FW_GRADE_MISTAKE] = NC_ ("grade", "Mistake"),
    [FW_GRADE_BLUNDER] = NC_ ("grade", "Blunder"),
  };

  g_return_val_if_fail (grade < FW_N_GRADES, NULL);

  return g_dpgettext2 (NULL, "grade", names[grade]);
}

char *
fw_coach_words_move (guint move_count)
{
  g_autofree char *number = fw_labels_number (move_count + 1);

  return g_strdup_printf (_ ("Move %s"), number);
}

char *
fw_coach_words_chance (double chance)
{
  if (chance <= 0 || chance >= 1)
    return fw_labels_percent (chance);

  /* Translators: a percentage with one decimal. */
  return g_strdup_printf (_ ("%.1f%%"), CLAMP (100 * chance, 0.1, 99.9));
}

static gboolean
ends_sentence (const char *text)
{
  gunichar last = g_utf8_get_char (g_utf8_prev_char (strchr (text, '\0')));

  return g_utf8_strchr (".!?…。！？", -1, last) != NULL;
}

static void
collect (GtkWidget *widget,
         GString   *text)
{
  const char *words = GTK_IS_LABEL (widget) ? gtk_label_get_text (GTK_LABEL (widget)) : "";

  if (!gtk_widget_get_visible (widget) || GTK_IS_BUTTON (widget))
    return;

  if (*words != '\0')
    fw_speech_add_sentence (text, "%s%s", words, ends_sentence (words) ? "" : ".");

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, text);
}

char *
fw_coach_words_read (GtkWidget *widget)
{
  GString *text = g_string_new (NULL);

  collect (widget, text);

  return g_string_free (text, FALSE);
}

void
fw_coach_words_show_grade (GtkLabel *badge,
                           FwGrade   grade)
{
  fw_label_show_text (badge, fw_coach_words_grade (grade));
  gtk_widget_set_css_classes (GTK_WIDGET (badge),
                              (const char *[]){ "grade", fw_grade_to_string (grade), NULL });
}
