/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-climb.h"
#include "ui/page/fw-page.h"

G_BEGIN_DECLS

/* FwClimbPage is where a stage's climb is played, again and again, on a board of its own. It never
 * touches the session's game. */
#define FW_TYPE_CLIMB_PAGE (fw_climb_page_get_type ())
G_DECLARE_FINAL_TYPE (FwClimbPage, fw_climb_page, FW, CLIMB_PAGE, FwPage)

/* The climb to the tile of @rank. The page is floating. */
FwPage *fw_climb_page_new (FwSession *session,
                           guint      rank);

/* "Climb to 2048", and "Made 3 of 7 times". Free them with g_free(). */
char *fw_climb_page_format_title (guint rank);

char *fw_climb_page_format_tally (const FwAttemptTally *tally);

/* A bit for each of the recent attempts of @tally that was not made. */
guint fw_climb_page_get_missed (const FwAttemptTally *tally);

G_END_DECLS
