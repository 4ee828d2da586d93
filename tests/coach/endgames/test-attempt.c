/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/endgames/fw-endgame-finder.h"
#include "coach/endgames/fw-endgame-reason.h"
#include "coach/exact/fw-endgame-solver.h"
#include "core/fw-random.h"
#include "fw-coach-fixture.h"

#define EASY "0,0,0,0/2,0,0,2/32,64,128,256/4096,2048,1024,512"
#define HARD "0,0,0,0/2,0,0,2/128,256,512,1024/16384,8192,4096,2048"

static FwEndgameTable *
solve (const char *text,
       guint       rank,
       FwCorner    corner)
{
  FwBoard   board = fw_fixture_parse_board (text);
  FwEndgame endgame = { 0 };

  board = fw_corner_turn_board (FW_CORNER_DEFAULT, corner, &board);
  g_assert_true (fw_endgame_init (&endgame, &board, rank, NULL));

  return fw_endgame_solve (&endgame, NULL, NULL, NULL);
}

static FwAttempt *
deal (FwEndgameTable *table,
      FwCorner        corner,
      guint64         seed)
{
  FwBoard start = fw_attempt_deal (table, corner, seed);

  return fw_attempt_new (table, &start, corner, seed);
}

static const FwAttemptTurn *
get_last (const FwAttempt *attempt)
{
  return fw_attempt_get_turn (attempt, fw_attempt_get_n_moves (attempt));
}

/* Plays to the end. Of a hundred moves, @n_careless are any that do not fail at once. */
static void
play_out (FwAttempt *attempt,
          guint      n_careless,
          guint64    seed)
{
  FwTrace trace;

  for (guint64 i = 0; fw_attempt_get_state (attempt) == FW_ATTEMPT_PLAYING; i += 2)
    {
      const FwEndgameKeys *keys = &get_last (attempt)->keys;
      FwDirection          move = fw_random_below (seed, i, FW_N_DIRECTIONS);

      if (fw_random_below (seed, i + 1, 100) >= n_careless || keys->chances[move] == 0)
        move = keys->best;
      g_assert_true (fw_attempt_play (attempt, move, &trace));
    }
}

static void
test_perfect_play_wins_as_often_as_its_chance (void)
{
  g_autoptr (FwEndgameTable) table = solve (HARD, 7, FW_CORNER_DEFAULT);
  guint n_won = 0, n_passed_losses = 0, n_early_losses = 0;

  for (guint seed = 0; seed < 1000; seed++)
    {
      g_autoptr (FwAttempt) attempt = deal (table, FW_CORNER_DEFAULT, seed);
      gboolean is_won;

      play_out (attempt, 0, seed);
      is_won = fw_attempt_get_state (attempt) == FW_ATTEMPT_WON;
      g_assert_cmpfloat (fw_attempt_get_skill (attempt), ==, 1);
      g_assert_cmpint (fw_attempt_is_passed (attempt), ==, is_won || fw_attempt_get_n_moves (attempt) >= 32);
      n_won += is_won;
      n_passed_losses += !is_won && fw_attempt_is_passed (attempt);
      n_early_losses += !fw_attempt_is_passed (attempt);
    }

  /* The chance is 0.783, and three standard deviations are 39. */
  g_assert_cmpfloat_with_epsilon (n_won, 783, 39);
  g_assert_cmpuint (n_passed_losses, >, 100);
  g_assert_cmpuint (n_early_losses, >, 0);
}

static void
test_start_skill_and_luck_add_up_to_the_result (void)
{
  g_autoptr (FwEndgameTable) table = solve (EASY, 5, FW_CORNER_DEFAULT);
  guint n_lucky_wins = 0;

  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (FwAttempt) attempt = deal (table, FW_CORNER_DEFAULT, seed);
      double chance = get_last (attempt)->keys.chances[get_last (attempt)->keys.best];
      double skill = 1;

      play_out (attempt, 100, seed);
      for (guint i = 0; i < fw_attempt_get_n_moves (attempt); i++)
        {
          const FwAttemptTurn *turn = fw_attempt_get_turn (attempt, i);

          chance -= turn->keys.chances[turn->keys.best] - turn->keys.chances[turn->played];
          skill *= turn->keys.chances[turn->played] / turn->keys.chances[turn->keys.best];
        }

      g_assert_cmpfloat_with_epsilon (chance + fw_attempt_get_luck (attempt),
                                      fw_attempt_get_state (attempt) == FW_ATTEMPT_WON, 1e-9);
      g_assert_cmpfloat_with_epsilon (fw_attempt_get_skill (attempt), skill, 1e-9);
      if (skill < 0.9)
        {
          g_assert_false (fw_attempt_is_passed (attempt));
          n_lucky_wins += fw_attempt_get_state (attempt) == FW_ATTEMPT_WON;
        }
    }

  g_assert_cmpuint (n_lucky_wins, >, 10);
}

static void
test_seed_gives_the_same_attempt_in_every_corner (void)
{
  g_autoptr (FwEndgameTable) table = solve (EASY, 5, FW_CORNER_DEFAULT);
  g_autoptr (FwAttempt) upright = deal (table, FW_CORNER_DEFAULT, 7);

  play_out (upright, 0, 0);
  for (guint number = 0; number < FW_N_CORNERS; number++)
    {
      FwCorner corner = fw_corner_from_number (number);
      g_autoptr (FwEndgameTable) turned_table = solve (EASY, 5, corner);
      g_autoptr (FwAttempt) turned = deal (turned_table, corner, 7);
      FwTrace trace;

      g_assert_cmpuint (fw_corner_to_number (corner), ==, number);
      for (guint i = 0; i < fw_attempt_get_n_moves (upright); i++)
        {
          const FwAttemptTurn *turn = fw_attempt_get_turn (upright, i);
          FwBoard              expected = fw_corner_turn_board (FW_CORNER_DEFAULT, corner, &turn->board);

          g_assert_true (fw_board_equal (&get_last (turned)->board, &expected));
          fw_attempt_play (turned, fw_corner_turn_direction (FW_CORNER_DEFAULT, corner, turn->played), &trace);
        }

      g_assert_cmpint (fw_attempt_get_state (turned), ==, FW_ATTEMPT_WON);
    }
}

static void
test_starts_differ_and_are_sound (void)
{
  g_autoptr (FwEndgameTable) table = solve (HARD, 7, FW_CORNER_DEFAULT);
  g_autoptr (GHashTable) starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (FwAttempt) attempt = deal (table, FW_CORNER_DEFAULT, seed);
      const FwAttemptTurn *start = get_last (attempt);

      g_assert_cmpfloat (start->keys.chances[start->keys.best], >, 0.76);
      g_hash_table_add (starts, fw_board_to_string (&start->board));
    }

  g_assert_cmpuint (g_hash_table_size (starts), >, 80);
}

static void
test_move_that_is_taken_back_still_counts (void)
{
  g_autoptr (FwEndgameTable) table = solve (EASY, 5, FW_CORNER_DEFAULT);
  FwBoard start = fw_fixture_parse_board (EASY);
  g_autoptr (FwAttempt) attempt = fw_attempt_new (table, &start, FW_CORNER_DEFAULT, 1);
  FwTrace trace;

  g_assert_false (fw_attempt_play (attempt, FW_DIRECTION_DOWN, &trace));
  g_assert_true (fw_attempt_play (attempt, FW_DIRECTION_UP, &trace));
  g_assert_cmpint (fw_attempt_get_state (attempt), ==, FW_ATTEMPT_SHIFTED);
  g_assert_false (fw_attempt_play (attempt, FW_DIRECTION_DOWN, &trace));

  fw_attempt_take_back (attempt, 0);
  g_assert_true (fw_board_equal (&get_last (attempt)->board, &start));
  play_out (attempt, 0, 0);
  g_assert_cmpint (fw_attempt_get_state (attempt), ==, FW_ATTEMPT_WON);
  g_assert_cmpfloat (fw_attempt_get_skill (attempt), ==, 0);
  g_assert_false (fw_attempt_is_passed (attempt));
}

static void
assert_reason (const char *text,
               guint       rank,
               FwDirection played,
               const char *expected)
{
  g_autoptr (FwEndgameTable) table = solve (text, rank, FW_CORNER_DEFAULT);
  const FwEndgame *endgame = fw_endgame_table_get_endgame (table);
  FwAttemptTurn    turn = { endgame->start, fw_endgame_table_get_first_keys (table), played };
  guint8           lit[FW_BOARD_MAX_CELLS];
  g_autofree char *reason = fw_endgame_reason_tell (endgame, FW_CORNER_DEFAULT, &turn, lit);

  g_assert_cmpstr (reason, ==, expected);
}

static void
test_reasons_state_facts (void)
{
  assert_reason (EASY, 5, FW_DIRECTION_UP, "Up shifts the 4096, which must stand still.");

  /* Down leaves one gap in the third row from the bottom, and one new tile in five fills it. */
  assert_reason ("0,4,0,0/8,0,16,0/32,64,128,256/4096,2048,1024,512", 5, FW_DIRECTION_DOWN,
                 "Down runs a risk of 20% that the new tile leaves no move that keeps the big tiles still.");
}

/* Returns the tile of the endgame that is found, or 0. */
static guint
find (const char *text)
{
  FwBoard   board = fw_fixture_parse_board (text);
  FwEndgame endgame;

  return fw_endgame_find (&board, &endgame) ? fw_rank_to_value (endgame.rank) : 0;
}

static void
test_endgame_is_found_where_a_player_sees_one (void)
{
  g_assert_cmpuint (find ("1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2"), ==, 64);
  g_assert_cmpuint (find ("8192,2048,512,0/4096,1024,256,0/128,64,4,2/2,2,2,2"), ==, 64);
  g_assert_cmpuint (find ("8192,4096,2048,1024/4,2,256,512/0,2,0,0/0,0,0,2"), ==, 256);
  g_assert_cmpuint (find ("4096,2048,1024,0/128,256,512,0/4,2,0,0/0,2,0,2"), ==, 128);

  /* The ninth tile of a snake is no part of it, nor is one that lies loose. */
  g_assert_cmpuint (find ("1024,2048,4096,8192/512,256,128,64/32,2,2,4/0,0,2,2"), ==, 64);
  g_assert_cmpuint (find ("8192,4096,2048,1024/4,2,256,512/0,64,0,0/0,0,0,2"), ==, 256);

  g_assert_cmpuint (find ("0,0,0,0/0,0,0,0/2,4,0,0/128,64,32,16"), ==, 0);
  g_assert_cmpuint (find ("8192,4096,2048,1024/4,2,512,512/0,2,0,0/0,0,0,2"), ==, 0);
  g_assert_cmpuint (find ("8192,4096,2048,0/256,512,1024,0/4,2,0,0/0,2,0,2"), ==, 0);
  g_assert_cmpuint (find ("512,256,128/16,32,64/2,0,0"), ==, 0);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/attempt/perfect-play-wins-as-often-as-its-chance", test_perfect_play_wins_as_often_as_its_chance);
  g_test_add_func ("/attempt/start-skill-and-luck-add-up-to-the-result", test_start_skill_and_luck_add_up_to_the_result);
  g_test_add_func ("/attempt/seed-gives-the-same-attempt-in-every-corner", test_seed_gives_the_same_attempt_in_every_corner);
  g_test_add_func ("/attempt/starts-differ-and-are-sound", test_starts_differ_and_are_sound);
  g_test_add_func ("/attempt/move-that-is-taken-back-still-counts", test_move_that_is_taken_back_still_counts);
  g_test_add_func ("/attempt/reasons-state-facts", test_reasons_state_facts);
  g_test_add_func ("/attempt/endgame-is-found-where-a-player-sees-one", test_endgame_is_found_where_a_player_sees_one);

  return g_test_run ();
}
