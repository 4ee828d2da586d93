/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The files in fixtures/format-1 stand for those on players' disks. They must always open, with
 * these values: never change either. */

#include "core/format/fw-format.h"
#include "fw-model-fixture.h"
#include "model/store/fw-game-file.h"

static GFile *
get_fixture (const char *name)
{
  return g_file_new_for_path (g_test_get_filename (G_TEST_DIST, "fixtures/format-1", name, NULL));
}

static FwGame *
open_fixture (const char *name)
{
  g_autoptr (GFile) file = get_fixture (name);
  g_autoptr (GError) error = NULL;
  FwGame *game = fw_game_file_load (file, NULL, &error);

  g_assert_no_error (error);

  return game;
}

static void
assert_tiles (FwGame     *game,
              const char *board,
              guint64     score,
              FwOrigin    origin)
{
  fw_test_assert_board (game, board);
  g_assert_cmpuint (fw_tiles_game_get_score (FW_TILES_GAME (game)), ==, score);
  g_assert_cmpint (fw_game_get_record (game)->origin, ==, origin);
}

static void
test_2048 (void)
{
  g_autoptr (FwGame) game = open_fixture ("2048.fourways");
  const FwRecord *record = fw_game_get_record (game);

  assert_tiles (game, "0,0,2,0/8,4,128,2/16,32,8,0/2,2,2,16", 984, FW_ORIGIN_PLAY);
  g_assert_cmpuint (record->cursor, ==, 98);
  g_assert_cmpuint (record->date, ==, 1700000000);
  g_assert_cmpuint (record->elapsed, ==, 61500);
  g_assert_cmpuint (record->undos, ==, 2);
  g_assert_cmpuint (record->hints, ==, 1);

  fw_test_press (game, "YY");
  assert_tiles (game, "8,4,128,4/2,16,32,8/0,2,4,16/0,2,0,0", 992, FW_ORIGIN_PLAY);
}

static void
test_2048_of_each_origin (void)
{
  g_autoptr (FwGame) minimal = open_fixture ("2048-minimal.fourways");
  g_autoptr (FwGame) board = open_fixture ("2048-board.fourways");
  g_autoptr (FwGame) daily = open_fixture ("2048-daily.fourways");
  g_autoptr (FwGame) autoplay = open_fixture ("2048-autoplay.fourways");
  g_autoptr (FwGame) import = open_fixture ("2048-import.fourways");

  assert_tiles (minimal, "0,0,0,0/0,0,0,0/2,0,0,2/0,0,4,2", 4, FW_ORIGIN_PLAY);
  assert_tiles (board, "2,0,0/0,0,2/0,8,2", 12, FW_ORIGIN_PLAY);
  g_assert_cmpuint (fw_game_get_setup (board)->rules.fours, ==, 20);
  assert_tiles (autoplay, "2,8/4,2", 16, FW_ORIGIN_AUTOPLAY);
  assert_tiles (import, "2,4,0,0/8,0,2,0/32,2,0,0/64,32,4,0", 588, FW_ORIGIN_IMPORT);
  fw_test_assert_game (daily, "2048-4x4-20261225", "");
  g_assert_cmpint (fw_game_get_record (daily)->origin, ==, FW_ORIGIN_DAILY);
}

static void
test_mazes (void)
{
  g_autoptr (FwGame) game = open_fixture ("maze.fourways");
  g_autoptr (FwGame) solved = open_fixture ("maze-solved.fourways");

  fw_test_assert_game (game, "maze-5x4-7-fog", "RRDDD");
  g_assert_cmpuint (fw_maze_game_get_player (FW_MAZE_GAME (game)), ==, 17);
  g_assert_cmpuint (fw_game_get_elapsed (game), ==, 12345);
  fw_game_redo (game);
  g_assert_cmpuint (fw_maze_game_get_player (FW_MAZE_GAME (game)), ==, 5);

  fw_test_assert_game (solved, "maze-5x4-7", "RRDDDRUUURDDD");
  g_assert_cmpint (fw_game_get_status (solved), ==, FW_STATUS_WON | FW_STATUS_OVER);
  fw_test_press (solved, "ZZ");
  g_assert_cmpuint (fw_game_get_move_count (solved), ==, 4);
}

static void
test_score (void)
{
  g_autoptr (GFile) file = get_fixture ("score.fourways");
  g_autoptr (GBytes) bytes = fw_file_read (file, NULL);
  g_autoptr (FwRecord) record = fw_format_read (bytes, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (record->origin, ==, FW_ORIGIN_SCORE);
  g_assert_cmpuint (record->setup.score, ==, 1380);
  g_assert_cmpuint (record->date, ==, 1600000000);
  g_assert_cmpstr (record->player, ==, "José 李");

  g_assert_null (fw_game_new_for_record (record, &error));
  fw_test_assert_contains (error->message, "only a score");
}

/* The ids of imported games are digests of what is written, so a change here would import each of
 * them a second time. */
static void
test_files_are_written_again_as_version_2 (void)
{
  static const char *const names[] = {
    "2048.fourways",
    "2048-board.fourways",
    "2048-daily.fourways",
    "2048-autoplay.fourways",
    "2048-import.fourways",
    "maze.fourways",
    "maze-solved.fourways",
    "score.fourways",
  };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autoptr (GFile) file = get_fixture (names[i]);
      g_autoptr (GBytes) bytes = fw_file_read (file, NULL);
      g_autoptr (FwRecord) record = fw_format_read (bytes, NULL);
      g_autoptr (GBytes) written = fw_format_write (record);
      g_autoptr (GString) expected =
          g_string_new_len (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

      g_string_replace (expected, "fourways 1", "fourways 2", 1);
      g_string_replace (expected, "\nfog no\n", "\nfog no\nstyle classic\n", 1);
      g_string_replace (expected, "\nfog yes\n", "\nfog yes\nstyle classic\n", 1);
      g_assert_cmpmem (g_bytes_get_data (written, NULL), g_bytes_get_size (written), expected->str,
                       expected->len);
    }
}

static void
test_data_folder (void)
{
  g_autoptr (FwSession) session = NULL;

  fw_test_copy_fixture ("format-1/data/fourways", "fourways");
  fw_test_assert_history ("0 4 5");

  session = fw_test_new_session ("");
  fw_test_assert_game (fw_session_get_game (session), "2048-4x4-42", "LD");
  fw_session_restore (session);
  fw_test_assert_game (fw_session_get_game (session), "2048-4x4-42", "LDRU");
  g_assert_true (fw_game_get_can_redo (fw_session_get_game (session)));

  fw_test_launch (session, "--game=maze --size=5x4");
  fw_test_assert_game (fw_session_get_game (session), "maze-5x4-7", "RRDDD");
  g_assert_cmpuint (fw_game_get_elapsed (fw_session_get_game (session)), ==, 12345);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/format-1/2048", test_2048);
  fw_test_add ("/format-1/2048-of-each-origin", test_2048_of_each_origin);
  fw_test_add ("/format-1/mazes", test_mazes);
  fw_test_add ("/format-1/score", test_score);
  fw_test_add ("/format-1/files-are-written-again-as-version-2", test_files_are_written_again_as_version_2);
  fw_test_add ("/format-1/data-folder", test_data_folder);

  return g_test_run ();
}
