/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/sound/fw-speaker.h"

#include <gtk/gtk.h>

#include "program/fw-paths.h"

/* An open stream plays again at once, but keeps the sound card awake. */
#define KEEP_OPEN_SECONDS 10

struct _FwSpeaker
{
  GObject parent_instance;

  GHashTable *streams; /* by the name of their sound */
  guint       close_id;
  gboolean    has_worked;
  gboolean    has_failed;
};

G_DEFINE_FINAL_TYPE (FwSpeaker, fw_speaker, G_TYPE_OBJECT)

enum
{
  PROP_AVAILABLE = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
notify_failure_cb (gpointer self)
{
  g_object_notify_by_pspec (self, properties[PROP_AVAILABLE]);
}

/* A failure after sound has worked is taken to be a passing one, as when the sound server restarts. */
static void
check_stream (FwSpeaker      *self,
              GParamSpec     *pspec,
              GtkMediaStream *stream)
{
  const GError *error = gtk_media_stream_get_error (stream);

  if (error == NULL)
    {
      self->has_worked |= gtk_media_stream_is_prepared (stream);
      return;
    }

  g_debug ("A sound could not be played: %s", error->message);
  if (!self->has_worked && !self->has_failed)
    {
      self->has_failed = TRUE;

      /* Later, since the switch that asked for the sound may be in the middle of turning on. */
      g_idle_add_once (notify_failure_cb, self);
    }
}

static gboolean
close_cb (gpointer data)
{
  FwSpeaker *self = data;

  self->close_id = 0;
  fw_speaker_close (self);

  return G_SOURCE_REMOVE;
}

/* The speaker owns the stream. */
static GtkMediaStream *
open_stream (FwSpeaker  *self,
             const char *name)
{
  g_autofree char *file_name = g_strdup_printf ("sounds/%s.wav", name);
  g_autofree char *path = fw_paths_get_data_file (file_name);
  GtkMediaStream  *stream = g_hash_table_lookup (self->streams, name);

  g_clear_handle_id (&self->close_id, g_source_remove);
  self->close_id = g_timeout_add_seconds (KEEP_OPEN_SECONDS, close_cb, self);

  if (stream != NULL && gtk_media_stream_get_error (stream) == NULL)
    return stream;

  stream = gtk_media_file_new_for_filename (path);
  g_hash_table_insert (self->streams, g_strdup (name), stream);
  g_signal_connect_swapped (stream, "notify::prepared", G_CALLBACK (check_stream), self);
  g_signal_connect_swapped (stream, "notify::error", G_CALLBACK (check_stream), self);
  check_stream (self, NULL, stream);

  return stream;
}

static void
fw_speaker_get_property (GObject    *object,
                         guint       id,
                         GValue     *value,
                         GParamSpec *pspec)
{
  if (id == PROP_AVAILABLE)
    g_value_set_boolean (value, fw_speaker_get_available (FW_SPEAKER (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
fw_speaker_class_init (FwSpeakerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = fw_speaker_get_property;

  properties[PROP_AVAILABLE] =
      g_param_spec_boolean ("available", NULL, NULL, TRUE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
fw_speaker_init (FwSpeaker *self)
{
  self->streams = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}

FwSpeaker *
fw_speaker_get_default (void)
{
  static FwSpeaker *speaker;

  if (speaker == NULL)
    speaker = g_object_new (FW_TYPE_SPEAKER, NULL);

  return speaker;
}

void
fw_speaker_prepare (FwSpeaker  *self,
                    const char *name)
{
  g_return_if_fail (FW_IS_SPEAKER (self));

  open_stream (self, name);
}

void
fw_speaker_play (FwSpeaker  *self,
                 const char *name)
{
  GtkMediaStream *stream;

  g_return_if_fail (FW_IS_SPEAKER (self));

  stream = open_stream (self, name);
  if (gtk_media_stream_get_playing (stream))
    gtk_media_stream_seek (stream, 0);
  else
    gtk_media_stream_play (stream);
}

void
fw_speaker_close (FwSpeaker *self)
{
  g_return_if_fail (FW_IS_SPEAKER (self));

  g_clear_handle_id (&self->close_id, g_source_remove);
  g_hash_table_remove_all (self->streams);
}

gboolean
fw_speaker_get_available (FwSpeaker *self)
{
  g_return_val_if_fail (FW_IS_SPEAKER (self), FALSE);

  return !self->has_failed;
}
