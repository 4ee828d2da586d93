/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/coaching/fw-hints.h"
#include "ui/tiles/fw-board-view.h"

G_BEGIN_DECLS

/* FwHintCard shows what an FwHints has to say: a hint or a warning in words, and its arrows and lit
 * tiles on a board. It is visible only while it is needed.
 *
 * Signals: speak (const char *), with all of that in words for a screen reader. */
#define FW_TYPE_HINT_CARD (fw_hint_card_get_type ())
G_DECLARE_FINAL_TYPE (FwHintCard, fw_hint_card, FW, HINT_CARD, GtkBox)

/* The card keeps a reference to @hints and to @view. */
FwHintCard *fw_hint_card_new (FwHints     *hints,
                              FwBoardView *view);

/* Shows what its FwHints has to say now, or hides. */
void fw_hint_card_update (FwHintCard *self);

G_END_DECLS
