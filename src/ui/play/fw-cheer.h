/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwCheer is a badge that names a new record for a moment, and is hidden at other times. */
#define FW_TYPE_CHEER (fw_cheer_get_type ())
G_DECLARE_FINAL_TYPE (FwCheer, fw_cheer, FW, CHEER, AdwBin)

void fw_cheer_show (FwCheer    *self,
                    const char *caption,
                    const char *value);

/* For a record that still grows. It leaves the badge's time as it is. */
void fw_cheer_set_value (FwCheer    *self,
                         const char *value);

G_END_DECLS
