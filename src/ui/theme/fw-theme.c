/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/theme/fw-theme.h"

#include "ui/widgets/fw-widget.h"

static GSettings *theme_settings;

static void
load_sheets (const char *topic)
{
  g_autofree char *folder = g_strconcat ("/fourways/", topic, NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);
      g_autoptr (GtkCssProvider) provider = NULL;

      if (!g_str_has_suffix (path, ".css"))
        continue;

      provider = gtk_css_provider_new ();
      gtk_css_provider_load_from_resource (provider, path);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

void
fw_theme_init (GSettings *settings)
{
  g_auto (GStrv) topics = g_resources_enumerate_children ("/fourways", 0, NULL);

  g_set_object (&theme_settings, settings);

  /* The common ones first, so that a topic's own can overrule them. */
  load_sheets ("theme/");
  for (char **topic = topics; *topic != NULL; topic++)
    {
      if (!g_str_equal (*topic, "theme/"))
        load_sheets (*topic);
    }
}

static FwPaletteName
parse_palette_name (const char *text)
{
  FwPaletteName name = FW_PALETTE_DISTINCT;

  while (name > FW_PALETTE_WARM && !g_str_equal (text, fw_palette_name_to_string (name)))
    name--;

  return name;
}

static FwPaletteName
get_palette_name (void)
{
  g_autofree char *chosen = g_settings_get_string (theme_settings, "palette");

  if (adw_style_manager_get_high_contrast (adw_style_manager_get_default ()))
    return FW_PALETTE_DISTINCT;

  return parse_palette_name (chosen);
}

static gboolean
is_dark (void)
{
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

FwPalette *
fw_theme_get_palette (void)
{
  return fw_palette_get (get_palette_name (), is_dark ());
}

FwPalette *
fw_theme_find_palette (const char *name)
{
  return fw_palette_get (parse_palette_name (name), is_dark ());
}

static void
connect_to_changes (GtkWidget *widget,
                    GCallback  callback)
{
  AdwStyleManager *manager = adw_style_manager_get_default ();

  fw_connect (manager, "notify::dark", callback, widget);
  fw_connect (manager, "notify::high-contrast", callback, widget);
  fw_connect (theme_settings, "changed::palette", callback, widget);
}

void
fw_theme_watch (GtkWidget *widget)
{
  connect_to_changes (widget, G_CALLBACK (gtk_widget_queue_draw));
}

static void
update_classes (GtkWidget *widget)
{
  for (FwPaletteName name = 0; name < FW_N_PALETTES; name++)
    fw_widget_set_class (widget, fw_palette_name_to_string (name), name == get_palette_name ());

  fw_widget_set_class (widget, "dark", is_dark ());
}

void
fw_theme_apply (GtkWidget *widget)
{
  connect_to_changes (widget, G_CALLBACK (update_classes));
  update_classes (widget);
}
