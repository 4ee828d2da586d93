/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"

#define SIGNALS "moved blocked reset finished changed"
#define TILES_SIGNALS SIGNALS " goal-reached"

static void
test_blocked_key_is_no_move (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game ("8,4,4,2/0,2,2,0/0,0,0,0/0,0,0,0", "");

  fw_test_log_signals (game, TILES_SIGNALS " notify", log);
  g_assert_false (fw_game_move (game, FW_DIRECTION_UP, FW_PRESS_STEP));
  g_assert_false (fw_game_undo (game));
  g_assert_false (fw_game_redo (game));

  fw_test_assert_log (log, "blocked");
  fw_test_assert_board (game, "8,4,4,2/0,2,2,0/0,0,0,0/0,0,0,0");
  g_assert_cmpuint (fw_game_get_record (game)->undos, ==, 0);
}

static void
test_game_is_over_at_once (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game ("0,8,16/32,64,128/8,16,32", "");

  fw_test_log_signals (game, TILES_SIGNALS " notify::status", log);
  fw_test_press (game, "L");

  fw_test_assert_log (log, "status moved finished changed");
  g_assert_cmpint (fw_game_get_status (game), ==, FW_STATUS_OVER);
}

static void
test_win_on_the_last_move_is_told_only_live (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game =
      fw_test_new_game ("1024,1024,4,8/8,16,32,64/16,32,64,128/32,64,128,256", "");

  fw_test_log_signals (game, TILES_SIGNALS, log);
  fw_test_press (game, "L");
  fw_test_assert_log (log, "moved goal-reached finished changed");
  g_assert_cmpint (fw_game_get_status (game), ==, FW_STATUS_WON | FW_STATUS_OVER);

  fw_test_press (game, "Z");
  fw_test_assert_log (log, "reset changed");
  g_assert_cmpint (fw_game_get_status (game), ==, FW_STATUS_PLAYING);

  fw_test_press (game, "Y");
  fw_test_assert_log (log, "moved changed");
  g_assert_cmpint (fw_game_get_status (game), ==, FW_STATUS_WON | FW_STATUS_OVER);
}

static void
test_play_goes_on_past_the_goal (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  g_autoptr (FwGame) game = fw_test_new_game ("128,128,0/256,0,0/0,0,0", "");
  g_autoptr (FwGame) short_of_it = fw_test_new_game ("128,128,0/0,0,0/0,0,0", "");

  fw_test_log_signals (game, "goal-reached", log);
  fw_test_press (game, "LU");
  fw_test_assert_log (log, "");

  fw_test_log_signals (short_of_it, "goal-reached moved", log);
  fw_test_press (short_of_it, "LRD");
  fw_test_assert_log (log, "moved goal-reached moved moved");
  g_assert_cmpint (fw_game_get_status (short_of_it), ==, FW_STATUS_WON);
}

static void
test_undo_does_not_reroll_the_tile (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LZRZL");

  fw_test_assert_board (game, "2,0,0,0/2,0,0,0/0,0,0,0/0,0,2,0");
  g_assert_cmpuint (fw_game_get_record (game)->undos, ==, 2);
}

static void
test_only_a_move_forgets_what_could_be_redone (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LDRZZZ");
  g_autoptr (FwGame) walled = fw_test_new_game ("maze-5x4-7", "RRZU");

  g_assert_true (fw_game_get_can_redo (walled));
  fw_test_press (game, "RY");
  fw_test_assert_game (game, "2048-4x4-42", "R");
  g_assert_false (fw_game_get_can_redo (game));
}

static void
check_move_cb (FwGame       *game,
               const FwMove *move,
               guint        *n_calls)
{
  gboolean can_undo, can_redo;
  guint64  score, highest_tile, seed;
  guint    move_count;
  FwStatus status;

  g_object_get (game, "score", &score, "highest-tile", &highest_tile, "seed", &seed, "move-count",
                &move_count, "can-undo", &can_undo, "can-redo", &can_redo, "status", &status, NULL);
  g_assert_cmpuint (score, ==, 4);
  g_assert_cmpuint (highest_tile, ==, 4);
  g_assert_cmpuint (seed, ==, 42);
  g_assert_cmpuint (move_count, ==, 2);
  g_assert_true (can_undo && !can_redo && status == FW_STATUS_PLAYING);
  fw_test_assert_board (game, "0,0,0,0/0,0,0,0/0,0,0,2/4,0,2,0");

  g_assert_cmpint (move->direction, ==, FW_DIRECTION_DOWN);
  g_assert_cmpint (move->is_live, ==, *n_calls == 0);
  g_assert_true (move->trace->targets[0] == 12 && move->trace->targets[4] == 12);
  g_assert_true (move->trace->n_merges == 1 && move->trace->merges[0] == 12);
  g_assert_cmpuint (move->trace->spawned, ==, 11);
  (*n_calls)++;
}

static void
test_move_is_complete_before_it_is_told (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "L");
  guint n_calls = 0;

  g_signal_connect (game, "moved", G_CALLBACK (check_move_cb), &n_calls);
  fw_test_press (game, "DZY");

  g_assert_cmpuint (n_calls, ==, 2);
}

static void
test_handler_may_drop_the_game (void)
{
  g_autoptr (GString) log = g_string_new (NULL);
  FwGame *game = fw_test_new_game ("0,8,16/32,64,128/8,16,32", "");

  g_signal_connect (game, "moved", G_CALLBACK (g_object_unref), NULL);
  fw_test_log_signals (game, SIGNALS, log);
  fw_game_move (game, FW_DIRECTION_LEFT, FW_PRESS_STEP);

  fw_test_assert_log (log, "moved finished changed");
}

/* Presses @key, and checks that each property that changed is notified once, before the signals. */
static void
assert_signals_of_key (FwGame     *game,
                       const char *key,
                       GString    *log)
{
  g_autoptr (FwGame) before = fw_game_copy (game);
  g_autoptr (GString) expected = g_string_new (NULL);
  guint    old_count = fw_game_get_move_count (before);
  FwStatus status;
  guint    count;

  fw_test_press (game, key);
  count = fw_game_get_move_count (game);
  status = fw_game_get_status (game);

  if (count == old_count)
    {
      fw_test_assert_log (log, strchr ("ZY", *key) != NULL ? "" : "blocked");
      return;
    }

  if (fw_tiles_game_get_score (FW_TILES_GAME (game)) !=
      fw_tiles_game_get_score (FW_TILES_GAME (before)))
    g_string_append (expected, "score ");
  g_string_append (expected, *key == 'Z' ? "reset " : "moved ");
  if (*key != 'Y' && (status & ~fw_game_get_status (before) & FW_STATUS_WON))
    g_string_append (expected, "goal-reached ");
  if (*key != 'Y' && (status & FW_STATUS_OVER))
    g_string_append (expected, "finished ");

  fw_test_assert_log (log, g_string_append (expected, "changed")->str);
}

static void
test_signals_fire_once_and_in_order (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GString) log = g_string_new (NULL);

  for (guint seed = 0; seed < 60; seed++)
    {
      g_autofree char *code = g_strdup_printf ("2048-%ux2-%u", 2 + seed % 3, seed);
      g_autoptr (FwGame) game = fw_test_new_game (code, "");

      fw_test_log_signals (game, TILES_SIGNALS " notify::score", log);
      for (guint i = 0; i < 200; i++)
        assert_signals_of_key (game, (char[]){ "LRUDLRUDZY"[g_rand_int_range (rand, 0, 10)], '\0' },
                               log);
    }
}

static void
test_each_property_is_notified_when_it_changes (void)
{
  static const char *const cases[][2] = {
    { "notify::move-count", "move-count move-count move-count move-count move-count" },
    { "notify::can-undo", "can-undo can-undo can-undo" },
    { "notify::can-redo", "can-redo" },
    { "notify::highest-tile", "highest-tile highest-tile" },
  };
  g_autoptr (GString) log = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "");

      fw_test_log_signals (game, cases[i][0], log);
      fw_test_press (game, "LDZZY");
      fw_test_assert_log (log, cases[i][1]);
    }
}

/* The board at each place of the cursor is remembered, across checkpoints and cut tails. */
static void
test_undo_redo_and_seek_return_to_the_same_boards (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (6);
  g_autoptr (FwGame) game = fw_test_new_game ("2048-7x6-6", "");
  g_autoptr (GArray) boards = g_array_new (FALSE, FALSE, sizeof (FwBoard));
  const FwBoard *board = fw_tiles_game_get_board (FW_TILES_GAME (game));

  g_array_append_vals (boards, board, 1);

  for (guint round = 0; round < 40; round++)
    {
      g_array_set_size (boards, fw_game_get_move_count (game) + 1);
      for (guint i = 0; i < 600; i++)
        {
          fw_test_play (game, 1);
          g_array_append_vals (boards, board, 1);
        }

      for (guint i = 0; i < 50; i++)
        {
          guint place = g_rand_int_range (rand, 256, (int) boards->len);

          place -= i % 2 == 0 && round % 2 == 1 ? 0 : place % 256;
          fw_game_seek (game, place);
          g_assert_true (fw_board_equal (board, &g_array_index (boards, FwBoard, place)));
          g_assert_true (fw_game_undo (game));
          g_assert_true (fw_board_equal (board, &g_array_index (boards, FwBoard, place - 1)));
          g_assert_true (fw_game_redo (game));
          g_assert_true (fw_board_equal (board, &g_array_index (boards, FwBoard, place)));
        }

      fw_game_seek (game, fw_game_get_move_count (game) - round % 3);
    }
}

static void
test_peek_tells_the_redo_without_making_it (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LD");
  FwBoard reached = *fw_tiles_game_get_board (FW_TILES_GAME (game));
  FwBoard after;
  FwTrace trace;

  g_assert_false (fw_tiles_game_peek_redo (FW_TILES_GAME (game), &trace, &after));
  fw_game_undo (game);
  g_assert_true (fw_tiles_game_peek_redo (FW_TILES_GAME (game), &trace, &after));
  g_assert_true (fw_board_equal (&after, &reached));
  fw_test_assert_game (game, "2048-4x4-42", "L");
}

static void
test_every_press_is_one_move_in_2048 (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "");

  fw_game_move (game, FW_DIRECTION_LEFT, FW_PRESS_RUN);
  fw_game_move (game, FW_DIRECTION_LEFT, FW_PRESS_HOLD);
  fw_test_assert_game (game, "2048-4x4-42", "LL");
  fw_game_undo (game);
  fw_test_assert_game (game, "2048-4x4-42", "L");
}

static void
test_copies_are_independent (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("2048-4x4-42", "LDRZ");
  g_autoptr (FwGame) copy = fw_game_copy (game);
  g_autoptr (FwGame) branch = fw_game_branch (game, FW_ORIGIN_AUTOPLAY);
  const FwRecord *record = fw_game_get_record (branch);

  fw_test_press (game, "ZU");
  fw_test_press (copy, "Y");
  fw_test_press (branch, "Y");

  fw_test_assert_game (game, "2048-4x4-42", "LU");
  fw_test_assert_game (copy, "2048-4x4-42", "LDR");
  fw_test_assert_game (branch, NULL, "LD");
  fw_test_assert_board (branch, "0,0,0,0/0,0,0,0/0,0,0,2/4,0,2,0");
  g_assert_true (record->origin == FW_ORIGIN_AUTOPLAY && record->undos == 0 &&
                 record->inherited == 2);
}

static void
test_illegal_move_is_refused_also_past_the_cursor (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("maze-5x4-7", "RR");
  g_autoptr (FwRecord) record = fw_record_copy (fw_game_get_record (game));
  g_autoptr (GError) error = NULL;

  fw_record_append (record, FW_DIRECTION_UP, FALSE);

  g_assert_null (fw_game_new_for_record (record, &error));
  g_assert_cmpstr (error->message, ==, "move 3 (U) is not legal");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/game/blocked-key-is-no-move", test_blocked_key_is_no_move);
  fw_test_add ("/game/game-is-over-at-once", test_game_is_over_at_once);
  fw_test_add ("/game/win-on-the-last-move-is-told-only-live",
               test_win_on_the_last_move_is_told_only_live);
  fw_test_add ("/game/play-goes-on-past-the-goal", test_play_goes_on_past_the_goal);
  fw_test_add ("/game/undo-does-not-reroll-the-tile", test_undo_does_not_reroll_the_tile);
  fw_test_add ("/game/only-a-move-forgets-what-could-be-redone",
               test_only_a_move_forgets_what_could_be_redone);
  fw_test_add ("/game/move-is-complete-before-it-is-told", test_move_is_complete_before_it_is_told);
  fw_test_add ("/game/handler-may-drop-the-game", test_handler_may_drop_the_game);
  fw_test_add ("/game/signals-fire-once-and-in-order", test_signals_fire_once_and_in_order);
  fw_test_add ("/game/each-property-is-notified-when-it-changes",
               test_each_property_is_notified_when_it_changes);
  fw_test_add ("/game/undo-redo-and-seek-return-to-the-same-boards",
               test_undo_redo_and_seek_return_to_the_same_boards);
  fw_test_add ("/game/peek-tells-the-redo-without-making-it",
               test_peek_tells_the_redo_without_making_it);
  fw_test_add ("/game/every-press-is-one-move-in-2048", test_every_press_is_one_move_in_2048);
  fw_test_add ("/game/copies-are-independent", test_copies_are_independent);
  fw_test_add ("/game/illegal-move-is-refused-also-past-the-cursor",
               test_illegal_move_is_refused_also_past_the_cursor);

  return g_test_run ();
}
