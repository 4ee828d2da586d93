/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/advice/fw-opinion.h"

G_BEGIN_DECLS

/* FwMoveCard tells of one move: a title, its grade, a sentence on why, the boards that it and a
 * better move leave, and a note in small print. All but the title is optional. */
#define FW_TYPE_MOVE_CARD (fw_move_card_get_type ())
G_DECLARE_FINAL_TYPE (FwMoveCard, fw_move_card, FW, MOVE_CARD, GtkBox)

/* Empties the card, and fills in these. @sentence and @note may be NULL. */
void fw_move_card_begin (FwMoveCard *self,
                         const char *title,
                         const char *sentence,
                         const char *note);

void fw_move_card_set_grade (FwMoveCard *self,
                             FwGrade     grade);

/* In place of a grade. */
void fw_move_card_set_turning_point (FwMoveCard *self);

/* Adds the board that @direction leaves, of which there is room for two. @caption has a %s for the
 * direction. @fault may be NULL. */
void fw_move_card_add_outcome (FwMoveCard          *self,
                               const char          *caption,
                               const FwBoard       *board,
                               FwDirection          direction,
                               const FwExplanation *fault);

G_END_DECLS
