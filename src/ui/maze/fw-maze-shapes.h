/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/theme/fw-palette.h"

G_BEGIN_DECLS

typedef enum
{
  FW_SHAPE_PLAYER,
  FW_SHAPE_GOAL,
  FW_SHAPE_SHUT_GOAL, /* while gems are left */
  FW_SHAPE_GEM,
  FW_SHAPE_TAKEN_GEM, /* a speck where one lay */
  FW_SHAPE_FLAG,
  FW_SHAPE_ROCK,
  FW_SHAPE_OTHER_ROCK,
  FW_SHAPE_GHOST,
  FW_N_SHAPES
} FwShape;

/* Draws the things that stand in a maze, at one size. Begin with it zeroed. */
typedef struct
{
  FwPalette     *palette;
  float          room;
  GskRenderNode *nodes[FW_N_SHAPES];
} FwShapes;

/* Sets the colors, and the side of the square that a shape has for itself. */
void fw_shapes_begin (FwShapes  *shapes,
                      FwPalette *palette,
                      float      room);

void fw_shapes_clear (FwShapes *shapes);

void fw_shapes_draw (FwShapes        *shapes,
                     GtkSnapshot     *snapshot,
                     FwShape          shape,
                     graphene_point_t center,
                     float            scale);

void fw_draw_dot (GtkSnapshot     *snapshot,
                  const GdkRGBA   *color,
                  graphene_point_t center,
                  float            diameter);

/* A round sign with an arrow that points at @angle, in radians. */
void fw_draw_pointer (GtkSnapshot     *snapshot,
                      FwPalette       *palette,
                      graphene_point_t center,
                      float            angle);

#define FW_POINTER_RADIUS 17

G_END_DECLS
