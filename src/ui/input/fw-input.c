/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/input/fw-input.h"

static const char *const prefixes[] = {
  [FW_PRESS_STEP] = "", [FW_PRESS_HOLD] = "hold-", [FW_PRESS_RUN] = "run-"
};

static const struct
{
  guint keyvals[3];
  guint wasd_keycode;
  guint vim_keyval;
  guint vim_keycode;
} keys[FW_N_DIRECTIONS] = {
  [FW_DIRECTION_UP] = { { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 }, 25, GDK_KEY_k, 45 },
  [FW_DIRECTION_RIGHT] = { { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 }, 40, GDK_KEY_l, 46 },
  [FW_DIRECTION_DOWN] = { { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 }, 39, GDK_KEY_j, 44 },
  [FW_DIRECTION_LEFT] = { { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 }, 38, GDK_KEY_h, 43 },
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
fw_input_map_arrow (guint        keyval,
                    FwDirection *direction)
{
  for (*direction = 0; *direction < FW_N_DIRECTIONS; (*direction)++)
    {
      const guint *keyvals = keys[*direction].keyvals;

      if (keyval == keyvals[0] || keyval == keyvals[1] || keyval == keyvals[2])
        return TRUE;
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

gboolean
fw_input_map_key (guint        keyval,
                  guint        keycode,
                  FwDirection *direction)
{
  gunichar letter = gdk_keyval_to_unicode (keyval);
  gboolean is_foreign = letter > 0x7f && g_unichar_get_script (letter) != G_UNICODE_SCRIPT_LATIN;

  if (fw_input_map_arrow (keyval, direction))
    return TRUE;

  /* Physical keys, so that the cluster stays together on AZERTY and works on Cyrillic layouts. */
  for (*direction = 0; *direction < FW_N_DIRECTIONS; (*direction)++)
    {
      if (keycode == keys[*direction].wasd_keycode)
        return TRUE;
    }

  /* HJKL are known by their letters, and by their places only in a layout that lacks those. */
  for (*direction = 0; *direction < FW_N_DIRECTIONS; (*direction)++)
    {
      if (gdk_keyval_to_lower (keyval) == keys[*direction].vim_keyval ||
          (is_foreign && keycode == keys[*direction].vim_keycode))
        return TRUE;
    }

  return FALSE;
}
