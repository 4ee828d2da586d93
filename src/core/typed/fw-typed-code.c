/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds a challenge code in text. The hard part is where it ends: whatever follows it, and might
 * as well belong to it, gets a message, since a wrong guess would be another game. */

#include "core/typed/fw-typed.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"
#include "core/typed/fw-fold.h"

#define DASH "\\s*+-\\s*+"
#define WORD "[a-z\\pN]*+"
#define RULE "(?:fog|fours\\d++|classic|branching|ice|gems)(?![a-z])"

/* A word that is joined on belongs to the code even if it is no rule, so that a typo is told. */
#define CODE                                                                               \
  "(?<![a-z\\d])(?:2048|maze)" DASH "\\d++(?:\\s*+x\\s*+\\d++)?" DASH WORD "(?:" DASH RULE \
  "|-" WORD "){0,8}+"

/* More digits, as in a grouped or wrapped number, or a rule without its dash. */
#define DOUBTFUL "(?:[ \\t]++|[,.\"_])\\d++|\\s++\\d[\\d\\s]*+$|\\s++" RULE "|-"

/* What a text that cannot be read was meant for. A board has numbers in a list, a frame, tabs or
 * lists in a list, or is written in ranks. A code has a dash that joins a size to its neighbour. */
#define SIGN_OF_BOARD                                                              \
  "\\d(?:[\\s,;/|._-]++\\d++){2}|\\|.*\\d.*\\||\\d\\t|\\[\\s*+\\[|\\d[\\s,]++\\.|" \
  "(?m)^\\s*+(?=\\w*\\d)[\\da-r]{4}(?:\\s*+[\\da-r]{4}){3}\\s*+$"
#define SIGN_OF_CODE "\\w-\\d|\\dx\\d++" DASH "\\d|maze"

static char *
remove_spaces (const char *text)
{
  GString *joined = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p++)
    {
      if (!g_ascii_isspace (*p))
        g_string_append_c (joined, *p);
    }

  return g_string_free (joined, FALSE);
}

/* A code on its own may have spaces anywhere but within its seed. */
static gboolean
read_whole (const char *text,
            FwSetup    *setup,
            GError    **error)
{
  g_autofree char *code = remove_spaces (text);

  return !g_regex_match_simple ("^[^-]*+-[^-]*+-\\s*+\\d++\\s++\\d", text, 0, 0) &&
         fw_setup_parse_code (code, setup, error);
}

static gboolean
read_match (GMatchInfo *match,
            FwSetup    *setup,
            GError    **error)
{
  g_autofree char *found = g_match_info_fetch (match, 1);
  g_autofree char *doubtful = g_match_info_fetch (match, 2);
  g_autofree char *code = remove_spaces (found);
  g_autofree char *shown = NULL;

  if (!fw_setup_parse_code (code, setup, error))
    return FALSE;
  if (doubtful == NULL || *doubtful == '\0')
    return TRUE;

  shown = fw_text_excerpt (g_strstrip (doubtful));
  /* Translators: the first %s is what follows a challenge code, and the second is the code. */
  return fw_fail (error, _ ("“%s” may be part of the code %s: join it on, or remove it"), shown,
                  code);
}

/* Returns FALSE without an error if @text has nothing like a code. */
static gboolean
search (const char *text,
        FwSetup    *setup,
        GError    **error)
{
  g_autoptr (GRegex) regex = g_regex_new ("(" CODE ")(" DOUBTFUL ")?", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  FwSetup first, other;

  if (!g_regex_match (regex, text, 0, &match) || !read_match (match, &first, error))
    return FALSE;

  /* Each search checks the rest of the text, so a flood of codes is not searched through. */
  for (guint n_codes = 2; g_match_info_next (match, NULL); n_codes++)
    {
      if (n_codes > 100 || !read_match (match, &other, NULL) || other.seed != first.seed ||
          !fw_rules_equal (&other.rules, &first.rules))
        return fw_fail (error, _ ("there is more than one challenge code"));
    }

  *setup = first;
  return TRUE;
}

gboolean
fw_typed_read_code (const char *text,
                    FwSetup    *setup,
                    GError    **error)
{
  g_autofree char *folded = g_strstrip (fw_fold (text));
  GError          *cause = NULL;

  if (read_whole (folded, setup, NULL) || search (folded, setup, &cause))
    return TRUE;

  /* One word is told what is wrong with it. Of a sentence, nothing more can be said. */
  if (cause == NULL)
    return fw_setup_parse_code (strpbrk (folded, " \t\n") == NULL ? folded : "", setup, error);

  g_propagate_error (error, cause);
  return FALSE;
}

gboolean
fw_typed_read_game (const char *text,
                    FwSetup    *setup,
                    GError    **error)
{
  g_autofree char *folded = fw_fold (text);
  g_autoptr (GError) cause = NULL;
  FwBoard board;

  if (fw_typed_read_code (text, setup, NULL))
    return TRUE;

  if (fw_typed_read_board (text, NULL, &board, &cause))
    {
      fw_setup_set_board (setup, &board);
      return TRUE;
    }

  if (!g_regex_match_simple (SIGN_OF_BOARD, folded, 0, 0) ||
      g_regex_match_simple (SIGN_OF_CODE, folded, 0, 0))
    return fw_typed_read_code (text, setup, error);

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}
