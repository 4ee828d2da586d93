/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwBanner tells of problems until they end or the player dismisses them, and is hidden while it has
 * none. It is two lines high, so that it fits the row above a board. The whole text is behind a button,
 * and is never read as markup. */
#define FW_TYPE_BANNER (fw_banner_get_type ())
G_DECLARE_FINAL_TYPE (FwBanner, fw_banner, FW, BANNER, AdwBin)

/* Puts @text before the others, and once only. */
void fw_banner_add (FwBanner   *self,
                    const char *text);

void fw_banner_remove (FwBanner   *self,
                       const char *text);

G_END_DECLS
