/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/theme/fw-palette.h"

#include <adwaita.h>

#include "core/tiles/fw-board.h"
#include "ui/compat/fw-compat.h"

/* Each colour is looked up at first use; until then it is all zeros. */
struct _FwPalette
{
  FwPaletteName name;
  gboolean      dark;
  GdkRGBA       colors[FW_N_COLORS];
  GdkRGBA       tiles[FW_N_RANKS];
  GdkRGBA       inks[FW_N_RANKS];
};

/* `color` is the one property that GTK lets code read, so each colour has a class that sets it. */
static const GdkRGBA *
resolve (FwPalette  *palette,
         GdkRGBA    *color,
         const char *role,
         guint       rank)
{
  g_autofree char *rank_class = NULL;
  g_autoptr (GtkWidget) swatch = NULL;

  if (color->alpha > 0)
    return color;

  rank_class = g_strdup_printf ("r%u", rank);
  swatch = g_object_ref_sink (g_object_new (ADW_TYPE_BIN, "css-name", "swatch", NULL));
  gtk_widget_set_css_classes (swatch, (const char *[]){ fw_palette_name_to_string (palette->name),
                                                        palette->dark ? "dark" : "light", role,
                                                        rank_class, NULL });
  fw_compat_get_color (swatch, color);

  return color;
}

FwPalette *
fw_palette_get (FwPaletteName name,
                gboolean      dark)
{
  static FwPalette palettes[FW_N_PALETTES][2];
  FwPalette       *palette = &palettes[name][!!dark];

  palette->name = name;
  palette->dark = dark;

  return palette;
}

const char *
fw_palette_name_to_string (FwPaletteName name)
{
  static const char *const names[FW_N_PALETTES] = { "warm", "classic", "distinct" };

  return names[name];
}

const GdkRGBA *
fw_palette_get_color (FwPalette *palette,
                      FwColor    color)
{
  static const char *const roles[FW_N_COLORS] = {
    "board",
    "empty",
    "floor",
    "wall",
    "fog",
    "player",
    "goal",
    "trail",
    "abandoned",
    "guide",
    "alert",
    "wrong",
    "gem",
    "ghost",
    "ice",
    "deep-ice",
    "seam",
    "glint",
    "snow",
    "ice-wall",
    "ice-trail",
    "scratch",
    "ice-fog",
  };

  return resolve (palette, &palette->colors[color], roles[color], 0);
}

const GdkRGBA *
fw_palette_get_tile (FwPalette *palette,
                     guint      rank)
{
  return resolve (palette, &palette->tiles[rank], "tile", rank);
}

const GdkRGBA *
fw_palette_get_ink (FwPalette *palette,
                    guint      rank)
{
  return resolve (palette, &palette->inks[rank], "ink", rank);
}
