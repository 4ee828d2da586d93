/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Regular expressions that are used once. The text is UTF-8, and "." also matches a line end. */

gboolean fw_pattern_matches (const char *pattern,
                             const char *text);

/* Frees *@text, and puts there the text with every match replaced. */
void fw_pattern_replace (char      **text,
                         const char *pattern,
                         const char *replacement);

/* The same, where @evaluate writes each replacement. */
void fw_pattern_rewrite (char             **text,
                         const char        *pattern,
                         GRegexEvalCallback evaluate,
                         gpointer           data);

G_END_DECLS
