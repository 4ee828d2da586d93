/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/review/fw-drill.h"

/* Left is the best, Down about as good, Up was played and is bad, and nothing moves Right. */
static FwDrill *
create_drill (void)
{
  FwQuestion questions[2] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (questions); i++)
    {
      FwMoveOpinion *moves = questions[i].opinion.moves;

      questions[i].turn = 10 * (i + 1);
      questions[i].played = FW_DIRECTION_UP;
      questions[i].opinion.best = FW_DIRECTION_LEFT;
      moves[FW_DIRECTION_LEFT] = (FwMoveOpinion){ .legal = TRUE, .is_good = TRUE };
      moves[FW_DIRECTION_DOWN] = (FwMoveOpinion){ .legal = TRUE, .is_good = TRUE };
      moves[FW_DIRECTION_UP] = (FwMoveOpinion){ .legal = TRUE };
    }

  return fw_drill_new (questions, G_N_ELEMENTS (questions));
}

static void
test_any_good_move_is_right (void)
{
  g_autoptr (FwDrill) drill = create_drill ();

  g_assert_true (fw_drill_answer (drill, FW_DIRECTION_DOWN));
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_RIGHT);
  g_assert_cmpint (fw_drill_get_answer (drill), ==, FW_DIRECTION_DOWN);

  g_assert_false (fw_drill_answer (drill, FW_DIRECTION_LEFT));
  g_assert_cmpuint (fw_drill_get_score (drill), ==, 1);
}

static void
test_wrong_move_leaves_the_question_open_but_costs_its_point (void)
{
  g_autoptr (FwDrill) drill = create_drill ();

  g_assert_true (fw_drill_answer (drill, FW_DIRECTION_UP));
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_WRONG);
  g_assert_true (fw_drill_was_refused (drill, FW_DIRECTION_UP));
  g_assert_false (fw_drill_was_refused (drill, FW_DIRECTION_DOWN));

  g_assert_true (fw_drill_answer (drill, FW_DIRECTION_LEFT));
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_RIGHT);
  g_assert_cmpuint (fw_drill_get_score (drill), ==, 0);

  fw_drill_next (drill);
  g_assert_false (fw_drill_was_refused (drill, FW_DIRECTION_UP));
}

static void
test_blocked_key_is_no_answer (void)
{
  g_autoptr (FwDrill) drill = create_drill ();

  g_assert_false (fw_drill_answer (drill, FW_DIRECTION_RIGHT));
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_ASKING);
  fw_drill_answer (drill, FW_DIRECTION_LEFT);
  g_assert_cmpuint (fw_drill_get_score (drill), ==, 1);
}

static void
test_shown_answer_is_the_best_and_scores_nothing (void)
{
  g_autoptr (FwDrill) drill = create_drill ();

  fw_drill_show_answer (drill);
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_SHOWN);
  g_assert_cmpint (fw_drill_get_answer (drill), ==, FW_DIRECTION_LEFT);
  g_assert_false (fw_drill_answer (drill, FW_DIRECTION_LEFT));
  g_assert_cmpuint (fw_drill_get_score (drill), ==, 0);
}

static void
test_next_skips_ends_and_starts_over (void)
{
  g_autoptr (FwDrill) drill = create_drill ();

  fw_drill_next (drill);
  g_assert_cmpuint (fw_drill_get_question (drill)->turn, ==, 20);
  fw_drill_answer (drill, FW_DIRECTION_LEFT);
  fw_drill_next (drill);
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_DONE);
  g_assert_cmpuint (fw_drill_get_score (drill), ==, 1);

  fw_drill_next (drill);
  g_assert_cmpint (fw_drill_get_state (drill), ==, FW_DRILL_ASKING);
  g_assert_cmpuint (fw_drill_get_index (drill), ==, 0);
  g_assert_cmpuint (fw_drill_get_score (drill), ==, 0);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/drill/any-good-move-is-right", test_any_good_move_is_right);
  fw_test_add ("/drill/wrong-move-leaves-the-question-open-but-costs-its-point",
               test_wrong_move_leaves_the_question_open_but_costs_its_point);
  fw_test_add ("/drill/blocked-key-is-no-answer", test_blocked_key_is_no_answer);
  fw_test_add ("/drill/shown-answer-is-the-best-and-scores-nothing",
               test_shown_answer_is_the_best_and_scores_nothing);
  fw_test_add ("/drill/next-skips-ends-and-starts-over", test_next_skips_ends_and_starts_over);

  return g_test_run ();
}
