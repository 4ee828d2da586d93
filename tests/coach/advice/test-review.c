/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/advice/fw-coach.h"
#include "coach/advice/fw-contrast.h"
#include "fw-coach-fixture.h"

typedef struct
{
  guint  n_calls;
  guint  cancel_at; /* the call that cancels, or 0 */
  double fraction;
} Watcher;

static gboolean
watch (double   fraction,
       gpointer user_data)
{
  Watcher *watcher = user_data;

  g_assert_cmpfloat (fraction, >=, watcher->fraction);
  watcher->fraction = fraction;

  return ++watcher->n_calls != watcher->cancel_at;
}

static GArray *
play (guint8  side,
      guint   careless_percent,
      guint   max_moves,
      guint64 seed)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());

  return fw_fixture_play (engine, (FwSize){ side, side }, careless_percent, max_moves, seed);
}

static FwReview *
review_turns (GArray       *turns,
              FwEngineData *engine_data,
              Watcher      *watcher)
{
  return fw_coach_review (&(FwCoach){ engine_data }, &g_array_index (turns, FwTurn, 0), turns->len,
                          NULL, fw_fixture_get_rules (10),
                          watcher != NULL ? watch : NULL, watcher);
}

static FwReview *
review_move (const char *board,
             FwDirection played)
{
  FwTurn turn = { fw_fixture_parse_board (board), played };

  return fw_coach_review (&(FwCoach){ fw_fixture_get_engine_data () }, &turn, 1, NULL,
                          fw_fixture_get_rules (10), NULL, NULL);
}

static void
assert_consistent (const FwReview *review,
                   GArray         *turns)
{
  g_assert_cmpuint (review->n_verdicts, ==, turns->len);

  for (guint i = 0; i < turns->len; i++)
    {
      const FwVerdict *verdict = &review->verdicts[i];

      g_assert_cmpint (verdict->played, ==, g_array_index (turns, FwTurn, i).played);
      g_assert_cmpint (verdict->grade == FW_GRADE_BEST, ==, verdict->played == verdict->best);
      g_assert_cmpint (verdict->grade >= FW_GRADE_INACCURACY, ==, verdict->loss >= 0.01F);
      g_assert_true (verdict->loss >= 0 && verdict->loss <= 1);
      g_assert_true (verdict->health >= 0 && verdict->health <= 1);
    }

  for (guint i = 0; i < review->n_worst; i++)
    {
      const FwReason *reason = &review->worst[i];
      FwReasonKind    kind = reason->kind;
      gboolean        is_risk = kind == FW_REASON_RISK || kind == FW_REASON_CERTAIN_LOSS;

      g_assert_cmpint (review->verdicts[reason->turn].grade, >=, FW_GRADE_INACCURACY);
      g_assert_cmpint (reason->played_chance > reason->best_chance, ==, is_risk);
      if (i > 0)
        g_assert_cmpfloat (review->verdicts[reason->turn].loss, <=,
                           review->verdicts[reason[-1].turn].loss);
    }
}

static void
test_game_without_moves_is_flawless (void)
{
  g_autoptr (FwReview) review =
      fw_coach_review (&(FwCoach){ NULL }, NULL, 0, NULL, fw_fixture_get_rules (10), NULL, NULL);

  g_assert_cmpfloat (review->accuracy, ==, 100);
  g_assert_cmpuint (review->n_worst, ==, 0);
}

static void
test_certain_loss_is_a_blunder (void)
{
  g_autoptr (FwReview) review = review_move (FW_FIXTURE_TRAP, FW_DIRECTION_LEFT);

  g_assert_cmpstr (fw_grade_to_string (review->verdicts[0].grade), ==, "blunder");
  g_assert_cmpint (review->verdicts[0].best, ==, FW_DIRECTION_RIGHT);
  g_assert_cmpuint (review->n_worst, ==, 1);
  g_assert_cmpint (review->worst[0].kind, ==, FW_REASON_CERTAIN_LOSS);
  g_assert_cmpuint (review->worst[0].n_moves, ==, 1);
  g_assert_cmpfloat (review->worst[0].played_chance, ==, 1);
  g_assert_cmpfloat (review->worst[0].best_chance, ==, 0);
}

static void
test_every_move_into_certain_loss_is_found (void)
{
  guint n_fatal = 0;

  for (guint seed = 0; n_fatal < 60; seed++)
    {
      FwSize  size = { 2 + seed % 4, 2 + seed / 4 % 4 };
      FwTurn  turn = { fw_fixture_random_board (size, 9, 5, seed), seed / 16 % FW_N_DIRECTIONS };
      FwBoard after = turn.board;

      if (fw_board_slide (&after, turn.played, NULL) &&
          fw_fixture_is_fatal (&turn, 1 + n_fatal % 4))
        {
          g_autoptr (FwReview) review =
              fw_coach_review (&(FwCoach){ fw_fixture_get_engine_data () }, &turn, 1, NULL,
                               fw_fixture_get_rules (10), NULL, NULL);

          g_assert_cmpint (review->verdicts[0].grade, ==, FW_GRADE_BLUNDER);
          g_assert_cmpint (review->worst[0].kind, ==, FW_REASON_CERTAIN_LOSS);
          n_fatal++;
        }
    }
}

static void
test_harmless_move_is_not_blamed (void)
{
  for (FwDirection played = 0; played < FW_N_DIRECTIONS; played++)
    {
      g_autoptr (FwReview) review = review_move ("0,0,0,0/0,8,2,0/0,0,4,0/0,0,0,0", played);

      g_assert_cmpint (review->verdicts[0].grade, <=, FW_GRADE_GOOD);
      g_assert_cmpfloat (review->verdicts[0].health, >, 0.8);
    }
}

static void
test_careless_game_scores_below_a_careful_one (void)
{
  g_autoptr (GArray) careless_turns = play (4, 100, 1000, 1);
  g_autoptr (GArray) careful_turns = play (4, 0, 150, 1);
  g_autoptr (FwReview) careless = review_turns (careless_turns, fw_fixture_get_engine_data (), NULL);
  g_autoptr (FwReview) careful = review_turns (careful_turns, fw_fixture_get_engine_data (), NULL);

  assert_consistent (careless, careless_turns);
  assert_consistent (careful, careful_turns);
  g_assert_cmpfloat (careless->accuracy, <, 80);
  g_assert_cmpfloat (careful->accuracy, >, 95);
  g_assert_cmpuint (careless->n_worst, >, 0);
  g_assert_cmpuint (careful->n_worst, ==, 0);
  g_assert_cmpfloat (careless->verdicts[careless_turns->len - 1].health, <, 0.5);
}

static void
test_review_is_repeatable_with_or_without_a_network (void)
{
  g_autoptr (GArray) turns = play (3, 60, 1000, 2);
  FwEngineData *networks[] = { fw_fixture_get_engine_data (), NULL };

  for (guint i = 0; i < G_N_ELEMENTS (networks); i++)
    {
      g_autoptr (FwReview) first = review_turns (turns, networks[i], NULL);
      g_autoptr (FwReview) second = review_turns (turns, networks[i], NULL);

      assert_consistent (first, turns);
      g_assert_cmpuint (first->n_worst, >, 0);
      g_assert_cmpmem (first->verdicts, turns->len * sizeof (FwVerdict), second->verdicts,
                       turns->len * sizeof (FwVerdict));
    }
}

static void
test_progress_rises_to_one_and_can_cancel (void)
{
  g_autoptr (GArray) turns = play (3, 100, 1000, 3);
  Watcher whole = { 0 };
  g_autoptr (FwReview) review = review_turns (turns, fw_fixture_get_engine_data (), &whole);
  const guint moments[] = { 1, turns->len + 1, turns->len + 5, whole.n_calls - 5, whole.n_calls };

  g_assert_nonnull (review);
  g_assert_cmpfloat (whole.fraction, ==, 1);

  for (guint i = 0; i < G_N_ELEMENTS (moments); i++)
    {
      Watcher watcher = { .cancel_at = moments[i] };

      g_assert_null (review_turns (turns, fw_fixture_get_engine_data (), &watcher));
      g_assert_cmpuint (watcher.n_calls, ==, moments[i]);
    }
}

static void
test_risk_is_told_by_one_figure (void)
{
  FwTurn   turn = { fw_fixture_parse_board ("8,8,2,4/2,32,8,4/8,4,16,8/256,128,32,16"),
                    FW_DIRECTION_LEFT };
  FwReason reason = {
    .kind = FW_REASON_RISK, .n_moves = 3, .played_chance = 1, .opinion.best = FW_DIRECTION_DOWN
  };
  FwExplanation *told = &reason.opinion.moves[turn.played].explanation;

  *told = fw_contrast_against (&turn.board, fw_fixture_get_rules (10), fw_corner_from_number (0),
                               turn.played, FW_DIRECTION_DOWN);
  fw_reason_match_risk (&reason, &turn, fw_fixture_get_rules (10));

  g_assert_cmpuint (reason.n_moves, ==, 1);
  g_assert_cmpfloat_with_epsilon (reason.played_chance, 0.9, 1e-9);
  g_assert_cmpfloat (reason.played_chance, ==, told->chance);
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/review/game-without-moves-is-flawless", test_game_without_moves_is_flawless);
  g_test_add_func ("/review/certain-loss-is-a-blunder", test_certain_loss_is_a_blunder);
  g_test_add_func ("/review/every-move-into-certain-loss-is-found",
                   test_every_move_into_certain_loss_is_found);
  g_test_add_func ("/review/harmless-move-is-not-blamed", test_harmless_move_is_not_blamed);
  g_test_add_func ("/review/careless-game-scores-below-a-careful-one",
                   test_careless_game_scores_below_a_careful_one);
  g_test_add_func ("/review/review-is-repeatable-with-or-without-a-network",
                   test_review_is_repeatable_with_or_without_a_network);
  g_test_add_func ("/review/progress-rises-to-one-and-can-cancel",
                   test_progress_rises_to_one_and_can_cancel);
  g_test_add_func ("/review/risk-is-told-by-one-figure", test_risk_is_told_by_one_figure);

  return g_test_run ();
}
