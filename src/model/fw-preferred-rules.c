/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fw-preferred-rules.h"

#include "model/store/fw-slot-file.h"

static const char *const keys[FW_N_RULES] = {
  [FW_RULE_FOURS] = "fours",
  [FW_RULE_FOG] = "fog",
  [FW_RULE_STYLE] = "maze-style",
};

static gboolean
is_set (GSettings  *settings,
        const char *key)
{
  g_autoptr (GVariant) value = g_settings_get_user_value (settings, key);

  return value != NULL;
}

/* Whoever played mazes before there were styles keeps the classic one, and with it their records. */
static void
settle_style (GSettings *settings)
{
  FwRules usual = fw_rules_default (FW_KIND_MAZE);
  g_autoptr (GFile) slot = NULL;
  gboolean has_played;

  if (is_set (settings, keys[FW_RULE_STYLE]))
    return;

  slot = fw_slot_file_new (&usual);
  has_played = is_set (settings, "best-times") || is_set (settings, "maze-size") ||
               g_file_query_exists (slot, NULL);
  g_settings_set_string (settings, keys[FW_RULE_STYLE],
                         fw_style_to_string (has_played ? FW_STYLE_CLASSIC : FW_STYLE_BRANCHING));
}

static void
read_rule (FwPreferredRules *self,
           GSettings        *settings,
           FwRule            rule)
{
  g_autoptr (GVariant) value = g_settings_get_value (settings, keys[rule]);
  const char *text = g_variant_is_of_type (value, G_VARIANT_TYPE_BOOLEAN)
                         ? (g_variant_get_boolean (value) ? "yes" : "no")
                         : g_variant_get_string (value, NULL);

  fw_rules_parse_value (&self->by_kind[fw_rule_get_kind (rule)], rule, text, NULL);
}

void
fw_preferred_rules_init (FwPreferredRules *self,
                         GSettings        *settings)
{
  settle_style (settings);

  for (FwKind kind = 0; kind < FW_N_KINDS; kind++)
    self->by_kind[kind] = fw_rules_default (kind);
  for (FwRule rule = 0; rule < FW_N_RULES; rule++)
    read_rule (self, settings, rule);
}

gboolean
fw_preferred_rules_follow (FwPreferredRules *self,
                           GSettings        *settings,
                           const char       *key,
                           FwRule           *rule)
{
  for (*rule = 0; *rule < FW_N_RULES; (*rule)++)
    {
      if (g_str_equal (key, keys[*rule]))
        {
          read_rule (self, settings, *rule);
          return TRUE;
        }
    }

  return FALSE;
}

void
fw_preferred_rules_overrule (FwPreferredRules *self,
                             FwRule            rule,
                             const FwRules    *rules)
{
  fw_rules_parse_value (&self->by_kind[rules->kind], rule, fw_rules_get_value (rules, rule), NULL);
}

FwRules
fw_preferred_rules_get (const FwPreferredRules *self,
                        FwKind                  kind,
                        FwSize                  size)
{
  FwRules rules = self->by_kind[kind];

  rules.size = size;
  if (!fw_rules_check (&rules, NULL))
    rules.style = FW_STYLE_BRANCHING;

  return rules;
}
