/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/input/fw-shortcuts.h"

#include "ui/input/fw-keymap.h"
#include "ui/input/fw-layout.h"

static gboolean
is_own_key (GSettings *settings,
            guint      keyval)
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      guint keycode = fw_keymap_get_own_key (settings, direction);

      if (fw_layout_get_keyval (keycode) == keyval || fw_layout_stands_in (keycode, keyval))
        return TRUE;
    }

  return FALSE;
}

static void
add_key (GStrvBuilder *keys,
         guint         keyval)
{
  const char *name = keyval != 0 ? gdk_keyval_name (keyval) : NULL;

  if (name != NULL)
    g_strv_builder_add (keys, name);
}

static void
add_own_keys (GStrvBuilder *keys,
              GSettings    *settings)
{
  static const FwDirection order[] = { FW_DIRECTION_UP, FW_DIRECTION_LEFT, FW_DIRECTION_DOWN,
                                       FW_DIRECTION_RIGHT };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    add_key (keys, fw_layout_get_keyval (fw_keymap_get_own_key (settings, order[i])));
}

/* None if the player has taken one of them, because the rest would be misread. */
static void
add_vim_keys (GStrvBuilder *keys,
              GSettings    *settings)
{
  static const FwDirection order[] = { FW_DIRECTION_LEFT, FW_DIRECTION_DOWN, FW_DIRECTION_UP,
                                       FW_DIRECTION_RIGHT };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      if (is_own_key (settings, fw_keymap_get_vim_keyval (order[i])))
        return;
    }

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    add_key (keys, fw_keymap_get_vim_keyval (order[i]));
}

/* Without the keypad's twins of other keys, and the bare keys that the player has taken. */
static void
add_usable_keys (GStrvBuilder *keys,
                 GSettings    *settings,
                 const char   *accelerators)
{
  g_auto (GStrv) names = g_strsplit (accelerators, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      if (strstr (*name, "KP_") == NULL && strstr (*name, "ISO_") == NULL &&
          (**name == '<' || !is_own_key (settings, gdk_keyval_from_name (*name))))
        g_strv_builder_add (keys, *name);
    }
}

static char *
describe_keys (GSettings  *settings,
               const char *accelerators)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  g_auto (GStrv) names = NULL;

  if (g_str_equal (accelerators, FW_KEYS_OWN))
    add_own_keys (keys, settings);
  else if (g_str_equal (accelerators, FW_KEYS_VIM))
    add_vim_keys (keys, settings);
  else
    add_usable_keys (keys, settings, accelerators);

  names = g_strv_builder_end (keys);

  return g_strjoinv (" ", names);
}

GtkWidget *
fw_shortcuts_dialog_new (GSettings *settings,
                         GPtrArray *tables)
{
  g_autoptr (GArray) shown = g_array_new (TRUE, TRUE, sizeof (FwShortcut));
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < tables->len; i++)
    {
      for (const FwShortcut *row = tables->pdata[i]; row->title != NULL; row++)
        {
          char      *keys = row->accelerator != NULL ? describe_keys (settings, row->accelerator) : NULL;
          FwShortcut shortcut = { row->title, keys };

          g_ptr_array_add (texts, keys);
          if (keys == NULL || *keys != '\0')
            g_array_append_val (shown, shortcut);
        }
    }

  return fw_compat_shortcuts_new (&g_array_index (shown, FwShortcut, 0));
}
