/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef enum
{
  FW_PALETTE_WARM,
  FW_PALETTE_CLASSIC,
  FW_PALETTE_DISTINCT,
} FwPaletteName;

#define FW_N_PALETTES 3

typedef enum
{
  FW_COLOR_BOARD,
  FW_COLOR_CELL,
  FW_COLOR_FLOOR,
  FW_COLOR_WALL,
  FW_COLOR_FOG,
  FW_COLOR_PLAYER,
  FW_COLOR_GOAL,
  FW_COLOR_TRAIL,
  FW_COLOR_ABANDONED,
  FW_COLOR_GUIDE,
  FW_COLOR_ALERT,
  FW_COLOR_WRONG,
  FW_COLOR_GEM,
  FW_COLOR_GHOST,
  FW_COLOR_ICE,
  FW_COLOR_DEEP_ICE,
  FW_COLOR_SEAM,
  FW_COLOR_GLINT,
  FW_COLOR_SNOW,
  FW_COLOR_ICE_WALL,
  FW_COLOR_ICE_TRAIL,
  FW_COLOR_SCRATCH,
  FW_COLOR_ICE_FOG,
  FW_N_COLORS
} FwColor;

/* The colours of fw-palette.css, for widgets that draw themselves. Palettes and their colours last
 * as long as the program, so their addresses tell them apart. */
typedef struct _FwPalette FwPalette;

FwPalette *fw_palette_get (FwPaletteName name,
                           gboolean      dark);

/* "warm", "classic" or "distinct": the value in GSettings, and the CSS class. */
const char *fw_palette_name_to_string (FwPaletteName name);

const GdkRGBA *fw_palette_get_color (FwPalette *palette,
                                     FwColor    color);

const GdkRGBA *fw_palette_get_tile (FwPalette *palette,
                                    guint      rank);

const GdkRGBA *fw_palette_get_ink (FwPalette *palette,
                                   guint      rank);

G_END_DECLS
