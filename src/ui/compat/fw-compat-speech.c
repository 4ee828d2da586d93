/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gets words to a screen reader. A Flatpak brings its own GTK and meets the host's Orca, so any
 * pair of them can occur. Announcements need GTK 4.14 and Orca 45. Short of either, the words
 * become the description of the focused widget, and Orca speaks that as it changes.
 *
 * Each window has a voice, in which words wait until the window is active, the screen reader has
 * followed the focus, and it is ready for more. Words that waited together go as one message. */

#include "ui/compat/fw-compat.h"

/* Orca stops speaking when the focus moves, and drops an announcement within 100 ms of another. */
#define PAUSE_US (150 * G_TIME_SPAN_MILLISECOND)

#define MAX_WAITING 4

typedef struct
{
  GtkWindow *window;
  GPtrArray *waiting;
  gint64     quiet_until;
  guint      source_id;
  gboolean   has_been_active;
  gboolean   can_announce;
  GtkWidget *described; /* weak: the widget whose description holds the last words */
  gboolean   is_padded;
} Voice;

static Voice *get_voice (GtkWindow *window);

#if GTK_CHECK_VERSION(4, 14, 0)

#define BUS_TIMEOUT_MS 2000

static GVariant *
ask (GDBusConnection *bus,
     const char      *name,
     const char      *path,
     const char      *method,
     const char      *reply_type)
{
  return bus == NULL ? NULL
                     : g_dbus_connection_call_sync (bus, name, path, name, method, NULL,
                                                    G_VARIANT_TYPE (reply_type), 0, BUS_TIMEOUT_MS,
                                                    NULL, NULL);
}

/* GTK keeps its own connection to itself. */
static GDBusConnection *
open_accessibility_bus (void)
{
  const char *address = g_getenv ("AT_SPI_BUS_ADDRESS");
  g_autoptr (GVariant) reply = NULL;

  if (address == NULL)
    {
      g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);

      reply = ask (session, "org.a11y.Bus", "/org/a11y/bus", "GetAddress", "(s)");
      if (reply == NULL)
        return NULL;

      g_variant_get (reply, "(&s)", &address);
    }

  return g_dbus_connection_new_for_address_sync (address,
                                                 G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                                     G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                                 NULL, NULL, NULL);
}

static void
find_listener_thread (GTask        *task,
                      gpointer      window,
                      gpointer      data,
                      GCancellable *cancellable)
{
  g_autoptr (GDBusConnection) bus = open_accessibility_bus ();
  g_autoptr (GVariant) reply = ask (bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                                    "GetRegisteredEvents", "(a(ss))");
  g_autoptr (GVariantIter) events = NULL;
  const char *event;
  gboolean    found = FALSE;

  if (reply != NULL)
    g_variant_get (reply, "(a(ss))", &events);
  while (events != NULL && !found && g_variant_iter_next (events, "(&s&s)", NULL, &event))
    found = g_str_has_prefix (event, "Object:Announcement");

  if (bus != NULL)
    g_dbus_connection_close_sync (bus, NULL, NULL);

  g_task_return_boolean (task, found);
}

static void
found_listener_cb (GObject      *source,
                   GAsyncResult *result,
                   gpointer      weak_ref)
{
  g_autoptr (GtkWindow) window = g_weak_ref_get (weak_ref);

  if (window != NULL)
    get_voice (window)->can_announce = g_task_propagate_boolean (G_TASK (result), NULL);

  g_weak_ref_clear (weak_ref);
  g_free (weak_ref);
}

/* A screen reader that starts later is served by descriptions until the next look. */
static void
find_listener (Voice *voice)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (voice->window));
  g_autoptr (GTask) task = NULL;
  GWeakRef *weak_ref;

  /* With no accessibility bus GTK falls back on its test context, which crashes on announcing. */
  if (context == NULL || g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    return;

  weak_ref = g_new0 (GWeakRef, 1);
  g_weak_ref_init (weak_ref, voice->window);
  task = g_task_new (NULL, NULL, found_listener_cb, weak_ref);
  g_task_run_in_thread (task, find_listener_thread);
}

#endif

static void
describe (GtkWidget  *widget,
          const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text != NULL ? text : "", -1);
}

/* Or they would be read again when the focus comes back. */
static void
forget_last_words (Voice *voice)
{
  if (voice->described != NULL)
    describe (voice->described, g_object_get_data (G_OBJECT (voice->described), "fw-description"));

  g_clear_weak_pointer (&voice->described);
}

static void
keep_quiet (Voice *voice)
{
  voice->quiet_until = g_get_monotonic_time () + PAUSE_US;
}

static void
say (Voice      *voice,
     const char *words)
{
  GtkWidget       *focus = gtk_window_get_focus (voice->window);
  g_autofree char *padded = NULL;

#if GTK_CHECK_VERSION(4, 14, 0)
  if (voice->can_announce)
    {
      gtk_accessible_announce (GTK_ACCESSIBLE (voice->window), words,
                               GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
      keep_quiet (voice);
      return;
    }
#endif

  /* A screen reader knows an entry, but not the text widget inside that has the focus. */
  if (GTK_IS_TEXT (focus) && GTK_IS_EDITABLE (gtk_widget_get_parent (focus)))
    focus = gtk_widget_get_parent (focus);

  /* A description that does not change is not spoken, so every other one ends in a space. */
  padded = g_strconcat (words, voice->is_padded ? " " : "", NULL);
  voice->is_padded = !voice->is_padded;
  g_set_weak_pointer (&voice->described, focus != NULL ? focus : GTK_WIDGET (voice->window));
  describe (voice->described, padded);
}

/* Orca loses a focus that was taken before the window first became active, and then ignores all
 * that the widget says. */
static void
retake_focus (Voice *voice)
{
  GtkWidget *focus = gtk_window_get_focus (voice->window);

  if (focus != NULL && !voice->can_announce && !GTK_IS_TEXT (focus) &&
      gtk_widget_get_native (focus) == GTK_NATIVE (voice->window))
    {
      gtk_window_set_focus (voice->window, NULL);
      gtk_widget_grab_focus (focus);
    }
}

static void schedule (Voice *voice);

static void
speak_cb (gpointer data)
{
  Voice *voice = data;

  voice->source_id = 0;
  if (!gtk_window_is_active (voice->window))
    return;

  if (g_get_monotonic_time () < voice->quiet_until)
    {
      schedule (voice);
    }
  else if (!voice->has_been_active)
    {
      voice->has_been_active = TRUE;
      retake_focus (voice);
      schedule (voice);
    }
  else if (voice->waiting->len > 0)
    {
      g_autofree char *words = g_strjoinv ("\n\n", (char **) voice->waiting->pdata);

      g_ptr_array_set_size (voice->waiting, 0);
      say (voice, words);
    }
}

static void
schedule (Voice *voice)
{
  gint64 delay = MAX (voice->quiet_until - g_get_monotonic_time (), 0);

  if (voice->source_id == 0)
    voice->source_id = g_timeout_add_once ((delay + 999) / 1000, speak_cb, voice);
}

static void
focus_changed_cb (Voice *voice)
{
  forget_last_words (voice);
  keep_quiet (voice);
}

static void
active_changed_cb (Voice *voice)
{
  focus_changed_cb (voice);
  if (!gtk_window_is_active (voice->window))
    return;

#if GTK_CHECK_VERSION(4, 14, 0)
  find_listener (voice);
#endif
  schedule (voice);
}

static void
voice_free (gpointer data)
{
  Voice *voice = data;

  g_clear_handle_id (&voice->source_id, g_source_remove);
  g_clear_weak_pointer (&voice->described);
  g_ptr_array_unref (voice->waiting);
  g_free (voice);
}

static Voice *
get_voice (GtkWindow *window)
{
  Voice *voice = g_object_get_data (G_OBJECT (window), "fw-voice");

  if (voice != NULL)
    return voice;

  voice = g_new0 (Voice, 1);
  voice->window = window;
  voice->waiting = g_ptr_array_new_null_terminated (MAX_WAITING, g_free, TRUE);
  g_object_set_data_full (G_OBJECT (window), "fw-voice", voice, voice_free);
  g_signal_connect_swapped (window, "notify::focus-widget", G_CALLBACK (focus_changed_cb), voice);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (active_changed_cb), voice);
  active_changed_cb (voice);

  return voice;
}

void
fw_compat_give_voice (GtkWindow *window)
{
  get_voice (window);
}

void
fw_compat_announce (GtkWidget  *widget,
                    const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Voice   *voice;

  if (!GTK_IS_WINDOW (root))
    return;

  voice = get_voice (GTK_WINDOW (root));
  if (voice->waiting->len == MAX_WAITING)
    g_ptr_array_remove_index (voice->waiting, 0);

  g_ptr_array_add (voice->waiting, g_strdup (message));
  schedule (voice);
}

void
fw_compat_set_description (GtkWidget  *widget,
                           const char *description)
{
  g_object_set_data_full (G_OBJECT (widget), "fw-description", g_strdup (description), g_free);
  describe (widget, description);
}

#if ADW_CHECK_VERSION(1, 6, 0)

/* This libadwaita announces each toast as it is added, and cannot be stopped. It skips a custom
 * title and spells out the button's mnemonic, so for that moment the toast has neither. */
void
fw_compat_add_toast (AdwToastOverlay *overlay,
                     AdwToast        *toast)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (overlay));
  Voice   *voice = GTK_IS_WINDOW (root) ? get_voice (GTK_WINDOW (root)) : NULL;
  g_autoptr (GtkWidget) title = g_object_ref (adw_toast_get_custom_title (toast));
  const char      *text = gtk_label_get_text (GTK_LABEL (title));
  g_autofree char *button = g_strdup (adw_toast_get_button_label (toast));
  g_autoptr (GString) plain_button = g_string_new (button);

  g_string_replace (plain_button, "_", "", 1);
  g_object_set (toast, "use-markup", FALSE, "title", text, "button-label",
                button != NULL ? plain_button->str : NULL, NULL);
  adw_toast_overlay_add_toast (overlay, toast);
  g_object_set (toast, "button-label", button, "custom-title", title, NULL);

  if (voice != NULL && voice->can_announce)
    keep_quiet (voice);
  else
    fw_compat_announce (GTK_WIDGET (overlay), text);
}

#else

void
fw_compat_add_toast (AdwToastOverlay *overlay,
                     AdwToast        *toast)
{
  fw_compat_announce (GTK_WIDGET (overlay),
                      gtk_label_get_text (GTK_LABEL (adw_toast_get_custom_title (toast))));
  adw_toast_overlay_add_toast (overlay, toast);
}

#endif
