/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The window's table of keys, and the matching of a key press against it and the page's table. A
 * key is matched by what it types, and then by where it lies, so that shortcuts work in every
 * alphabet. */

#include "ui/input/fw-keymap.h"

#include <glib/gi18n.h>

#include "ui/input/fw-layout.h"

#define MODIFIERS (GDK_SHIFT_MASK | GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK | GDK_META_MASK)

static const struct
{
  guint arrows[3];
  guint wasd;
  guint vim;
} directions[FW_N_DIRECTIONS] = {
  [FW_DIRECTION_UP] = { { GDK_KEY_Up, GDK_KEY_KP_Up, GDK_KEY_KP_8 }, GDK_KEY_w, GDK_KEY_k },
  [FW_DIRECTION_RIGHT] = { { GDK_KEY_Right, GDK_KEY_KP_Right, GDK_KEY_KP_6 }, GDK_KEY_d, GDK_KEY_l },
  [FW_DIRECTION_DOWN] = { { GDK_KEY_Down, GDK_KEY_KP_Down, GDK_KEY_KP_2 }, GDK_KEY_s, GDK_KEY_j },
  [FW_DIRECTION_LEFT] = { { GDK_KEY_Left, GDK_KEY_KP_Left, GDK_KEY_KP_4 }, GDK_KEY_a, GDK_KEY_h },
};

static const FwShortcut rows[] = {
  { N_ ("Playing") },
  { N_ ("Move"), "Left Up Down Right" },
  { N_ ("Move with your own keys"), FW_KEYS_OWN },
  { N_ ("Move as in Vim"), FW_KEYS_VIM },
  { N_ ("Undo"), "<Control>z", "win.undo" },
  { N_ ("Redo"), "<Control><Shift>z <Control>y", "win.redo" },
  { N_ ("Pause the maze"), "<Control>p", "win.pause" },

  { N_ ("Games") },
  { N_ ("New Game"), "<Control>n", "win.new-game" },
  { N_ ("Daily Game"), "<Control>d", "win.daily" },
  { N_ ("Switch to 2048"), "<Alt>1", "win.game::2048" },
  { N_ ("Switch to the maze"), "<Alt>2", "win.game::maze" },
  { N_ ("Learn"), "<Alt>3", "win.learn" },
  { N_ ("Today"), "<Control>t", "win.today" },
  { N_ ("Past Games"), "<Control>l", "win.history" },
  { N_ ("Open Game"), "<Control>o", "win.open" },
  { N_ ("Save Game"), "<Control>s", "win.save-as" },
  { N_ ("Copy Challenge Code"), "<Control>c", "win.copy-code" },
  { N_ ("Paste Challenge Code"), "<Control>v", "win.paste-code" },

  { N_ ("Coach") },
  { N_ ("Hint"), "<Control>h", "win.hint" },
  { N_ ("Show Solution"), "<Control><Shift>h", "win.solution" },
  { N_ ("Autoplay (counts as a hint)"), "<Control>p", "win.autoplay" },
  { N_ ("Review (counts as a hint)"), "<Control>r", "win.review" },
  { N_ ("Analysis Board (counts as a hint)"), "<Control>e", "win.analyse" },

  { N_ ("Screen Reader") },
  { N_ ("Read the position"), "<Control>b", "win.read" },
  { N_ ("Read the next cell"), "<Control>Right" },

  { N_ ("General") },
  { N_ ("Back"), "Escape", "win.back" },
  { N_ ("How to Play"), "F1", "win.help" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Fullscreen"), "F11", "win.fullscreen" },
  { N_ ("Preferences"), "<Control>comma", "win.preferences" },
  { N_ ("Keyboard Shortcuts"), "<Control>question", "win.shortcuts" },
  { N_ ("Close Window"), "<Control>w", "window.close" },
  { N_ ("Quit"), "<Control>q", "app.quit" },
  { NULL },
};

const FwShortcut *
fw_keymap_get_rows (void)
{
  return rows;
}

/* As an accelerator, any other key would be taken from menus and entries. */
static gboolean
is_accelerator (const FwShortcut *row)
{
  return row->accelerator[0] == '<' || row->accelerator[0] == 'F';
}

void
fw_keymap_install (GtkApplication *application)
{
  for (const FwShortcut *row = rows; row->title != NULL; row++)
    {
      g_auto (GStrv) keys = NULL;

      if (row->action == NULL || !is_accelerator (row))
        continue;

      keys = g_strsplit (row->accelerator, " ", -1);
      gtk_application_set_accels_for_action (application, row->action, (const char *const *) keys);
    }
}

static gboolean
row_matches (const FwShortcut *row,
             GdkEvent         *event,
             gboolean          by_place)
{
  g_auto (GStrv) keys = g_strsplit (row->accelerator, " ", -1);
  GdkModifierType held = gdk_event_get_modifier_state (event) & MODIFIERS;

  for (char **key = keys; *key != NULL; key++)
    {
      GdkModifierType modifiers;
      guint           keyval;

      gtk_accelerator_parse (*key, &keyval, &modifiers);
      if (by_place ? held == modifiers && fw_layout_stands_in (gdk_key_event_get_keycode (event), keyval)
                   : gdk_key_event_matches (event, keyval, modifiers) != GDK_KEY_MATCH_NONE)
        return TRUE;
    }

  return FALSE;
}

/* FALSE if the action is missing or disabled. */
static gboolean
activate (GtkWidget  *widget,
          const char *detailed_name)
{
  g_autoptr (GtkShortcutAction) action = NULL;
  g_autoptr (GVariant) target = NULL;
  g_autofree char *name = NULL;

  g_action_parse_detailed_name (detailed_name, &name, &target, NULL);
  action = gtk_named_action_new (name);

  return gtk_shortcut_action_activate (action, 0, widget, target);
}

static gboolean
activate_from (const FwShortcut *table,
               GtkWidget        *widget,
               GdkEvent         *event,
               gboolean          by_place)
{
  for (const FwShortcut *row = table; row != NULL && row->title != NULL; row++)
    {
      if (row->action != NULL && row_matches (row, event, by_place) && activate (widget, row->action))
        return TRUE;
    }

  return FALSE;
}

gboolean
fw_keymap_activate (GtkWidget        *widget,
                    const FwShortcut *page_rows,
                    GdkEvent         *event)
{
  g_return_val_if_fail (GTK_IS_WIDGET (widget) && event != NULL, FALSE);

  /* What a key types comes before where it lies. */
  for (gboolean by_place = FALSE; by_place <= TRUE; by_place++)
    {
      if (activate_from (page_rows, widget, event, by_place) || activate_from (rows, widget, event, by_place))
        return TRUE;
    }

  return FALSE;
}

gboolean
fw_keymap_find_arrow (guint        keyval,
                      FwDirection *direction)
{
  for (*direction = 0; *direction < FW_N_DIRECTIONS; (*direction)++)
    {
      const guint *arrows = directions[*direction].arrows;

      if (keyval == arrows[0] || keyval == arrows[1] || keyval == arrows[2])
        return TRUE;
    }

  return FALSE;
}

static gboolean
find_vim_key (guint        keyval,
              guint        keycode,
              FwDirection *direction)
{
  for (*direction = 0; *direction < FW_N_DIRECTIONS; (*direction)++)
    {
      if (gdk_keyval_to_lower (keyval) == directions[*direction].vim ||
          fw_layout_stands_in (keycode, directions[*direction].vim))
        return TRUE;
    }

  return FALSE;
}

gboolean
fw_keymap_find_direction (GSettings   *settings,
                          guint        keyval,
                          guint        keycode,
                          FwDirection *direction)
{
  if (fw_keymap_find_arrow (keyval, direction))
    return TRUE;

  for (*direction = 0; keycode != 0 && *direction < FW_N_DIRECTIONS; (*direction)++)
    {
      if (keycode == fw_keymap_get_own_key (settings, *direction))
        return TRUE;
    }

  return find_vim_key (keyval, keycode, direction);
}

guint
fw_keymap_get_vim_keyval (FwDirection direction)
{
  g_return_val_if_fail (direction < FW_N_DIRECTIONS, 0);

  return directions[direction].vim;
}

/* Places, so that the four stay together on AZERTY, and work in every alphabet. */
guint
fw_keymap_get_own_key (GSettings  *settings,
                       FwDirection direction)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (settings, "direction-keys");
  FwDirection other;
  guint       keycode;

  g_return_val_if_fail (direction < FW_N_DIRECTIONS, 0);

  if (g_variant_n_children (chosen) == FW_N_DIRECTIONS)
    {
      g_variant_get_child (chosen, direction, "u", &keycode);
      return keycode;
    }

  keycode = fw_layout_get_us_keycode (directions[direction].wasd);

  return find_vim_key (fw_layout_get_keyval (keycode), keycode, &other) ? 0 : keycode;
}

gboolean
fw_keymap_can_own_key (guint keycode)
{
  guint    keyval = fw_layout_get_keyval (keycode);
  gunichar typed = gdk_keyval_to_unicode (keyval);

  /* Digits set tiles on the analysis board. */
  return g_unichar_isgraph (typed) && !g_unichar_isdigit (typed) &&
         (keyval < GDK_KEY_KP_Space || keyval > GDK_KEY_KP_Equal);
}

void
fw_keymap_set_own_key (GSettings  *settings,
                       FwDirection direction,
                       guint       keycode)
{
  guint32 keycodes[FW_N_DIRECTIONS];

  g_return_if_fail (direction < FW_N_DIRECTIONS);

  for (FwDirection other = 0; other < FW_N_DIRECTIONS; other++)
    {
      keycodes[other] = fw_keymap_get_own_key (settings, other);
      if (keycodes[other] == keycode)
        keycodes[other] = fw_keymap_get_own_key (settings, direction);
    }

  keycodes[direction] = keycode;
  g_settings_set_value (settings, "direction-keys",
                        g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, keycodes, FW_N_DIRECTIONS,
                                                   sizeof *keycodes));
}
