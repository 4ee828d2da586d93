/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-coach-fixture.h"
#include "fw-model-fixture.h"
#include "model/coaching/fw-coaching.h"
#include "model/coaching/fw-hints.h"
#include "program/fw-paths.h"

/* Up pulls the 1024 out of its corner, and Right is the only other move. */
#define TIDY "0,0,0,0/4,2,0,0/8,16,32,4/1024,512,256,64"

typedef struct
{
  FwGame    *game;
  GSettings *settings;
  FwHints   *hints;
  gint64     time;
} Scene;

static void
scene_clear (Scene *scene)
{
  g_settings_reset (scene->settings, "coach");
  g_settings_reset (scene->settings, "warn-blunders");
  g_assert_finalize_object (scene->hints);
  g_object_unref (scene->settings);
  g_object_unref (scene->game);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Scene, scene_clear)

static Scene
set_up (const char *board,
        gboolean    warns)
{
  Scene scene = { fw_test_new_game (board, ""), fw_paths_open_settings (NULL) };

  if (warns)
    g_settings_set_boolean (scene.settings, "warn-blunders", TRUE);
  scene.hints = fw_hints_new (FW_TILES_GAME (scene.game), scene.settings, NULL);

  return scene;
}

/* The keys come in a burst, and a space is a pause long enough to read. */
static void
type (Scene      *scene,
      const char *keys)
{
  for (const char *key = keys; *key != '\0'; key++)
    {
      FwDirection direction;

      if (fw_direction_from_key (*key, &direction))
        fw_hints_press (scene->hints, direction, scene->time += 50 * G_TIME_SPAN_MILLISECOND);
      else
        scene->time += G_TIME_SPAN_SECOND;
    }
}

static void
assert_game (Scene      *scene,
             const char *moves,
             guint       n_hints)
{
  const FwRecord *record = fw_game_get_record (scene->game);
  g_autoptr (GString) played = g_string_new (NULL);

  for (guint i = 0; i < record->cursor; i++)
    g_string_append_c (played, fw_direction_to_key (fw_record_get_move (record, i)));

  g_assert_cmpstr (played->str, ==, moves);
  g_assert_cmpuint (record->hints, ==, n_hints);
}

static const FwOpinion *
await_hint (Scene *scene)
{
  fw_hints_ask_hint (scene->hints);
  fw_test_wait_until (fw_hints_get_opinion (scene->hints) != NULL);

  return fw_hints_get_opinion (scene->hints);
}

static void
test_hint_is_counted_once_a_position (void)
{
  g_auto (Scene) scene = set_up (TIDY, FALSE);

  g_assert_cmpint (await_hint (&scene)->coach, ==, FW_COACH_CORNER);
  await_hint (&scene);
  assert_game (&scene, "", 1);

  type (&scene, "R");
  g_assert_null (fw_hints_get_opinion (scene.hints));
  g_settings_set_string (scene.settings, "coach", "engine");
  g_assert_cmpint (await_hint (&scene)->coach, ==, FW_COACH_ENGINE);
  assert_game (&scene, "R", 2);
}

static void
test_last_stretch_gets_the_engine (void)
{
  g_auto (Scene) scene = set_up ("0,2,2,4/0,0,0,0/0,0,512,1024/16384,8192,4096,2048", FALSE);
  const FwOpinion *opinion = await_hint (&scene);

  g_assert_cmpint (opinion->coach, ==, FW_COACH_ENGINE);
  g_assert_false (opinion->moves[FW_DIRECTION_LEFT].is_good);
}

static void
test_other_sizes_get_the_engine_and_a_theme (void)
{
  g_auto (Scene) scene = set_up ("8,8,64/64,16,128/32,128,8", FALSE);
  const FwOpinion *opinion = await_hint (&scene);

  g_assert_cmpint (opinion->coach, ==, FW_COACH_ENGINE);
  g_assert_cmpint (opinion->moves[FW_DIRECTION_LEFT].grade, ==, FW_GRADE_BLUNDER);
  g_assert_cmpint (opinion->moves[FW_DIRECTION_LEFT].explanation.theme, ==, FW_MOVE_THEME_RISK);
}

static void
test_no_warning_unless_it_is_turned_on (void)
{
  g_auto (Scene) scene = set_up (TIDY, FALSE);

  type (&scene, "U");
  assert_game (&scene, "U", 0);
}

static void
test_keys_typed_ahead_wait_behind_the_blunder (void)
{
  g_auto (Scene) scene = set_up (TIDY, TRUE);
  FwDirection blunder;

  type (&scene, "UD");
  g_assert_cmpuint (fw_hints_get_held (scene.hints, &blunder), ==, 2);
  g_assert_cmpint (blunder, ==, FW_DIRECTION_UP);
  assert_game (&scene, "", 1);

  fw_hints_confirm (scene.hints);
  assert_game (&scene, "UD", 1);
}

static void
test_key_after_a_pause_is_the_answer (void)
{
  g_auto (Scene) same = set_up (TIDY, TRUE);
  g_auto (Scene) other = set_up (TIDY, TRUE);

  type (&same, "UD U");
  assert_game (&same, "UD", 1);
  type (&other, "U R");
  assert_game (&other, "R", 1);
}

static void
test_it_asks_once (void)
{
  g_auto (Scene) scene = set_up (TIDY, TRUE);

  type (&scene, "U");
  fw_hints_take_back (scene.hints);
  g_assert_null (fw_hints_get_opinion (scene.hints));
  assert_game (&scene, "", 1);
  type (&scene, "U");
  assert_game (&scene, "U", 1);
}

static void
test_engine_warns_of_a_loss_and_undo_drops_the_move (void)
{
  g_auto (Scene) scene = set_up (FW_FIXTURE_TRAP, TRUE);

  g_settings_set_string (scene.settings, "coach", "engine");
  type (&scene, "L");
  assert_game (&scene, "", 1);

  fw_game_move (scene.game, FW_DIRECTION_RIGHT, FW_PRESS_STEP);
  fw_game_undo (scene.game);
  g_assert_cmpuint (fw_hints_get_held (scene.hints, NULL), ==, 0);
}

static void
test_corner_comes_from_the_game_and_not_its_last_board (void)
{
  g_autoptr (FwGame) game = fw_test_new_game ("0,0,0,0/0,0,0,0/0,0,0,2/1024,512,256,128", "LDRDLDU");
  FwCorner corner = fw_coaching_find_corner (FW_TILES_GAME (game));

  g_assert_cmpint (fw_corner_find (fw_tiles_game_get_board (FW_TILES_GAME (game))).base, !=,
                   FW_DIRECTION_DOWN);
  g_assert_true (corner.base == FW_DIRECTION_DOWN && corner.side == FW_DIRECTION_LEFT);
}

static void
test_usual_tile_is_that_of_recent_lost_games (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--seed=1");
  guint lowest = FW_N_RANKS, highest = 0;

  for (guint i = 0; i < 3; i++)
    {
      FwGame *game = fw_session_get_game (session);
      guint   rank;

      g_assert_cmpuint (fw_coaching_get_usual_rank (fw_session_get_database (session)), ==, 0);
      fw_test_play (game, G_MAXUINT);
      rank = fw_board_get_highest_rank (fw_tiles_game_get_board (FW_TILES_GAME (game)));
      lowest = MIN (lowest, rank);
      highest = MAX (highest, rank);
      fw_test_restart (&session, (const char *[]){ "--seed=2", "--seed=3", "--seed=4" }[i]);
    }

  g_assert_cmpuint (fw_coaching_get_usual_rank (fw_session_get_database (session)), >=, lowest);
  g_assert_cmpuint (fw_coaching_get_usual_rank (fw_session_get_database (session)), <=, highest);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/hints/hint-is-counted-once-a-position", test_hint_is_counted_once_a_position);
  fw_test_add ("/hints/other-sizes-get-the-engine-and-a-theme",
               test_other_sizes_get_the_engine_and_a_theme);
  fw_test_add ("/hints/last-stretch-gets-the-engine", test_last_stretch_gets_the_engine);
  fw_test_add ("/hints/no-warning-unless-it-is-turned-on", test_no_warning_unless_it_is_turned_on);
  fw_test_add ("/hints/keys-typed-ahead-wait-behind-the-blunder",
               test_keys_typed_ahead_wait_behind_the_blunder);
  fw_test_add ("/hints/key-after-a-pause-is-the-answer", test_key_after_a_pause_is_the_answer);
  fw_test_add ("/hints/it-asks-once", test_it_asks_once);
  fw_test_add ("/hints/engine-warns-of-a-loss-and-undo-drops-the-move",
               test_engine_warns_of_a_loss_and_undo_drops_the_move);
  fw_test_add ("/hints/corner-comes-from-the-game-and-not-its-last-board",
               test_corner_comes_from_the_game_and_not_its_last_board);
  fw_test_add ("/hints/usual-tile-is-that-of-recent-lost-games",
               test_usual_tile_is_that_of_recent_lost_games);

  return g_test_run ();
}
