/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* FwTextColumn stacks the wrapping labels of a card or a row, in the middle of its height. Unlike a
 * GtkBox's, its width does not depend on its height. To find such a width GTK lays each text out a dozen
 * times, which would take most of the time of showing a page of cards. */
#define FW_TYPE_TEXT_COLUMN (fw_text_column_get_type ())
G_DECLARE_FINAL_TYPE (FwTextColumn, fw_text_column, FW, TEXT_COLUMN, GtkWidget)

G_END_DECLS
