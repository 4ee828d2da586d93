/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/fw-maze-game.h"
#include "ui/sound/fw-game-sounds.h"

static void
moved_cb (FwGame       *game,
          const FwMove *move,
          GString      *heard)
{
  const char      *name = fw_game_sounds_choose (game, move);
  g_autofree char *path = NULL;

  if (name == NULL)
    return;

  path = g_strdup_printf ("%s/data/sounds/%s.wav", g_getenv ("FOURWAYS_BUILD"), name);
  g_assert_true (g_file_test (path, G_FILE_TEST_IS_REGULAR));
  g_string_append (heard, name);
}

/* The move is also undone and redone, which must add nothing. */
static void
assert_left_sounds (const char *tiles,
                    FwOrigin    origin,
                    const char *expected)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  g_autoptr (FwGame) begun = NULL;
  g_autoptr (FwGame) game = NULL;
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 1);
  FwBoard board;

  g_assert_true (fw_board_parse (tiles, &board, NULL));
  fw_setup_set_board (&setup, &board);
  begun = fw_game_new (&setup);
  game = fw_game_copy_as (begun, origin);
  g_signal_connect (game, "moved", G_CALLBACK (moved_cb), heard);

  g_assert_true (fw_game_move (game, FW_DIRECTION_LEFT, FW_PRESS_STEP));
  g_assert_true (fw_game_undo (game));
  g_assert_true (fw_game_redo (game));
  g_assert_cmpstr (heard->str, ==, expected);
}

static void
test_highest_merge_of_a_move_is_heard (void)
{
  assert_left_sounds ("0,2/0,4", FW_ORIGIN_PLAY, "");
  assert_left_sounds ("2,2/512,0", FW_ORIGIN_PLAY, "merge-4");
  assert_left_sounds ("64,64/2,2", FW_ORIGIN_PLAY, "merge-128");
  assert_left_sounds ("4096,4096/0,0", FW_ORIGIN_PLAY, "merge-8192");
  assert_left_sounds ("65536,65536/0,0", FW_ORIGIN_PLAY, "merge-8192");
}

static void
test_autoplay_is_heard_only_at_a_new_highest_tile (void)
{
  assert_left_sounds ("64,64/512,0", FW_ORIGIN_AUTOPLAY, "");
  assert_left_sounds ("256,256/512,0", FW_ORIGIN_AUTOPLAY, "");
  assert_left_sounds ("512,512/2,2", FW_ORIGIN_AUTOPLAY, "merge-1024");
}

static void
test_each_gem_is_heard_once (void)
{
  g_autoptr (GString) heard = g_string_new (NULL);
  g_autoptr (FwGame) game = NULL;
  FwSetup     setup = fw_setup_default (FW_KIND_MAZE, 1);
  FwDirection direction;
  guint       n_gems;

  g_assert_true (fw_rules_parse_value (&setup.rules, FW_RULE_STYLE, "gems", NULL));
  game = fw_game_new (&setup);
  n_gems = fw_maze_get_n_gems (fw_maze_game_get_maze (FW_MAZE_GAME (game)));
  g_signal_connect (game, "moved", G_CALLBACK (moved_cb), heard);

  while (fw_maze_game_find_best_move (FW_MAZE_GAME (game), &direction))
    g_assert_true (fw_game_move (game, direction, FW_PRESS_RUN));

  g_assert_cmpuint (n_gems, >, 1);
  g_assert_cmpuint (g_string_replace (heard, "gem", "", 0), ==, n_gems);
  g_assert_cmpstr (heard->str, ==, "");
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/game-sounds/highest-merge-of-a-move-is-heard",
                   test_highest_merge_of_a_move_is_heard);
  g_test_add_func ("/game-sounds/autoplay-is-heard-only-at-a-new-highest-tile",
                   test_autoplay_is_heard_only_at_a_new_highest_tile);
  g_test_add_func ("/game-sounds/each-gem-is-heard-once", test_each_gem_is_heard_once);

  return g_test_run ();
}
