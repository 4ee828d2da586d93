/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The two menus of the header bar. Each is built as it opens, which spares the start-up. */

#include "ui/window/fw-window-private.h"

#include "ui/widgets/fw-widget.h"

static void
open_main_menu_cb (GtkMenuButton *button,
                   gpointer       self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource ("/fourways/window/fw-window-menus.ui");

  fw_menu_button_ensure_menu (button, G_MENU_MODEL (gtk_builder_get_object (builder, "main_menu")));
}

static void
open_new_game_menu_cb (GtkMenuButton *button,
                       gpointer       data)
{
  FwWindow *self = data;

  if (FW_IS_GAME_PAGE (self->page))
    fw_game_page_fill_new_game_menu (FW_GAME_PAGE (self->page), button);
}

void
fw_window_init_menus (FwWindow *self)
{
  gtk_menu_button_set_create_popup_func (self->menu_button, open_main_menu_cb, self, NULL);
  gtk_menu_button_set_create_popup_func (self->new_game_button, open_new_game_menu_cb, self, NULL);
}
