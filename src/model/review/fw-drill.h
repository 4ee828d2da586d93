/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

#include "coach/advice/fw-opinion.h"

G_BEGIN_DECLS

/* A position in which to find a good move. */
typedef struct
{
  FwBoard     board;
  FwOpinion   opinion;
  guint       turn;   /* the moves before it in its game */
  FwDirection played; /* what the player did there */
} FwQuestion;

typedef enum
{
  FW_DRILL_ASKING,
  FW_DRILL_WRONG, /* the last answer was not good, and the question stands */
  FW_DRILL_RIGHT,
  FW_DRILL_SHOWN, /* the player asked for the answer */
  FW_DRILL_DONE,  /* past the last question */
} FwDrillState;

/* FwDrill puts questions one after another, and takes any move that is about as good as the best.
 *
 * Signals: changed (). */
#define FW_TYPE_DRILL (fw_drill_get_type ())
G_DECLARE_FINAL_TYPE (FwDrill, fw_drill, FW, DRILL, GObject)

/* Copies @questions, of which there must be one at least. */
FwDrill *fw_drill_new (const FwQuestion *questions,
                       guint             n_questions);

FwDrillState fw_drill_get_state (FwDrill *self);

/* Whether the question can still be answered. */
gboolean fw_drill_is_open (FwDrill *self);

/* The current question, or once done the last. The drill owns it. */
const FwQuestion *fw_drill_get_question (FwDrill *self);

/* Its number, from 0. */
guint fw_drill_get_index (FwDrill *self);

guint fw_drill_get_length (FwDrill *self);

/* The last answer, or the one that was shown. */
FwDirection fw_drill_get_answer (FwDrill *self);

/* Whether @direction has been given as a wrong answer to this question. */
gboolean fw_drill_was_refused (FwDrill    *self,
                               FwDirection direction);

/* The questions that were answered at the first try. */
guint fw_drill_get_score (FwDrill *self);

/* Returns FALSE, and changes nothing, if the question is not open or nothing moves that way. */
gboolean fw_drill_answer (FwDrill    *self,
                          FwDirection direction);

void fw_drill_show_answer (FwDrill *self);

/* Goes on, whether the question was answered or not. Once done, it starts over. */
void fw_drill_next (FwDrill *self);

G_END_DECLS
