/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Gets a coach what it needs from outside the board: its data, and the player's corner and
 * strength. */

#include "model/coaching/fw-coaching.h"

#include <glib/gi18n.h>

#include "model/coaching/fw-weights.h"
#include "model/store/fw-file.h"
#include "program/fw-paths.h"

/* Older boards have next to no say in the tracker. */
#define RECENT_MOVES 150

#define RECENT_GAMES 9
#define LEAST_GAMES 3

/* A shorter game has no corner yet. */
#define LEAST_MOVES 100

typedef struct
{
  const FwCornerValue *models[FW_N_MODELS];
  GError              *error;
} Loaded;

static FwCornerValue *
load_model (FwModel  model,
            GError **error)
{
  static const char *const names[FW_N_MODELS] = { "coach/corner.weights", "coach/practiced.weights" };
  const char              *chosen =
      model == FW_MODEL_TEXTBOOK ? g_getenv ("FOURWAYS_CORNER_WEIGHTS") : NULL;
  g_autofree char *path =
      chosen != NULL ? g_strdup (chosen) : fw_paths_get_data_file (names[model]);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) bytes = fw_file_read (file, error);
  FwCornerValue *value = NULL;

  if (bytes != NULL && (value = fw_corner_value_new (model, bytes, error)) == NULL)
    fw_file_blame (file, error);

  return value;
}

static gpointer
load (gpointer data)
{
  Loaded *loaded = data;

  for (FwModel model = 0; model < FW_N_MODELS && loaded->error == NULL; model++)
    loaded->models[model] = load_model (model, &loaded->error);

  g_prefix_error (&loaded->error, "%s: ", _ ("the engine stands in for the corner coach"));

  return NULL;
}

FwCoachKind
fw_coaching_get_chosen (GSettings *settings)
{
  g_autofree char *name = g_settings_get_string (settings, "coach");
  FwCoachKind      kind = FW_COACH_CORNER;

  fw_coach_kind_parse (name, &kind, NULL);

  return kind;
}

guint
fw_coaching_get_usual_rank (FwDatabase *database)
{
  g_autoptr (FwRows) rows = NULL;
  guint counts[FW_N_RANKS] = { 0 };
  guint n_games = 0;
  guint rank = 0;

  if (database == NULL)
    return 0;

  rows = fw_database_query (database,
                            "SELECT board FROM stored.games WHERE kind = ? AND cols = 4 AND rows = 4"
                            " AND status & ? AND ranked AND hints = 0 ORDER BY date DESC LIMIT ?",
                            "(uuu)", FW_KIND_TILES, FW_STATUS_OVER, RECENT_GAMES);
  for (; fw_rows_next (rows); n_games++)
    {
      FwBoard board = fw_rows_take_board (rows);

      counts[fw_board_get_highest_rank (&board)]++;
    }

  for (guint n_lower = 0; n_games >= LEAST_GAMES && 2 * (n_lower + counts[rank]) < n_games; rank++)
    n_lower += counts[rank];

  return rank;
}

FwCorner
fw_coaching_get_usual_corner (FwDatabase *database)
{
  g_autoptr (FwRows) rows = NULL;
  guint    votes[FW_N_DIRECTIONS][FW_N_DIRECTIONS] = { 0 };
  FwCorner usual = FW_CORNER_DEFAULT;

  g_return_val_if_fail (database != NULL, usual);

  rows = fw_database_query (database,
                            "SELECT board FROM stored.games WHERE kind = ? AND cols = 4 AND rows = 4"
                            " AND ranked AND moves >= ? ORDER BY date DESC LIMIT ?",
                            "(uuu)", FW_KIND_TILES, LEAST_MOVES, RECENT_GAMES);
  while (fw_rows_next (rows))
    {
      FwBoard  board = fw_rows_take_board (rows);
      FwCorner corner = fw_corner_find (&board);

      if (++votes[corner.base][corner.side] > votes[usual.base][usual.side])
        usual = corner;
    }

  return usual;
}

FwCoaching
fw_coaching_for_player (GSettings  *settings,
                        FwDatabase *database)
{
  return (FwCoaching){ fw_coaching_get_chosen (settings), fw_coaching_get_usual_rank (database) };
}

static FwCoach
get_with_models (FwCoaching coaching,
                 FwSize     size,
                 GError   **error)
{
  static GOnce  once = G_ONCE_INIT;
  static Loaded loaded;
  FwCoach       coach = { .usual_rank = coaching.usual_rank };

  if (coaching.kind != FW_COACH_CORNER || !fw_size_equal (size, (FwSize){ 4, 4 }))
    return coach;

  g_once (&once, load, &loaded);
  if (loaded.error != NULL)
    g_propagate_error (error, g_error_copy (loaded.error));
  else
    memcpy (coach.models, loaded.models, sizeof coach.models);

  return coach;
}

/* One message is enough. */
static FwEngineData *
get_engine_data (FwSize   size,
                 GError **error)
{
  return fw_weights_get (size, error != NULL && *error == NULL ? error : NULL);
}

FwCoach
fw_coaching_get_bare_coach (FwCoaching     coaching,
                            const FwBoard *board,
                            GError       **error)
{
  coaching.kind = fw_coach_kind_for_board (coaching.kind, board);

  return get_with_models (coaching, board->size, error);
}

FwCoach
fw_coaching_get_coach (FwCoaching     coaching,
                       const FwBoard *board,
                       GError       **error)
{
  FwCoach coach = fw_coaching_get_bare_coach (coaching, board, error);

  if (fw_coach_get_kind (&coach) == FW_COACH_ENGINE)
    coach.engine_data = get_engine_data (board->size, error);

  return coach;
}

FwCoach
fw_coaching_get_game_coach (FwCoaching coaching,
                            FwSize     size,
                            GError   **error)
{
  FwCoach coach = get_with_models (coaching, size, error);

  coach.engine_data = get_engine_data (size, error);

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
