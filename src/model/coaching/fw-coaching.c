/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gets a coach what it needs from outside the board: its data, and the player's corner. */

#include "model/coaching/fw-coaching.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-corner-value.h"
#include "model/coaching/fw-weights.h"
#include "model/store/fw-file.h"
#include "program/fw-paths.h"

/* Older boards have next to no say in the tracker. */
#define RECENT_MOVES 150

typedef struct
{
  FwCornerValue *value;
  GError        *error;
} Loaded;

static gpointer
load (gpointer data)
{
  Loaded          *loaded = data;
  const char      *chosen = g_getenv ("FOURWAYS_CORNER_WEIGHTS");
  g_autofree char *path =
      chosen != NULL ? g_strdup (chosen) : fw_paths_get_data_file ("coach/corner.weights");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = fw_file_read (file, &loaded->error);

  if (bytes != NULL && (loaded->value = fw_corner_value_new (bytes, &loaded->error)) == NULL)
    fw_file_blame (file, &loaded->error);

  g_prefix_error (&loaded->error, "%s: ", _ ("the engine stands in for the corner coach"));

  return NULL;
}

const FwCornerValue *
fw_coaching_get_corner_value (FwSize   size,
                              GError **error)
{
  static GOnce  once = G_ONCE_INIT;
  static Loaded loaded;

  if (!fw_size_equal (size, (FwSize){ 4, 4 }))
    return NULL;

  g_once (&once, load, &loaded);

  if (loaded.error != NULL)
    g_propagate_error (error, g_error_copy (loaded.error));

  return loaded.value;
}

FwCoachKind
fw_coaching_get_chosen (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "coach");
  FwCoachKind      kind = FW_COACH_CORNER;

  fw_coach_kind_parse (name, &kind, NULL);

  return kind;
}

FwCoach
fw_coaching_get_coach (FwCoachKind kind,
                       FwSize      size,
                       GError    **error)
{
  FwCoach coach = { 0 };

  if (kind == FW_COACH_CORNER)
    coach.value = fw_coaching_get_corner_value (size, error);

  /* One message is enough. */
  if (coach.value == NULL)
    coach.engine_data = fw_weights_get (size, error != NULL && *error == NULL ? error : NULL);

  return coach;
}

FwCorner
fw_coaching_find_corner (FwTilesGame *game)
{
  g_autoptr (FwGame) replay = NULL;
  FwCornerTracker tracker = { 0 };
  guint           cursor;

  g_return_val_if_fail (FW_IS_TILES_GAME (game), fw_corner_from_number (0));

  replay = fw_game_copy (FW_GAME (game));
  cursor = fw_game_get_move_count (replay);
  fw_game_seek (replay, cursor - MIN (cursor, RECENT_MOVES));

  while (fw_game_get_move_count (replay) < cursor)
    {
      fw_corner_tracker_add (&tracker, fw_tiles_game_get_board (FW_TILES_GAME (replay)));
      fw_corner_tracker_press (&tracker, fw_record_get_move (fw_game_get_record (replay),
                                                             fw_game_get_move_count (replay)));
      fw_game_redo (replay);
    }

  return fw_corner_tracker_add (&tracker, fw_tiles_game_get_board (game));
}
