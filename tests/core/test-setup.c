/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"

static void
assert_code_reads_as (const char *text,
                      const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *code = NULL;
  FwSetup          setup;

  fw_setup_parse_code (text, &setup, &error);
  g_assert_no_error (error);
  code = fw_setup_to_code (&setup);
  g_assert_cmpstr (code, ==, expected);
}

static void
test_code_holds_the_whole_setup (void)
{
  FwSetup setup;

  g_assert_true (fw_setup_parse_code ("2048-5x3-18446744073709551615-fours20", &setup, NULL));
  g_assert_cmpint (setup.rules.kind, ==, FW_KIND_TILES);
  g_assert_true (fw_size_equal (setup.rules.size, (FwSize){ 5, 3 }));
  g_assert_cmpuint (setup.seed, ==, G_MAXUINT64);
  g_assert_cmpuint (setup.rules.fours, ==, 20);

  assert_code_reads_as ("2048-4x4-42", "2048-4x4-42");
  assert_code_reads_as ("2048-9-0-fours0", "2048-9x9-0-fours0");
  assert_code_reads_as ("2048-4x4-42-fours10", "2048-4x4-42");
  assert_code_reads_as ("maze-200x2-7-fog", "maze-200x2-7-fog");
  assert_code_reads_as ("maze-20-7-ICE", "maze-20x20-7-ice");
  assert_code_reads_as ("maze-4-7-gems-fog", "maze-4x4-7-fog-gems");
  assert_code_reads_as ("maze-2-7-branching", "maze-2x2-7-branching");
  assert_code_reads_as ("maze-20-7-classic", "maze-20x20-7");
}

static void
test_bad_codes_name_the_cause (void)
{
  static const char *const cases[][2] = {
    { "", "looks like 2048-4x4-42" },
    { "2048-4x4", "looks like" },
    { "2048-4x4-00000000000000000000000000000000000000000000000000000000000042", "looks like" },
    { "chess-8x8-1", "“chess” is not a game" },
    { "2048-10x4-1", "from 2 to 9" },
    { "maze-201-1", "from 2 to 200" },
    { "2048-4x4-", "“” is not a whole number" },
    { "2048-4x4-18446744073709551616", "from 0 to 18446744073709551615" },
    { "2048-4x4-1-fog", "“fog” is not a rule" },
    { "maze-4x4-1-fours0", "“fours0” is not a rule" },
    { "2048-4x4-1-ice", "“ice” is not a rule" },
    { "maze-4x4-1-lava", "use classic, branching, ice or gems" },
    { "maze-4x4-1-ice-gems", "“style” is given twice" },
    { "maze-3x9-1-ice", "“ice” needs each side from 4 to 200" },
    { "maze-9x3-1-gems", "“gems” needs each side from 4 to 200" },
    { "2048-4x4-1-fours15", "use 0, 10 or 20" },
    { "2048-4x4-\xff", "is not a whole number" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      FwSetup setup = { .seed = 99 };

      g_assert_false (fw_setup_parse_code (cases[i][0], &setup, &error));
      g_assert_error (error, FW_ERROR, FW_ERROR_INVALID);
      fw_test_assert_contains (error->message, cases[i][1]);
      g_assert_cmpuint (setup.seed, ==, 99);
    }
}

static void
test_given_board_has_no_code (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2,0/0,0", "");

  g_assert_null (fw_setup_to_code (fw_game_get_setup (game)));
}

static void
test_daily_game_follows_the_local_date (void)
{
  g_autoptr (GDateTime) east = g_date_time_new_from_iso8601 ("2027-03-09T00:10:00+13:00", NULL);
  g_autoptr (GDateTime) west = g_date_time_new_from_iso8601 ("2027-03-09T23:50:00-10:00", NULL);
  FwSetup          tiles = fw_setup_daily (FW_KIND_TILES, east);
  FwSetup          maze = fw_setup_daily (FW_KIND_MAZE, west);
  g_autofree char *tiles_code = fw_setup_to_code (&tiles);
  g_autofree char *maze_code = fw_setup_to_code (&maze);

  g_assert_cmpstr (tiles_code, ==, "2048-4x4-20270309");
  g_assert_cmpstr (maze_code, ==, "maze-20x20-20270309");
}

static void
test_directions_have_their_names (void)
{
  g_assert_cmpstr (fw_direction_to_string (FW_DIRECTION_LEFT), ==, "left");
  g_assert_cmpstr (fw_direction_get_label (FW_DIRECTION_DOWN), ==, "Down");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/setup/code-holds-the-whole-setup", test_code_holds_the_whole_setup);
  fw_test_add ("/setup/bad-codes-name-the-cause", test_bad_codes_name_the_cause);
  fw_test_add ("/setup/given-board-has-no-code", test_given_board_has_no_code);
  fw_test_add ("/setup/daily-game-follows-the-local-date", test_daily_game_follows_the_local_date);
  fw_test_add ("/setup/directions-have-their-names", test_directions_have_their_names);

  return g_test_run ();
}
