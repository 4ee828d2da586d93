/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses the sound for each move, and hands it to the speaker. While the setting is off, nothing
 * is loaded. */

#include "ui/sound/fw-game-sounds.h"

#include "model/game/fw-maze-game.h"
#include "model/game/fw-tiles-game.h"
#include "ui/sound/fw-speaker.h"

/* Moves that come faster than this, as from a key that is held, share one sound. */
#define SHORTEST_GAP (70 * G_TIME_SPAN_MILLISECOND)

/* By rank, from the 4. Higher tiles share the last. */
static const char *const merges[] = {
  "merge-4", "merge-8", "merge-16", "merge-32", "merge-64", "merge-128",
  "merge-256", "merge-512", "merge-1024", "merge-2048", "merge-4096", "merge-8192"
};

struct _FwGameSounds
{
  GObject parent_instance;

  GSettings    *settings;
  GSignalGroup *game_signals;
  GSignalGroup *tiles_signals;
  gboolean      is_on;
  gint64        quiet_until;
  guint         prepare_id;
};

G_DEFINE_FINAL_TYPE (FwGameSounds, fw_game_sounds, G_TYPE_OBJECT)

static const char *
choose_for_tiles (FwTilesGame   *game,
                  const FwTrace *trace)
{
  const FwBoard *board = fw_tiles_game_get_board (game);
  guint          rank = 0;

  for (guint i = 0; i < trace->n_merges; i++)
    rank = MAX (rank, board->ranks[trace->merges[i]]);

  if (rank < 2)
    return NULL;

  /* The coach can make hundreds of merges a second, so only its new highest tiles are heard. */
  if (fw_game_get_record (FW_GAME (game))->origin == FW_ORIGIN_AUTOPLAY &&
      rank <= fw_board_get_highest_rank (&trace->before))
    return NULL;

  return merges[MIN (rank - 2, G_N_ELEMENTS (merges) - 1)];
}

static const char *
choose_for_maze (FwMazeGame *game,
                 guint       n_steps)
{
  guint   move_count = fw_game_get_move_count (FW_GAME (game));
  FwPlace before = fw_walk_get_place (fw_maze_game_get_walk (game), move_count - n_steps);

  return before.gems != fw_maze_game_get_place (game).gems ? "gem" : NULL;
}

const char *
fw_game_sounds_choose (FwGame       *game,
                       const FwMove *move)
{
  g_return_val_if_fail (FW_IS_GAME (game), NULL);

  if (!move->is_live)
    return NULL;

  return FW_IS_TILES_GAME (game) ? choose_for_tiles (FW_TILES_GAME (game), move->trace)
                                 : choose_for_maze (FW_MAZE_GAME (game), move->n_steps);
}

static void
play (FwGameSounds *self,
      const char   *name)
{
  if (self->is_on)
    fw_speaker_play (fw_speaker_get_default (), name);
}

static void
moved_cb (FwGameSounds *self,
          const FwMove *move,
          FwGame       *game)
{
  const char *name = self->is_on ? fw_game_sounds_choose (game, move) : NULL;

  if (name == NULL || g_get_monotonic_time () < self->quiet_until)
    return;

  self->quiet_until = g_get_monotonic_time () + SHORTEST_GAP;
  play (self, name);
}

static void
goal_reached_cb (FwGameSounds *self)
{
  play (self, "win");
}

static void
finished_cb (FwGameSounds *self,
             FwGame       *game)
{
  play (self, FW_IS_MAZE_GAME (game) ? "win" : "game-over");
}

static void
follow_game (FwGameSounds *self,
             GParamSpec   *pspec,
             FwSession    *session)
{
  FwGame *game = fw_session_get_game (session);

  g_signal_group_set_target (self->game_signals, game);
  g_signal_group_set_target (self->tiles_signals, FW_IS_TILES_GAME (game) ? game : NULL);
}

/* Turning sound on plays a sample, which also tries the speaker out. */
static void
setting_changed_cb (FwGameSounds *self)
{
  gboolean was_on = self->is_on;

  self->is_on = g_settings_get_boolean (self->settings, "sound");
  if (!self->is_on)
    fw_speaker_close (fw_speaker_get_default ());
  else if (!was_on)
    play (self, "gem");
}

static void
speaker_failed_cb (FwGameSounds *self)
{
  g_settings_set_boolean (self->settings, "sound", FALSE);
}

static gboolean
prepare_cb (gpointer data)
{
  FwGameSounds *self = data;

  self->prepare_id = 0;
  if (self->is_on)
    fw_speaker_prepare (fw_speaker_get_default (), merges[0]);

  return G_SOURCE_REMOVE;
}

static void
fw_game_sounds_dispose (GObject *object)
{
  FwGameSounds *self = FW_GAME_SOUNDS (object);

  fw_speaker_close (fw_speaker_get_default ());
  g_clear_handle_id (&self->prepare_id, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->tiles_signals);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (fw_game_sounds_parent_class)->dispose (object);
}

static void
fw_game_sounds_class_init (FwGameSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = fw_game_sounds_dispose;
}

static void
fw_game_sounds_init (FwGameSounds *self)
{
  self->game_signals = g_signal_group_new (FW_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "moved", G_CALLBACK (moved_cb), self);
  g_signal_group_connect_swapped (self->game_signals, "finished", G_CALLBACK (finished_cb), self);

  self->tiles_signals = g_signal_group_new (FW_TYPE_TILES_GAME);
  g_signal_group_connect_swapped (self->tiles_signals, "goal-reached", G_CALLBACK (goal_reached_cb),
                                  self);
}

FwGameSounds *
fw_game_sounds_new (FwSession *session)
{
  FwGameSounds *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  self = g_object_new (FW_TYPE_GAME_SOUNDS, NULL);
  self->settings = g_object_ref (fw_session_get_settings (session));

  g_signal_connect_object (session, "notify::game", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->settings, "changed::sound", G_CALLBACK (setting_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (fw_speaker_get_default (), "notify::available",
                           G_CALLBACK (speaker_failed_cb), self, G_CONNECT_SWAPPED);
  follow_game (self, NULL, session);

  /* Not before the window is up. */
  self->is_on = g_settings_get_boolean (self->settings, "sound");
  if (self->is_on)
    self->prepare_id = g_timeout_add_seconds (1, prepare_cb, self);

  return self;
}
