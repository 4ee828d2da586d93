/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwShrinkBin scales its child down when there is no room for its natural size, so that long
 * translations and large text shrink instead of being cut off.
 *
 * Properties: yields-height, to give way in height as well as in width. */
#define FW_TYPE_SHRINK_BIN (fw_shrink_bin_get_type ())
G_DECLARE_FINAL_TYPE (FwShrinkBin, fw_shrink_bin, FW, SHRINK_BIN, AdwBin)

G_END_DECLS
