/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/fw-compat.h"

#include <glib/gi18n.h>

#if ADW_CHECK_VERSION(1, 5, 0)

#define ABOUT_TYPE ADW_TYPE_ABOUT_DIALOG

GtkWidget *
fw_compat_dialog_new (GtkWidget  *content,
                      const char *title,
                      int         width,
                      int         height)
{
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

void
fw_compat_dialog_present (GtkWidget *dialog,
                          GtkWidget *parent)
{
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

void
fw_compat_dialog_present (GtkWidget *dialog,
                          GtkWidget *parent)
{
  GtkWidget *root = GTK_WIDGET (gtk_widget_get_root (parent));
  int        width, height;

  /* A phone's window is as large as its screen. */
  gtk_window_get_default_size (GTK_WINDOW (dialog), &width, &height);
  width = MIN (width, gtk_widget_get_width (root));
  if (height <= 0 && gtk_widget_get_height (root) < SHORT_WINDOW)
    height = SHORT_WINDOW;
  gtk_window_set_default_size (GTK_WINDOW (dialog), width,
                               MIN (height, gtk_widget_get_height (root)));

  gtk_window_set_transient_for (GTK_WINDOW (dialog), GTK_WINDOW (root));
  gtk_window_set_application (GTK_WINDOW (dialog), gtk_window_get_application (GTK_WINDOW (root)));
  gtk_window_set_modal (GTK_WINDOW (dialog), TRUE);
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  fw_compat_name_controls (dialog);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* An open popover would outlive its window, and a tooltip might then be aimed at it. */
static void
close_popovers (GtkWidget *widget)
{
  if (GTK_IS_POPOVER (widget))
    gtk_popover_popdown (GTK_POPOVER (widget));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    close_popovers (child);
}

void
fw_compat_dialog_close (GtkWidget *widget)
{
  GtkRoot *dialog = gtk_widget_get_root (widget);

  close_popovers (GTK_WIDGET (dialog));
  gtk_window_destroy (GTK_WINDOW (dialog));
}

#endif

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

/* A plain page, because GtkShortcutsWindow does not fit a phone. */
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

  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), page);

  return fw_compat_dialog_new (box, _ ("Keyboard Shortcuts"), 480, 600);
}

#endif

#if GTK_CHECK_VERSION(4, 10, 0)

static void
chosen_cb (GObject      *dialog,
           GAsyncResult *result,
           gpointer      data)
{
  static GFile *(*const finish[]) (GtkFileDialog *, GAsyncResult *, GError **) = {
    gtk_file_dialog_open_finish,
    gtk_file_dialog_save_finish,
    gtk_file_dialog_select_folder_finish,
  };
  g_autoptr (GTask) task = data;
  FwChoose choose = GPOINTER_TO_UINT (g_task_get_task_data (task));

  g_task_return_pointer (task, finish[choose](GTK_FILE_DIALOG (dialog), result, NULL),
                         g_object_unref);
}

void
fw_compat_choose_file (GtkWindow          *parent,
                       FwChoose            choose,
                       const char         *title,
                       const char         *name,
                       GAsyncReadyCallback callback)
{
  static void (*const begin[]) (GtkFileDialog *, GtkWindow *, GCancellable *, GAsyncReadyCallback,
                                gpointer) = {
    gtk_file_dialog_open,
    gtk_file_dialog_save,
    gtk_file_dialog_select_folder,
  };
  g_autoptr (GtkFileDialog) dialog =
      g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "initial-name", name, NULL);
  GTask *task = g_task_new (parent, NULL, callback, NULL);

  g_task_set_task_data (task, GUINT_TO_POINTER (choose), NULL);
  begin[choose](dialog, parent, NULL, chosen_cb, task);
}

void
fw_compat_get_color (GtkWidget *widget,
                     GdkRGBA   *color)
{
  gtk_widget_get_color (widget, color);
}

#else

static void
response_cb (GtkFileChooser *chooser,
             int             response,
             gpointer        data)
{
  g_autoptr (GTask) task = data;

  g_task_return_pointer (
      task, response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL,
      g_object_unref);
  g_object_unref (chooser);
}

void
fw_compat_choose_file (GtkWindow          *parent,
                       FwChoose            choose,
                       const char         *title,
                       const char         *name,
                       GAsyncReadyCallback callback)
{
  static const GtkFileChooserAction actions[] = {
    GTK_FILE_CHOOSER_ACTION_OPEN,
    GTK_FILE_CHOOSER_ACTION_SAVE,
    GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
  };
  GtkFileChooserNative *chooser =
      gtk_file_chooser_native_new (title, parent, actions[choose], NULL, NULL);

  if (name != NULL)
    gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);

  g_signal_connect (chooser, "response", G_CALLBACK (response_cb),
                    g_task_new (parent, NULL, callback, NULL));
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
}

void
fw_compat_get_color (GtkWidget *widget,
                     GdkRGBA   *color)
{
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), color);
}

#endif

void
fw_compat_skip_unused_gl (void)
{
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") != 0)
    return;

#if GTK_CHECK_VERSION(4, 16, 0)
  g_setenv ("GDK_DISABLE", "gl,vulkan", FALSE);
#else
  g_setenv ("GDK_DEBUG", "gl-disable", FALSE);
#endif
}

GFile *
fw_compat_choose_file_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}

void
fw_compat_announce (GtkWidget  *widget,
                    const char *message)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (widget));

  /* With no accessibility bus GTK falls back on its test context, which crashes on announcing. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (widget), message,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* A name that does not change is not spoken, so every other one ends in a space. */
  static gboolean  is_padded;
  g_autofree char *name = g_strconcat (message, is_padded ? " " : "", NULL);

  is_padded = !is_padded;
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
#endif
}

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

#if ADW_CHECK_VERSION(1, 5, 0)

void
fw_compat_guard_toast (AdwToast *toast)
{
}

#else

/* A toast takes up to half a second to slide in. */
#define TOAST_ARRIVAL_US 600000

static gboolean
toast_tick_cb (GtkWidget     *title,
               GdkFrameClock *clock,
               gpointer       end)
{
  if (gdk_frame_clock_get_frame_time (clock) < *(gint64 *) end)
    return G_SOURCE_CONTINUE;

  gtk_widget_remove_css_class (title, "arriving");
  return G_SOURCE_REMOVE;
}

static void
toast_mapped_cb (GtkWidget *title)
{
  gint64 end = g_get_monotonic_time () + TOAST_ARRIVAL_US;

  gtk_widget_add_css_class (title, "arriving");
  gtk_widget_add_tick_callback (title, toast_tick_cb, g_memdup2 (&end, sizeof end), g_free);
}

/* Unmapping the overlay is the only way to end its animations from outside. */
static void
toast_dismissed_cb (AdwToast *toast)
{
  GtkWidget *title = adw_toast_get_custom_title (toast);
  GtkWidget *overlay = gtk_widget_get_ancestor (title, ADW_TYPE_TOAST_OVERLAY);

  if (gtk_widget_get_mapped (title) && gtk_widget_has_css_class (title, "arriving"))
    {
      gtk_widget_unmap (overlay);
      gtk_widget_map (overlay);
    }
}

void
fw_compat_guard_toast (AdwToast *toast)
{
  g_signal_connect (adw_toast_get_custom_title (toast), "map", G_CALLBACK (toast_mapped_cb), NULL);
  g_signal_connect (toast, "dismissed", G_CALLBACK (toast_dismissed_cb), NULL);
}

#endif

void
fw_compat_keep_buttons_whole (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      if (GTK_IS_BUTTON (child))
        gtk_button_set_can_shrink (GTK_BUTTON (child), FALSE);
    }
#endif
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

gboolean
fw_compat_is_out_of_sight (GdkToplevel *toplevel)
{
  GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  hidden |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif

  return (gdk_toplevel_get_state (toplevel) & hidden) != 0;
}

gboolean
fw_compat_prefers_reduced_motion (GtkWidget *widget)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  int          reduced = 0;

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings),
                                    "gtk-interface-reduced-motion") != NULL)
    g_object_get (settings, "gtk-interface-reduced-motion", &reduced, NULL);

  return reduced != 0;
}

FwScrollSense
fw_compat_get_scroll_sense (GdkEvent *event)
{
#if GTK_CHECK_VERSION(4, 20, 0)
  GdkScrollRelativeDirection direction = gdk_scroll_event_get_relative_direction (event);

  if (direction == GDK_SCROLL_RELATIVE_DIRECTION_IDENTICAL)
    return FW_SCROLL_WITH_FINGERS;
  if (direction == GDK_SCROLL_RELATIVE_DIRECTION_INVERTED)
    return FW_SCROLL_AGAINST_FINGERS;
#endif

  return FW_SCROLL_UNKNOWN;
}
