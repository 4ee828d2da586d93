/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-course.h"

G_BEGIN_DECLS

/* What tells one kind of course from another. */
typedef struct
{
  /* Returns the next exercise, or NULL. */
  FwExercise *(*pick) (FwCourse *self);

  /* Called at most once an exercise. May be NULL. */
  void (*grade) (FwCourse *self, gboolean is_success);

  /* Called when it is solved, also after a miss. May be NULL. */
  void (*finish) (FwCourse *self);

  /* Fills in @texts, which are all NULL. */
  void (*describe) (const FwCourse *self, FwCourseTexts *texts);
} FwCourseKind;

struct _FwCourse
{
  const FwCourseKind *kind;
  FwDatabase         *database;
  FwExercise         *exercise;
  FwCourseTexts       texts;
  gboolean            is_graded;
  gboolean            is_success;
  gboolean            is_solved;
  gboolean            is_last; /* the course ends with this exercise */

  /* For the kinds to use */
  const FwLesson *lesson;
  guint           step;
  const FwPuzzle *puzzle;
  FwPuzzleTheme   theme;
  FwMoveTheme     error_theme;
  FwMistake       mistake;
  GArray         *mistakes; /* of a review */
  guint           day;      /* of the Daily Puzzle */
  int             figure;   /* what grading found: a change of rating, a length, a number of days */
};

/* A course like @model, at its first exercise. */
FwCourse *fw_course_new (const FwCourse *model);

G_END_DECLS
