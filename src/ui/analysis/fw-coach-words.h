/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/advice/fw-opinion.h"

G_BEGIN_DECLS

/* The words that the pages of a review share. Free what is not const with g_free(). */

const char *fw_coach_words_grade (FwGrade grade);

/* "Move 13", for the move made after @move_count moves. */
char *fw_coach_words_move (guint move_count);

/* "98.4%", for a chance that is exact. It is 0% or 100% only for a certainty. */
char *fw_coach_words_chance (double chance);

/* The labels on show from @widget down, but for those of its buttons, as sentences for a screen
 * reader. */
char *fw_coach_words_read (GtkWidget *widget);

/* Makes @badge name @grade, in its colour. */
void fw_coach_words_show_grade (GtkLabel *badge,
                                FwGrade   grade);

G_END_DECLS
