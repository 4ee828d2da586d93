/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gets words to a screen reader. A Flatpak brings its own GTK and meets the host's Orca, so any
 * pair of them can occur. Announcements need GTK 4.14 and Orca 45. Short of either, the words
 * become the description of the focused widget, and Orca speaks that as it changes.
 *
 * Each window has a voice, in which words wait until the window is active and on the accessibility
 * bus, the screen reader has followed the focus, and it is ready for more. Words that waited
 * together go as one message. */

#include "ui/compat/fw-compat.h"

/* Orca stops speaking when the focus moves, and Orca 48 drops an announcement within 100 ms of
 * another. */
#define PAUSE_US (150 * G_TIME_SPAN_MILLISECOND)

/* It reads a new focus with its description, so words put there too soon would be spoken twice. */
#define DESCRIPTION_PAUSE_US (400 * G_TIME_SPAN_MILLISECOND)

#define MAX_WAITING 4

typedef struct
{
  GtkWindow *window;
  GPtrArray *waiting;
  gint64     quiet_until;
  guint      source_id;
  guint      look_id;
  gboolean   has_looked;
  gboolean   has_retaken_focus;
  gboolean   can_announce;
  GtkWidget *described; /* weak: the widget whose description holds the last words */
  gboolean   is_padded;
} Voice;

static Voice *get_voice (GtkWindow *window);
static void   schedule (Voice *voice);

static GVariant *
ask (GDBusConnection *bus,
     const char      *name,
     const char      *path,
     const char      *method,
     const char      *reply_type)
{
  return bus == NULL ? NULL
                     : g_dbus_connection_call_sync (bus, name, path, name, method, NULL,
                                                    G_VARIANT_TYPE (reply_type), 0, -1, NULL, NULL);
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
keep_quiet (Voice *voice)
{
  voice->quiet_until = g_get_monotonic_time () + (voice->can_announce ? PAUSE_US : DESCRIPTION_PAUSE_US);
}

static gboolean
can_make_announcements (GtkWindow *window)
{
#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (window));

  /* With no accessibility bus GTK 4.22 falls back on its test context, which crashes on announcing. */
  return context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
#else
  return FALSE;
#endif
}

static void
end_look (Voice   *voice,
          gboolean has_listener)
{
  voice->can_announce = has_listener && can_make_announcements (voice->window);
  if (!voice->has_looked)
    keep_quiet (voice);

  voice->has_looked = TRUE;
  schedule (voice);
}

static void
found_listener_cb (GObject      *source,
                   GAsyncResult *result,
                   gpointer      weak_ref)
{
  g_autoptr (GtkWindow) window = g_weak_ref_get (weak_ref);

  if (window != NULL)
    end_look (get_voice (window), g_task_propagate_boolean (G_TASK (result), NULL));

  g_weak_ref_clear (weak_ref);
  g_free (weak_ref);
}

/* Asks the registry whether anyone hears announcements. A screen reader that starts later is served
 * by descriptions until the next look.
 *
 * The answer also tells that the window is on the bus, before which Orca takes its widgets for dead:
 * GTK signs on from an idle handler that runs before this one, and the registry answers in order. */
static gboolean
look_cb (gpointer data)
{
  Voice      *voice = data;
  const char *backend = g_getenv ("GTK_A11Y");
  g_autoptr (GTask) task = NULL;
  GWeakRef *weak_ref;

  voice->look_id = 0;
  if (g_strcmp0 (backend, "none") == 0 || g_strcmp0 (backend, "test") == 0)
    {
      end_look (voice, FALSE);
      return G_SOURCE_REMOVE;
    }

  weak_ref = g_new0 (GWeakRef, 1);
  g_weak_ref_init (weak_ref, voice->window);
  task = g_task_new (NULL, NULL, found_listener_cb, weak_ref);
  g_task_run_in_thread (task, find_listener_thread);

  return G_SOURCE_REMOVE;
}

/* Or they would be read again when the focus comes back. */
static void
forget_last_words (Voice *voice)
{
  if (voice->described != NULL)
    fw_compat_restore_description (voice->described);

  g_clear_weak_pointer (&voice->described);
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
  gtk_accessible_update_property (GTK_ACCESSIBLE (voice->described),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, padded, -1);
}

/* GTK 4.8 sends no event for a focus that was taken before the window was on the bus, and Orca then
 * ignores all that the widget says. */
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

static void
speak_cb (gpointer data)
{
  Voice *voice = data;

  voice->source_id = 0;
  if (!gtk_window_is_active (voice->window) || !voice->has_looked)
    return;

  if (g_get_monotonic_time () < voice->quiet_until)
    {
      schedule (voice);
    }
  else if (!voice->has_retaken_focus)
    {
      voice->has_retaken_focus = TRUE;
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

  if (voice->look_id == 0)
    voice->look_id = g_idle_add_full (G_PRIORITY_LOW, look_cb, voice, NULL);

  schedule (voice);
}

static void
voice_free (gpointer data)
{
  Voice *voice = data;

  g_clear_handle_id (&voice->source_id, g_source_remove);
  g_clear_handle_id (&voice->look_id, g_source_remove);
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
