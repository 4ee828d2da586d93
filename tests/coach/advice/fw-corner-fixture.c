/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-corner-fixture.h"

#include "coach/advice/fw-corner-value.h"

GBytes *
fw_fixture_read_corner_data (void)
{
  char *data;
  gsize size;

  g_assert_true (g_file_get_contents (CORNER_PATH, &data, &size, NULL));

  return g_bytes_new_take (data, size);
}

FwCoach
fw_fixture_get_corner_coach (void)
{
  static FwCornerValue *value;

  if (value == NULL)
    {
      g_autoptr (GBytes) bytes = fw_fixture_read_corner_data ();

      value = fw_corner_value_new (bytes, NULL);
      g_assert_nonnull (value);
    }

  return (FwCoach){ .value = value };
}

FwBoard
fw_fixture_turn_board (const char *board,
                       FwCorner    corner)
{
  FwBoard given;
  FwBoard turned = { 0 };
  guint   cols;

  g_assert_true (fw_board_parse (board, &given, NULL));
  cols = given.size.cols;
  turned.size = fw_direction_dx (corner.side) != 0 ? given.size : (FwSize){ given.size.rows, cols };

  for (guint cell = 0; cell < fw_size_get_cells (given.size); cell++)
    turned.ranks[fw_corner_get_cell (corner, turned.size, cell % cols,
                                     given.size.rows - 1 - cell / cols)] = given.ranks[cell];

  return turned;
}

FwDirection
fw_fixture_turn_direction (FwDirection direction,
                           FwCorner    corner)
{
  FwDirection towards = fw_direction_dy (direction) != 0 ? corner.base : corner.side;

  return direction == FW_DIRECTION_DOWN ||
                 direction == FW_DIRECTION_LEFT
             ? towards
             : fw_direction_opposite (towards);
}
