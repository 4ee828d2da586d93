/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/maze/fw-maze.h"

G_BEGIN_DECLS

/* Where a player has been in a maze, and what they had walked and seen after any number of moves.
 * It covers the moves that were undone too, so it need not change when the cursor does. */
typedef struct _FwWalk FwWalk;

/* @maze must outlive the walk, which begins at its start. */
FwWalk *fw_walk_new (const FwMaze *maze);

void fw_walk_free (FwWalk *walk);

/* Makes @walk the same as @source, whose maze has the same layout. */
void fw_walk_assign (FwWalk       *walk,
                     const FwWalk *source);

/* The number of moves. */
guint fw_walk_get_length (const FwWalk *walk);

/* Adds a move towards @direction that ended in @place. */
void fw_walk_append (FwWalk     *walk,
                     FwDirection direction,
                     FwPlace     place);

/* Forgets all but the first @length moves. */
void fw_walk_cut (FwWalk *walk,
                  guint   length);

FwPlace fw_walk_get_place (const FwWalk *walk,
                           guint         move_count);

/* Whether the player had been in @cell, or slid over it, within the first @move_count moves. */
gboolean fw_walk_was_visited (const FwWalk *walk,
                              guint         cell,
                              guint         move_count);

/* Whether they had seen it, in a straight line from where a move ended. */
gboolean fw_walk_was_seen (const FwWalk *walk,
                           guint         cell,
                           guint         move_count);

/* The sides of @cell that they had passed through, as a sum of 1 << FwDirection. */
guint fw_walk_get_walked_sides (const FwWalk *walk,
                                guint         cell,
                                guint         move_count);

/* The trail to a place is the way by which it was first reached, and so has no detours. Returns
 * the number of moves in the trail to @place, which was visited. @previous receives the place
 * before it on that trail, or the start. */
guint fw_walk_trace_back (const FwWalk *walk,
                          FwPlace       place,
                          FwPlace      *previous);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwWalk, fw_walk_free)

G_END_DECLS
