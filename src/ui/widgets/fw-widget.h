/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Small things that several widgets need. */

/* Calls @callback with @self first, for as long as both @source and @self live. */
#define fw_connect(source, signal, callback, self) \
  g_signal_connect_object (source, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED)

void fw_widget_set_class (GtkWidget  *widget,
                          const char *css_class,
                          gboolean    present);

void fw_widget_set_label (gpointer    widget,
                          const char *accessible_label);

/* The size of the text of @widget, in pixels. */
double fw_widget_get_em (gpointer widget);

/* For the dispose() of a widget that parents its children itself. */
void fw_widget_unparent_children (GtkWidget *widget);

/* Gives @child the rectangle, grown to the child's minimum size if need be. */
void fw_widget_place (GtkWidget *child,
                      int        x,
                      int        y,
                      int        width,
                      int        height);

/* Sets the text of @label, and frees @text. */
void fw_label_take_text (GtkLabel *label,
                         char     *text);

/* Sets the text of @label, or hides it if @text is NULL. */
void fw_label_show_text (GtkLabel   *label,
                         const char *text);

/* For a <closure> in a template, such as one that shows a widget only while it has a @text. */
gboolean fw_has_text (gpointer    template_object,
                      const char *text);

/* For a function that makes the menu of @button as it opens. */
void fw_menu_button_ensure_menu (GtkMenuButton *button,
                                 GMenuModel    *menu);

G_END_DECLS
