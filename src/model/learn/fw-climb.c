/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The starts are data/learn/climbs.txt, which is compiled into the program: a board on each line,
 * whose highest tile is half of its stage's. A climb is stored as its seed and its keys, after every
 * move, and is continued by playing those again. */

#include "model/learn/fw-climb.h"

#include "model/coaching/fw-coaching.h"
#include "model/learn/fw-puzzle-data.h"

/* About what the small tiles add up to when the tile is made. */
#define SPARE_SUM 12
#define ASTRAY_SUM 256

/* The progress shown until then. */
#define NEARLY 0.97

struct _FwClimb
{
  FwDatabase *database;
  char       *name;
  FwGame     *game;
  GString    *keys;
  FwCorner    corner;
  guint32     seed;
  guint       rank;
};

static gpointer
read_starts (gpointer data)
{
  g_autoptr (GBytes) contents =
      g_resource_lookup_data (fw_puzzle_data_get_resource (), "/puzzles/climbs.txt", 0, NULL);
  g_auto (GStrv) lines = g_strsplit (g_bytes_get_data (contents, NULL), "\n", -1);
  GArray **stages = data;

  for (guint stage = 0; stage < FW_N_STAGES; stage++)
    stages[stage] = g_array_new (FALSE, FALSE, sizeof (FwBoard));

  for (char **line = lines; *line != NULL; line++)
    {
      FwBoard board;
      guint   stage;

      if (**line == '#' || **line == '\0')
        continue;

      stage = fw_board_parse (*line, &board, NULL)
                  ? fw_board_get_highest_rank (&board) + 1 - FW_FIRST_STAGE
                  : FW_N_STAGES;
      if (stage >= FW_N_STAGES)
        g_error ("Not the start of a climb: %s", *line);

      g_array_append_val (stages[stage], board);
    }

  return NULL;
}

FwBoard
fw_climb_get_start (guint   rank,
                    guint32 seed)
{
  static GOnce   once = G_ONCE_INIT;
  static GArray *stages[FW_N_STAGES];
  GArray        *starts;

  g_return_val_if_fail (rank >= FW_FIRST_STAGE && rank <= FW_LAST_STAGE, (FwBoard){ 0 });

  g_once (&once, read_starts, stages);
  starts = stages[rank - FW_FIRST_STAGE];

  return g_array_index (starts, FwBoard, seed % starts->len);
}

static char *
get_name (guint rank)
{
  return g_strdup_printf ("climb-%u", 1U << rank);
}

FwAttemptTally
fw_climb_tally (FwDatabase *database,
                guint       rank)
{
  g_autofree char *name = get_name (rank);

  return fw_attempt_progress_tally (database, name);
}

static const FwBoard *
get_board (const FwClimb *self)
{
  return fw_tiles_game_get_board (FW_TILES_GAME (self->game));
}

static void
save (FwClimb *self,
      gboolean ends)
{
  gboolean        is_made = fw_climb_get_state (self) == FW_CLIMB_MADE;
  FwAttemptResult result = {
    .corner = self->corner,
    .seed = self->seed,
    .n_moves = self->keys->len,
    .is_over = ends,
    .is_won = is_made,
    .is_passed = is_made,
  };

  fw_attempt_progress_note (self->database, self->name, &result, self->keys->str, get_board (self));
}

static gboolean
move (FwClimb    *self,
      FwDirection direction)
{
  if (fw_climb_get_state (self) != FW_CLIMB_PLAYING ||
      !fw_game_move (self->game, direction, FW_PRESS_STEP))
    return FALSE;

  g_string_append_c (self->keys, fw_direction_to_key (direction));

  return TRUE;
}

static void
begin (FwClimb *self)
{
  g_autofree char *keys = fw_attempt_progress_get_keys (self->database, self->name, self->seed);
  FwSetup          setup = fw_setup_default (FW_KIND_TILES, self->seed);
  FwBoard          start = fw_climb_get_start (self->rank, self->seed);
  FwDirection      direction;

  start = fw_corner_turn_board (FW_CORNER_DEFAULT, self->corner, &start);
  fw_setup_set_board (&setup, &start);
  self->game = fw_game_new (&setup);

  for (const char *key = keys; fw_direction_from_key (*key, &direction); key++)
    move (self, direction);

  if (fw_climb_get_state (self) != FW_CLIMB_PLAYING)
    save (self, TRUE);
}

FwClimb *
fw_climb_new (FwDatabase *database,
              guint       rank)
{
  FwAttemptResult kept;
  FwClimb        *self;

  g_return_val_if_fail (database != NULL && rank >= FW_FIRST_STAGE && rank <= FW_LAST_STAGE, NULL);

  self = g_new (FwClimb, 1);
  *self = (FwClimb){ database, get_name (rank), .seed = g_random_int (), .rank = rank };
  self->keys = g_string_new (NULL);

  fw_attempt_progress_find_open (database, self->name, &self->seed);
  self->corner = fw_attempt_progress_look_up (database, self->name, self->seed, &kept)
                     ? kept.corner
                     : fw_coaching_get_usual_corner (database);
  begin (self);

  return self;
}

void
fw_climb_free (FwClimb *self)
{
  g_object_unref (self->game);
  g_string_free (self->keys, TRUE);
  g_free (self->name);
  g_free (self);
}

FwGame *
fw_climb_get_game (const FwClimb *self)
{
  return self->game;
}

FwClimbState
fw_climb_get_state (const FwClimb *self)
{
  if (fw_board_get_highest_rank (get_board (self)) >= self->rank)
    return FW_CLIMB_MADE;

  return fw_game_is_over (self->game) ? FW_CLIMB_LOST : FW_CLIMB_PLAYING;
}

static double
add_up (const FwBoard *board)
{
  guint64 sum = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    sum += fw_rank_to_value (board->ranks[cell]);

  return (double) sum;
}

double
fw_climb_get_progress (const FwClimb *self)
{
  double first = add_up (&fw_game_get_setup (self->game)->board);
  double way = (double) fw_rank_to_value (self->rank) + SPARE_SUM - first;

  if (fw_climb_get_state (self) == FW_CLIMB_MADE)
    return 1;

  return MIN ((add_up (get_board (self)) - first) / way, NEARLY);
}

gboolean
fw_climb_is_astray (const FwClimb *self)
{
  return add_up (get_board (self)) > (double) fw_rank_to_value (self->rank) + ASTRAY_SUM;
}

gboolean
fw_climb_is_helped (const FwClimb *self)
{
  FwAttemptResult kept;

  fw_attempt_progress_look_up (self->database, self->name, self->seed, &kept);

  return kept.is_helped;
}

gboolean
fw_climb_play (FwClimb    *self,
               FwDirection direction)
{
  g_return_val_if_fail (self != NULL && direction < FW_N_DIRECTIONS, FALSE);

  if (!move (self, direction))
    return FALSE;

  save (self, fw_climb_get_state (self) != FW_CLIMB_PLAYING);

  return TRUE;
}

void
fw_climb_give_up (FwClimb *self)
{
  g_return_if_fail (self != NULL);

  if (self->keys->len > 0)
    save (self, TRUE);
}
