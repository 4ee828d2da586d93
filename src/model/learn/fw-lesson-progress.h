/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-database.h"
#include "model/learn/fw-lessons.h"

G_BEGIN_DECLS

/* The step at which the player goes on, from 0. A finished lesson begins again. */
guint fw_lesson_progress_get_step (FwDatabase     *database,
                                   const FwLesson *lesson);

gboolean fw_lesson_progress_has_finished (FwDatabase     *database,
                                          const FwLesson *lesson);

void fw_lesson_progress_pass_step (FwDatabase     *database,
                                   const FwLesson *lesson,
                                   guint           step);

guint fw_lesson_progress_count_finished (FwDatabase *database);

/* A lesson of the same stage as @after that is not finished, or NULL. Those that follow it come first. */
const FwLesson *fw_lesson_progress_find_next (FwDatabase     *database,
                                              const FwLesson *after);

G_END_DECLS
