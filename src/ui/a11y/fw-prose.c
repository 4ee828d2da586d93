/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/a11y/fw-prose.h"

#include "ui/a11y/fw-speech.h"
#include "ui/widgets/fw-widget.h"

/* A label takes the focus only if it is selectable, and then it selects all its text. */
static void
wrap_paragraph (GtkBox     *box,
                GtkWidget  *label,
                const char *words)
{
  GtkWidget *paragraph = g_object_new (ADW_TYPE_BIN, "css-name", "paragraph", "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_LABEL, "focusable", TRUE, NULL);
  g_autoptr (GtkWidget) held = g_object_ref (label);

  gtk_box_insert_child_after (box, paragraph, label);
  gtk_box_remove (box, held);
  adw_bin_set_child (ADW_BIN (paragraph), held);

  fw_widget_set_label (paragraph, words);
  gtk_accessible_update_state (GTK_ACCESSIBLE (held), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
}

void
fw_prose_make_readable (GtkBox *box)
{
  g_autoptr (GString) words = g_string_new (NULL);
  GtkWidget *next;

  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box)); child != NULL; child = next)
    {
      next = gtk_widget_get_next_sibling (child);
      if (!GTK_IS_LABEL (child))
        continue;

      if (gtk_label_get_wrap (GTK_LABEL (child)))
        {
          fw_speech_add_sentence (words, "%s", gtk_label_get_text (GTK_LABEL (child)));
          wrap_paragraph (box, child, words->str);
          g_string_truncate (words, 0);
        }
      else
        {
          fw_speech_add_sentence (words, "%s.", gtk_label_get_text (GTK_LABEL (child)));
        }
    }
}
