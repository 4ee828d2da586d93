/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/a11y/fw-narrator.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "ui/a11y/fw-speech.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwNarrator
{
  GObject parent_instance;

  FwSession    *session;
  FwAdvisor    *advisor;
  GSignalGroup *game_signals;
  GSignalGroup *tiles_signals;
  GSignalGroup *maze_signals;

  /* What one move has to say is said at once, or each part would cut off the one before. */
  GString *text;
};

G_DEFINE_FINAL_TYPE (FwNarrator, fw_narrator, G_TYPE_OBJECT)

static guint speak_signal;

/* Frees @part. The coach's moves come too fast to be told. */
static void
add (FwNarrator *self,
     char       *part)
{
  if (part != NULL && !fw_advisor_get_autoplay (self->advisor))
    fw_labels_append (self->text, " ", part);
  else
    g_free (part);
}

static void
speak (FwNarrator *self)
{
  if (self->text->len > 0)
    g_signal_emit (self, speak_signal, 0, self->text->str);

  g_string_truncate (self->text, 0);
}

static void
say (FwNarrator *self,
     char       *text)
{
  add (self, text);
  speak (self);
}

static void
moved_cb (FwNarrator   *self,
          const FwMove *move,
          FwGame       *game)
{
  add (self, fw_speech_move (game, move));
  add (self, fw_speech_ending (game));
}

static void
goal_reached_cb (FwNarrator *self)
{
  add (self, g_strdup (_ ("You win!")));
}

static void
finished_cb (FwNarrator *self)
{
  add (self, fw_labels_records (fw_session_get_scores (self->session)));
}

static void
reset_cb (FwNarrator *self)
{
  /* Translators: spoken after a move was taken back. */
  add (self, g_strdup (_ ("Undone.")));
  fw_narrator_read (self);
}

static void
blocked_cb (FwNarrator *self,
            FwDirection direction,
            FwGame     *game)
{
  add (self, fw_speech_blocked (direction));
  say (self, fw_speech_ending (game));
}

static void
guide_changed_cb (FwNarrator *self,
                  FwMazeGame *game)
{
  say (self, fw_speech_guide (game));
}

static void
advice_changed_cb (FwNarrator *self)
{
  const FwAdvice *advice = fw_advisor_get_advice (self->advisor);

  if (advice != NULL)
    say (self, fw_speech_advice (advice));
}

static void
game_changed_cb (FwNarrator *self)
{
  FwGame          *game = fw_session_get_game (self->session);
  const FwSetup   *setup = fw_game_get_setup (game);
  g_autofree char *name = fw_labels_game (setup->rules.kind, setup->rules.size);

  g_signal_group_set_target (self->game_signals, game);
  g_signal_group_set_target (self->tiles_signals, FW_IS_TILES_GAME (game) ? game : NULL);
  g_signal_group_set_target (self->maze_signals, FW_IS_MAZE_GAME (game) ? game : NULL);

  add (self, g_strconcat (name, ".", NULL));
  fw_narrator_read (self);
}

static void
fw_narrator_finalize (GObject *object)
{
  FwNarrator *self = FW_NARRATOR (object);

  g_clear_object (&self->game_signals);
  g_clear_object (&self->tiles_signals);
  g_clear_object (&self->maze_signals);
  g_clear_object (&self->advisor);
  g_clear_object (&self->session);
  g_string_free (self->text, TRUE);

  G_OBJECT_CLASS (fw_narrator_parent_class)->finalize (object);
}

static void
fw_narrator_class_init (FwNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_narrator_finalize;

  speak_signal = fw_signal_new ("speak", klass, G_TYPE_STRING);
}

static void
fw_narrator_init (FwNarrator *self)
{
  self->text = g_string_new (NULL);

  self->game_signals = g_signal_group_new (FW_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "finished", G_CALLBACK (finished_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (speak), self);
  g_signal_group_connect_swapped (self->game_signals, "reset", G_CALLBACK (reset_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "blocked", G_CALLBACK (blocked_cb), self);

  self->tiles_signals = g_signal_group_new (FW_TYPE_TILES_GAME);
  g_signal_group_connect_swapped (self->tiles_signals, "goal-reached", G_CALLBACK (goal_reached_cb),
                                  self);

  self->maze_signals = g_signal_group_new (FW_TYPE_MAZE_GAME);
  g_signal_group_connect_swapped (self->maze_signals, "guide-changed",
                                  G_CALLBACK (guide_changed_cb), self);
}

FwNarrator *
fw_narrator_new (FwSession *session,
                 FwAdvisor *advisor)
{
  FwNarrator *self = g_object_new (FW_TYPE_NARRATOR, NULL);

  self->session = g_object_ref (session);
  self->advisor = g_object_ref (advisor);

  fw_connect (session, "game-changed", game_changed_cb, self);
  fw_connect (session, "notify::paused", fw_narrator_read, self);
  fw_connect (advisor, "notify::autoplay", fw_narrator_read, self);
  fw_connect (advisor, "advice-changed", advice_changed_cb, self);

  return self;
}

void
fw_narrator_read (FwNarrator *self)
{
  FwGame *game = fw_session_get_game (self->session);

  if (fw_session_get_paused (self->session))
    {
      say (self, g_strdup (_ ("Paused")));
      return;
    }

  add (self, fw_speech_position (game));
  say (self, fw_speech_ending (game));
}
