/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "coach/advice/fw-opinion.h"

G_BEGIN_DECLS

/* FwOpinionCard shows what the coach thinks of each move from a position. A click on one makes it. */
#define FW_TYPE_OPINION_CARD (fw_opinion_card_get_type ())
G_DECLARE_FINAL_TYPE (FwOpinionCard, fw_opinion_card, FW, OPINION_CARD, GtkBox)

/* With NULL it keeps its size, and shows that the coach is thinking. */
void fw_opinion_card_set_opinion (FwOpinionCard   *self,
                                  const FwOpinion *opinion);

/* For a screen reader. Free it with g_free(). */
char *fw_opinion_card_describe (FwOpinionCard *self);

G_END_DECLS
