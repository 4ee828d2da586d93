/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules that a player can choose, and their names. Options, challenge codes, game files and the
 * keys of records all spell a rule through this file, so that they agree. */

#include "core/fw-rules.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"

static const struct
{
  const char *name;
  guint       default_side;
  guint       max_side;
} kinds[FW_N_KINDS] = {
  [FW_KIND_TILES] = { "2048", 4, FW_BOARD_MAX_SIDE },
  [FW_KIND_MAZE] = { "maze", 20, FW_MAZE_MAX_SIDE },
};

static const struct
{
  const char *name;
  FwKind      kind;
} rule_table[FW_N_RULES] = {
  [FW_RULE_FOURS] = { "fours", FW_KIND_TILES },
  [FW_RULE_FOG] = { "fog", FW_KIND_MAZE },
  [FW_RULE_STYLE] = { "style", FW_KIND_MAZE },
};

static const struct
{
  const char *name;
  guint       min_side;
} styles[FW_N_STYLES] = {
  [FW_STYLE_CLASSIC] = { "classic", FW_MIN_SIDE },
  [FW_STYLE_BRANCHING] = { "branching", FW_MIN_SIDE },
  [FW_STYLE_ICE] = { "ice", 4 },
  [FW_STYLE_GEMS] = { "gems", 4 },
};

const char *
fw_kind_to_string (FwKind kind)
{
  return kinds[kind].name;
}

gboolean
fw_kind_parse (const char *text,
               FwKind     *kind,
               GError    **error)
{
  g_autofree char *shown = NULL;

  for (FwKind k = 0; k < FW_N_KINDS; k++)
    {
      if (g_ascii_strcasecmp (text, kinds[k].name) == 0)
        {
          *kind = k;
          return TRUE;
        }
    }

  shown = fw_text_excerpt (text);
  /* Translators: "2048" and "maze" are typed as they are. */
  return fw_fail (error, _ ("“%s” is not a game: use 2048 or maze"), shown);
}

guint
fw_kind_get_max_side (FwKind kind)
{
  return kinds[kind].max_side;
}

const char *
fw_style_to_string (FwStyle style)
{
  return styles[style].name;
}

guint
fw_style_get_min_side (FwStyle style)
{
  return styles[style].min_side;
}

static gboolean
find_style (const char *text,
            FwStyle    *style)
{
  for (FwStyle s = 0; s < FW_N_STYLES; s++)
    {
      if (g_ascii_strcasecmp (text, styles[s].name) == 0)
        {
          *style = s;
          return TRUE;
        }
    }

  return FALSE;
}

const char *
fw_rule_to_string (FwRule rule)
{
  return rule_table[rule].name;
}

FwKind
fw_rule_get_kind (FwRule rule)
{
  return rule_table[rule].kind;
}

FwRules
fw_rules_default (FwKind kind)
{
  return (FwRules){
    .kind = kind,
    .size = { kinds[kind].default_side, kinds[kind].default_side },
    .fours = 10,
  };
}

gboolean
fw_rules_equal (const FwRules *a,
                const FwRules *b)
{
  for (FwRule rule = 0; rule < FW_N_RULES; rule++)
    {
      if (!g_str_equal (fw_rules_get_value (a, rule), fw_rules_get_value (b, rule)))
        return FALSE;
    }

  return a->kind == b->kind && fw_size_equal (a->size, b->size);
}

gboolean
fw_rules_check (const FwRules *rules,
                GError       **error)
{
  guint min_side = fw_style_get_min_side (rules->style);

  if (MIN (rules->size.cols, rules->size.rows) >= min_side)
    return TRUE;

  /* Translators: %s is a maze's style as it is typed, such as "ice". */
  return fw_fail (error, _ ("the style “%s” needs each side from %u to %u"),
                  fw_style_to_string (rules->style), min_side, fw_kind_get_max_side (rules->kind));
}

gboolean
fw_rules_go_by_par (const FwRules *rules)
{
  return rules->kind == FW_KIND_MAZE && rules->style != FW_STYLE_CLASSIC;
}

gboolean
fw_rules_parse_size (FwRules    *rules,
                     const char *text,
                     GError    **error)
{
  return fw_size_parse (text, fw_kind_get_max_side (rules->kind), &rules->size, error);
}

static gboolean
fail_no_such_rule (const char *text,
                   GError    **error)
{
  g_autofree char *shown = fw_text_excerpt (text);

  return fw_fail (error, _ ("“%s” is not a rule of this game"), shown);
}

gboolean
fw_rules_parse_value (FwRules    *rules,
                      FwRule      rule,
                      const char *text,
                      GError    **error)
{
  g_autofree char *shown = fw_text_excerpt (text);
  guint64          number;

  if (fw_rule_get_kind (rule) != rules->kind)
    return fail_no_such_rule (fw_rule_to_string (rule), error);

  switch (rule)
    {
    case FW_RULE_FOURS:
      if (!g_ascii_string_to_unsigned (text, 10, 0, 20, &number, NULL) || number % 10 != 0)
        return fw_fail (error, _ ("“%s” is not a share of fours: use 0, 10 or 20"), shown);
      rules->fours = number;
      break;

    case FW_RULE_FOG:
      if (g_ascii_strcasecmp (text, "yes") != 0 && g_ascii_strcasecmp (text, "no") != 0)
        return fw_fail (error, _ ("“%s” is not expected here"), shown);
      rules->fog = g_ascii_strcasecmp (text, "yes") == 0;
      break;

    case FW_RULE_STYLE:
      if (!find_style (text, &rules->style))
        /* Translators: the four styles are typed as they are. */
        return fw_fail (error, _ ("“%s” is not a style: use classic, branching, ice or gems"), shown);
      break;
    }

  return TRUE;
}

const char *
fw_rules_get_value (const FwRules *rules,
                    FwRule         rule)
{
  static const char *const shares[] = { "0", "10", "20" };

  switch (rule)
    {
    case FW_RULE_FOURS:
      return shares[rules->fours / 10];
    case FW_RULE_FOG:
      return rules->fog ? "yes" : "no";
    case FW_RULE_STYLE:
      return fw_style_to_string (rules->style);
    }

  g_return_val_if_reached ("");
}

static gboolean
parse_word (FwRules    *rules,
            const char *word,
            GError    **error)
{
  if (rules->kind == FW_KIND_TILES && g_str_has_prefix (word, "fours"))
    return fw_rules_parse_value (rules, FW_RULE_FOURS, word + strlen ("fours"), error);
  if (g_str_equal (word, "fog"))
    return fw_rules_parse_value (rules, FW_RULE_FOG, "yes", error);
  if (rules->kind == FW_KIND_MAZE && !g_str_has_prefix (word, "fours"))
    return fw_rules_parse_value (rules, FW_RULE_STYLE, word, error);

  return fail_no_such_rule (word, error);
}

gboolean
fw_rules_parse_words (FwRules    *rules,
                      const char *text,
                      GError    **error)
{
  g_auto (GStrv) words = g_strsplit (text, "-", -1);

  if (words[0] == NULL)
    return fail_no_such_rule (text, error);

  for (guint i = 0; words[i] != NULL; i++)
    {
      FwRules before = *rules;
      FwRules usual = fw_rules_default (rules->kind);

      if (!parse_word (rules, words[i], error))
        return FALSE;

      /* A word must not overrule one before it. */
      for (FwRule rule = 0; rule < FW_N_RULES; rule++)
        {
          const char *was = fw_rules_get_value (&before, rule);

          if (!g_str_equal (was, fw_rules_get_value (&usual, rule)) &&
              !g_str_equal (was, fw_rules_get_value (rules, rule)))
            return fw_fail (error, _ ("“%s” is given twice"), fw_rule_to_string (rule));
        }
    }

  return TRUE;
}

char *
fw_rules_to_suffix (const FwRules *rules)
{
  FwRules  usual = fw_rules_default (rules->kind);
  GString *suffix = g_string_new (NULL);

  if (rules->fours != usual.fours)
    g_string_append_printf (suffix, "-fours%u", rules->fours);
  if (rules->fog)
    g_string_append (suffix, "-fog");
  if (rules->style != usual.style)
    g_string_append_printf (suffix, "-%s", fw_style_to_string (rules->style));

  return g_string_free (suffix, FALSE);
}

char *
fw_rules_to_category (const FwRules *rules)
{
  g_autofree char *size = fw_size_to_string (rules->size);
  g_autofree char *suffix = fw_rules_to_suffix (rules);

  return g_strconcat (size, suffix, NULL);
}
