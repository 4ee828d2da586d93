/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-exercise.h"
#include "model/learn/fw-lessons.h"
#include "model/learn/fw-puzzle-progress.h"

G_BEGIN_DECLS

/* FwCourse is a run of exercises of one kind. It picks each, and notes its result in the player's
 * progress: a miss at the first wrong move or hint, and otherwise a success when it is solved. The
 * database that it is given must outlast it. */
typedef struct _FwCourse FwCourse;

/* What a course has to say, in the player's language. Any but the title may be NULL. */
typedef struct
{
  char *title;
  char *subtitle;
  char *prompt;  /* goes with the task */
  char *verdict; /* in place of the usual word for a solution */
  char *outcome; /* what the result of this exercise has changed */
  char *onward;  /* the label for going on; NULL while the player may not */
} FwCourseTexts;

FwCourse *fw_course_new_lesson (FwDatabase     *database,
                                const FwLesson *lesson);

FwCourse *fw_course_new_rated (FwDatabase   *database,
                               FwPuzzleTheme theme);

/* Rated puzzles in which a wrong move is an error of @theme. */
FwCourse *fw_course_new_against (FwDatabase *database,
                                 FwMoveTheme theme);

/* The lesson against errors of @theme until it is finished, and then those puzzles. */
FwCourse *fw_course_new_practice (FwDatabase *database,
                                  FwMoveTheme theme);

FwCourse *fw_course_new_streak (FwDatabase *database);

FwCourse *fw_course_new_daily (FwDatabase *database);

FwCourse *fw_course_new_mistakes (FwDatabase *database);

/* @mistakes, from fw_mistakes_list(), must have one at least. */
FwCourse *fw_course_new_review (FwDatabase *database,
                                GArray     *mistakes);

void fw_course_free (FwCourse *self);

/* The course owns what these two return. The exercise is NULL if no mistake is due. */
const FwExercise *fw_course_get_exercise (const FwCourse *self);

const FwCourseTexts *fw_course_get_texts (const FwCourse *self);

/* Brings the texts up to a new date. Returns TRUE if the course had no exercise, and has looked for
 * one again. */
gboolean fw_course_follow_date (FwCourse *self);

/* The number of steps, if it is a lesson, or else 0. @n_passed receives how many lie behind. */
guint fw_course_get_n_steps (const FwCourse *self,
                             guint          *n_passed);

/* See fw_exercise_play() and fw_exercise_retry(). */
gboolean fw_course_play (FwCourse   *self,
                         FwDirection direction);

void fw_course_retry (FwCourse *self);

/* Takes back a wrong move, if there is one, and returns the best. */
FwDirection fw_course_hint (FwCourse *self);

/* Goes on to the next exercise. Returns FALSE if the course is at its end. */
gboolean fw_course_advance (FwCourse *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwCourse, fw_course_free)

G_END_DECLS
