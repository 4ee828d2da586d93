/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/theme/fw-palette.h"

G_BEGIN_DECLS

/* Loads the style sheets, and follows the palette chosen in @settings. Call it once. */
void fw_theme_init (GSettings *settings);

/* The chosen palette, or Distinct under high contrast, in the system's light or dark form. */
FwPalette *fw_theme_get_palette (void);

/* The palette called @name, in that same form. */
FwPalette *fw_theme_find_palette (const char *name);

/* Redraws @widget whenever the palette changes. */
void fw_theme_watch (GtkWidget *widget);

/* Keeps the palette's CSS classes on @widget. */
void fw_theme_apply (GtkWidget *widget);

G_END_DECLS
