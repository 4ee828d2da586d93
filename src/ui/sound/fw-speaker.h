/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

/* FwSpeaker plays the sounds of data/sounds, by name, through GTK's media API. It loads nothing until it
 * is asked for one, and so only then learns whether this system can play any.
 *
 * Properties: available, which is TRUE until that first try has failed. */
#define FW_TYPE_SPEAKER (fw_speaker_get_type ())
G_DECLARE_FINAL_TYPE (FwSpeaker, fw_speaker, FW, SPEAKER, GObject)

/* It lasts as long as the program. */
FwSpeaker *fw_speaker_get_default (void);

/* Opens the sound, and with it the media back end, so that the first note does not come late. */
void fw_speaker_prepare (FwSpeaker  *self,
                         const char *name);

/* Different sounds overlap. One that is still playing begins again. */
void fw_speaker_play (FwSpeaker  *self,
                      const char *name);

/* Stops every sound, and lets go of the sound card. */
void fw_speaker_close (FwSpeaker *self);

gboolean fw_speaker_get_available (FwSpeaker *self);

G_END_DECLS
