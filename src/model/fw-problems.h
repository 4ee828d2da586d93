/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* FwProblems is the one way by which a problem reaches the player when no call is there to return it
 * from: a damaged file, or the coach's missing data. The window and the command line listen to it. It
 * belongs to the main thread.
 *
 * Signals: told (const char *). */
#define FW_TYPE_PROBLEMS (fw_problems_get_type ())
G_DECLARE_FINAL_TYPE (FwProblems, fw_problems, FW, PROBLEMS, GObject)

/* The process owns it. */
FwProblems *fw_problems_get_default (void);

/* @text is in the player's language. */
void fw_problems_tell (const char *text);

/* The same for a sentence that says @what failed, with its cause below. */
void fw_problems_tell_failure (const char   *what,
                               const GError *cause);

G_END_DECLS
