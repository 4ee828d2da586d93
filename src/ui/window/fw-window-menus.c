/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The two menus of the header bar. Each is built as it opens, which spares the start-up. */

#include "ui/window/fw-window-private.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

static GMenu *
get_menu (FwWindow   *self,
          const char *name)
{
  if (self->menus == NULL)
    self->menus = gtk_builder_new_from_resource ("/fourways/window/fw-window-menus.ui");

  return G_MENU (gtk_builder_get_object (self->menus, name));
}

static void
open_main_menu_cb (GtkMenuButton *button,
                   gpointer       self)
{
  fw_menu_button_ensure_menu (button, G_MENU_MODEL (get_menu (self, "main_menu")));
}

static void
open_new_game_menu_cb (GtkMenuButton *button,
                       gpointer       data)
{
  static const guint8 sides[FW_N_KINDS][5] = {
    [FW_KIND_TILES] = { 3, 4, 5, 6 }, [FW_KIND_MAZE] = { 10, 20, 35 }
  };

  FwWindow *self = data;
  FwKind    kind = fw_game_get_setup (fw_window_get_game (self))->rules.kind;
  GMenu    *sizes = get_menu (self, "sizes_section");

  g_menu_remove_all (sizes);

  for (const guint8 *side = sides[kind]; *side != 0; side++)
    {
      g_autofree char *label = fw_labels_size ((FwSize){ *side, *side });
      g_autofree char *action = g_strdup_printf ("win.size::%ux%u", *side, *side);

      g_menu_append (sizes, label, action);
    }

  g_menu_append (sizes, _ ("_Other Size…"), "win.other-size");
  fw_menu_button_ensure_menu (button, G_MENU_MODEL (get_menu (self, "new_game_menu")));
}

void
fw_window_init_menus (FwWindow *self)
{
  gtk_menu_button_set_create_popup_func (self->menu_button, open_main_menu_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->new_game_button, open_new_game_menu_cb, self, NULL);
}
