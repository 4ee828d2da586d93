/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/compat/fw-compat.h"

#include <glib/gi18n.h>

static const char *
find_name (GtkWidget *widget)
{
  if (GTK_IS_BUTTON (widget) &&
      g_strcmp0 (gtk_button_get_icon_name (GTK_BUTTON (widget)), "window-close-symbolic") == 0)
    return _ ("Dismiss");

  if (GTK_IS_BUTTON (widget) && GTK_IS_DROP_DOWN (gtk_widget_get_parent (widget)))
    return gtk_widget_get_tooltip_text (gtk_widget_get_parent (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (GTK_IS_LABEL (child) && gtk_label_get_use_underline (GTK_LABEL (child)))
        return gtk_label_get_text (GTK_LABEL (child));
    }

  return NULL;
}

void
fw_compat_name_controls (GtkWidget *widget)
{
  const char *name = find_name (widget);

  if (name != NULL)
    {
      gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                      -1);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    fw_compat_name_controls (child);
}

void
fw_compat_name_list_item (GtkListItem *list_item,
                          const char  *name)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_list_item_set_accessible_label (list_item, name);
#else
  gtk_accessible_update_property (
      GTK_ACCESSIBLE (gtk_widget_get_parent (gtk_list_item_get_child (list_item))),
      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
#endif
}

/* Before GTK 4.10 a toggle button passes for a plain one, whose state Orca does not tell. */
static gboolean
hides_its_state (GtkWidget *widget)
{
  return !GTK_CHECK_VERSION (4, 10, 0) && GTK_IS_TOGGLE_BUTTON (widget) &&
         !GTK_IS_MENU_BUTTON (gtk_widget_get_parent (widget)) &&
         !GTK_IS_DROP_DOWN (gtk_widget_get_parent (widget));
}

void
fw_compat_restore_description (GtkWidget *widget)
{
  const char *own = g_object_get_data (G_OBJECT (widget), "fw-description");
  g_autoptr (GString) text = g_string_new (NULL);

  if (hides_its_state (widget))
    g_string_append (text, gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (widget))
                               /* Translators: spoken after the name of a button that is on. */
                               ? C_ ("toggle button", "pressed")
                               /* Translators: spoken after the name of a button that is off. */
                               : C_ ("toggle button", "not pressed"));

  if (own != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", own);

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

void
fw_compat_set_description (GtkWidget  *widget,
                           const char *description)
{
  g_object_set_data_full (G_OBJECT (widget), "fw-description", g_strdup (description), g_free);
  fw_compat_restore_description (widget);
}

/* GTK 4.8 names whatever has no name after its class, and Orca reads that out: the image of an icon
 * button, and the page of a stack that the focus enters. */
static gboolean
mend_cb (GSignalInvocationHint *hint,
         guint                  n_values,
         const GValue          *values,
         gpointer               data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  if (GTK_IS_IMAGE (widget) && GTK_IS_BUTTON (parent))
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (parent), GTK_ACCESSIBLE_RELATION_LABELLED_BY);

  if (GTK_IS_STACK (parent))
    {
      GtkStackPage *page = gtk_stack_get_page (GTK_STACK (parent), widget);
      const char   *title = gtk_stack_page_get_title (page);

      gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      title != NULL ? title : "", -1);
    }

  if (hides_its_state (widget))
    fw_compat_restore_description (widget);

  return TRUE;
}

void
fw_compat_mend_accessibility (void)
{
  static gpointer toggle_class;

  if (GTK_CHECK_VERSION (4, 12, 0) || toggle_class != NULL)
    return;

  /* Its signals exist only as long as the class does. */
  toggle_class = g_type_class_ref (GTK_TYPE_TOGGLE_BUTTON);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, mend_cb, NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("toggled", GTK_TYPE_TOGGLE_BUTTON), 0, mend_cb, NULL,
                              NULL);
}
