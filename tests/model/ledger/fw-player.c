/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-player.h"

#include "core/fw-random.h"
#include "core/maze/fw-levels.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/learn/fw-puzzle-progress.h"
#include "model/learn/fw-puzzle-set.h"

static guint    n_picks;
static guint    player_seed;
static GThread *player_thread;
static gint64   wall_time;

/* The project's code is linked with this in place of GLib's function, so that the dates of moves
 * follow the player's calendar. Other threads compare it with the times of files. */
gint64
g_get_real_time (void)
{
  struct timespec now;

  if (g_thread_self () == player_thread)
    return wall_time;

  clock_gettime (CLOCK_REALTIME, &now);
  return now.tv_sec * G_USEC_PER_SEC + now.tv_nsec / 1000;
}

void
fw_player_set_date (FwLedger *ledger)
{
  player_thread = g_thread_self ();
  wall_time = (FW_LEDGER_FIRST_DAY + ledger->today) * G_TIME_SPAN_DAY + 12 * G_TIME_SPAN_HOUR;
}

void
fw_player_set_seed (guint seed)
{
  player_seed = seed;
  n_picks = 0;
  g_random_set_seed (seed);
}

guint
fw_player_pick (guint limit)
{
  return fw_random_below (player_seed, n_picks++, limit);
}

static gboolean
one_in (guint n)
{
  return fw_player_pick (n) == 0;
}

static FwSession *
get_session (FwLedger *ledger)
{
  return ledger->window->session;
}

static FwGame *
get_game (FwLedger *ledger)
{
  return fw_session_get_game (get_session (ledger));
}

static FwKind
pick_kind (void)
{
  return one_in (3) ? FW_KIND_MAZE : FW_KIND_TILES;
}

static FwSize
pick_size (FwKind kind)
{
  guint side = kind == FW_KIND_TILES ? 2 : 3;

  return one_in (8) ? (FwSize){ 4, 4 } : (FwSize){ side, side + fw_player_pick (2) };
}

/* Any game that the player has, or NULL. */
static FwLedgerLine *
pick_line (FwLedger *ledger)
{
  FwLedgerLine *line = ledger->lines->pdata[fw_player_pick (ledger->lines->len)];

  if (line->is_deleted)
    return NULL;

  return fw_ledger_is_played (line->game) || fw_ledger_has_place (ledger, &line->id) ? line : NULL;
}

/* Often one that the player has met, or is going to. */
static FwSetup
pick_code (FwLedger *ledger)
{
  FwSetup       setup = fw_setup_default (pick_kind (), 1 + fw_player_pick (1000));
  FwLedgerLine *line = pick_line (ledger);
  FwGame       *met = line != NULL && one_in (2) ? line->game : get_game (ledger);

  if (one_in (3) && !fw_game_get_setup (met)->has_board)
    return *fw_game_get_setup (met);
  if (one_in (6))
    return fw_ledger_get_daily (setup.rules.kind, ledger->today + one_in (3));
  if (one_in (12))
    return fw_level_get_setup (fw_player_pick (FW_LEDGER_N_LEVELS));

  setup.rules.size = pick_size (setup.rules.kind);
  return setup;
}

void
fw_player_look (FwLedger *ledger)
{
  guint milliseconds = 1 + fw_player_pick (5000);

  fw_game_set_clock (get_game (ledger), fw_test_clock);
  fw_session_set_visible (get_session (ledger), TRUE);
  fw_ledger_see (ledger);
  fw_test_pass_time (milliseconds);
  fw_session_set_visible (get_session (ledger), FALSE);
  fw_ledger_wait (ledger, milliseconds);
}

void
fw_player_move (FwLedger *ledger)
{
  FwGame *game = get_game (ledger);

  for (guint n = one_in (8) ? 400 : 1 + fw_player_pick (5); n > 0 && !fw_game_is_over (game); n--)
    {
      FwDirection direction = fw_player_pick (FW_N_DIRECTIONS);
      gboolean    has_moved;

      if (FW_IS_MAZE_GAME (game) && !one_in (6))
        fw_maze_game_find_best_move (FW_MAZE_GAME (game), &direction);

      has_moved = fw_game_move (game, direction, FW_PRESS_STEP);
      g_assert_cmpint (has_moved, ==, fw_ledger_move (ledger, direction));
    }
}

static void
look_and_move (FwLedger *ledger)
{
  if (!one_in (4))
    fw_player_look (ledger);

  fw_player_move (ledger);
}

static void
undo (FwLedger *ledger)
{
  for (guint n = 1 + fw_player_pick (one_in (5) ? 12 : 3); n > 0; n--)
    {
      fw_session_undo (get_session (ledger));
      if (!fw_ledger_undo (ledger))
        fw_ledger_undo_beginning (ledger);

      fw_ledger_check_shown (ledger);
    }
}

static void
redo (FwLedger *ledger)
{
  for (guint n = 1 + fw_player_pick (3); n > 0; n--)
    {
      gboolean has_moved = fw_game_redo (get_game (ledger));

      g_assert_cmpint (has_moved, ==, fw_ledger_redo (ledger));
    }
}

static void
ask_for_hint (FwLedger *ledger)
{
  if (fw_game_is_over (get_game (ledger)))
    return;

  if (FW_IS_MAZE_GAME (get_game (ledger)))
    fw_maze_game_show_solution (FW_MAZE_GAME (get_game (ledger)));
  else
    fw_game_count_hint (get_game (ledger));

  fw_ledger_hint (ledger);
}

/* In a maze, this is the look while the clock stands. */
static void
review (FwLedger *ledger)
{
  FwLedgerLine *line = pick_line (ledger);

  if (line == NULL || fw_id_equal (&line->id, &ledger->window->id) || one_in (3))
    {
      fw_session_note_review (get_session (ledger), get_game (ledger));
      fw_ledger_advise (ledger);
    }
  else
    {
      fw_session_note_review (get_session (ledger), line->game);
      fw_ledger_review (ledger, line->game);
    }
}

static void
analyse (FwLedger *ledger)
{
  FwLedgerLine *line = pick_line (ledger);
  FwGame       *game = line == NULL || one_in (3) ? get_game (ledger) : line->game;
  FwBoard       board;

  if (!FW_IS_TILES_GAME (game))
    return;

  board = *fw_tiles_game_get_board (FW_TILES_GAME (game));
  fw_session_note_analysis (get_session (ledger), &board);
  fw_ledger_analyse (ledger, &board);
}

static void
autoplay (FwLedger *ledger)
{
  FwGame *game = ledger->window->game;

  /* If the hint parted the game from the other window's, its new id would never be on show. */
  if (!FW_IS_TILES_GAME (game) || fw_game_is_over (game) || ledger->window->is_behind)
    return;

  fw_session_lend_to_coach (get_session (ledger));
  if (fw_game_get_record (game)->origin != FW_ORIGIN_AUTOPLAY)
    {
      fw_ledger_advise (ledger);
      fw_ledger_copy (ledger, game, FW_ORIGIN_AUTOPLAY);
    }

  fw_session_set_coach_playing (get_session (ledger), TRUE);
  fw_player_move (ledger);
  fw_session_set_coach_playing (get_session (ledger), FALSE);
}

static void
retry (FwLedger *ledger)
{
  FwLedgerLine *line = pick_line (ledger);
  g_autoptr (FwGame) game = fw_game_copy (line == NULL || one_in (2) ? get_game (ledger) : line->game);

  fw_game_seek (game, fw_player_pick (fw_game_get_move_count (game) + 1));
  fw_session_practice (get_session (ledger), game);
  fw_ledger_copy (ledger, game, FW_ORIGIN_PRACTICE);
}

static void
new_game (FwLedger *ledger)
{
  fw_session_new_game (get_session (ledger));
  fw_ledger_new_game (ledger);
}

static void
enter_code (FwLedger *ledger)
{
  FwSetup setup = pick_code (ledger);

  fw_session_begin (get_session (ledger), &setup);
  fw_ledger_enter_code (ledger, &setup);
}

static void
give_board (FwLedger *ledger)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, fw_player_pick (3));
  FwBoard board;

  g_assert_true (fw_board_parse ("512,512/2,0", &board, NULL));
  fw_setup_set_board (&setup, &board);
  fw_session_begin (get_session (ledger), &setup);
  fw_ledger_enter_code (ledger, &setup);
}

static void
play_daily (FwLedger *ledger)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  FwKind kind = pick_kind ();

  fw_session_begin_daily (get_session (ledger), kind, now);
  fw_ledger_play_daily (ledger, kind);
}

static void
play_level (FwLedger *ledger)
{
  guint level = fw_player_pick (FW_LEDGER_N_LEVELS);

  fw_session_play_level (get_session (ledger), level);
  fw_ledger_play_level (ledger, level);
}

static void
race (FwLedger *ledger)
{
  FwSetup setup = pick_code (ledger);

  if (setup.rules.kind != FW_KIND_MAZE)
    return;

  fw_session_begin_race (get_session (ledger), &setup);
  fw_ledger_race (ledger, &setup);
}

static void
open_file (FwLedger *ledger)
{
  FwSetup setup = pick_code (ledger);
  g_autoptr (FwGame) game = fw_game_new (&setup);

  fw_test_play (game, 10 * fw_player_pick (3));
  fw_session_open (get_session (ledger), game);
  fw_ledger_open (ledger, game);
}

static void
continue_game (FwLedger *ledger)
{
  FwLedgerLine *line = pick_line (ledger);

  if (line == NULL || fw_game_is_over (line->game))
    return;

  fw_session_resume (get_session (ledger), &line->id);
  fw_ledger_continue (ledger, line);
}

static void
go_back (FwLedger *ledger)
{
  fw_session_restore (get_session (ledger));
  fw_ledger_go_back (ledger);
}

static void
switch_kind (FwLedger *ledger)
{
  FwKind kind = pick_kind ();

  fw_session_switch (get_session (ledger), kind);
  fw_ledger_switch (ledger, kind);
}

static void
choose_size (FwLedger *ledger)
{
  FwSize size = pick_size (fw_session_get_rules (get_session (ledger))->kind);

  fw_session_choose_size (get_session (ledger), size);
  fw_ledger_choose_size (ledger, size);
}

static void
try_puzzle (FwLedger *ledger,
            guint     number)
{
  FwDatabase       *database = fw_session_get_database (get_session (ledger));
  FwLedgerLearning *learning = &ledger->progress.learning;
  gboolean          is_solved = !one_in (3);
  guint             n_puzzles;
  const FwPuzzle   *puzzle = &fw_puzzle_set_get (&n_puzzles)[number];

  if (one_in (2))
    {
      int gain = fw_puzzle_progress_rate (database, puzzle, is_solved);

      g_assert_true (ledger->progress.puzzles[number].is_tried ? gain == 0
                     : is_solved                               ? gain >= 0
                                                               : gain <= 0);
      learning->rating_gain += gain;
    }
  else
    {
      fw_puzzle_progress_note_streak (database, puzzle, is_solved);
      learning->run = is_solved ? learning->run + 1 : 0;
      learning->longest_run = MAX (learning->longest_run, learning->run);
    }

  fw_ledger_progress_try_puzzle (&ledger->progress, number, is_solved, ledger->today);
}

void
fw_player_learn (FwLedger *ledger,
                 guint     parity)
{
  FwDatabase *database = fw_session_get_database (get_session (ledger));
  guint       number = 2 * fw_player_pick (MIN (FW_N_LESSONS, FW_LEDGER_N_PUZZLES) / 2) + parity;

  if (one_in (5))
    {
      fw_puzzle_progress_finish_daily (database, FW_LEDGER_FIRST_DAY + ledger->today);
      ledger->progress.learning.has_daily_puzzle[ledger->today] = TRUE;
    }
  else if (one_in (2))
    {
      fw_lesson_progress_pass_step (database, &fw_lessons[number],
                                    ledger->progress.learning.steps[number]);
      fw_ledger_progress_pass_step (&ledger->progress, number);
    }
  else
    {
      try_puzzle (ledger, number);
    }
}

static void
learn (FwLedger *ledger)
{
  fw_player_learn (ledger, fw_player_pick (2));
}

/* Mostly a day passes, but the clock may also be set back, by hours or by a day. */
static void
change_date (FwLedger *ledger)
{
  if (one_in (5))
    ledger->today -= ledger->today > 0 && one_in (2);
  else if (ledger->today + 2 < FW_LEDGER_N_DAYS)
    ledger->today++;

  fw_player_set_date (ledger);
}

void
fw_player_take_step (FwLedger           *ledger,
                     const FwPlayerStep *steps,
                     guint               n_steps)
{
  guint total = 0;
  guint draw;

  for (guint i = 0; i < n_steps; i++)
    total += steps[i].weight;
  for (draw = fw_player_pick (total); draw >= steps->weight; steps++)
    draw -= steps->weight;

  wall_time += fw_player_pick (2) * G_TIME_SPAN_SECOND;
  steps->run (ledger);
  g_debug ("Step: %s, to %s", steps->name, ledger->window->id.text);
  fw_ledger_check_shown (ledger);
}

void
fw_player_act (FwLedger *ledger)
{
  static const FwPlayerStep acts[] = {
    { "move", 30, look_and_move },
    { "look", 3, fw_player_look },
    { "undo", 11, undo },
    { "redo", 3, redo },
    { "hint", 1, ask_for_hint },
    { "review", 2, review },
    { "analysis", 2, analyse },
    { "autoplay", 2, autoplay },
    { "retry", 3, retry },
    { "new game", 4, new_game },
    { "code", 5, enter_code },
    { "board", 1, give_board },
    { "daily", 4, play_daily },
    { "level", 3, play_level },
    { "race", 2, race },
    { "file", 2, open_file },
    { "continue", 6, continue_game },
    { "back", 5, go_back },
    { "kind", 2, switch_kind },
    { "size", 3, choose_size },
    { "learn", 4, learn },
    { "date", 2, change_date },
  };

  fw_player_take_step (ledger, acts, G_N_ELEMENTS (acts));
}
