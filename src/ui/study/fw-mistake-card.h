/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "coach/teacher/fw-review.h"

G_BEGIN_DECLS

/* FwMistakeCard shows one bad move beside the better one, and why it mattered. Its button
 * activates review.retry with the turn. */
#define FW_TYPE_MISTAKE_CARD (fw_mistake_card_get_type ())
G_DECLARE_FINAL_TYPE (FwMistakeCard, fw_mistake_card, FW, MISTAKE_CARD, GtkBox)

GtkWidget *fw_mistake_card_new (const FwBoard   *board,
                                const FwVerdict *verdict,
                                const FwReason  *reason);

G_END_DECLS
