/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the corner coach on lost games of simulated players, spread over all corners and edges:
 * bench-corner [GAMES-A-SKILL [FIRST-SEED [FIRST-SKILL [LAST-SKILL]]]]. It prints the first two
 * reviews of each player, and then the figures. The skill after the last player's is the engine, which
 * plays two games of up to 10,000 moves.
 *
 * Advice helps or harms if it changes the chance of lasting 200 more moves by 5 points or more, in
 * games of that same player after each move. Only moves 20 or more before the end count. */

#include <time.h>

#include "coach/advice/tools/fw-simulated-player.h"
#include "core/fw-random.h"
#include "fw-coach-fixture.h"
#include "fw-corner-fixture.h"

#define MARGIN 0.05
#define LEAST_MOVES_LEFT 20
#define N_PRINTED 2
#define ENGINE_MOVES 10000

/* Games are played in batches, until the gain is this far from either margin, in standard errors. */
#define BATCH 100
#define MAX_BATCHES 8
#define CLEAR 2

/* One position in this many is timed as a hint. */
#define HINT_STRIDE 100

typedef struct
{
  guint n_moves;
  guint n_helps;
  guint n_harms;
} Tally;

typedef struct
{
  FwSimulatedPlayer player;
  FwCoach           coach;
  FwRules           rules;

  guint  n_helped; /* games */
  guint  n_told;
  guint  n_unlucky;
  Tally  named;
  Tally  blunders;
  double slowest_hint;
  double slowest_review; /* scaled down to 1,000 moves if it had more */
} Bench;

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static double
measure_gain (const Bench  *bench,
              const FwTurn *turn,
              FwDirection   advised,
              guint64       seed)
{
  double sums[2] = { 0 };
  double gain = 0;

  for (guint n = 1; n <= MAX_BATCHES; n++)
    {
      double variance = 0;

      for (guint i = 0; i < 2; i++)
        {
          sums[i] += fw_simulated_player_survive (
              &bench->player, &turn->board, i == 0 ? advised : turn->played, &bench->rules,
              FW_OPINION_HORIZON, BATCH, fw_random_bits (seed, 2 * n + i));
          variance += MAX (sums[i] / n * (1 - sums[i] / n), 0.02) / (n * BATCH);
        }

      gain = (sums[0] - sums[1]) / n;
      if (fabs (fabs (gain) - MARGIN) > CLEAR * sqrt (variance))
        break;
    }

  return gain;
}

static void
count (Tally *tally,
       double gain)
{
  tally->n_moves++;
  tally->n_helps += gain >= MARGIN;
  tally->n_harms += gain <= -MARGIN;
}

static void
print_review (const FwReview *review,
              const FwTurn   *turns)
{
  g_autofree char *story = fw_review_tell_ending (review);
  g_autofree char *lost = fw_board_to_string (&turns[review->ending.turn].board);

  g_print ("  %u moves, accuracy %.0f, luck %s. At %s: %s\n", review->n_verdicts, review->accuracy,
           fw_luck_get_label (&review->luck), lost, story);

  for (const FwReason *reason = review->worst; reason < review->worst + review->n_worst; reason++)
    {
      g_autofree char *board = fw_board_to_string (&turns[reason->turn].board);
      g_autofree char *sentence = fw_explanation_to_text (fw_review_get_explanation (review, reason));
      g_autofree char *figures = fw_reason_to_text (reason);

      g_print ("    Move %u, %s: %s %s\n", reason->turn + 1, board, sentence, figures);
    }
}

static void
time_hints (Bench        *bench,
            const FwTurn *turns,
            guint         n_turns)
{
  for (guint i = n_turns % HINT_STRIDE; i < n_turns; i += HINT_STRIDE)
    {
      double    start = get_seconds ();
      FwOpinion opinion;

      fw_coach_judge (&bench->coach, &turns[i].board, &bench->rules, &bench->player.corner, &opinion);
      bench->slowest_hint = MAX (bench->slowest_hint, get_seconds () - start);
    }
}

/* Returns the accuracy, and in @tile the highest that the game ended with. */
static double
check_game (Bench   *bench,
            guint64  seed,
            gboolean is_printed,
            double  *tile)
{
  FwBoard end;
  g_autoptr (GArray) array = fw_simulated_player_play (&bench->player, &bench->rules, seed, &end);
  const FwTurn *turns = &g_array_index (array, FwTurn, 0);
  double        start = get_seconds ();
  g_autoptr (FwReview) review =
      fw_coach_review (&bench->coach, turns, array->len, &end, &bench->rules, NULL, NULL);
  guint n_helps = bench->named.n_helps;

  bench->slowest_review =
      MAX (bench->slowest_review, (get_seconds () - start) * 1000 / MAX (array->len, 1000));

  for (guint i = 0; i + LEAST_MOVES_LEFT < array->len; i++)
    {
      gboolean is_named = fw_review_find_reason (review, i) != NULL;
      gboolean is_blunder = review->verdicts[i].grade == FW_GRADE_BLUNDER;
      double   gain =
          is_named || is_blunder
                ? measure_gain (bench, &turns[i], review->verdicts[i].best, fw_random_bits (seed, i))
                : 0;

      if (is_named)
        count (&bench->named, gain);
      if (is_blunder)
        count (&bench->blunders, gain);
    }

  time_hints (bench, turns, array->len);
  if (is_printed)
    print_review (review, turns);

  *tile = fw_rank_to_value (fw_board_get_highest_rank (&end));
  bench->n_helped += bench->named.n_helps > n_helps;
  bench->n_told += review->is_lost;
  bench->n_unlucky += review->ending.cause == FW_CAUSE_LUCK;

  return review->accuracy;
}

static int
compare_doubles (gconstpointer a,
                 gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
check_player (FwSkill skill,
              guint   n_games,
              guint64 seed)
{
  Bench              bench = { .coach = fw_fixture_get_corner_coach (),
                               .rules = fw_rules_default (FW_KIND_TILES) };
  g_autofree double *accuracies = g_new (double, n_games);
  g_autofree double *tiles = g_new (double, n_games);

  for (guint i = 0; i < n_games; i++)
    {
      bench.player = (FwSimulatedPlayer){ skill, fw_corner_from_number (i % FW_N_CORNERS) };
      accuracies[i] = check_game (&bench, fw_random_bits (seed + i, skill), i < N_PRINTED, &tiles[i]);
    }

  qsort (accuracies, n_games, sizeof (double), compare_doubles);
  qsort (tiles, n_games, sizeof (double), compare_doubles);
  g_print ("%s: median tile %.0f, accuracy %.0f (%.0f to %.0f)\n", fw_skill_to_string (skill),
           tiles[n_games / 2], (accuracies[(n_games - 1) / 2] + accuracies[n_games / 2]) / 2,
           accuracies[0], accuracies[n_games - 1]);
  g_print ("  Of %u games, %u have advice that helps; %u endings are told, %u as luck\n", n_games,
           bench.n_helped, bench.n_told, bench.n_unlucky);
  g_print ("  Of %u named moves, the advice helps in %u and harms in %u\n", bench.named.n_moves,
           bench.named.n_helps, bench.named.n_harms);
  g_print ("  Of %u blunders, %u cost 5 points and %u gain 5\n", bench.blunders.n_moves,
           bench.blunders.n_helps, bench.blunders.n_harms);
  g_print ("  Slowest hint %.0f ms of CPU, and review of 1,000 moves %.2f s\n\n",
           1000 * bench.slowest_hint, bench.slowest_review);
}

static void
check_engine (guint64 seed)
{
  FwCoach coach = fw_fixture_get_corner_coach ();
  g_autoptr (FwEngine) engine = fw_engine_new (coach.engine_data);
  g_autoptr (GArray) turns = fw_fixture_play (engine, (FwSize){ 4, 4 }, 0, ENGINE_MOVES, seed);
  double start = get_seconds ();
  g_autoptr (FwReview) review =
      fw_coach_review (&coach, &g_array_index (turns, FwTurn, 0), turns->len, NULL,
                       fw_fixture_get_rules (10), NULL, NULL);
  guint n_blunders = 0;

  for (guint i = 0; i < turns->len; i++)
    n_blunders += review->verdicts[i].grade == FW_GRADE_BLUNDER;

  g_print ("engine: %u moves, accuracy %.1f, %u blunders, reviewed in %.1f s of CPU\n", turns->len,
           review->accuracy, n_blunders, get_seconds () - start);
}

int
main (int    argc,
      char **argv)
{
  guint64 numbers[] = { 8, 1, FW_SKILL_BEGINNER, FW_N_SKILLS };

  for (int i = 1; i < argc && i <= (int) G_N_ELEMENTS (numbers); i++)
    numbers[i - 1] = g_ascii_strtoull (argv[i], NULL, 10);

  for (guint64 skill = numbers[2]; skill <= numbers[3] && skill < FW_N_SKILLS; skill++)
    check_player (skill, CLAMP (numbers[0], 1, 10000), numbers[1]);

  for (guint i = 0; i < N_PRINTED && numbers[3] >= FW_N_SKILLS; i++)
    check_engine (numbers[1] + i);

  return 0;
}
