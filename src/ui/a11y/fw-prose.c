/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/a11y/fw-prose.h"

#include "ui/a11y/fw-speech.h"
#include "ui/widgets/fw-widget.h"

/* A label takes the focus only if it is selectable, and then it selects all its text. The toolkit's
 * containers pass the focus on to their child. So this holds the label, and takes it instead. */
G_DECLARE_FINAL_TYPE (FwParagraph, fw_paragraph, FW, PARAGRAPH, GtkWidget)

struct _FwParagraph
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (FwParagraph, fw_paragraph, GTK_TYPE_WIDGET)

static void
fw_paragraph_dispose (GObject *object)
{
  fw_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (fw_paragraph_parent_class)->dispose (object);
}

static void
fw_paragraph_class_init (FwParagraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_paragraph_dispose;

  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "paragraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LABEL);
}

static void
fw_paragraph_init (FwParagraph *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

static void
wrap_paragraph (GtkBox     *box,
                GtkWidget  *label,
                const char *words)
{
  GtkWidget *paragraph = g_object_new (fw_paragraph_get_type (), NULL);
  g_autoptr (GtkWidget) held = g_object_ref (label);

  gtk_box_insert_child_after (box, paragraph, label);
  gtk_box_remove (box, held);
  gtk_widget_set_parent (held, paragraph);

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
