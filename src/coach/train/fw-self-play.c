/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/train/fw-self-play.h"

#include "coach/engine/fw-late-tuples.h"
#include "coach/train/fw-late-start.h"
#include "core/fw-random.h"

/* See fw_trainer_update(). */
#define LATE_ENOUGH_WEIGHTS 14

/* Log-odds move by this many times the error of the value, which counts from 0 to 1. */
#define LOG_ODDS_GAIN 6.0F

/* Moves between two passes of learning: few enough that their weights are still in the cache. */
#define SEGMENT 64

/* A long game of the late network is replayed this many times as often as a short one. */
#define LONG_GAME_REPLAYS 24

/* A replay stops this many moves after the loss. */
#define REPLAY_OVERRUN 96

/* The wider instructions do the same sums in the same order, so the result is the same. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__)
#define FOR_EACH_PROCESSOR __attribute__ ((flatten, target_clones ("avx2", "default")))
#else
#define FOR_EACH_PROCESSOR
#endif

typedef struct
{
  FwTrainer        *trainer;
  const FwSchedule *schedule;
  FwRules           rules;
  guint64           quota;
  guint64           seed;
  guint64           n_draws;
  FwTally           tally;
  FwTuples          segment[SEGMENT];
  FwBitboard        history[FW_SCHEDULE_MAX_REACH]; /* a ring of the last boards of the game */
} Player;

static guint64
draw (Player *self)
{
  return fw_random_bits (self->seed, self->n_draws++);
}

/* The moves ahead, discounted, that a @sum of weights stands for. */
static float
to_moves (const FwSchedule *schedule,
          float             sum)
{
  return schedule->sums_log_odds ? schedule->horizon * fw_tuples_odds_to_value (sum) : sum;
}

/* Makes the move with the best value. Returns FALSE if there is none. */
static gboolean
move_greedily (Player     *self,
               FwBitboard *board,
               FwTuples   *chosen,
               float      *value)
{
  const FwTrainer *trainer = self->trainer;
  FwSize           size = self->schedule->size;
  gboolean         is_late = self->schedule->is_late;
  FwBitboard       after[FW_N_DIRECTIONS];
  FwTuples         tuples[FW_N_DIRECTIONS];
  guint            n_legal = 0;
  guint            best = 0;

  fw_bitboard_slide_within (*board, size, after);

  for (guint i = 0; i < FW_N_DIRECTIONS; i++)
    if (after[i] != *board)
      {
        after[n_legal] = is_late ? after[i] : fw_tuples_wrap (after[i]);
        if (is_late)
          fw_late_tuples_init (&tuples[n_legal], after[n_legal]);
        else
          fw_tuples_init (&tuples[n_legal], after[n_legal], size);

        for (guint j = 0; j < tuples[n_legal].length; j++)
          __builtin_prefetch (&trainer->weights[tuples[n_legal].fine[j]], 0, 2);
        n_legal++;
      }

  if (n_legal == 0)
    return FALSE;

  *value = -G_MAXFLOAT;
  for (guint i = 0; i < n_legal; i++)
    {
      float candidate = fw_trainer_evaluate (trainer, &tuples[i]);

      if (candidate > *value)
        {
          *value = candidate;
          best = i;
        }
    }

  *value = to_moves (self->schedule, *value);
  *board = after[best];
  *chosen = tuples[best];

  return TRUE;
}

/* Walks the segment backwards with λ-returns. Each move made is a reward of 1. */
static void
learn_segment (Player *self,
               guint   length,
               float   target)
{
  float discount = 1 - 1.0 / self->schedule->horizon;
  float keep = 1 - 1 / self->schedule->memory;
  float gain = self->schedule->sums_log_odds ? LOG_ODDS_GAIN / self->schedule->horizon : 1;
  float lambda = self->schedule->lambda;
  float n_enough = self->schedule->is_late ? LATE_ENOUGH_WEIGHTS : 0;

  while (length-- > 0)
    {
      const FwTuples *tuples = &self->segment[length];
      float           value;

      if (length > 0)
        for (guint i = 0; i < tuples->length; i++)
          __builtin_prefetch (&self->trainer->coherence[tuples[-1].fine[i]], 1, 2);

      value = to_moves (self->schedule, fw_trainer_evaluate (self->trainer, tuples));
      fw_trainer_update (self->trainer, tuples, target - value, gain * self->schedule->rate, keep, n_enough);
      target = 1 + discount * (lambda * target + (1 - lambda) * value);
    }
}

/* Plays on from @board, as it is before a spawn, for at most @limit moves. Returns their number. */
FOR_EACH_PROCESSOR static guint
play (Player     *self,
      FwBitboard  board,
      guint       limit,
      FwBitboard *history)
{
  float discount = 1 - 1.0 / self->schedule->horizon;
  guint length = 0;
  guint n_moves;

  for (n_moves = 0; n_moves < limit; n_moves++)
    {
      FwTuples tuples;
      float    value;

      if (history != NULL)
        history[n_moves % FW_SCHEDULE_MAX_REACH] = board;

      board = fw_bitboard_spawn_within (board, self->schedule->size, draw (self), &self->rules);
      if (!move_greedily (self, &board, &tuples, &value))
        {
          learn_segment (self, length, 0);
          break;
        }

      if (length == SEGMENT || n_moves + 1 == limit)
        {
          learn_segment (self, length, 1 + discount * value);
          length = 0;
        }

      self->segment[length++] = tuples;
    }

  self->tally.n_moves += n_moves;

  return n_moves;
}

static FwBitboard
draw_first_tile (Player *self)
{
  guint row = draw (self) % self->schedule->size.rows;
  guint column = draw (self) % self->schedule->size.cols;

  return G_GUINT64_CONSTANT (1) << (16 * row + 4 * column);
}

/* Plays from @start for at most @limit moves. If that game is lost, its end is played again
 * @n_replays times: most of a game is easy, and the crowded stretch before the loss decides it. */
static void
play_game (Player    *self,
           FwBitboard start,
           guint      limit,
           int        n_replays)
{
  guint length = play (self, start, limit, self->history);

  self->tally.n_games++;
  self->tally.n_game_moves += length;
  if (length == limit)
    return;

  self->tally.n_lost++;
  for (int i = 0; i < n_replays; i++)
    {
      guint reach = self->schedule->reach >> draw (self) % 4;
      guint back = draw (self) % MIN (reach, length + 1);

      play (self, self->history[(length - back) % FW_SCHEDULE_MAX_REACH], back + REPLAY_OVERRUN,
            NULL);
    }
}

static void
play_late_game (Player *self)
{
  int         every = self->schedule->long_every;
  gboolean    is_long = every > 0 && self->tally.n_games % every == 0;
  FwLateStart start = (is_long ? fw_late_start_draw_long : fw_late_start_draw) (draw (self));

  play_game (self, start.board, start.n_moves,
             self->schedule->n_replays * (is_long ? LONG_GAME_REPLAYS : 1));
}

static gpointer
play_games (gpointer data)
{
  Player *self = data;

  while (self->tally.n_moves < self->quota)
    if (self->schedule->is_late)
      play_late_game (self);
    else
      play_game (self, draw_first_tile (self), G_MAXUINT, self->schedule->n_replays);

  return NULL;
}

FwTally
fw_self_play (FwTrainer        *trainer,
              const FwSchedule *schedule,
              guint64           n_moves)
{
  g_autofree Player   *players = g_new0 (Player, schedule->n_threads);
  g_autofree GThread **threads = g_new (GThread *, schedule->n_threads);
  FwTally              total = { 0 };

  for (int i = 0; i < schedule->n_threads; i++)
    {
      players[i].trainer = trainer;
      players[i].schedule = schedule;
      players[i].rules = fw_rules_default (FW_KIND_TILES);
      players[i].quota = (n_moves + schedule->n_threads - 1) / schedule->n_threads;
      /* A resumed run must not meet the same tiles again. */
      players[i].seed = fw_random_bits (fw_random_bits (schedule->seed, trainer->n_moves), i);
      threads[i] = g_thread_new ("self-play", play_games, &players[i]);
    }

  for (int i = 0; i < schedule->n_threads; i++)
    {
      g_thread_join (threads[i]);
      total.n_moves += players[i].tally.n_moves;
      total.n_games += players[i].tally.n_games;
      total.n_game_moves += players[i].tally.n_game_moves;
      total.n_lost += players[i].tally.n_lost;
    }

  trainer->n_moves += total.n_moves;

  return total;
}
