/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Climbs and endgames, played to both ends in the real window. */

#include "coach/engine/fw-engine.h"
#include "fw-test-player.h"
#include "model/fw-today.h"
#include "ui/history/fw-daily-words.h"
#include "ui/learn/fw-endgame-page.h"
#include "ui/tiles/fw-board-view.h"

#define SNAKE "Snake, 8 Free Cells"

static void
press (FwDirection direction)
{
  fw_player_activate ("move", fw_direction_to_string (direction));
}

static void
open_stage (const char *name)
{
  fw_player_click ("Learn");
  gtk_toggle_button_set_active (fw_player_find (GTK_TYPE_TOGGLE_BUTTON, name), TRUE);
}

/* With the engine's best moves, or its worst. */
static void
climb (gboolean is_careful)
{
  g_autoptr (FwEngine) engine = fw_engine_new (NULL);
  FwRules  rules = fw_rules_default (FW_KIND_TILES);
  FwAdvice advice;

  while (fw_player_shows ("^Give Up$"))
    {
      g_autoptr (GPtrArray) views = fw_test_window_find (fw_player_get_window (), FW_TYPE_BOARD_VIEW);
      FwDirection move;

      g_assert_true (fw_engine_advise (engine, fw_board_view_get_board (views->pdata[0]), &rules,
                                       FW_EFFORT_QUICK, &advice));
      move = advice.best;
      for (FwDirection other = 0; !is_careful && other < FW_N_DIRECTIONS; other++)
        if (advice.options[other].legal && advice.options[other].value < advice.options[move].value)
          move = other;

      press (move);
    }
}

static void
test_climb_is_made_and_lost_and_kept (void)
{
  fw_player_launch ("--seed=7");
  fw_player_click ("Learn");
  g_random_set_seed (1);
  fw_player_click ("Climb to 512");
  fw_player_wait_for_text ("^Reach 512$");
  climb (TRUE);
  fw_player_wait_for_text ("^You made 512!$");

  fw_player_click ("Again");
  fw_player_wait_for_text ("^Reach 512$");
  climb (FALSE);
  fw_player_wait_for_text ("^Game Over$");
  fw_player_click ("Review");
  fw_player_wait_for_text ("^Accuracy$");
  fw_player_click ("Back");
  fw_player_wait_for_text ("^Made: 1 of 2 \\(50%\\)");

  fw_player_restart ("");
  g_assert_cmpuint (fw_game_get_move_count (fw_window_get_game (fw_player_get_window ())), ==, 0);
  fw_player_click ("Learn");
  fw_player_wait_for_text ("^Made: 1 of 2 \\(50%\\)");
}

static const FwAttempt *
get_attempt (void)
{
  return fw_drill_get_attempt (fw_endgame_page_get_drill (FW_ENDGAME_PAGE (fw_player_get_window ()->page)));
}

static const FwEndgameKeys *
get_keys (void)
{
  return &fw_attempt_get_turn (get_attempt (), fw_attempt_get_n_moves (get_attempt ()))->keys;
}

static void
open_endgame (void)
{
  open_stage ("Reach 8192");
  g_random_set_seed (1);
  fw_player_click (SNAKE);
  fw_player_wait_for_text ("^Build another 32$");
}

static void
play_perfectly (void)
{
  while (fw_attempt_get_state (get_attempt ()) == FW_ATTEMPT_PLAYING)
    press (get_keys ()->best);
}

/* Plays well until a move is at hand that keeps a share from @least to @most, and makes that. */
static void
err (double least,
     double most)
{
  for (;;)
    {
      for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
        if (get_keys ()->results[move] != FW_ENDGAME_NO_MOVE &&
            fw_attempt_get_share (get_keys (), move) >= least && fw_attempt_get_share (get_keys (), move) <= most)
          {
            press (move);
            return;
          }

      press (get_keys ()->best);
      if (fw_attempt_get_state (get_attempt ()) != FW_ATTEMPT_PLAYING)
        {
          fw_player_click ("Again");
          fw_player_wait_for_text ("^Move 1$");
        }
    }
}

static void
test_endgame_is_lost_and_won_and_kept (void)
{
  fw_player_launch ("");
  open_endgame ();
  err (0, 0);
  fw_player_wait_for_text ("^Lost$");
  g_assert_true (fw_player_shows ("That ends the drill, not the game"));
  fw_player_wait_for_text ("^0%\nSkill$");

  fw_player_click ("Again");
  fw_player_wait_for_text ("^Move 1$");
  play_perfectly ();
  fw_player_wait_for_text ("^Won by Skill\n100%\nSkill$");

  fw_player_restart ("");
  open_stage ("Reach 8192");
  fw_player_wait_for_text ("^Endgame · Best skill: 100%$");
  g_assert_true (fw_player_shows ("^My Mistakes\nLeft today: 1$"));
}

static void
test_bad_move_halts_until_it_is_taken_back (void)
{
  guint n_moves;

  fw_player_launch ("");
  open_endgame ();
  err (0.01, 0.94);
  fw_player_wait_for_text ("^(Mistake|Blunder)$");
  n_moves = fw_attempt_get_n_moves (get_attempt ());
  press (get_keys ()->best);
  g_assert_cmpuint (fw_attempt_get_n_moves (get_attempt ()), ==, n_moves);

  fw_player_activate ("undo", NULL);
  fw_player_wait_for_text ("^Choose again$");
  g_assert_cmpuint (fw_attempt_get_n_moves (get_attempt ()), ==, n_moves - 1);
  play_perfectly ();
  fw_player_wait_for_text ("^Luck$");
}

static void
test_grades_can_wait_for_the_end (void)
{
  g_settings_set_boolean (fw_player_get_settings (), "grade-at-once", FALSE);
  fw_player_launch ("");
  open_endgame ();
  err (0.01, 0.94);
  g_assert_false (fw_player_shows ("^(Mistake|Blunder)$|Skill") || fw_player_is_enabled ("undo"));

  play_perfectly ();
  fw_player_click ("Go Through Your Mistakes");
  fw_player_wait_for_text ("^(Mistake|Blunder)$");
  fw_player_activate ("undo", NULL);
  fw_player_wait_for_text ("^Choose again$");
}

static void
test_perfect_play_is_watched_and_does_not_count (void)
{
  fw_player_launch ("");
  open_endgame ();
  fw_player_click ("Watch");
  fw_player_wait_until (fw_attempt_get_n_moves (get_attempt ()) > 0);
  g_assert_true (fw_player_shows ("^Perfect play$"));

  play_perfectly ();
  fw_player_wait_for_text ("^This was practice, so no result is kept.$");
}

static void
test_leaving_ends_a_long_solve (void)
{
  gpointer task;

  fw_player_launch ("");
  open_stage ("Reach 16384");
  fw_player_click ("Snake, 10 Free Cells");
  g_assert_true (fw_player_shows ("^Solving the endgame…$"));
  task = fw_drill_get_task (fw_endgame_page_get_drill (FW_ENDGAME_PAGE (fw_player_get_window ()->page)));
  g_object_add_weak_pointer (task, &task);

  fw_player_play ("LD");
  fw_player_click ("Back");
  fw_player_wait_until (task == NULL);
}

static void
test_daily_endgame_is_played_and_shared (void)
{
  g_autofree char *shared = NULL;

  fw_player_launch ("");
  fw_player_click ("Today");
  fw_player_click ("Daily Endgame: Play");
  fw_player_wait_for_text ("^Build another ");
  press (get_keys ()->best);
  g_assert_false (fw_player_shows ("^Again$"));
  play_perfectly ();
  fw_player_click ("Back");
  fw_player_wait_for_text ("^1 day in a row$");
  fw_player_wait_for_text ("^Skill 100%.*Luck");
  fw_player_find (GTK_TYPE_BUTTON, "Copy Result");

  shared = fw_daily_words_share_day (fw_session_get_database (fw_player_get_window ()->session), fw_today_get_number ());
  g_assert_true (g_regex_match_simple ("\nEndgame · .* · Skill 100% · Luck [+−]?\\d+$", shared, 0, 0));
}

static void
test_analysis_board_has_the_exact_chances (void)
{
  fw_player_launch ("--board=1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2");
  fw_player_activate ("analyse", NULL);
  fw_player_wait_for_text ("^Endgame: merge another 64$");
  fw_player_find (GTK_TYPE_BUTTON, "Right 98.4%");
  fw_player_find (GTK_TYPE_BUTTON, "Down 0%");
  g_assert_cmpuint (fw_game_get_record (fw_window_get_game (fw_player_get_window ()))->hints, ==, 1);
}

static void
test_review_offers_the_endgame_of_the_game (void)
{
  const char      *start = "0,0,0,0/2,0,0,2/32,64,128,256/4096,2048,1024,512";
  g_autofree char *arguments = g_strconcat ("--seed=1 --board=", start, NULL);

  fw_player_launch (arguments);
  fw_player_play ("RDLDRDLD");
  fw_player_activate ("review", NULL);
  fw_player_wait_for_text ("^At move 1 your big tiles stood in place, and you needed another 32.$");
  fw_player_click ("Practice This Endgame");
  fw_player_wait_for_text ("^Build another 32$");
  fw_player_wait_for_board (start);
}

int
main (int    argc,
      char **argv)
{
  fw_player_init (&argc, &argv);

  fw_player_add_test ("/road-pages/climb-is-made-and-lost-and-kept", test_climb_is_made_and_lost_and_kept);
  fw_player_add_test ("/road-pages/endgame-is-lost-and-won-and-kept", test_endgame_is_lost_and_won_and_kept);
  fw_player_add_test ("/road-pages/bad-move-halts-until-it-is-taken-back", test_bad_move_halts_until_it_is_taken_back);
  fw_player_add_test ("/road-pages/grades-can-wait-for-the-end", test_grades_can_wait_for_the_end);
  fw_player_add_test ("/road-pages/perfect-play-is-watched-and-does-not-count", test_perfect_play_is_watched_and_does_not_count);
  fw_player_add_test ("/road-pages/leaving-ends-a-long-solve", test_leaving_ends_a_long_solve);
  fw_player_add_test ("/road-pages/daily-endgame-is-played-and-shared", test_daily_endgame_is_played_and_shared);
  fw_player_add_test ("/road-pages/analysis-board-has-the-exact-chances", test_analysis_board_has_the_exact_chances);
  fw_player_add_test ("/road-pages/review-offers-the-endgame-of-the-game", test_review_offers_the_endgame_of_the_game);

  return g_test_run ();
}
