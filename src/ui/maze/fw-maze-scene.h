/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/game/fw-maze-game.h"
#include "ui/maze/fw-maze-camera.h"
#include "ui/theme/fw-palette.h"

G_BEGIN_DECLS

/* One frame of a maze's view. It trails the game while the player glides. */
typedef struct
{
  FwMazeGame   *game;
  const FwMaze *maze;
  FwPalette    *palette;
  FwMazeCamera  camera;
  int           scale_factor;

  guint    move_count; /* the moves that the player is seen to have finished */
  FwPlace  place;      /* after them */
  gboolean is_solved;
  gboolean has_fog; /* it lifts at the end */

  graphene_point_t player; /* a spot, like @ghost */
  gboolean         shows_ghost;
  graphene_point_t ghost;

  FwDirection heading; /* of the latest press */
  float       push;    /* against a wall: from 0 to 1 and back */
  float       impact;  /* of a slide or on a gem: from 0 to 1, where it rests */
} FwMazeScene;

G_END_DECLS
