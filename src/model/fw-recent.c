/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/fw-recent.h"

static const char *const size_keys[FW_N_KINDS] = { "tiles-size", "maze-size" };

/* Even an unchanged value would be written to the disk. */
static void
update (GSettings  *settings,
        const char *key,
        const char *value)
{
  g_autofree char *stored = g_settings_get_string (settings, key);

  if (!g_str_equal (stored, value))
    g_settings_set_string (settings, key, value);
}

void
fw_recent_remember (GSettings     *settings,
                    const FwSetup *setup)
{
  g_autofree char *size = fw_size_to_string (setup->rules.size);

  update (settings, "game", fw_kind_to_string (setup->rules.kind));
  update (settings, size_keys[setup->rules.kind], size);
}

FwKind
fw_recent_get_kind (GSettings *settings)
{
  g_autofree char *text = g_settings_get_string (settings, "game");
  FwKind           kind = FW_KIND_TILES;

  fw_kind_parse (text, &kind, NULL);

  return kind;
}

FwSize
fw_recent_get_size (GSettings *settings,
                    FwKind     kind)
{
  g_autofree char *text = g_settings_get_string (settings, size_keys[kind]);
  FwSize           size = fw_rules_default (kind).size;

  fw_size_parse (text, fw_kind_get_max_side (kind), &size, NULL);

  return size;
}
