/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The position of a maze game is the player's place alone. All that they have walked and seen is in
 * an FwWalk, which holds for every place of the cursor and so needs no checkpoints. */

#include "model/game/fw-maze-game.h"

#include "model/fw-object.h"

#define NOWHERE G_MAXUINT

struct _FwMazeGame
{
  FwGame parent_instance;

  FwMaze *maze;
  FwWalk *walk;
  FwPlace place;

  gboolean took_gem;    /* in the latest move */
  guint    destination; /* of the walk under way, or NOWHERE */

  gboolean has_guide;
  guint    guide_distance;
  guint    settled_count; /* the move count when the cursor last came to rest */

  GArray     *flags;
  FwMazeGame *rival;
};

G_DEFINE_FINAL_TYPE (FwMazeGame, fw_maze_game, FW_TYPE_GAME)

static guint guide_changed_signal;
static guint flags_changed_signal;
static guint rival_changed_signal;

static gpointer
fw_maze_game_begin (FwGame        *game,
                    const FwSetup *setup)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  self->maze = fw_maze_new (setup->rules.size, setup->rules.style, setup->seed);
  self->walk = fw_walk_new (self->maze);
  self->place = fw_maze_get_start (self->maze);

  return &self->place;
}

static gboolean
fw_maze_game_can_step (FwGame     *game,
                       FwDirection direction)
{
  FwMazeGame *self = FW_MAZE_GAME (game);
  FwPlace     place = self->place;

  return fw_maze_move (self->maze, &place, direction);
}

static gboolean
fw_maze_game_step (FwGame *game,
                   guint   index,
                   FwMove *move)
{
  FwMazeGame *self = FW_MAZE_GAME (game);
  guint       gems = self->place.gems;

  if (!fw_maze_move (self->maze, &self->place, move->direction))
    return FALSE;

  self->took_gem = self->place.gems != gems;
  if (index == fw_walk_get_length (self->walk))
    fw_walk_append (self->walk, move->direction, self->place);

  return TRUE;
}

static FwStatus
fw_maze_game_get_status (FwGame *game)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  return fw_maze_is_solved (self->maze, self->place) ? FW_STATUS_WON | FW_STATUS_OVER
                                                     : FW_STATUS_PLAYING;
}

static FwRecord *
fw_maze_game_branch (FwGame *game)
{
  const FwRecord *source = fw_game_get_record (game);
  FwRecord       *record = fw_record_new (&source->setup);

  for (guint i = 0; i < source->cursor; i++)
    fw_record_append (record, fw_record_get_move (source, i), fw_record_is_joined (source, i));

  return record;
}

/* A run stops at a gem, since the best way on may be back. */
static gboolean
fw_maze_game_follow (FwGame      *game,
                     FwDirection *heading)
{
  FwMazeGame *self = FW_MAZE_GAME (game);

  if (self->destination != NOWHERE)
    return self->place.cell != self->destination;

  return !self->took_gem && fw_maze_follow_corridor (self->maze, self->place.cell, heading);
}

static void
fw_maze_game_copy (FwGame *game,
                   FwGame *source)
{
  fw_walk_assign (FW_MAZE_GAME (game)->walk, FW_MAZE_GAME (source)->walk);
}

static void
fw_maze_game_cut (FwGame *game,
                  guint   length)
{
  fw_walk_cut (FW_MAZE_GAME (game)->walk, length);
}

/* A run may pass the end of a hint and stray again, so every place on the way counts. */
static void
fw_maze_game_settle (FwGame *game)
{
  FwMazeGame *self = FW_MAZE_GAME (game);
  guint       move_count = fw_game_get_move_count (game);

  for (guint i = MIN (self->settled_count, move_count); self->has_guide && i <= move_count; i++)
    self->has_guide =
        fw_maze_get_distance (self->maze, fw_walk_get_place (self->walk, i)) > self->guide_distance;

  self->settled_count = move_count;
  self->destination = NOWHERE;
}

static void
fw_maze_game_finalize (GObject *object)
{
  FwMazeGame *self = FW_MAZE_GAME (object);

  g_clear_object (&self->rival);
  g_clear_pointer (&self->flags, g_array_unref);
  g_clear_pointer (&self->walk, fw_walk_free);
  g_clear_pointer (&self->maze, fw_maze_free);

  G_OBJECT_CLASS (fw_maze_game_parent_class)->finalize (object);
}

static void
fw_maze_game_class_init (FwMazeGameClass *klass)
{
  FwGameClass *game_class = FW_GAME_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_maze_game_finalize;

  game_class->position_size = sizeof (FwPlace);
  game_class->ticks = TRUE;
  game_class->begin = fw_maze_game_begin;
  game_class->can_step = fw_maze_game_can_step;
  game_class->step = fw_maze_game_step;
  game_class->get_status = fw_maze_game_get_status;
  game_class->branch = fw_maze_game_branch;
  game_class->follow = fw_maze_game_follow;
  game_class->copy = fw_maze_game_copy;
  game_class->cut = fw_maze_game_cut;
  game_class->settle = fw_maze_game_settle;

  guide_changed_signal = fw_signal_new ("guide-changed", klass, G_TYPE_NONE);
  flags_changed_signal = fw_signal_new ("flags-changed", klass, G_TYPE_NONE);
  rival_changed_signal = fw_signal_new ("rival-changed", klass, G_TYPE_NONE);
}

static void
fw_maze_game_init (FwMazeGame *self)
{
  self->destination = NOWHERE;
  self->flags = g_array_new (FALSE, FALSE, sizeof (guint));
}

const FwMaze *
fw_maze_game_get_maze (FwMazeGame *self)
{
  g_return_val_if_fail (FW_IS_MAZE_GAME (self), NULL);

  return self->maze;
}

const FwWalk *
fw_maze_game_get_walk (FwMazeGame *self)
{
  g_return_val_if_fail (FW_IS_MAZE_GAME (self), NULL);

  return self->walk;
}

FwPlace
fw_maze_game_get_place (FwMazeGame *self)
{
  g_return_val_if_fail (FW_IS_MAZE_GAME (self), (FwPlace){ 0 });

  return self->place;
}

guint
fw_maze_game_get_player (FwMazeGame *self)
{
  return fw_maze_game_get_place (self).cell;
}

guint64
fw_maze_game_get_pace (FwMazeGame *self)
{
  guint par;

  g_return_val_if_fail (FW_IS_MAZE_GAME (self), 0);

  par = fw_maze_get_shortest (self->maze);

  return (fw_game_get_elapsed (FW_GAME (self)) + par - 1) / par;
}

gboolean
fw_maze_game_find_best_move (FwMazeGame  *self,
                             FwDirection *direction)
{
  g_return_val_if_fail (FW_IS_MAZE_GAME (self), FALSE);

  return fw_maze_find_best_move (self->maze, self->place, direction);
}

gboolean
fw_maze_game_walk_to (FwMazeGame *self,
                      guint       cell)
{
  FwDirection direction;

  g_return_val_if_fail (FW_IS_MAZE_GAME (self), FALSE);

  if (fw_maze_is_solved (self->maze, self->place) ||
      !fw_maze_is_in_sight (self->maze, self->place.cell, cell, &direction))
    return FALSE;

  if (fw_maze_get_style (self->maze) != FW_STYLE_ICE && !fw_game_is_full (FW_GAME (self)))
    self->destination = cell;

  return fw_game_move (FW_GAME (self), direction, FW_PRESS_RUN);
}

static void
show_guide (FwMazeGame *self,
            guint       distance)
{
  if (fw_maze_is_solved (self->maze, self->place))
    return;

  self->has_guide = TRUE;
  self->guide_distance = distance;
  g_signal_emit (self, guide_changed_signal, 0);
  fw_game_count_hint (FW_GAME (self));
}

void
fw_maze_game_show_hint (FwMazeGame *self)
{
  g_return_if_fail (FW_IS_MAZE_GAME (self));

  show_guide (self,
              fw_maze_get_distance (self->maze, fw_maze_get_stretch_end (self->maze, self->place)));
}

void
fw_maze_game_show_solution (FwMazeGame *self)
{
  g_return_if_fail (FW_IS_MAZE_GAME (self));

  show_guide (self, 0);
}

gboolean
fw_maze_game_get_guide (FwMazeGame *self,
                        guint      *distance)
{
  g_return_val_if_fail (FW_IS_MAZE_GAME (self), FALSE);

  *distance = self->guide_distance;

  return self->has_guide;
}

/* The number of the flag on @cell, or NOWHERE. */
static guint
find_flag (FwMazeGame *self,
           guint       cell)
{
  for (guint i = 0; i < self->flags->len; i++)
    {
      if (g_array_index (self->flags, guint, i) == cell)
        return i;
    }

  return NOWHERE;
}

gboolean
fw_maze_game_toggle_flag (FwMazeGame *self,
                          guint       cell)
{
  guint found;

  g_return_val_if_fail (FW_IS_MAZE_GAME (self), FALSE);
  g_return_val_if_fail (cell < fw_size_get_cells (fw_maze_get_size (self->maze)), FALSE);

  found = find_flag (self, cell);
  if (found != NOWHERE)
    g_array_remove_index (self->flags, found);
  else
    g_array_append_val (self->flags, cell);

  if (self->flags->len > FW_MAZE_MAX_FLAGS)
    g_array_remove_index (self->flags, 0);

  g_signal_emit (self, flags_changed_signal, 0);

  return found == NOWHERE;
}

gboolean
fw_maze_game_has_flag (FwMazeGame *self,
                       guint       cell)
{
  g_return_val_if_fail (FW_IS_MAZE_GAME (self), FALSE);

  return find_flag (self, cell) != NOWHERE;
}

const guint *
fw_maze_game_get_flags (FwMazeGame *self,
                        guint      *n_flags)
{
  g_return_val_if_fail (FW_IS_MAZE_GAME (self), NULL);

  *n_flags = self->flags->len;

  return (const guint *) self->flags->data;
}

FwMazeGame *
fw_maze_game_get_rival (FwMazeGame *self)
{
  g_return_val_if_fail (FW_IS_MAZE_GAME (self), NULL);

  return self->rival;
}

void
fw_maze_game_set_rival (FwMazeGame *self,
                        FwMazeGame *rival)
{
  g_return_if_fail (FW_IS_MAZE_GAME (self));
  g_return_if_fail (rival != self);

  if (g_set_object (&self->rival, rival))
    g_signal_emit (self, rival_changed_signal, 0);
}
