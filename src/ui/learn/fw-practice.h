/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/advice/fw-move-theme.h"
#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* The ways from a theme of error to its practice. The pages are floating, for fw_page_open(). */

/* Makes @button, whose child is a label, name the lesson against @theme and run page.lesson. For a
 * player of a @strength beyond the lessons it names puzzles instead. Hides it if there is no
 * lesson. */
void fw_practice_show_link (GtkButton  *button,
                            FwMoveTheme theme,
                            FwStrength  strength);

/* What such a link leads to. */
FwPage *fw_practice_new_linked_page (FwSession  *session,
                                     FwMoveTheme theme,
                                     FwStrength  strength);

/* The lesson until the player has finished it, and then puzzles on the theme. */
FwPage *fw_practice_new_page (FwSession  *session,
                              FwMoveTheme theme);

G_END_DECLS
