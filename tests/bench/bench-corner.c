/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Measures the corner coach on lost games of simulated players, spread over all corners and edges:
 * bench-corner [GAMES-A-SKILL [FIRST-SEED [read]]]. With "read" it prints each review too.
 *
 * Advice helps or harms if it changes the chance of lasting 200 more moves by 5 points or more, in
 * 1,500 games of that same player after each move. Only moves 20 or more before the end count. */

#include <time.h>

#include "coach/advice/fw-assess.h"
#include "coach/advice/tools/fw-simulated-player.h"
#include "core/fw-random.h"
#include "fw-corner-fixture.h"

#define N_ROLLOUTS 1500
#define MARGIN 0.05
#define LEAST_MOVES_LEFT 20
#define GUARDED_RANK 9

typedef struct
{
  guint  n_games;
  guint  n_helped; /* games */
  guint  n_named;
  guint  n_helps;
  guint  n_harms;
  guint  n_themed;
  guint  n_guarded; /* positions with a 512 or more in the corner, and a move that keeps it there */
  guint  n_leaving; /* hints that take it out */
  guint  n_leaving_helps;
  guint  n_leaving_harms;
  guint  n_leaving_told;
  double slowest_hint;
  double slowest_review; /* scaled down to 1,000 moves if it had more */
} Counts;

typedef struct
{
  FwSimulatedPlayer player;
  FwCoach           teacher;
  FwRules           rules;
  gboolean          read;
} Bench;

static double
get_seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static double
measure_gain (const Bench   *bench,
              const FwBoard *board,
              FwDirection    advised,
              FwDirection    other,
              guint64        seed)
{
  return fw_simulated_player_survive (&bench->player, board, advised, &bench->rules,
                                      FW_OPINION_HORIZON, N_ROLLOUTS, 2 * seed) -
         fw_simulated_player_survive (&bench->player, board, other, &bench->rules,
                                      FW_OPINION_HORIZON, N_ROLLOUTS, 2 * seed + 1);
}

static void
check_hint (const Bench   *bench,
            const FwBoard *board,
            guint64        seed,
            Counts        *counts)
{
  guint                cell = fw_corner_get_cell (bench->player.corner, board->size, 0, 0);
  double               start = get_seconds ();
  const FwMoveOpinion *staying = NULL;
  FwOpinion            opinion;
  double               gain;

  fw_assess_position (&opinion, &bench->teacher, board, &bench->rules, NULL);
  counts->slowest_hint = MAX (counts->slowest_hint, get_seconds () - start);
  if (board->ranks[cell] < GUARDED_RANK || !fw_corner_is_held (bench->player.corner, board))
    return;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const FwMoveOpinion *move = &opinion.moves[direction];
      FwBoard              after = *board;

      if (fw_board_slide (&after, direction, NULL) && after.ranks[cell] >= board->ranks[cell] &&
          (staying == NULL || move->chance > staying->chance || direction == opinion.best))
        staying = move;
    }

  counts->n_guarded += staying != NULL;
  if (staying == NULL || staying == &opinion.moves[opinion.best])
    return;

  gain = measure_gain (bench, board, opinion.best, staying - opinion.moves, seed);
  counts->n_leaving++;
  counts->n_leaving_helps += gain >= MARGIN;
  counts->n_leaving_harms += gain <= -MARGIN;
  counts->n_leaving_told += opinion.moves[opinion.best].explanation.remark == FW_REMARK_GIVES_UP_CORNER;
}

static void
print_mistake (const FwTurn   *turn,
               const FwReason *reason,
               double          gain)
{
  g_autofree char *board = fw_board_to_string (&turn->board);
  g_autofree char *sentence =
      fw_explanation_to_text (&reason->opinion.moves[turn->played].explanation);
  g_autofree char *figures = fw_reason_to_text (reason);

  g_print ("  Move %u, %s, better %s: %s\n    %s Measured: %+.0f\n", reason->turn + 1, board,
           fw_direction_to_string (reason->opinion.best), sentence, figures, 100 * gain);
}

static void
print_habits (const FwReview *review)
{
  g_auto (GStrv) lines = fw_habits_describe (&review->habits);
  g_autofree char *text = g_strjoinv (" ", lines);

  g_print ("  %u moves, accuracy %.0f. %s\n  %s\n\n", review->n_verdicts, review->accuracy, text,
           review->habits.has_focus ? fw_move_theme_get_lesson (review->habits.focus) : "");
}

/* Returns the accuracy, and in @tile the highest that the game ended with. */
static double
check_game (const Bench *bench,
            guint64      seed,
            Counts      *counts,
            double      *tile)
{
  FwBoard end;
  g_autoptr (GArray) array = fw_simulated_player_play (&bench->player, &bench->rules, seed, &end);
  const FwTurn *turns = &g_array_index (array, FwTurn, 0);
  double        start = get_seconds ();
  g_autoptr (FwReview) review =
      fw_assess_game (&bench->teacher, turns, array->len, &end, &bench->rules, NULL, NULL);
  guint n_helps = counts->n_helps;

  counts->slowest_review =
      MAX (counts->slowest_review, (get_seconds () - start) * 1000 / MAX (array->len, 1000));

  for (guint i = 0; i < review->n_worst; i++)
    {
      const FwReason *reason = &review->worst[i];
      const FwTurn   *turn = &turns[reason->turn];
      double          gain = measure_gain (bench, &turn->board, reason->opinion.best, turn->played,
                                           fw_random_bits (seed, i));

      if (bench->read)
        print_mistake (turn, reason, gain);
      if (reason->turn + LEAST_MOVES_LEFT >= array->len)
        continue;

      counts->n_named++;
      counts->n_helps += gain >= MARGIN;
      counts->n_harms += gain <= -MARGIN;
      counts->n_themed += reason->opinion.moves[turn->played].explanation.theme != FW_MOVE_THEME_OTHER;
    }

  for (guint i = 0; i < array->len; i++)
    check_hint (bench, &turns[i].board, fw_random_bits (~seed, i), counts);

  if (bench->read)
    print_habits (review);

  *tile = fw_rank_to_value (fw_board_get_highest_rank (&end));
  counts->n_games++;
  counts->n_helped += counts->n_helps > n_helps;

  return review->accuracy;
}

static void
print_share (const char *figure,
             guint       count,
             guint       total)
{
  g_print ("%-48s %5u of %5u, %5.1f%%\n", figure, count, total, 100.0 * count / MAX (total, 1));
}

static void
print_counts (const Counts *counts)
{
  print_share ("Games with advice that helps", counts->n_helped, counts->n_games);
  print_share ("Advice that helps", counts->n_helps, counts->n_named);
  print_share ("Advice that harms", counts->n_harms, counts->n_named);
  print_share ("Named moves with a theme", counts->n_themed, counts->n_named);
  print_share ("Hints that take a 512 or more out of its corner", counts->n_leaving,
               counts->n_guarded);
  print_share ("  those that help", counts->n_leaving_helps, counts->n_leaving);
  print_share ("  those that harm", counts->n_leaving_harms, counts->n_leaving);
  print_share ("  those whose reason says so", counts->n_leaving_told, counts->n_leaving);
  g_print ("Slowest hint: %.1f ms of CPU\n", 1000 * counts->slowest_hint);
  g_print ("Slowest review of up to 1,000 moves: %.2f s of CPU\n", counts->slowest_review);
}

static int
compare_doubles (gconstpointer a,
                 gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

int
main (int    argc,
      char **argv)
{
  guint   n_games = argc > 1 ? CLAMP (g_ascii_strtoull (argv[1], NULL, 10), 1, 10000) : 8;
  guint64 seed = argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 1;
  Bench   bench = {
      .teacher = fw_fixture_get_corner_coach (),
      .rules = fw_rules_default (FW_KIND_TILES),
      .read = argc > 3,
  };
  Counts             counts = { 0 };
  g_autofree double *accuracies = g_new (double, n_games);
  g_autofree double *tiles = g_new (double, n_games);

  for (FwSkill skill = 0; skill < FW_N_SKILLS; skill++)
    {
      /* The masher is here for the accuracy alone, and its counts are dropped below. */
      Counts before = counts;

      for (guint i = 0; i < n_games; i++)
        {
          bench.player = (FwSimulatedPlayer){ skill, fw_corner_from_number (i % FW_N_CORNERS) };
          accuracies[i] = check_game (&bench, seed++, &counts, &tiles[i]);
        }

      qsort (accuracies, n_games, sizeof (double), compare_doubles);
      qsort (tiles, n_games, sizeof (double), compare_doubles);
      g_print ("%-8s median tile %.0f, accuracy %.0f (%.0f to %.0f); helped in %u of %u games; "
               "of %u moves %u help, %u harm\n",
               fw_skill_to_string (skill), tiles[n_games / 2],
               (accuracies[(n_games - 1) / 2] + accuracies[n_games / 2]) / 2,
               accuracies[0], accuracies[n_games - 1], counts.n_helped - before.n_helped, n_games,
               counts.n_named - before.n_named, counts.n_helps - before.n_helps,
               counts.n_harms - before.n_harms);

      if (skill == FW_SKILL_MASHER)
        counts = before;
    }

  print_counts (&counts);

  return 0;
}
