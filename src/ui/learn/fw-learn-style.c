/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The look that the Learn pages share. It costs a player who never opens them nothing. */

#include "ui/learn/fw-learn-style.h"

#include "ui/widgets/fw-widget.h"

void
fw_learn_style_ensure (void)
{
  static gboolean is_loaded;
  g_autoptr (GtkCssProvider) provider = NULL;

  if (is_loaded)
    return;

  is_loaded = TRUE;
  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, "/fourways/learn/style/fw-learn.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
fw_learn_style_show_pips (GtkBox *box,
                          guint   n_pips,
                          guint   passed,
                          guint   missed)
{
  g_return_if_fail (GTK_IS_BOX (box));

  fw_widget_unparent_children (GTK_WIDGET (box));
  gtk_widget_set_visible (GTK_WIDGET (box), n_pips > 0);

  for (guint i = 0; i < n_pips; i++)
    {
      GtkWidget *pip =
          g_object_new (ADW_TYPE_BIN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

      fw_widget_set_class (pip, "passed", (passed >> i & 1) != 0);
      fw_widget_set_class (pip, "missed", (missed >> i & 1) != 0);
      gtk_box_append (box, pip);
    }
}
