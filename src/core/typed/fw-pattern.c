/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/typed/fw-pattern.h"

gboolean
fw_pattern_matches (const char *pattern,
                    const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_DOTALL, 0);
}

static gboolean
append_replacement (const GMatchInfo *match,
                    GString          *result,
                    gpointer          replacement)
{
  g_autofree char *expanded = g_match_info_expand_references (match, replacement, NULL);

  g_string_append (result, expanded);
  return FALSE;
}

void
fw_pattern_replace (char      **text,
                    const char *pattern,
                    const char *replacement)
{
  fw_pattern_rewrite (text, pattern, append_replacement, (gpointer) replacement);
}

void
fw_pattern_rewrite (char             **text,
                    const char        *pattern,
                    GRegexEvalCallback evaluate,
                    gpointer           data)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_DOTALL, 0, NULL);
  char *rewritten = g_regex_replace_eval (regex, *text, -1, 0, 0, evaluate, data, NULL);

  if (rewritten != NULL)
    {
      g_free (*text);
      *text = rewritten;
    }
}
