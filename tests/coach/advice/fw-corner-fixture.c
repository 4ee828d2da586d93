/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-corner-fixture.h"

#include "fw-coach-fixture.h"

GBytes *
fw_fixture_read_model (FwModel model)
{
  const char *path =
      model == FW_MODEL_TEXTBOOK ? MODELS_PATH "/corner.weights" : MODELS_PATH "/practiced.weights";
  char *data;
  gsize size;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));

  return g_bytes_new_take (data, size);
}

FwCoach
fw_fixture_get_corner_coach (void)
{
  static FwCoach coach;

  for (FwModel model = 0; model < FW_N_MODELS; model++)
    if (coach.models[model] == NULL)
      {
        g_autoptr (GBytes) bytes = fw_fixture_read_model (model);

        coach.models[model] = fw_corner_value_new (model, bytes, NULL);
        g_assert_nonnull (coach.models[model]);
      }

  coach.engine_data = fw_fixture_get_engine_data ();

  return coach;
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
