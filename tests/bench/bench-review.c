/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Checks the review on games of careless players: bench-review [GAMES [FIRST-SEED [SIDE]]]
 *
 * Each move that it calls a mistake or a blunder is played out against the better one, far longer
 * than the review does, with other luck for every rollout. Only the moves survived are counted, so
 * no opinion of the network enters but its play. */

#include <math.h>
#include <time.h>

#include "coach/advice/fw-coach.h"
#include "coach/advice/fw-rollout.h"
#include "core/fw-random.h"
#include "fw-coach-fixture.h"

#define ROLLOUT_MOVES 500
#define BATCH 100
#define MAX_ROLLOUTS 3000
#define FATAL_HORIZON 6

typedef struct
{
  guint n_mistakes;
  guint n_confirmed;
  guint n_fatal;
  guint n_found;
} Counts;

/* Whether the better move lasts at least 1% longer, and by at least two standard errors. */
static gboolean
confirm (FwEngine     *coach,
         const FwTurn *turn,
         FwDirection   best,
         guint64       seed)
{
  const FwDirection moves[] = { turn->played, best };
  double            sums[2] = { 0 };
  double            squares[2] = { 0 };
  double            z = 0;

  for (guint n = 1; n <= MAX_ROLLOUTS && fabs (z) < 4; n++)
    {
      double variance = 0;

      for (guint i = 0; i < 2; i++)
        {
          double length = fw_rollout_play (coach, &turn->board, moves[i], fw_fixture_get_rules (10),
                                           fw_random_bits (seed, 2 * n + i), ROLLOUT_MOVES)
                              .n_moves;

          sums[i] += length;
          squares[i] += length * length;
          variance += squares[i] - sums[i] * sums[i] / n;
        }

      if (n % BATCH == 0)
        z = (sums[1] - sums[0]) / sqrt (MAX (variance, 1));
    }

  return z >= 2 && sums[0] <= 0.99 * sums[1];
}

static void
check_game (FwEngine *coach,
            FwSize    size,
            guint     careless_percent,
            guint64   seed,
            Counts   *counts)
{
  g_autoptr (GArray) turns = fw_fixture_play (coach, size, careless_percent, 1000, seed);
  clock_t start = clock ();
  g_autoptr (FwReview) review =
      fw_coach_review (&(FwCoach){ fw_fixture_get_engine_data () }, &g_array_index (turns, FwTurn, 0),
                       turns->len, NULL, fw_fixture_get_rules (10), NULL, NULL);

  g_print ("%3u%% careless: %4u moves, accuracy %3.0f, reviewed in %.2f s\n", careless_percent,
           turns->len, review->accuracy, (double) (clock () - start) / CLOCKS_PER_SEC);

  for (guint i = 0; i < turns->len; i++)
    {
      const FwTurn    *turn = &g_array_index (turns, FwTurn, i);
      const FwVerdict *verdict = &review->verdicts[i];
      gboolean         is_fatal = FALSE;

      for (guint n_moves = 1; n_moves <= FATAL_HORIZON; n_moves++)
        is_fatal |= fw_fixture_is_fatal (turn, n_moves);

      counts->n_fatal += is_fatal;
      counts->n_found += is_fatal && verdict->grade == FW_GRADE_BLUNDER;

      if (verdict->grade >= FW_GRADE_MISTAKE)
        {
          counts->n_mistakes++;
          counts->n_confirmed += confirm (coach, turn, verdict->best, ~fw_random_bits (seed, i));
        }
    }
}

int
main (int    argc,
      char **argv)
{
  static const guint careless_percents[] = { 5, 15, 40, 100 };
  guint64            n_games = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 8;
  guint64            seed = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1;
  guint64            side = argc > 3 ? g_ascii_strtoull (argv[3], NULL, 10) : 4;
  g_autoptr (FwEngine) coach = fw_engine_new (fw_fixture_get_engine_data ());
  Counts counts = { 0 };
  double share;

  side = CLAMP (side, FW_MIN_SIDE, FW_BOARD_MAX_SIDE);
  for (guint i = 0; i < n_games; i++)
    check_game (coach, (FwSize){ side, side },
                careless_percents[i % G_N_ELEMENTS (careless_percents)], seed + i, &counts);

  share = (double) counts.n_confirmed / MAX (counts.n_mistakes, 1);
  g_print ("Mistakes and blunders confirmed: %u of %u, %.1f%% +- %.1f\n", counts.n_confirmed,
           counts.n_mistakes, 100 * share,
           100 * sqrt (share * (1 - share) / MAX (counts.n_mistakes, 1)));
  g_print ("Moves into certain loss found: %u of %u\n", counts.n_found, counts.n_fatal);

  return 0;
}
