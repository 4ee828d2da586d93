/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-direction.h"
#include "ui/compat/fw-compat.h"

G_BEGIN_DECLS

/* The window's keys, and how a table of keys is matched. Each page has a table of its own. Direction
 * keys come before anything else, and every other key names an action. Of rows with the same key, the
 * first that is enabled has it. A row without an action only tells what a direction key or a control
 * does. */

#define FW_KEYS_ENTER "Return KP_Enter ISO_Enter"
#define FW_KEYS_SPACE "space KP_Space"

/* In the table, these stand for four direction keys that depend on the layout. */
#define FW_KEYS_OWN "own"
#define FW_KEYS_VIM "vim"

/* The window's table, which ends with a NULL title. */
const FwShortcut *fw_keymap_get_rows (void);

/* Makes accelerators of the keys that no control has a use for. */
void fw_keymap_install (GtkApplication *application);

/* Activates what the press @event stands for, from @widget, and tells whether there was anything.
 * It is for keys that the accelerators and the focus have passed over: the page's, bare ones, and those
 * that stand in for a key which the layout lacks. @page_rows may be NULL. */
gboolean fw_keymap_activate (GtkWidget        *widget,
                             const FwShortcut *page_rows,
                             GdkEvent         *event);

/* The direction of an arrow key, also on the keypad. */
gboolean fw_keymap_find_arrow (guint        keyval,
                               FwDirection *direction);

/* The direction of an arrow, of one of the player's own four keys, or of H, J, K or L. */
gboolean fw_keymap_find_direction (GSettings   *settings,
                                   guint        keyval,
                                   guint        keycode,
                                   FwDirection *direction);

guint fw_keymap_get_vim_keyval (FwDirection direction);

/* The keycode of the player's own key for @direction, or 0. Until the player chooses, these are
 * where a US keyboard has W, A, S and D, but for a place where the layout has H, J, K or L. */
guint fw_keymap_get_own_key (GSettings  *settings,
                             FwDirection direction);

/* Whether the key can be one of those: it types a letter or a sign, and is not on the keypad. */
gboolean fw_keymap_can_own_key (guint keycode);

/* If another direction has @keycode, the two trade keys. */
void fw_keymap_set_own_key (GSettings  *settings,
                            FwDirection direction,
                            guint       keycode);

G_END_DECLS
