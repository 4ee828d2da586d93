/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwToastBar shows a message for a few seconds, and is hidden otherwise. Unlike an AdwToast, which
 * floats over the bottom of a page, it has a place in the layout, and so covers nothing.
 *
 * Signals: button-clicked (), after which it stays as it is; and expired (), once it has hidden
 * itself. */
#define FW_TYPE_TOAST_BAR (fw_toast_bar_get_type ())
G_DECLARE_FINAL_TYPE (FwToastBar, fw_toast_bar, FW, TOAST_BAR, AdwBin)

/* Replaces what it shows. @text is never markup. @button is a label with a mnemonic, or NULL. */
void fw_toast_bar_show (FwToastBar *self,
                        const char *text,
                        const char *button);

/* For a place that has no height to spare. */
void fw_toast_bar_keep_to_one_line (FwToastBar *self);

void fw_toast_bar_hide (FwToastBar *self);

G_END_DECLS
