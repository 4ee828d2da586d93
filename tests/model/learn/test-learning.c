/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fw-model-fixture.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/learn/fw-puzzle-progress.h"

#define PATH "fourways/learning"

/* As the first release with lessons wrote it. It must be read for ever. */
#define VERSION_1                                            \
  "fourways-learning 1\n"                                    \
  "lesson corner 2 0\n"                                      \
  "lesson merge 0 1\n"                                       \
  "rating puzzles 1234 56\n"                                 \
  "streak puzzles 3 11\n"                                    \
  "puzzle 0a1b2c 2 1\n"                                      \
  "daily 20811\n"                                            \
  "daily 20812\n"                                            \
  "mistake 2,2/4,0 1 20815 10 3 1 1 3 8 0 250 100 900\n"     \
  "review 0123456789abcdef 1798200000 875 1 2 0 0 3 0 0 4\n" \
  "end\n"

static void
problem_cb (GString    *problems,
            const char *text)
{
  g_string_append_printf (problems, "%s\n", text);
}

static FwLearning *
load (GString *problems)
{
  FwLearning *learning = fw_learning_new ();

  g_signal_connect_swapped (learning, "problem", G_CALLBACK (problem_cb), problems);
  fw_learning_load (learning);

  return learning;
}

/* Returns once no save is under way. */
static void
finish (FwLearning *learning)
{
  GWeakRef weak;
  gboolean is_gone = FALSE;
  gint64   since = g_get_monotonic_time ();

  g_weak_ref_init (&weak, learning);
  g_object_unref (learning);

  while (!is_gone)
    {
      g_autoptr (GObject) left = g_weak_ref_get (&weak);

      is_gone = left == NULL;
      if (!is_gone)
        fw_test_iterate (since, "the saves to end");
    }

  g_weak_ref_clear (&weak);
}

static void
assert_file (const char *path,
             const char *expected)
{
  g_autofree char *text = fw_test_read (path);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_looking_writes_nothing (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autofree char *path = fw_test_get_path (PATH);
  FwLearning      *learning = load (problems);

  g_assert_cmpuint (fw_puzzle_progress_get_rating (learning), ==, 800);
  fw_learning_flush (learning);
  finish (learning);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));
  g_assert_cmpstr (problems->str, ==, "");
}

static void
test_a_change_saves_itself (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  FwLearning *learning = load (problems);

  fw_lesson_progress_pass_step (learning, &fw_lessons[1], 0);
  fw_puzzle_progress_finish_daily (learning, 20811);
  finish (learning);
  assert_file (PATH, "fourways-learning 1\nlesson corner 1 0\ndaily 20811\nend\n");
}

static void
test_version_1_is_read_and_kept (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  g_autoptr (GString) edited = g_string_new ("\xef\xbb\xbf" VERSION_1 "\n");
  FwLearning *learning;

  g_string_replace (edited, "\n", " \r\n", 0);
  fw_test_write (PATH, edited->str);
  learning = load (problems);

  g_assert_cmpuint (fw_puzzle_progress_get_rating (learning), ==, 1234);
  g_assert_cmpuint (fw_puzzle_progress_get_best_streak (learning), ==, 11);
  g_assert_cmpuint (fw_lesson_progress_get_step (learning, &fw_lessons[1]), ==, 2);
  g_assert_true (fw_lesson_progress_find_next (learning, NULL) == &fw_lessons[1]);
  g_assert_cmpuint (fw_puzzle_progress_count_daily_streak (learning, 20812), ==, 2);
  g_assert_cmpuint (fw_puzzle_progress_count_daily_streak (learning, 20813), ==, 2);
  g_assert_cmpuint (fw_puzzle_progress_count_daily_streak (learning, 20814), ==, 0);

  fw_puzzle_progress_finish_daily (learning, 20812);
  finish (learning);
  assert_file (PATH, VERSION_1);
  g_assert_cmpstr (problems->str, ==, "");
}

static void
test_two_programs_keep_both_results (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  FwLearning *first, *second;

  fw_test_write (PATH, "fourways-learning 1\nlesson merge 1 0\nend\n");
  first = load (problems);
  second = load (problems);

  fw_lesson_progress_pass_step (first, &fw_lessons[0], 1);
  finish (first);
  fw_puzzle_progress_finish_daily (second, 7);
  finish (second);
  assert_file (PATH, "fourways-learning 1\nlesson merge 2 0\ndaily 7\nend\n");
}

static void
test_damaged_file_is_set_aside (void)
{
  static const char *const cases[][2] = {
    { "", "not a file of learning progress" },
    { "fourways-learning 1\nlesson merge 1 0\n", "line 2: the text is damaged or cut short" },
    { "fourways-learning 1\nrating puzzles 99999 1\nend\n", "line 2: “99999” is not a whole number" },
    { "fourways-learning 1\nlesson merge 1 0 7\nend\n", "line 2: this line is not understood" },
    { "fourways-learning 1\nmistake 2,4/0,0 0 0 10 0 0 0 2 4 0 0 0 0\nend\n", "not possible" },
    { "fourways-learning 1\nend\ndaily 3\n", "line 3: this line is not understood" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) problems = g_string_new (NULL);
      g_autofree char *aside = i == 0 ? g_strdup ("fourways/set-aside/learning")
                                      : g_strdup_printf ("fourways/set-aside/%u-learning", i + 1);
      FwLearning      *learning;

      fw_test_write (PATH, cases[i][0]);
      learning = load (problems);
      fw_test_assert_contains (problems->str, aside);
      fw_test_assert_contains (problems->str, cases[i][1]);

      fw_puzzle_progress_finish_daily (learning, 7);
      finish (learning);
      assert_file (aside, cases[i][0]);
      assert_file (PATH, "fourways-learning 1\ndaily 7\nend\n");
    }
}

static void
test_damage_while_running_loses_nothing (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  FwLearning *learning;

  fw_test_write (PATH, VERSION_1);
  learning = load (problems);
  fw_test_write (PATH, "rubbish");
  fw_puzzle_progress_finish_daily (learning, 20812);
  finish (learning);

  assert_file (PATH, VERSION_1);
  assert_file ("fourways/set-aside/learning", "rubbish");
  fw_test_assert_contains (problems->str, "is damaged");
}

static void
test_newer_file_is_left_alone (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  FwLearning *learning;

  fw_test_write (PATH, "fourways-learning 2\nnovelty\n");
  learning = load (problems);
  fw_test_assert_contains (problems->str, "newer");

  fw_puzzle_progress_finish_daily (learning, 7);
  g_assert_true (fw_puzzle_progress_has_daily (learning, 7));
  fw_learning_flush (learning);
  finish (learning);
  assert_file (PATH, "fourways-learning 2\nnovelty\n");
}

static void
test_unreadable_file_is_left_alone (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  FwLearning *learning;

  fw_test_write (PATH "/inside", "kept");
  learning = load (problems);
  fw_test_assert_contains (problems->str, "could not be read");

  fw_puzzle_progress_finish_daily (learning, 7);
  finish (learning);
  assert_file (PATH "/inside", "kept");
}

static void
test_failed_save_is_told_and_tried_again (void)
{
  g_autoptr (GString) problems = g_string_new (NULL);
  FwLearning *learning;

  fw_test_write (PATH, "fourways-learning 1\ndaily 6\nend\n");
  learning = load (problems);

  fw_test_limit_files (10);
  fw_puzzle_progress_finish_daily (learning, 7);
  fw_test_wait_until (problems->len > 0);
  fw_test_limit_files (0);
  fw_test_assert_contains (problems->str, "could not be saved");
  assert_file (PATH, "fourways-learning 1\ndaily 6\nend\n");

  fw_learning_flush (learning);
  assert_file (PATH, "fourways-learning 1\ndaily 6\ndaily 7\nend\n");
  finish (learning);
}

int
main (int   argc,
      char *argv[])
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/learning/looking-writes-nothing", test_looking_writes_nothing);
  fw_test_add ("/learning/a-change-saves-itself", test_a_change_saves_itself);
  fw_test_add ("/learning/version-1-is-read-and-kept", test_version_1_is_read_and_kept);
  fw_test_add ("/learning/two-programs-keep-both-results", test_two_programs_keep_both_results);
  fw_test_add ("/learning/damaged-file-is-set-aside", test_damaged_file_is_set_aside);
  fw_test_add ("/learning/damage-while-running-loses-nothing", test_damage_while_running_loses_nothing);
  fw_test_add ("/learning/newer-file-is-left-alone", test_newer_file_is_left_alone);
  fw_test_add ("/learning/unreadable-file-is-left-alone", test_unreadable_file_is_left_alone);
  fw_test_add ("/learning/failed-save-is-told-and-tried-again",
               test_failed_save_is_told_and_tried_again);

  return g_test_run ();
}
