/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/review/fw-exact-chances.h"

G_BEGIN_DECLS

/* FwEndgameCard shows the exact chances of the moves from a position that is an endgame, and hides
 * itself at any other. A click on a move makes it, and its button runs page.solve. */
#define FW_TYPE_ENDGAME_CARD (fw_endgame_card_get_type ())
G_DECLARE_FINAL_TYPE (FwEndgameCard, fw_endgame_card, FW, ENDGAME_CARD, GtkBox)

void fw_endgame_card_show (FwEndgameCard  *self,
                           FwExactChances *exact);

/* For a screen reader. Free it with g_free(). */
char *fw_endgame_card_describe (FwEndgameCard *self);

G_END_DECLS
