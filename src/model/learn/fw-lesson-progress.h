/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-learning.h"
#include "model/learn/fw-lessons.h"

G_BEGIN_DECLS

/* The step at which the player goes on, from 0. A finished lesson begins again. */
guint fw_learning_get_step (FwLearning     *self,
                            const FwLesson *lesson);

gboolean fw_learning_has_finished (FwLearning     *self,
                                   const FwLesson *lesson);

void fw_learning_pass_step (FwLearning     *self,
                            const FwLesson *lesson,
                            guint           step);

guint fw_learning_count_finished (FwLearning *self);

/* The first lesson that is not finished, or NULL. With @after, those that follow it come first. */
const FwLesson *fw_learning_find_next_lesson (FwLearning     *self,
                                              const FwLesson *after);

G_END_DECLS
