/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/learn/fw-mistakes.h"

G_BEGIN_DECLS

/* FwReviewsCard shows the accuracy of the reviewed games, and their commonest themes of error. The
 * button of each activates page.practise with its FwMoveTheme. */
#define FW_TYPE_REVIEWS_CARD (fw_reviews_card_get_type ())
G_DECLARE_FINAL_TYPE (FwReviewsCard, fw_reviews_card, FW, REVIEWS_CARD, GtkBox)

/* @reviews are FwReviewed, the oldest first. */
GtkWidget *fw_reviews_card_new (GArray *reviews);

G_END_DECLS
