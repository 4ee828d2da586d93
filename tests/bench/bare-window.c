/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The least that a libadwaita program can be, at the size of Fourways' window. */

#include <adwaita.h>

static void
activate_cb (GtkApplication *application)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "Bare", "content", box, "default-width", 600,
                                    "default-height", 700, NULL));
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (AdwApplication) application = adw_application_new ("org.example.Bare", 0);

  /* As Fourways does, for the same gain. */
  adw_init ();

  g_signal_connect (application, "activate", G_CALLBACK (activate_cb), NULL);

  return g_application_run (G_APPLICATION (application), argc, argv);
}
