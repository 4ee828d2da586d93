/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Clockwise. The maze generator and the `cells` of the command line depend on this order. */
typedef enum
{
  FW_DIRECTION_UP,
  FW_DIRECTION_RIGHT,
  FW_DIRECTION_DOWN,
  FW_DIRECTION_LEFT,
} FwDirection;

#define FW_N_DIRECTIONS 4

/* 'U', 'R', 'D' or 'L'. */
char fw_direction_to_key (FwDirection direction);

/* Reads one of those letters, in either case. */
gboolean fw_direction_from_key (char         key,
                                FwDirection *direction);

/* "up", "right", "down" or "left": for scripts, never translated. */
const char *fw_direction_to_string (FwDirection direction);

/* The direction's name in the player's language. */
const char *fw_direction_get_label (FwDirection direction);

static inline FwDirection
fw_direction_opposite (FwDirection direction)
{
  return (direction + 2) % FW_N_DIRECTIONS;
}

static inline int
fw_direction_dx (FwDirection direction)
{
  return (direction == FW_DIRECTION_RIGHT) - (direction == FW_DIRECTION_LEFT);
}

static inline int
fw_direction_dy (FwDirection direction)
{
  return (direction == FW_DIRECTION_DOWN) - (direction == FW_DIRECTION_UP);
}

G_END_DECLS
