/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-course.h"
#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwCoursePage is where a lesson, puzzles or the player's mistakes are played, on a board of its
 * own. It never touches the session's game. */
#define FW_TYPE_COURSE_PAGE (fw_course_page_get_type ())
G_DECLARE_FINAL_TYPE (FwCoursePage, fw_course_page, FW, COURSE_PAGE, FwPage)

/* Takes @course over. */
FwPage *fw_course_page_new (FwSession *session,
                            FwCourse  *course);

G_END_DECLS
