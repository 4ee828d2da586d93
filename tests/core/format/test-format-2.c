/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files in fixtures/format-2 stand for those on players' disks. They must always open, with
 * these values: never change either. */

#include "core/format/fw-format.h"
#include "fw-model-fixture.h"
#include "model/store/fw-file.h"

/* Also checks that the game is written as it was. */
static FwGame *
open_fixture (const char *name)
{
  g_autoptr (GFile) file =
      g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "fixtures/format-2", name, NULL));
  g_autoptr (GBytes) bytes = fw_file_read (file, NULL);
  g_autoptr (FwRecord) record = fw_format_read (bytes, NULL);
  g_autoptr (GBytes) written = fw_format_write (record);

  g_assert_true (g_bytes_equal (written, bytes));

  return fw_game_new_for_record (record, NULL);
}

static void
test_new_origins (void)
{
  g_autoptr (FwGame) shared = open_fixture ("2048-shared.fourways");
  g_autoptr (FwGame) practice = open_fixture ("2048-practice.fourways");

  fw_test_assert_board (shared, "2,0,4,4/0,0,0,0/0,2,0,0/0,0,0,0");
  g_assert_cmpint (fw_game_get_record (shared)->origin, ==, FW_ORIGIN_SHARED);

  fw_test_assert_board (practice, "2,0,4,4/0,0,0,0/0,2,0,0/0,0,0,0");
  g_assert_cmpint (fw_game_get_record (practice)->origin, ==, FW_ORIGIN_PRACTICE);
  g_assert_cmpuint (fw_game_get_record (practice)->inherited, ==, 3);
}

static void
test_listed_tiles (void)
{
  g_autoptr (FwGame) game = open_fixture ("2048-listed.fourways");

  fw_test_assert_board (game, "8,0,2/0,2,0");
  fw_game_undo (game);
  fw_test_assert_board (game, "4,0,0/4,0,2");
}

static void
assert_maze (const char *name,
             const char *code,
             const char *keys,
             guint       cell)
{
  g_autoptr (FwGame) game = open_fixture (name);

  fw_test_assert_game (game, code, keys);
  g_assert_cmpuint (fw_maze_game_get_player (FW_MAZE_GAME (game)), ==, cell);
}

static void
test_maze_styles (void)
{
  assert_maze ("maze-branching.fourways", "maze-6x6-7-branching", "RDUDDU", 15);
  assert_maze ("maze-ice.fourways", "maze-6x6-7-ice", "LUDRLU", 4);
  assert_maze ("maze-gems.fourways", "maze-6x6-7-gems", "DUDDU", 11);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/format-2/new-origins", test_new_origins);
  fw_test_add ("/format-2/listed-tiles", test_listed_tiles);
  fw_test_add ("/format-2/maze-styles", test_maze_styles);

  return g_test_run ();
}
