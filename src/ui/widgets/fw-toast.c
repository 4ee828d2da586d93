/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-toast.h"

#include "ui/compat/fw-compat.h"

static void
toast_shown_cb (GtkWidget *title)
{
  GtkWidget *toast = gtk_widget_get_parent (gtk_widget_get_parent (title));

  fw_compat_name_controls (toast);
  fw_compat_keep_buttons_whole (toast);
}

AdwToast *
fw_toast_new (const char *text)
{
  AdwToast *toast = adw_toast_new ("");

  adw_toast_set_custom_title (toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE,
                                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                                                   "css-classes",
                                                   (const char *[]){ "heading", NULL }, NULL));

  g_signal_connect (adw_toast_get_custom_title (toast), "map", G_CALLBACK (toast_shown_cb), NULL);
  fw_compat_guard_toast (toast);

  return toast;
}
