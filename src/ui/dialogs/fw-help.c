/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/dialogs/fw-help.h"

#include <glib/gi18n.h>

#include "ui/a11y/fw-prose.h"
#include "ui/compat/fw-compat.h"
#include "ui/tiles/fw-thumbnail.h"

GtkWidget *
fw_help_new (void)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_type_ensure (FW_TYPE_THUMBNAIL);
  builder = gtk_builder_new_from_resource ("/fourways/dialogs/fw-help.ui");
  fw_prose_make_readable (GTK_BOX (gtk_builder_get_object (builder, "prose")));

  return fw_compat_dialog_new (GTK_WIDGET (gtk_builder_get_object (builder, "content")),
                               _ ("How to Play"), 500, 680);
}

GtkWidget *
fw_help_about_new (void)
{
  return fw_compat_about_new (
      "application-name", _ ("Fourways"), "application-icon", "fw-logo", "developer-name",
      _ ("The Fourways developers"), "version", PACKAGE_VERSION, "comments",
      _ ("Play 2048 and mazes. The game of 2048 was created by Gabriele Cirulli."), "license-type",
      GTK_LICENSE_GPL_3_0,
      /* Translators: say here who made this translation. */
      "translator-credits", _ ("translator-credits"), NULL);
}
