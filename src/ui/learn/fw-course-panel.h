/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/fw-course.h"

G_BEGIN_DECLS

/* FwCoursePanel holds the words beside the board of a course: the task or the verdict, the moves with
 * their chances, and the reason.
 *
 * Signals: chosen (FwDirection), for a click on a move. */
#define FW_TYPE_COURSE_PANEL (fw_course_panel_get_type ())
G_DECLARE_FINAL_TYPE (FwCoursePanel, fw_course_panel, FW, COURSE_PANEL, AdwBin)

/* Shows task @index of the exercise of @course. @reason, unless NULL, stands in for the prompt. */
void fw_course_panel_show (FwCoursePanel  *self,
                           const FwCourse *course,
                           guint           index,
                           const char     *reason);

/* All of it, for a screen reader. Free it with g_free(). */
char *fw_course_panel_describe (FwCoursePanel *self);

G_END_DECLS
