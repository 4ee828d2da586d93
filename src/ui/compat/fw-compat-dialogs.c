/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Dialogs on both stacks. The newer libadwaita lays them inside the window, and the older one makes
 * each a window of its own, so most calls here have two bodies. */

#include "ui/compat/fw-compat.h"

#include <glib/gi18n.h>

#if ADW_CHECK_VERSION(1, 5, 0)

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG

typedef struct
{
  int start;
  int end;
} Selection;

static void
text_unmapped_cb (GtkEditable *text)
{
  Selection *selection = g_new (Selection, 1);

  gtk_editable_get_selection_bounds (text, &selection->start, &selection->end);
  g_object_set_data_full (G_OBJECT (text), "fw-selection", selection, g_free);
}

static void
selection_changed_cb (GtkEditable *text)
{
  const Selection *selection = g_object_get_data (G_OBJECT (text), "fw-selection");

  if (selection != NULL && !gtk_widget_get_mapped (GTK_WIDGET (text)))
    gtk_editable_select_region (text, selection->start, selection->end);
}

/* The faults that this branch gets round were seen with libadwaita 1.9 on GTK 4.22. */

/* When a resize turns a dialog into a sheet or back, its field is focused anew while it is out of
 * sight. That selects all of it, so that the next key would replace what was typed; and a spin
 * button goes back to its last value. */
static void
keep_typing (GtkWidget *widget)
{
  if (GTK_IS_SPIN_BUTTON (widget))
    g_signal_connect (widget, "unmap", G_CALLBACK (gtk_spin_button_update), NULL);

  if (GTK_IS_TEXT (widget))
    {
      g_signal_connect (widget, "unmap", G_CALLBACK (text_unmapped_cb), NULL);
      g_signal_connect (widget, "notify::cursor-position", G_CALLBACK (selection_changed_cb), NULL);
      g_signal_connect (widget, "notify::selection-bound", G_CALLBACK (selection_changed_cb), NULL);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_typing (child);
}

GtkWidget *
fw_compat_dialog_new (GtkWidget  *content,
                      const char *title,
                      int         width,
                      int         height)
{
  keep_typing (content);

  return g_object_new (ADW_TYPE_DIALOG, "child", content, "title", title, "content-width", width,
                       "content-height", height, NULL);
}

const char *
fw_compat_dialog_get_close_signal (void)
{
  return "closed";
}

/* A resize can end the closing in the middle of the dialog's own layout, which it must outlive. */
static void
linger_cb (GtkWidget *dialog)
{
  g_idle_add_once (g_object_unref, g_object_ref (dialog));
}

/* GTK holds on to a widget that goes out of sight with the focus in it, in order to move the focus
 * after the frame, and leaks it if a second one does so meanwhile. A resize that turns a dialog
 * into a sheet or back hides several. Setting the focus where it is makes GTK let go. */
static void
content_hidden_cb (GtkWidget *content)
{
  GtkRoot   *root = gtk_widget_get_root (content);
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus != NULL && gtk_widget_is_ancestor (focus, content))
    gtk_root_set_focus (root, focus);
}

/* Closing hides several too, and a dialog that is fading out should hear no keys either. */
static void
closed_cb (GtkWidget *dialog)
{
  fw_compat_release_focus (dialog);
  gtk_widget_set_can_focus (dialog, FALSE);
}

void
fw_compat_dialog_present (GtkWidget *dialog,
                          GtkWidget *parent)
{
  GtkWidget *content = adw_dialog_get_child (ADW_DIALOG (dialog));

  g_signal_connect (content, "unmap", G_CALLBACK (content_hidden_cb), NULL);
  g_signal_connect (content, "unrealize", G_CALLBACK (content_hidden_cb), NULL);
  g_signal_connect (dialog, "closed", G_CALLBACK (closed_cb), NULL);
  g_signal_connect (dialog, "unmap", G_CALLBACK (linger_cb), NULL);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

void
fw_compat_dialog_close (GtkWidget *widget)
{
  adw_dialog_close (ADW_DIALOG (gtk_widget_get_ancestor (widget, ADW_TYPE_DIALOG)));
}

#else

#define ABOUT_TYPE ADW_TYPE_ABOUT_WINDOW

/* Below this height a dialog that fits its content might not fit the screen. */
#define SHORT_WINDOW 500

/* Without a compositor, a window's size includes a frame that is this wide on two sides together. */
#define FRAME 10

GtkWidget *
fw_compat_dialog_new (GtkWidget  *content,
                      const char *title,
                      int         width,
                      int         height)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();
  GtkWidget          *dialog = g_object_new (ADW_TYPE_WINDOW, "content", content, "title", title,
                                             "default-width", width, "default-height", height, NULL);

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, shortcuts);

  return dialog;
}

const char *
fw_compat_dialog_get_close_signal (void)
{
  return "unrealize";
}

static gboolean
close_request_cb (GtkWidget *dialog)
{
  fw_compat_release_focus (dialog);

  return GDK_EVENT_PROPAGATE;
}

static int
get_height (GtkWidget *widget,
            int        width)
{
  int least_width, height;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), NULL, &height,
                      NULL, NULL);

  return height;
}

/* Of a header bar over a scrolled form, or else -1. A scrolled window asks for the same height at
 * any width, however its text then wraps. */
static int
get_fitting_height (GtkWidget *dialog,
                    int        width)
{
  GtkWidget *content = ADW_IS_WINDOW (dialog) ? adw_window_get_content (ADW_WINDOW (dialog)) : NULL;
  GtkWidget *body = content != NULL ? gtk_widget_get_last_child (content) : NULL;

  if (!GTK_IS_SCROLLED_WINDOW (body))
    return -1;

  return FRAME + get_height (gtk_widget_get_first_child (content), width - FRAME) +
         get_height (gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (body)), width - FRAME);
}

void
fw_compat_dialog_present (GtkWidget *dialog,
                          GtkWidget *parent)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (parent));
  int        room = gtk_widget_get_height (root);
  int        width, height;

  /* A phone's window is as large as its screen. */
  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  width = MIN (width, gtk_widget_get_width (root));
  if (height <= 0)
    height = get_fitting_height (dialog, width);
  if (height > room || (height <= 0 && room < SHORT_WINDOW))
    height = room;

  gtk_window_set_default_size (GTK_WINDOW (dialog), width, height);
  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (root));
  gtk_window_set_application (GTK_WINDOW (dialog), gtk_window_get_application (GTK_WINDOW (root)));
  gtk_window_set_modal (GTK_WINDOW (dialog), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  g_signal_connect (dialog, "close-request", G_CALLBACK (close_request_cb), NULL);
  fw_compat_name_controls (dialog);
  fw_compat_give_voice (GTK_WINDOW (dialog));
  gtk_window_present (GTK_WINDOW (dialog));
}

void
fw_compat_dialog_close (GtkWidget *widget)
{
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (widget)));
}

#endif

#if ADW_CHECK_VERSION(1, 5, 0)
#define ALERT_TYPE ADW_TYPE_ALERT_DIALOG
#define alert_add_response adw_alert_dialog_add_response
#define alert_set_response_appearance adw_alert_dialog_set_response_appearance
#else
#define ALERT_TYPE ADW_TYPE_MESSAGE_DIALOG
#define alert_add_response adw_message_dialog_add_response
#define alert_set_response_appearance adw_message_dialog_set_response_appearance
#endif

GtkWidget *
fw_compat_alert_new (const char       *heading,
                     const char       *body,
                     const FwResponse *responses)
{
  gpointer alert = g_object_new (ALERT_TYPE, "heading", heading, "body", body, "close-response",
                                 responses->id, NULL);

  for (const FwResponse *response = responses; response->id != NULL; response++)
    {
      alert_add_response (alert, response->id, response->label);
      alert_set_response_appearance (alert, response->id, response->appearance);
      if (response->appearance == ADW_RESPONSE_SUGGESTED)
        g_object_set (alert, "default-response", response->id, NULL);
    }

  return alert;
}

GtkWidget *
fw_compat_about_new (const char *first_property,
                     ...)
{
  GObject *about;
  va_list  args;

  va_start (args, first_property);
  about = g_object_new_valist (ABOUT_TYPE, first_property, args);
  va_end (args);

  return GTK_WIDGET (about);
}

/* GTK 4.8 and libadwaita 1.9 write a key beyond ASCII by its name in the code, as "Cyrillic_tse". */
static void
letter_keycaps (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && gtk_widget_has_css_class (widget, "keycap"))
    {
      guint            keyval = gdk_keyval_from_name (gtk_label_get_text (GTK_LABEL (widget)));
      g_autofree char *letter = gtk_accelerator_get_label (keyval, 0);

      if (gdk_keyval_to_unicode (keyval) > 0x7f)
        gtk_label_set_text (GTK_LABEL (widget), letter);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    letter_keycaps (child);
}

#if ADW_CHECK_VERSION(1, 8, 0)

GtkWidget *
fw_compat_shortcuts_new (const FwShortcut *shortcuts)
{
  AdwDialog           *dialog = adw_shortcuts_dialog_new ();
  AdwShortcutsSection *section = NULL;

  for (const FwShortcut *row = shortcuts; row->title != NULL; row++)
    {
      if (row->accelerator != NULL)
        {
          adw_shortcuts_section_add (section,
                                     adw_shortcuts_item_new (_ (row->title), row->accelerator));
          continue;
        }

      section = adw_shortcuts_section_new (_ (row->title));
      adw_shortcuts_dialog_add (ADW_SHORTCUTS_DIALOG (dialog), section);
    }

  g_signal_connect_after (dialog, "map", G_CALLBACK (letter_keycaps), NULL);

  return GTK_WIDGET (dialog);
}

#else

/* Alternatives with modifiers are too long for one line. */
static GtkWidget *
create_keys (const char *accelerator)
{
  g_auto (GStrv) lines = g_strsplit (accelerator, " ", *accelerator == '<' ? -1 : 1);
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, "valign",
                    GTK_ALIGN_CENTER, "margin-top", 6, "margin-bottom", 6, NULL);

  for (char **line = lines; *line != NULL; line++)
    gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator", *line,
                                                 "halign", GTK_ALIGN_END, NULL));

  return box;
}

/* Before libadwaita 1.8 a plain page, because GtkShortcutsWindow does not fit a phone. */
GtkWidget *
fw_compat_shortcuts_new (const FwShortcut *shortcuts)
{
  GtkWidget           *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget           *page = g_object_new (ADW_TYPE_PREFERENCES_PAGE, "vexpand", TRUE, NULL);
  AdwPreferencesGroup *group = NULL;

  for (const FwShortcut *row = shortcuts; row->title != NULL; row++)
    {
      if (row->accelerator != NULL)
        {
          GtkWidget *item = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (row->title), NULL);

          adw_action_row_add_suffix (ADW_ACTION_ROW (item), create_keys (row->accelerator));
          adw_preferences_group_add (group, item);
          continue;
        }

      group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (row->title), NULL);
      adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
    }

  letter_keycaps (page);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), page);

  return fw_compat_dialog_new (box, _ ("Keyboard Shortcuts"), 500, 680);
}

#endif
