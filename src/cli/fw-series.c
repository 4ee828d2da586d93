/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/fw-series.h"

#include <glib/gi18n.h>
#include <math.h>
#include <time.h>

#include "cli/fw-meter.h"
#include "model/game/fw-tiles-game.h"

#define MOVES_PER_REPORT 64

typedef struct
{
  const FwSeries *series;
  const FwCoach  *coach;
  guint64        *scores;  /* by game */
  int             n_begun; /* atomic */

  GMutex     lock; /* guards the rest */
  FwResults *results;
  guint      best_number;
  FwMeter    progress;
} Run;

static double
get_cpu_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);

  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

static void
show_progress (Run         *run,
               FwTilesGame *game,
               guint        number)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->lock);

  if (fw_meter_is_due (&run->progress))
    fw_meter_draw (&run->progress, _ ("Game %u of %u: score %.0f"), number + 1,
                   run->series->n_games, (double) fw_tiles_game_get_score (game));
}

static void
count_game (Run         *run,
            FwTilesGame *game,
            guint        number)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&run->lock);
  FwResults    *results = run->results;
  guint64       score = fw_tiles_game_get_score (game);

  run->scores[number] = score;
  results->n_moves += fw_game_get_move_count (FW_GAME (game));

  for (guint rank = fw_board_get_highest_rank (fw_tiles_game_get_board (game)); rank > 0; rank--)
    results->reached[rank]++;

  if (results->n_games++ == 0 || score > run->scores[run->best_number] ||
      (score == run->scores[run->best_number] && number < run->best_number))
    {
      g_set_object (&results->best_game, FW_GAME (game));
      run->best_number = number;
    }
}

/* Returns FALSE if no move is left. */
static gboolean
choose_move (Run             *run,
             FwEngine        *engine,
             FwCornerTracker *tracker,
             const FwBoard   *board,
             FwDirection     *move)
{
  const FwRules *rules = &run->series->setup.rules;
  FwAdvice       advice;
  gboolean       found;

  if (fw_coach_kind_for_board (fw_coach_get_kind (run->coach), board) == FW_COACH_ENGINE)
    {
      found = fw_engine_advise (engine, board, rules, run->series->level, &advice);
      *move = advice.best;
      return found;
    }

  found = fw_coach_choose (run->coach, board, rules, fw_corner_tracker_add (tracker, board), move);
  if (found)
    fw_corner_tracker_press (tracker, *move);

  return found;
}

static void
play_game (Run      *run,
           FwEngine *engine,
           guint     number)
{
  const FwSeries *series = run->series;
  FwSetup         setup = series->setup;
  g_autoptr (FwGame) game = NULL;
  FwTilesGame    *tiles;
  FwCornerTracker tracker = { 0 };
  FwDirection     move;

  setup.seed += number;
  game = fw_game_new (&setup);
  tiles = FW_TILES_GAME (game);

  while ((series->until == 0 || fw_tiles_game_get_highest_tile (tiles) < series->until) &&
         choose_move (run, engine, &tracker, fw_tiles_game_get_board (tiles), &move) &&
         fw_game_move (game, move, FW_PRESS_STEP))
    {
      if (fw_game_get_move_count (game) % MOVES_PER_REPORT == 1)
        show_progress (run, tiles, number);
    }

  count_game (run, tiles, number);
}

static gpointer
play_games (gpointer data)
{
  Run *run = data;
  g_autoptr (FwEngine) engine = fw_engine_new (run->coach->engine_data);
  guint number;

  while ((number = g_atomic_int_add (&run->n_begun, 1)) < run->series->n_games)
    play_game (run, engine, number);

  return NULL;
}

static void
sum_up_scores (const guint64 *scores,
               FwResults     *results)
{
  double n = results->n_games;
  double sum = 0;
  double squares = 0;

  for (guint i = 0; i < results->n_games; i++)
    sum += scores[i];

  for (guint i = 0; i < results->n_games; i++)
    squares += pow (scores[i] - sum / n, 2);

  results->mean_score = sum / n;
  results->standard_error = n > 1 ? sqrt (squares / (n - 1) / n) : 0;
}

void
fw_series_play (const FwSeries *series,
                const FwCoach  *coach,
                FwResults      *results)
{
  guint                n_threads = MIN (series->n_threads, series->n_games);
  g_autofree GThread **threads = g_new (GThread *, n_threads);
  g_autofree guint64  *scores = g_new0 (guint64, series->n_games);
  Run                  run = { series, coach, scores, .results = results };
  double               start = get_cpu_ms ();

  g_mutex_init (&run.lock);

  for (guint i = 0; i < n_threads; i++)
    threads[i] = g_thread_new ("autoplay", play_games, &run);

  for (guint i = 0; i < n_threads; i++)
    g_thread_join (threads[i]);

  results->cpu_ms = get_cpu_ms () - start;
  sum_up_scores (scores, results);
  fw_meter_clear (&run.progress);
  g_mutex_clear (&run.lock);
}

void
fw_results_clear (FwResults *results)
{
  g_clear_object (&results->best_game);
}
