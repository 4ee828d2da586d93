/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-direction.h"

#include <glib/gi18n.h>

static const char keys[] = "URDL";

char
fw_direction_to_key (FwDirection direction)
{
  return keys[direction];
}

gboolean
fw_direction_from_key (char         key,
                       FwDirection *direction)
{
  for (FwDirection d = 0; d < FW_N_DIRECTIONS; d++)
    {
      if (key == keys[d] || key == keys[d] - 'A' + 'a')
        {
          *direction = d;
          return TRUE;
        }
    }

  return FALSE;
}

const char *
fw_direction_to_string (FwDirection direction)
{
  static const char *const names[] = { "up", "right", "down", "left" };

  return names[direction];
}

const char *
fw_direction_get_label (FwDirection direction)
{
  static const char *const labels[] = { N_ ("Up"), N_ ("Right"), N_ ("Down"), N_ ("Left") };

  return _ (labels[direction]);
}
