/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "core/format/fw-format.h"
#include "fw-model-fixture.h"
#include "model/store/fw-game-file.h"

static GFile *
get_file (const char *name)
{
  fw_test_write ("folder/stray", "");

  return g_file_new_build_filename (g_get_user_data_dir (), "folder", name, NULL);
}

static void
assert_load_fails (GFile      *file,
                   const char *part)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  fw_game_file_load_async (file, NULL, fw_test_keep_result, &result);
  fw_test_wait_until (result != NULL);

  g_assert_null (fw_game_file_load_finish (result, &error));
  fw_test_assert_contains (error->message, part);
}

static gboolean
save (GFile   *file,
      FwGame  *game,
      GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  fw_game_file_save_async (file, fw_game_get_record (game), fw_test_keep_result, &result);
  fw_test_wait_until (result != NULL);

  return fw_game_file_save_finish (result, error);
}

static void
test_saved_game_opens_as_it_was (void)
{
  g_autoptr (GFile) file = get_file ("game.fourways");
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LDRZ");
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (FwGame) opened = NULL;

  g_assert_true (save (file, game, NULL));
  fw_game_file_load_async (file, NULL, fw_test_keep_result, &result);
  fw_test_wait_until (result != NULL);
  opened = fw_game_file_load_finish (result, NULL);

  fw_test_assert_game (opened, "2048-4x4-42", "LD");
  g_assert_true (fw_game_get_can_redo (opened));
  g_assert_true (fw_game_get_paused (opened));
}

static void
test_errors_name_the_file_on_one_line (void)
{
  g_autoptr (GFile) missing = get_file ("mis\nsing");
  g_autoptr (GFile) damaged = get_file ("damaged");
  g_autoptr (GFile) folder = g_file_get_parent (damaged);

  fw_test_write ("folder/damaged", "fourways 1\ngame 2048\n");

  assert_load_fails (missing, "folder/mis sing");
  assert_load_fails (folder, "/folder");
  assert_load_fails (damaged, "folder/damaged: line 2: the file is cut short");
}

static void
test_failed_save_leaves_the_old_file_whole (void)
{
  g_autoptr (GFile) file = get_file ("game.fourways");
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LDR");
  g_autoptr (GError) error = NULL;
  g_autofree char *contents = NULL;

  fw_test_write ("folder/game.fourways", "old");
  fw_test_limit_files (20);
  g_assert_false (save (file, game, &error));
  fw_test_limit_files (0);

  fw_test_assert_contains (error->message, "game.fourways");
  contents = fw_test_read ("folder/game.fourways");
  g_assert_cmpstr (contents, ==, "old");
  g_assert_cmpuint (fw_test_count_files ("folder"), ==, 2);
}

static void
test_file_past_the_limit_is_refused (void)
{
  g_autoptr (GFile) file = get_file ("stray");
  g_autoptr (GFile) endless = g_file_new_for_path ("/dev/zero");

  g_assert_no_errno (truncate (g_file_peek_path (file), FW_MAX_FILE_SIZE));
  assert_load_fails (file, "not UTF-8");
  g_assert_no_errno (truncate (g_file_peek_path (file), FW_MAX_FILE_SIZE + 1));
  assert_load_fails (file, "larger than the limit of 32 MiB");
  assert_load_fails (endless, "larger than the limit of 32 MiB");
}

/* Each move is joined to the last, which makes the longest file there can be. */
static void
test_game_stops_at_the_limit_and_stays_saved (void)
{
  g_autoptr (GFile) file = get_file ("long.fourways");
  g_autoptr (FwGame) start = fw_test_new_game ("maze-5x4-7", "");
  g_autoptr (FwRecord) record = fw_record_copy (fw_game_get_record (start));
  g_autoptr (FwGame) game = NULL;

  for (; record->cursor < FW_MAX_MOVES - 2; record->cursor++)
    fw_record_append (record, record->cursor % 2 ? FW_DIRECTION_LEFT : FW_DIRECTION_RIGHT,
                      record->cursor > 0);
  g_assert_true (fw_game_file_save (file, record, NULL));
  game = fw_game_file_load (file, NULL, NULL);

  g_assert_false (fw_game_is_full (game));
  g_assert_true (fw_game_move (game, FW_DIRECTION_RIGHT, FW_PRESS_RUN));
  g_assert_cmpuint (fw_game_get_move_count (game), ==, 10000000);
  g_assert_true (fw_game_is_full (game));
  g_assert_false (fw_game_move (game, FW_DIRECTION_DOWN, FW_PRESS_STEP));
  g_assert_true (fw_game_undo (game));
  g_assert_false (fw_game_is_full (game));
}

static void
test_argument_with_a_colon_is_a_file (void)
{
  g_autoptr (GFile) dated = fw_file_new_for_argument ("game-12:30.fourways", "/games");
  g_autoptr (GFile) uri = fw_file_new_for_argument ("file:///games/a%20b", "/elsewhere");

  g_assert_cmpstr (g_file_peek_path (dated), ==, "/games/game-12:30.fourways");
  g_assert_cmpstr (g_file_peek_path (uri), ==, "/games/a b");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/game-file/saved-game-opens-as-it-was", test_saved_game_opens_as_it_was);
  fw_test_add ("/game-file/errors-name-the-file-on-one-line",
               test_errors_name_the_file_on_one_line);
  fw_test_add ("/game-file/failed-save-leaves-the-old-file-whole",
               test_failed_save_leaves_the_old_file_whole);
  fw_test_add ("/game-file/file-past-the-limit-is-refused", test_file_past_the_limit_is_refused);
  fw_test_add ("/game-file/game-stops-at-the-limit-and-stays-saved",
               test_game_stops_at_the_limit_and_stays_saved);
  fw_test_add ("/game-file/argument-with-a-colon-is-a-file", test_argument_with_a_colon_is_a_file);

  return g_test_run ();
}
