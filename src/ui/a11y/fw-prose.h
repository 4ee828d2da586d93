/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lets the keyboard, and with it a screen reader, go through the paragraphs of @box, which are the
 * labels that wrap. Any other label is a heading, and is read with the next paragraph. */
void fw_prose_make_readable (GtkBox *box);

G_END_DECLS
