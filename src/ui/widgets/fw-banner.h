/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* FwBanner is a strip that tells of a problem. Its text is never read as markup. */
#define FW_TYPE_BANNER (fw_banner_get_type ())
G_DECLARE_FINAL_TYPE (FwBanner, fw_banner, FW, BANNER, AdwBin)

/* Shows @text for as long as it holds. NULL hides the banner. */
void fw_banner_set_text (FwBanner   *self,
                         const char *text);

/* Shows @text, above what is there, until the player dismisses it. */
void fw_banner_add_text (FwBanner   *self,
                         const char *text);

G_END_DECLS
