/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fw-preferred-rules.h"

static const char *const keys[FW_N_RULES] = {
  [FW_RULE_FOURS] = "fours",
  [FW_RULE_FOG] = "fog",
  [FW_RULE_STYLE] = "maze-style",
};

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
