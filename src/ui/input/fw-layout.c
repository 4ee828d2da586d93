/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/input/fw-layout.h"

#define FIRST_KEYCODE 10

/* From FIRST_KEYCODE on, with a space for each key that types nothing. */
static const char us_keys[] = "1234567890-=  qwertyuiop[]  asdfghjkl;'` \\zxcvbnm,./";

static guint layout_in_use;

void
fw_layout_follow (GdkEvent *key_event)
{
  layout_in_use = gdk_key_event_get_layout (key_event);
}

guint
fw_layout_get_keyval (guint keycode)
{
  guint keyval = 0;

  if (keycode != 0)
    gdk_display_translate_key (gdk_display_get_default (), keycode, 0, layout_in_use, &keyval, NULL,
                               NULL, NULL);

  return keyval;
}

/* The keyvals of ASCII characters are their codes. */
guint
fw_layout_get_us_keycode (guint keyval)
{
  const char *key = keyval > ' ' && keyval <= '~' ? strchr (us_keys, (int) keyval) : NULL;

  return key != NULL ? FIRST_KEYCODE + (key - us_keys) : 0;
}

gboolean
fw_layout_stands_in (guint keycode,
                     guint keyval)
{
  if (keycode == 0 || keycode != fw_layout_get_us_keycode (keyval))
    return FALSE;

  for (guint i = 0; us_keys[i] != '\0'; i++)
    {
      if (fw_layout_get_keyval (FIRST_KEYCODE + i) == keyval)
        return FALSE;
    }

  return TRUE;
}
