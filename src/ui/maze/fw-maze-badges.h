/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/maze/fw-maze-line.h"
#include "ui/maze/fw-maze-scene.h"

G_BEGIN_DECLS

#define FW_MAX_BADGES 30

/* The numbers that are pinned on a maze. Begin with it zeroed. */
typedef struct
{
  GArray        *badges; /* NULL until they are worked out */
  guint          move_count;
  FwPalette     *palette;
  GskRenderNode *ordinals[FW_MAX_BADGES]; /* 1, 2, 3 and so on; kept from move to move */
} FwMazeBadges;

/* Call it when the cursor has jumped or the hint has changed, and at the end. */
void fw_maze_badges_clear (FwMazeBadges *badges);

/* In a solved maze, draws what each wrong turn cost. Before that, numbers the slides or the gems of
 * the @guide. The text is in the font of @widget. */
void fw_maze_badges_draw (FwMazeBadges      *badges,
                          const FwMazeScene *scene,
                          const FwMazeLine  *guide,
                          GtkWidget         *widget,
                          GtkSnapshot       *snapshot);

G_END_DECLS
