/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/learn/fw-drill.h"

G_BEGIN_DECLS

/* What is said of an endgame, wherever it is shown. Free each result with g_free(). */

/* "94%". It is the skill that passes only if @skill does. */
char *fw_endgame_words_skill (double skill);

/* "+12" or "−85", in points of chance. */
char *fw_endgame_words_luck (double luck);

/* "Skill 94% · Luck +12" */
char *fw_endgame_words_figures (const FwAttemptResult *result);

/* "Won by Skill", "Lost" and so on. Do not free it. */
const char *fw_endgame_words_verdict (const FwAttemptResult *result);

/* "Build another 64" */
char *fw_endgame_words_task (guint rank);

/* Of an attempt that is over: how it ended, and what that means for the player's progress. */
char *fw_endgame_words_ending (FwDrill *drill);

char *fw_endgame_words_outcome (FwDrill *drill);

G_END_DECLS
