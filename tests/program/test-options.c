/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"

static gboolean
parse (FwOptions  *options,
       const char *line,
       GError    **error)
{
  g_autofree char *command = g_strconcat ("fourways ", line, NULL);
  g_auto (GStrv) arguments = g_strsplit (g_strchomp (command), " ", -1);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);

  return fw_options_parse (options, context, arguments, error);
}

static void
test_options_make_a_setup (void)
{
  static const char *const cases[][2] = {
    { "--seed=42", "2048-4x4-42" },
    { "--seed 42 --size 5", "2048-5x5-42" },
    { "--seed=0 --size=9X2 --fours=0", "2048-9x2-0-fours0" },
    { "--seed=18446744073709551615 --game=MAZE", "maze-20x20-18446744073709551615" },
    { "--size=200 --fog --game=maze --seed=1", "maze-200x200-1-fog" },
    { "--style=Ice --fog --game=maze --seed=1", "maze-20x20-1-fog-ice" },
    { "--code=maze-5x4-7", "maze-5x4-7" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (FwOptions) options = { 0 };
      g_autofree char *code = NULL;

      g_assert_true (parse (&options, cases[i][0], NULL));
      code = fw_setup_to_code (&options.setup);
      g_assert_cmpstr (code, ==, cases[i][1]);
    }
}

static void
test_board_sets_the_size (void)
{
  g_auto (FwOptions) options = { 0 };

  g_assert_true (parse (&options, "--board=2,2,0/0,0,4", NULL));
  g_assert_true (options.setup.has_board);
  g_assert_true (fw_size_equal (options.setup.rules.size, (FwSize){ 3, 2 }));
}

static void
test_only_some_options_begin_a_game (void)
{
  static const struct
  {
    const char *line;
    gboolean    are_given;
    gboolean    begin_game;
  } cases[] = {
    { "", FALSE, FALSE },
    { "saved.fourways", FALSE, FALSE },
    { "--game=maze", TRUE, FALSE },
    { "--size=5 --fours=20", TRUE, FALSE },
    { "--seed=1", TRUE, TRUE },
    { "--board=2,0/0,0", TRUE, TRUE },
    { "--code=2048-4-1", TRUE, TRUE },
    { "--daily", TRUE, TRUE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (FwOptions) options = { 0 };

      g_assert_true (parse (&options, cases[i].line, NULL));
      g_assert_cmpint (fw_options_are_given (&options), ==, cases[i].are_given);
      g_assert_cmpint (fw_options_begin_game (&options), ==, cases[i].begin_game);
    }
}

static void
test_bad_options_name_the_cause (void)
{
  static const char *const cases[][2] = {
    { "--game=chess", "--game: “chess” is not a game" },
    { "--size=1", "--size: “1” is not a size" },
    { "--size=10", "from 2 to 9" },
    { "--size=4x", "--size: “4x”" },
    { "--size=4x4x4", "--size: “4x4x4”" },
    { "--size=", "--size: “”" },
    { "--size=260", "--size: “260”" },
    { "--game=maze --size=2x201", "from 2 to 200" },
    { "--seed=-1", "--seed: “-1”" },
    { "--seed=18446744073709551616", "--seed: " },
    { "--fours=5", "--fours: “5”" },
    { "--board=0,0/0,0", "--board: the board is empty" },
    { "--board=2,0/0,0 --size=3", "does not have the given size" },
    { "--game=maze --fours=0", "--fours cannot be used with --game=maze" },
    { "--game=maze --board=2,0/0,0", "--board cannot be used with --game=maze" },
    { "--fog", "--fog cannot be used with --game=2048" },
    { "--style=ice", "--style cannot be used with --game=2048" },
    { "--game=maze --style=lava", "--style: “lava” is not a style" },
    { "--game=maze --style=ice --size=3", "--size: the style “ice” needs each side from 4 to 200" },
    { "--game=maze --style=ice --daily", "--style cannot be used with --daily" },
    { "--code=2048", "--code: a challenge code" },
    { "--code=2048-4-1 --seed=2", "--seed cannot be used with --code" },
    { "--code=2048-4-1 --daily", "--daily cannot be used with --code" },
    { "--code=2048-4-1 --game=maze", "--game cannot be used with --code" },
    { "--daily --size=5", "--size cannot be used with --daily" },
    { "one two", "one file at most" },
    { "one --seed=1", "a file holds its own game" },
    { "--colour", "--colour" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_auto (FwOptions) options = { 0 };
      g_autoptr (GError) error = NULL;

      g_assert_false (parse (&options, cases[i][0], &error));
      fw_test_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/options/options-make-a-setup", test_options_make_a_setup);
  fw_test_add ("/options/board-sets-the-size", test_board_sets_the_size);
  fw_test_add ("/options/only-some-options-begin-a-game", test_only_some_options_begin_a_game);
  fw_test_add ("/options/bad-options-name-the-cause", test_bad_options_name_the_cause);

  return g_test_run ();
}
