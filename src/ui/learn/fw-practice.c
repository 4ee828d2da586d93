/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens the course that goes with a theme of error. */

#include "ui/learn/fw-practice.h"

#include <glib/gi18n.h>

#include "ui/learn/fw-course-page.h"
#include "ui/widgets/fw-widget.h"

/* Of the lesson against mistakes of @theme, or NULL if there is none. */
static const char *
get_lesson_title (FwMoveTheme theme)
{
  const FwLesson *lesson = fw_lesson_find_for_theme (theme);

  return lesson != NULL ? _ (lesson->title) : NULL;
}

void
fw_practice_show_link (GtkButton  *button,
                       FwMoveTheme theme,
                       FwStrength  strength)
{
  const char      *title = get_lesson_title (theme);
  g_autofree char *text = NULL;

  g_return_if_fail (GTK_IS_BUTTON (button) && GTK_IS_LABEL (gtk_button_get_child (button)));

  gtk_widget_set_visible (GTK_WIDGET (button), title != NULL);
  if (title == NULL)
    return;

  if (strength == FW_STRENGTH_LEARNING)
    /* Translators: a button that opens a lesson. %s is its title. */
    text = g_strdup_printf (_ ("Lesson: %s"), title);
  else
    /* Translators: a button that opens puzzles. %s is a kind of error. */
    text = g_strdup_printf (_ ("Puzzles: %s"), fw_move_theme_get_label (theme));

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), text);
  fw_widget_set_label (button, text);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", theme);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "page.lesson");
}

FwPage *
fw_practice_new_linked_page (FwSession  *session,
                             FwMoveTheme theme,
                             FwStrength  strength)
{
  const FwLesson *lesson = fw_lesson_find_for_theme (theme);

  g_return_val_if_fail (FW_IS_SESSION (session) && lesson != NULL, NULL);

  if (strength > FW_STRENGTH_LEARNING)
    return fw_course_page_new (session,
                               fw_course_new_against (fw_session_get_database (session), theme));

  return fw_course_page_new (session,
                             fw_course_new_lesson (fw_session_get_database (session), lesson));
}

FwPage *
fw_practice_new_page (FwSession  *session,
                      FwMoveTheme theme)
{
  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  return fw_course_page_new (session,
                             fw_course_new_practice (fw_session_get_database (session), theme));
}
