/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The keyboard layout in use. A keycode is a key's place, the same on X11 and Wayland; a keyval is
 * what the layout has there. */

/* Of several layouts, only a key event tells which is in use. Until then it is taken to be the
 * first. */
void fw_layout_follow (GdkEvent *key_event);

/* What the key gives without Shift, or 0. */
guint fw_layout_get_keyval (guint keycode);

/* Where a US keyboard has the letter, digit or sign @keyval, or 0. */
guint fw_layout_get_us_keycode (guint keyval);

/* Whether @keycode stands in for @keyval: no key gives that without Shift, and a US keyboard has it
 * there. So it is with letters in Greek and Russian, and with digits on AZERTY. */
gboolean fw_layout_stands_in (guint keycode,
                              guint keyval);

G_END_DECLS
