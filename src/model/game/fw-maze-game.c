/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/fw-maze-game.h"

#include "model/fw-object.h"

#define NEVER G_MAXUINT

/* The move counts at which a cell was first met. They hold for every place of the cursor, so that
 * the position, and with it each checkpoint, is the player's cell alone. */
typedef struct
{
  guint visited;
  guint seen;
} Firsts;

struct _FwMazeGame
{
  FwGame parent_instance;

  FwMaze  *maze;
  guint    player;
  Firsts  *firsts;
  gboolean has_guide;
  guint    guide_end;
};

G_DEFINE_FINAL_TYPE (FwMazeGame, fw_maze_game, FW_TYPE_GAME)

static guint guide_changed_signal;

static guint
count_cells (FwMazeGame *self)
{
  return fw_size_get_cells (fw_maze_get_size (self->maze));
}

static void
visit (FwMazeGame *self,
       guint       cell,
       guint       move_count)
{
  self->player = cell;
  if (self->firsts[cell].visited != NEVER)
    return;

  self->firsts[cell].visited = move_count;

  for (FwDirection side = 0; side < FW_N_DIRECTIONS; side++)
    {
      for (guint far = cell;; far = fw_maze_get_neighbor (self->maze, far, side))
        {
          self->firsts[far].seen = MIN (self->firsts[far].seen, move_count);
          if (!fw_maze_is_open (self->maze, far, side))
            break;
        }
    }
}

static gpointer
fw_maze_game_begin (FwGame        *game,
                    const FwSetup *setup)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  self->maze = fw_maze_new (setup->rules.size, setup->seed);
  self->firsts = g_new (Firsts, count_cells (self));
  for (guint cell = 0; cell < count_cells (self); cell++)
    self->firsts[cell] = (Firsts){ NEVER, NEVER };
  visit (self, FW_MAZE_START, 0);

  return &self->player;
}

static gboolean
fw_maze_game_can_step (FwGame     *game,
                       FwDirection direction)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  return self->player != fw_maze_get_goal (self->maze) &&
         fw_maze_is_open (self->maze, self->player, direction);
}

static gboolean
fw_maze_game_step (FwGame *game,
                   guint   index,
                   FwMove *move)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  if (!fw_maze_game_can_step (game, move->direction))
    return FALSE;

  visit (self, fw_maze_get_neighbor (self->maze, self->player, move->direction), index + 1);

  return TRUE;
}

static FwStatus
fw_maze_game_get_status (FwGame *game)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  return self->player == fw_maze_get_goal (self->maze) ? FW_STATUS_WON | FW_STATUS_OVER
                                                       : FW_STATUS_PLAYING;
}

static gboolean
fw_maze_game_follow (FwGame      *game,
                     FwDirection *heading)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  return fw_maze_follow_corridor (self->maze, self->player, heading);
}

static void
fw_maze_game_copy (FwGame *game,
                   FwGame *source)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  memcpy (self->firsts, FW_MAZE_GAME (source)->firsts, count_cells (self) * sizeof (Firsts));
}

static void
fw_maze_game_cut (FwGame *game,
                  guint   length)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  for (Firsts *first = self->firsts, *end = first + count_cells (self); first < end; first++)
    {
      if (first->visited > length)
        first->visited = NEVER;
      if (first->seen > length)
        first->seen = NEVER;
    }
}

/* A run may overshoot the end of a hint, so what counts is whether it still lies ahead. */
static void
fw_maze_game_settle (FwGame *game)
{
  FwMazeGame *self = FW_MAZE_GAME (game);
  FwDirection ahead;

  self->has_guide =
      self->has_guide && fw_maze_point_to_goal (self->maze, self->player, &ahead) &&
      fw_maze_way_crosses (self->maze, self->player, self->guide_end, self->player, ahead);
}

static void
fw_maze_game_finalize (GObject *object)
{
  FwMazeGame *self = FW_MAZE_GAME (object);

  g_clear_pointer (&self->maze, fw_maze_free);
  g_clear_pointer (&self->firsts, g_free);

  G_OBJECT_CLASS (fw_maze_game_parent_class)->finalize (object);
}

static void
fw_maze_game_class_init (FwMazeGameClass *klass)
{
  FwGameClass *game_class = FW_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_maze_game_finalize;

  game_class->position_size = sizeof (guint);
  game_class->ticks = TRUE;
  game_class->begin = fw_maze_game_begin;
  game_class->can_step = fw_maze_game_can_step;
  game_class->step = fw_maze_game_step;
  game_class->get_status = fw_maze_game_get_status;
  game_class->follow = fw_maze_game_follow;
  game_class->copy = fw_maze_game_copy;
  game_class->cut = fw_maze_game_cut;
  game_class->settle = fw_maze_game_settle;

  guide_changed_signal = fw_signal_new ("guide-changed", klass, G_TYPE_NONE);
}

static void
fw_maze_game_init (FwMazeGame *self)
{
}

const FwMaze *
fw_maze_game_get_maze (FwMazeGame *self)
{
  return self->maze;
}

guint
fw_maze_game_get_player (FwMazeGame *self)
{
  return self->player;
}

gboolean
fw_maze_game_was_visited (FwMazeGame *self,
                          guint       cell,
                          guint       move_count)
{
  return self->firsts[cell].visited <= move_count;
}

gboolean
fw_maze_game_was_seen (FwMazeGame *self,
                       guint       cell,
                       guint       move_count)
{
  return self->firsts[cell].seen <= move_count;
}

static void
show_guide (FwMazeGame *self,
            guint       end)
{
  if (end == self->player)
    return;

  self->has_guide = TRUE;
  self->guide_end = end;
  g_signal_emit (self, guide_changed_signal, 0);
  fw_game_count_hint (FW_GAME (self));
}

void
fw_maze_game_show_hint (FwMazeGame *self)
{
  g_return_if_fail (FW_IS_MAZE_GAME (self));

  show_guide (self, fw_maze_get_stretch_end (self->maze, self->player));
}

void
fw_maze_game_show_solution (FwMazeGame *self)
{
  g_return_if_fail (FW_IS_MAZE_GAME (self));

  show_guide (self, fw_maze_get_goal (self->maze));
}

gboolean
fw_maze_game_get_guide (FwMazeGame *self,
                        guint      *end)
{
  *end = self->guide_end;

  return self->has_guide;
}
