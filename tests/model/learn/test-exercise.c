/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/coaching/fw-coaching.h"
#include "model/learn/fw-exercise.h"
#include "model/learn/fw-lessons.h"
#include "model/learn/fw-puzzle-set.h"

/* A move that a lesson calls wrong is at least this much less likely to reach the goal. */
#define LESSON_LEAD 0.1

static const FwBoard *
get_end (const FwExercise *exercise,
         guint            *n_steps)
{
  const FwStep *steps = fw_exercise_get_steps (exercise, n_steps);

  return &steps[*n_steps - 1].board;
}

/* Each step is a move of the rules: a slide, and one new 2 or 4. */
static void
assert_steps_are_fair (const FwExercise *exercise,
                       FwBoard           board)
{
  guint         n_steps;
  const FwStep *steps = fw_exercise_get_steps (exercise, &n_steps);

  for (const FwStep *step = steps; step < steps + n_steps; board = step++->board)
    {
      FwBoard  slid = step->board;
      gboolean is_slide = FALSE;

      g_assert_cmpuint (step->trace.spawned, <, FW_GOAL_CELLS);
      g_assert_true (slid.ranks[step->trace.spawned] == 1 || slid.ranks[step->trace.spawned] == 2);
      slid.ranks[step->trace.spawned] = 0;

      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        {
          FwBoard after = board;

          is_slide |= fw_board_slide (&after, direction, NULL) && fw_board_equal (&after, &slid);
        }

      g_assert_true (is_slide);
    }
}

/* Tries every wrong move on the way, and then a right one: the last that @pick's turn comes to. */
static void
assert_plays_out (FwExercise *exercise,
                  guint       pick)
{
  FwTask task;
  guint  n_steps;

  do
    {
      FwDirection right = FW_N_DIRECTIONS;

      task = *fw_exercise_get_last_task (exercise);
      for (guint i = 0; i < FW_N_DIRECTIONS; i++)
        {
          FwDirection    direction = (i + pick) % FW_N_DIRECTIONS;
          FwGoal         goal = task.goal;
          const FwBoard *end;

          if (task.right & 1 << direction)
            right = direction;
          if (task.right & 1 << direction || !fw_exercise_play (exercise, direction))
            continue;

          g_assert_cmpint (fw_exercise_get_state (exercise), ==, FW_EXERCISE_MISSED);
          assert_steps_are_fair (exercise, task.board);
          end = get_end (exercise, &n_steps);
          goal.n_moves -= n_steps;
          g_assert_false (fw_goal_is_met (&goal, end));
          g_assert_true (goal.kind != FW_GOAL_SURVIVE || fw_board_is_over (end));
          g_assert_false (fw_exercise_play (exercise, task.best));
          fw_exercise_retry (exercise);
        }

      g_assert_true (fw_exercise_play (exercise, right));
      assert_steps_are_fair (exercise, task.board);
    }
  while (fw_exercise_get_state (exercise) == FW_EXERCISE_ASKING);

  task.goal.n_moves--;
  g_assert_cmpint (fw_exercise_get_state (exercise), ==, FW_EXERCISE_SOLVED);

  /* It ends early once the corner is held, and no choice is left. */
  if (task.goal.kind == FW_GOAL_CORNER)
    task.goal.n_moves = 0;
  g_assert_true (fw_goal_is_met (&task.goal, get_end (exercise, &n_steps)));
}

static void
assert_step_is_proven (const FwLessonStep *step)
{
  FwBoard board;

  g_test_message ("%s", step->board);
  g_assert_true (fw_board_parse (step->board, &board, NULL));
  g_assert_false (fw_goal_is_met (&step->goal, &board));

  for (guint pick = 0; pick < FW_N_DIRECTIONS; pick++)
    {
      g_autoptr (FwExercise) exercise = fw_exercise_new (&board, &step->goal, NULL);
      const FwTask *task = fw_exercise_get_last_task (exercise);
      double        best = task->chances.of[task->best];
      gboolean      is_answer = strchr (step->answers, fw_direction_to_key (pick)) != NULL;

      g_assert_cmpfloat (best, >=, 0.8);
      g_assert_cmpint (task->right >> pick & 1, ==, is_answer);
      if (!is_answer)
        g_assert_cmpfloat (task->chances.of[pick], <=, best - LESSON_LEAD);

      assert_plays_out (exercise, pick);
    }
}

static void
test_every_lesson_step_is_proven (void)
{
  for (const FwLesson *lesson = fw_lessons; lesson < fw_lessons + FW_N_LESSONS; lesson++)
    {
      g_assert_cmpuint (fw_lesson_get_n_steps (lesson), >=, 4);
      for (guint i = 0; i < fw_lesson_get_n_steps (lesson); i++)
        assert_step_is_proven (&lesson->steps[i]);
    }
}

static void
test_answer_among_equals_keeps_the_corner (void)
{
  static const struct
  {
    const char *board;
    FwDirection answer;
  } cases[] = {
    { "0,0,0,0/0,0,0,0/0,16,0,0/256,16,8,2", FW_DIRECTION_DOWN },
    { "0,0,0,0/0,0,0,0/0,0,0,0/256,16,16,2", FW_DIRECTION_LEFT },
    { "2,16,16,256/0,0,0,0/0,0,0,0/0,0,0,0", FW_DIRECTION_RIGHT },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (FwExercise) exercise = NULL;
      FwBoard board;

      g_assert_true (fw_board_parse (cases[i].board, &board, NULL));
      exercise = fw_exercise_new (&board, &(FwGoal){ FW_GOAL_SURVIVE, 1 }, NULL);
      g_assert_cmpint (fw_exercise_get_last_task (exercise)->best, ==, cases[i].answer);
    }
}

static void
test_every_theme_of_error_has_a_lesson (void)
{
  for (FwMoveTheme theme = 0; theme < FW_N_MOVE_THEMES; theme++)
    g_assert_cmpint (fw_lesson_find_for_theme (theme) != NULL, ==, theme != FW_MOVE_THEME_OTHER);

  g_assert_cmpstr (fw_lesson_find_for_theme (FW_MOVE_THEME_ORDER)->title, ==, "The Snake");
}

/* Each is turned to some corner, which must not change its chances. */
static void
test_every_puzzle_is_proven_and_plays_out (void)
{
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);

  for (guint i = 0; i < n_puzzles; i++)
    {
      FwPuzzle turned = fw_puzzle_turn (&puzzles[i], fw_corner_from_number (i % FW_N_CORNERS));
      g_autoptr (FwExercise) exercise = fw_exercise_new (&turned.board, &turned.goal, NULL);
      const FwTask *task = fw_exercise_get_last_task (exercise);

      for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
        g_assert_cmpfloat_with_epsilon (task->chances.of[direction], turned.chances.of[direction],
                                        1e-12);

      g_assert_cmpfloat (fw_chances_get_lead (&task->chances, task->best), >=, FW_PUZZLE_LEAD);
      g_assert_cmpuint (task->right, ==, 1 << task->best);
      assert_plays_out (exercise, i);
    }
}

static void
test_lessons_follow_the_road (void)
{
  guint tile = 512;

  g_assert_cmpuint (fw_lessons[0].tile, ==, tile);

  for (const FwLesson *lesson = fw_lessons; lesson < fw_lessons + FW_N_LESSONS; lesson++)
    {
      g_assert_true (lesson->tile == tile || lesson->tile == 2 * tile);
      tile = lesson->tile;

      for (guint i = 0; i < fw_lesson_get_n_steps (lesson); i++)
        {
          FwBoard board;
          guint   highest;

          g_assert_true (fw_board_parse (lesson->steps[i].board, &board, NULL));
          highest = fw_rank_to_value (fw_board_get_highest_rank (&board));
          g_assert_cmpuint (highest, <, tile);
          g_assert_cmpuint (highest, >=, tile == 512 ? 4 : tile / 4);
        }
    }

  g_assert_cmpuint (tile, ==, 32768);
}

/* At each turn on the way to the goal, a move that the lesson accepts is one that the coach calls good. */
static void
assert_coach_agrees (const FwCoach      *coach,
                     const FwLessonStep *step)
{
  g_autoptr (FwExercise) exercise = NULL;
  FwRules  rules = fw_rules_default (FW_KIND_TILES);
  FwBoard  board;
  FwCorner corner;

  g_assert_true (fw_board_parse (step->board, &board, NULL));
  corner = fw_corner_find (&board);
  exercise = fw_exercise_new (&board, &step->goal, NULL);

  while (fw_exercise_get_state (exercise) == FW_EXERCISE_ASKING)
    {
      const FwTask *task = fw_exercise_get_last_task (exercise);
      gboolean      agrees = FALSE;
      FwOpinion     opinion;

      g_assert_true (fw_coach_judge (coach, &task->board, &rules, &corner, &opinion));
      for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
        agrees |= opinion.moves[move].is_good && task->right & 1 << move;

      if (!agrees)
        {
          g_test_message ("The coach objects to move %u from %s", fw_exercise_get_n_tasks (exercise), step->board);
          g_test_fail ();
        }

      fw_exercise_play (exercise, task->best);
    }
}

static void
test_no_lesson_goes_against_the_coach (void)
{
  FwCoach coach = fw_coaching_get_game_coach ((FwCoaching){ FW_COACH_CORNER }, (FwSize){ 4, 4 }, NULL);

  g_assert_cmpint (fw_coach_get_kind (&coach), ==, FW_COACH_CORNER);

  for (const FwLesson *lesson = fw_lessons; lesson < fw_lessons + FW_N_LESSONS; lesson++)
    for (guint i = 0; i < fw_lesson_get_n_steps (lesson); i++)
      assert_coach_agrees (&coach, &lesson->steps[i]);
}

static void
test_puzzle_ends_once_its_choice_is_made (void)
{
  g_autoptr (FwExercise) exercise = NULL;
  FwBoard board;

  g_assert_true (fw_board_parse ("0,0,0,0/2,0,0,0/0,8,4,4/0,128,32,32", &board, NULL));
  exercise = fw_exercise_new (&board, &(FwGoal){ FW_GOAL_CORNER, 3, 12 }, NULL);
  g_assert_true (fw_exercise_play (exercise, FW_DIRECTION_LEFT));
  g_assert_cmpint (fw_exercise_get_state (exercise), ==, FW_EXERCISE_SOLVED);
}

static void
test_prepared_move_survives_the_new_tile (void)
{
  g_autoptr (FwExercise) exercise = NULL;
  g_autofree char *reason = NULL;
  guint8           lit[FW_BOARD_MAX_CELLS];
  guint            n_puzzles;
  const FwPuzzle  *puzzle = fw_puzzle_set_get (&n_puzzles);
  const FwPuzzle  *last = puzzle + n_puzzles - 1;
  FwBoard          board;

  g_assert_true (fw_board_parse ("8,4,0,2/64,32,16,8/128,512,128,64/1024,2,256,128", &board, NULL));
  while (!fw_board_equal (&puzzle->board, &board))
    g_assert_true (puzzle++ < last);

  exercise = fw_exercise_new (&board, &puzzle->goal, NULL);
  reason = fw_exercise_explain (exercise, 0, FW_DIRECTION_LEFT, lit);
  g_assert_null (strstr (reason, "prepares Up"));
}

int
main (int   argc,
      char *argv[])
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/exercise/every-lesson-step-is-proven", test_every_lesson_step_is_proven);
  fw_test_add ("/exercise/answer-among-equals-keeps-the-corner",
               test_answer_among_equals_keeps_the_corner);
  fw_test_add ("/exercise/every-theme-of-error-has-a-lesson", test_every_theme_of_error_has_a_lesson);
  fw_test_add ("/exercise/every-puzzle-is-proven-and-plays-out",
               test_every_puzzle_is_proven_and_plays_out);
  fw_test_add ("/exercise/lessons-follow-the-road", test_lessons_follow_the_road);
  fw_test_add ("/exercise/no-lesson-goes-against-the-coach", test_no_lesson_goes_against_the_coach);
  fw_test_add ("/exercise/puzzle-ends-once-its-choice-is-made",
               test_puzzle_ends_once_its_choice_is_made);
  fw_test_add ("/exercise/prepared-move-survives-the-new-tile",
               test_prepared_move_survives_the_new_tile);

  return g_test_run ();
}
