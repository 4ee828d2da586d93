/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FwButtonContent is the icon and label of a button. Unlike AdwButtonContent it can hide the label,
 * which is therefore also the button's tooltip and accessible name.
 *
 * Properties, for templates to set: icon-name, label, show-label. */
#define FW_TYPE_BUTTON_CONTENT (fw_button_content_get_type ())
G_DECLARE_FINAL_TYPE (FwButtonContent, fw_button_content, FW, BUTTON_CONTENT, GtkBox)

G_END_DECLS
