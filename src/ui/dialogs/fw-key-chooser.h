/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwKeyChooser is the part of Preferences in which the player chooses four direction keys. */
#define FW_TYPE_KEY_CHOOSER (fw_key_chooser_get_type ())
G_DECLARE_FINAL_TYPE (FwKeyChooser, fw_key_chooser, FW, KEY_CHOOSER, AdwPreferencesGroup)

/* Call it once. */
void fw_key_chooser_set_settings (FwKeyChooser *self,
                                  GSettings    *settings);

G_END_DECLS
