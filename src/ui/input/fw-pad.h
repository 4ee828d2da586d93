/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwPad is four arrow buttons that activate win.move, and repeat while they are held. */
#define FW_TYPE_PAD (fw_pad_get_type ())
G_DECLARE_FINAL_TYPE (FwPad, fw_pad, FW, PAD, GtkGrid)

G_END_DECLS
