/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Opens the course that goes with a theme of error. */

#include "ui/learn/fw-practice.h"

#include <glib/gi18n.h>

#include "ui/learn/fw-course-page.h"

const char *
fw_practice_get_lesson_title (FwMoveTheme theme)
{
  const FwLesson *lesson = fw_lesson_find_for_theme (theme);

  return lesson != NULL ? _ (lesson->title) : NULL;
}

FwPage *
fw_practice_new_lesson_page (FwSession  *session,
                             FwMoveTheme theme)
{
  const FwLesson *lesson = fw_lesson_find_for_theme (theme);

  g_return_val_if_fail (FW_IS_SESSION (session) && lesson != NULL, NULL);

  return fw_course_page_new (session, fw_course_new_lesson (fw_learning_get (session), lesson));
}

FwPage *
fw_practice_new_page (FwSession  *session,
                      FwMoveTheme theme)
{
  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  return fw_course_page_new (session, fw_course_new_practice (fw_learning_get (session), theme));
}
