/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-engine.h"
#include "fw-model-fixture.h"
#include "model/history/fw-records.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/learn/fw-road.h"

static const FwBoard *
get_board (const FwClimb *climb)
{
  return fw_tiles_game_get_board (FW_TILES_GAME (fw_climb_get_game (climb)));
}

/* With the engine's best moves, or its worst. */
static FwClimbState
play (FwClimb *climb,
      guint    n_moves,
      gboolean is_careful)
{
  g_autoptr (FwEngine) engine = fw_engine_new (NULL);
  FwRules  rules = fw_rules_default (FW_KIND_TILES);
  FwAdvice advice;

  while (n_moves-- > 0 && fw_climb_get_state (climb) == FW_CLIMB_PLAYING)
    {
      FwDirection move;

      g_assert_true (fw_engine_advise (engine, get_board (climb), &rules, FW_EFFORT_QUICK, &advice));
      move = advice.best;
      for (FwDirection other = 0; !is_careful && other < FW_N_DIRECTIONS; other++)
        if (advice.options[other].legal && advice.options[other].value < advice.options[move].value)
          move = other;

      g_assert_true (fw_climb_play (climb, move));
    }

  return fw_climb_get_state (climb);
}

static FwClimbState
climb_once (FwDatabase *database,
            gboolean    is_careful)
{
  g_autoptr (FwClimb) climb = fw_climb_new (database, FW_FIRST_STAGE);

  return play (climb, G_MAXUINT, is_careful);
}

static void
finish_lessons (FwDatabase *database,
                guint       tile)
{
  for (const FwLesson *lesson = fw_lessons; lesson < fw_lessons + FW_N_LESSONS; lesson++)
    if (lesson->tile == tile)
      fw_lesson_progress_pass_step (database, lesson, fw_lesson_get_n_steps (lesson) - 1);
}

static void
test_every_climb_has_starts_one_stretch_away (void)
{
  for (guint rank = FW_FIRST_STAGE; rank <= FW_LAST_STAGE; rank++)
    {
      g_autoptr (GHashTable) starts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

      for (guint seed = 0; seed < 100; seed++)
        {
          FwBoard board = fw_climb_get_start (rank, seed);
          guint64 missing = fw_rank_to_value (rank);

          for (guint cell = 0; cell < FW_ENDGAME_CELLS; cell++)
            missing -= fw_rank_to_value (board.ranks[cell]);

          g_assert_cmpuint (missing, >, rank == FW_FIRST_STAGE ? 48 : 160);
          g_assert_cmpuint (missing, <, 256);
          g_assert_true (fw_corner_is_held (FW_CORNER_DEFAULT, &board));
          g_hash_table_add (starts, fw_board_to_string (&board));
        }

      g_assert_cmpuint (g_hash_table_size (starts), ==, 30);
    }
}

static void
test_climb_that_is_left_waits_and_one_given_up_counts (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase *database = fw_store_get_database (store);
  g_autoptr (FwClimb) left = fw_climb_new (database, 11);
  g_autoptr (FwClimb) resumed = NULL;

  fw_climb_give_up (left);
  play (left, 10, TRUE);
  g_assert_cmpuint (fw_climb_tally (database, 11).n_attempts, ==, 0);

  resumed = fw_climb_new (database, 11);
  g_assert_true (fw_board_equal (get_board (resumed), get_board (left)));
  fw_climb_give_up (resumed);
  g_assert_cmpuint (fw_climb_tally (database, 11).n_attempts, ==, 1);
  g_assert_false (fw_climb_tally (database, 11).has_open);
}

static void
test_newcomer_goes_from_lessons_to_the_climb_and_on (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase *database = fw_store_get_database (store);
  FwRoad      road = fw_road_load (database);

  g_assert_cmpstr (road.next.lesson->id, ==, "merge");
  g_assert_cmpuint (road.n_stops, ==, FW_N_LESSONS + FW_N_STAGES + FW_N_FORMATIONS);

  finish_lessons (database, 512);
  g_random_set_seed (1);
  g_assert_cmpint (climb_once (database, FALSE), ==, FW_CLIMB_LOST);
  for (guint i = 0; i < FW_CLIMBS_TO_PASS; i++)
    {
      g_assert_cmpint (fw_road_load (database).next.kind, ==, FW_STOP_CLIMB);
      g_assert_cmpint (climb_once (database, TRUE), ==, FW_CLIMB_MADE);
    }

  g_assert_cmphex (fw_climb_tally (database, FW_FIRST_STAGE).recent, ==, 0xe);
  road = fw_road_load (database);
  g_assert_cmpuint (road.stage_rank, ==, 10);
  g_assert_cmpuint (road.next.lesson->tile, ==, 1024);
}

static void
store_lost_game (guint  seed,
                 guint *n_by_rank)
{
  g_autofree char *code = g_strdup_printf ("2048-4x4-%u", seed);
  g_autoptr (FwGame) game = fw_test_new_game (code, "");
  g_autoptr (FwEngine) engine = fw_engine_new (NULL);
  const FwBoard *board = fw_tiles_game_get_board (FW_TILES_GAME (game));
  FwAdvice       advice;

  while (fw_board_get_highest_rank (board) < 10 &&
         fw_engine_advise (engine, board, &fw_game_get_setup (game)->rules, FW_EFFORT_QUICK, &advice))
    fw_game_move (game, advice.best, FW_PRESS_STEP);
  while (!fw_game_is_over (game))
    fw_test_press (game, "LURD");

  n_by_rank[fw_board_get_highest_rank (board)]++;
  fw_test_store (fw_game_get_record (game), 1000 + seed);
}

static void
test_player_begins_after_their_usual_tile (void)
{
  g_autoptr (FwStore) store = NULL;
  guint  n_by_rank[FW_N_RANKS] = { 0 };
  FwRoad road;

  for (guint seed = 1; seed <= 3; seed++)
    store_lost_game (seed, n_by_rank);
  g_assert_cmpuint (n_by_rank[10], ==, 3);

  store = fw_test_new_store ();
  road = fw_road_load (fw_store_get_database (store));
  g_assert_cmpint (road.reason, ==, FW_ROAD_USUAL_TILE);
  g_assert_cmpuint (road.stage_rank, ==, 11);
  g_assert_cmpuint (road.next.lesson->tile, ==, 2048);
}

static void
test_player_with_few_games_begins_at_their_best_tile (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase *database = fw_store_get_database (store);

  fw_records_offer (database, FW_BEST_TILE, "4x4", 4096);
  g_assert_cmpuint (fw_road_load (database).stage_rank, ==, 12);
  fw_records_offer (database, FW_BEST_TILE, "4x4", 131072);
  g_assert_cmpuint (fw_road_load (database).stage_rank, ==, FW_LAST_STAGE);
}

static void
test_commonest_error_comes_first_until_its_lesson_is_finished (void)
{
  g_autoptr (FwStore) store = fw_test_new_store ();
  FwDatabase     *database = fw_store_get_database (store);
  const FwLesson *lesson = fw_lesson_find_for_theme (FW_MOVE_THEME_TRAPPED);

  fw_database_run (database, "INSERT INTO reviews VALUES ('a', 1, 700, '0 1 0 4 0 0 0 0 0')", NULL);
  g_assert_true (fw_road_load (database).next.lesson == lesson);
  g_assert_cmpint (fw_road_load (database).reason, ==, FW_ROAD_COMMON_ERROR);
  g_assert_cmpuint (fw_road_load (database).stage_rank, ==, FW_FIRST_STAGE);

  finish_lessons (database, lesson->tile);
  g_assert_cmpstr (fw_road_load (database).next.lesson->id, ==, "merge");
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/road/every-climb-has-starts-one-stretch-away", test_every_climb_has_starts_one_stretch_away);
  fw_test_add ("/road/climb-that-is-left-waits-and-one-given-up-counts", test_climb_that_is_left_waits_and_one_given_up_counts);
  fw_test_add ("/road/newcomer-goes-from-lessons-to-the-climb-and-on", test_newcomer_goes_from_lessons_to_the_climb_and_on);
  fw_test_add ("/road/player-begins-after-their-usual-tile", test_player_begins_after_their_usual_tile);
  fw_test_add ("/road/player-with-few-games-begins-at-their-best-tile", test_player_with_few_games_begins_at_their_best_tile);
  fw_test_add ("/road/commonest-error-comes-first-until-its-lesson-is-finished", test_commonest_error_comes_first_until_its_lesson_is_finished);

  return g_test_run ();
}
