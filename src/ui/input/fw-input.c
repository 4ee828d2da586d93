/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/input/fw-input.h"

#include "ui/input/fw-keymap.h"

static const char *const prefixes[] = {
  [FW_PRESS_STEP] = "", [FW_PRESS_HOLD] = "hold-", [FW_PRESS_RUN] = "run-"
};

void
fw_input_send (GtkWidget  *widget,
               FwDirection direction,
               FwPress     press)
{
  g_autofree char *target = g_strconcat (prefixes[press], fw_direction_to_string (direction), NULL);

  gtk_widget_activate_action (widget, "win.move", "s", target);
}

gboolean
fw_input_parse (const char  *target,
                FwDirection *direction,
                FwPress     *press)
{
  for (*press = 0; *press < G_N_ELEMENTS (prefixes); (*press)++)
    {
      for (*direction = 0; *direction < FW_N_DIRECTIONS; (*direction)++)
        {
          if (g_str_has_prefix (target, prefixes[*press]) &&
              g_str_equal (target + strlen (prefixes[*press]), fw_direction_to_string (*direction)))
            return TRUE;
        }
    }

  return FALSE;
}

gboolean
fw_input_is_space (guint keyval)
{
  return keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space;
}

gboolean
fw_input_is_enter (guint keyval)
{
  return keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter || keyval == GDK_KEY_ISO_Enter;
}
