/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The rules of 2048 for FwGame: a step is a slide and then a new tile, which comes from the seed
 * unless the record lists it. */

#include "model/game/fw-tiles-game.h"

#include "core/tiles/fw-tiles.h"
#include "model/fw-object.h"
#include "program/fw-options.h"

/* A copy replays the moves that it inherits, so it takes only the latest of a very long game. */
#define MAX_INHERITED 30000

struct _FwTilesGame
{
  FwGame parent_instance;

  FwTiles tiles;
  FwTrace trace;

  /* As last notified. */
  guint64 score;
  guint64 highest_tile;
};

G_DEFINE_FINAL_TYPE (FwTilesGame, fw_tiles_game, FW_TYPE_GAME)

enum
{
  PROP_SCORE = 1,
  PROP_HIGHEST_TILE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint       goal_reached_signal;

static gpointer
fw_tiles_game_begin (FwGame        *game,
                     const FwSetup *setup)
{
  FwTilesGame *self = FW_TILES_GAME (game);

  fw_tiles_begin (&self->tiles, setup);

  return &self->tiles;
}

static gboolean
fw_tiles_game_can_step (FwGame     *game,
                        FwDirection direction)
{
  FwBoard board = FW_TILES_GAME (game)->tiles.board;

  return fw_board_slide (&board, direction, NULL);
}

/* Makes move number @index of @record. */
static gboolean
step (FwTiles        *tiles,
      const FwRecord *record,
      guint           index,
      FwTrace        *trace)
{
  FwDirection direction = fw_record_get_move (record, index);
  FwNewTile   tile;

  if (fw_record_get_listed_tile (record, index, &tile))
    return fw_tiles_step_with (tiles, direction, tile, trace);

  return fw_tiles_step (tiles, &record->setup, direction, trace);
}

static gboolean
fw_tiles_game_step (FwGame *game,
                    guint   index,
                    FwMove *move)
{
  FwTilesGame *self = FW_TILES_GAME (game);

  move->trace = &self->trace;

  return step (&self->tiles, fw_game_get_record (game), index, &self->trace);
}

static FwStatus
fw_tiles_game_get_status (FwGame *game)
{
  const FwBoard *board = &FW_TILES_GAME (game)->tiles.board;

  return (fw_board_is_won (board) ? FW_STATUS_WON : 0) |
         (fw_board_is_over (board) ? FW_STATUS_OVER : 0);
}

/* The tiles so far are listed, so that the seed is free to be another. */
static FwRecord *
fw_tiles_game_branch (FwGame *game)
{
  g_autoptr (FwGame) earlier = fw_game_copy (game);
  const FwRecord *source = fw_game_get_record (game);
  FwSetup         setup = { source->setup.rules, fw_seed_new_random () };
  guint           first = source->cursor - MIN (source->cursor, MAX_INHERITED);
  FwRecord       *record;
  FwTiles         tiles;

  fw_game_seek (earlier, first);
  tiles = FW_TILES_GAME (earlier)->tiles;
  fw_setup_set_board (&setup, &tiles.board);
  setup.score = tiles.score;
  record = fw_record_new (&setup);

  for (guint i = first; i < source->cursor; i++)
    {
      FwTrace trace;

      step (&tiles, source, i, &trace);
      fw_record_append (record, fw_record_get_move (source, i), FALSE);
      fw_record_list_tile (record, (FwNewTile){ trace.spawned, tiles.board.ranks[trace.spawned] });
    }

  return record;
}

static void
fw_tiles_game_settle (FwGame *game)
{
  FwTilesGame *self = FW_TILES_GAME (game);
  guint64      highest_tile = fw_rank_to_value (fw_board_get_highest_rank (&self->tiles.board));

  if (self->score != self->tiles.score)
    {
      self->score = self->tiles.score;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SCORE]);
    }

  if (self->highest_tile != highest_tile)
    {
      self->highest_tile = highest_tile;
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HIGHEST_TILE]);
    }
}

static void
fw_tiles_game_won (FwGame *game)
{
  g_signal_emit (game, goal_reached_signal, 0);
}

static void
fw_tiles_game_get_property (GObject    *object,
                            guint       prop_id,
                            GValue     *value,
                            GParamSpec *pspec)
{
  FwTilesGame *self = FW_TILES_GAME (object);

  switch (prop_id)
    {
    case PROP_SCORE:
      g_value_set_uint64 (value, self->score);
      break;
    case PROP_HIGHEST_TILE:
      g_value_set_uint64 (value, self->highest_tile);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
fw_tiles_game_class_init (FwTilesGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  FwGameClass  *game_class = FW_GAME_CLASS (klass);
  GParamFlags   readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = fw_tiles_game_get_property;

  game_class->position_size = sizeof (FwTiles);
  game_class->begin = fw_tiles_game_begin;
  game_class->can_step = fw_tiles_game_can_step;
  game_class->step = fw_tiles_game_step;
  game_class->get_status = fw_tiles_game_get_status;
  game_class->branch = fw_tiles_game_branch;
  game_class->settle = fw_tiles_game_settle;
  game_class->won = fw_tiles_game_won;

  properties[PROP_SCORE] = g_param_spec_uint64 ("score", NULL, NULL, 0, G_MAXUINT64, 0, readable);
  properties[PROP_HIGHEST_TILE] =
      g_param_spec_uint64 ("highest-tile", NULL, NULL, 0, G_MAXUINT64, 0, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  goal_reached_signal = fw_signal_new ("goal-reached", klass, G_TYPE_NONE);
}

static void
fw_tiles_game_init (FwTilesGame *self)
{
}

const FwBoard *
fw_tiles_game_get_board (FwTilesGame *self)
{
  return &self->tiles.board;
}

guint64
fw_tiles_game_get_score (FwTilesGame *self)
{
  return self->score;
}

guint64
fw_tiles_game_get_highest_tile (FwTilesGame *self)
{
  return self->highest_tile;
}

gboolean
fw_tiles_game_peek_redo (FwTilesGame *self,
                         FwTrace     *trace,
                         FwBoard     *after)
{
  const FwRecord *record = fw_game_get_record (FW_GAME (self));
  FwTiles         tiles = self->tiles;

  if (!fw_game_get_can_redo (FW_GAME (self)))
    return FALSE;

  step (&tiles, record, record->cursor, trace);
  *after = tiles.board;

  return TRUE;
}
