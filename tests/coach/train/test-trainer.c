/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <sys/wait.h>

#include "coach/engine/fw-network.h"
#include "fw-coach-fixture.h"
#include "fw-model-fixture.h"

#define LOG_ODDS "--log-odds --horizon=100 --scale=512"
#define LATE "--side=4 --late --horizon=300 --scale=512"

/* Runs the trainer in the test's own folder, and returns its exit status. */
static int
train (const char *options)
{
  g_autofree char *program =
      g_test_build_filename (G_TEST_BUILT, "..", "src", "coach", "fourways-train", NULL);
  g_autofree char *absolute = g_canonicalize_filename (program, NULL);
  g_autofree char *line =
      g_strconcat ("fourways-train --threads=1 --side=3 --replays=2 ", options, NULL);
  g_auto (GStrv) argv = g_strsplit (line, " ", -1);
  g_autoptr (GError) error = NULL;
  int status;

  g_free (argv[0]);
  argv[0] = g_steal_pointer (&absolute);
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_spawn_sync (g_get_user_cache_dir (), argv, NULL, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL,
                NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_true (WIFEXITED (status));

  return WEXITSTATUS (status);
}

static GBytes *
read_output (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), name, NULL);
  char            *data = NULL;
  gsize            size = 0;

  g_assert_true (g_file_get_contents (path, &data, &size, NULL));

  return g_bytes_new_take (data, size);
}

static double
measure_mean_length (const char *name)
{
  g_autoptr (GBytes) bytes = read_output (name);
  g_autoptr (FwEngineData) engine_data = fw_engine_data_new (bytes, NULL);
  g_autoptr (FwEngine) engine = fw_engine_new (engine_data);
  double sum = 0;

  g_assert_nonnull (engine_data);

  for (guint seed = 0; seed < 100; seed++)
    {
      g_autoptr (GArray) turns = fw_fixture_play (engine, (FwSize){ 3, 3 }, 0, G_MAXUINT, seed);

      sum += turns->len;
    }

  return sum / 100;
}

static void
test_resumed_training_plays_better (void)
{
  g_assert_cmpint (train ("--moves=1000 --checkpoint=state --output=early"), ==, 0);
  g_assert_cmpint (train ("--moves=600000 --threads=2 --checkpoint=state --output=late"), ==, 0);

  g_assert_cmpfloat (measure_mean_length ("late"), >, 1.5 * measure_mean_length ("early"));
}

static void
test_log_odds_are_learnt_too (void)
{
  g_assert_cmpint (train (LOG_ODDS " --moves=1000 --output=early"), ==, 0);
  g_assert_cmpint (train (LOG_ODDS " --moves=600000 --output=late"), ==, 0);

  g_assert_cmpfloat (measure_mean_length ("late"), >, 1.5 * measure_mean_length ("early"));
}

static void
test_seed_and_checkpoint_give_the_same_weights (void)
{
  g_autoptr (GBytes) first = NULL;
  g_autoptr (GBytes) resumed = NULL;
  g_autoptr (GBytes) again = NULL;
  g_autoptr (GBytes) other = NULL;

  g_assert_cmpint (train ("--moves=5000 --seed=7 --checkpoint=state --output=first"), ==, 0);
  g_assert_cmpint (train ("--checkpoint=state --output=resumed"), ==, 0);
  g_assert_cmpint (train ("--moves=5000 --seed=7 --output=again"), ==, 0);
  g_assert_cmpint (train ("--moves=5000 --seed=8 --output=other"), ==, 0);

  first = read_output ("first");
  resumed = read_output ("resumed");
  again = read_output ("again");
  other = read_output ("other");
  g_assert_true (g_bytes_equal (first, resumed));
  g_assert_true (g_bytes_equal (first, again));
  g_assert_false (g_bytes_equal (first, other));
}

static void
test_weights_are_pruned_to_the_size (void)
{
  g_autoptr (GBytes) bytes = NULL;

  g_assert_cmpint (train ("--side=4 --moves=20000 --max-size=230000 --output=pruned"), ==, 0);

  bytes = read_output ("pruned");
  g_assert_cmpuint (g_bytes_get_size (bytes), <=, 230000);
  g_assert_cmpuint (g_bytes_get_size (bytes), >, 228000);
}

static void
test_late_network_is_repeated_and_read_as_one (void)
{
  g_autoptr (GBytes) trained = NULL;
  g_autoptr (GBytes) again = NULL;
  g_autoptr (FwNetwork) network = NULL;

  g_assert_cmpint (train (LATE " --moves=5000 --output=trained"), ==, 0);
  g_assert_cmpint (train (LATE " --moves=5000 --output=again"), ==, 0);

  trained = read_output ("trained");
  again = read_output ("again");
  g_assert_true (g_bytes_equal (trained, again));

  network = fw_network_new (trained, NULL);
  g_assert_nonnull (network);
  g_assert_true (network->is_late);
  g_assert_true (network->sums_log_odds);
}

static void
test_bad_requests_fail (void)
{
  g_assert_cmpint (train ("--moves=1"), ==, 2);
  g_assert_cmpint (train ("--output=x --side=5"), ==, 2);
  g_assert_cmpint (train ("--output=x --rows=2"), ==, 2);
  g_assert_cmpint (train ("--output=x --reach=0"), ==, 2);
  g_assert_cmpint (train ("--output=x --late"), ==, 2);
  g_assert_cmpint (train ("--output=x --lambda=1.5"), ==, 2);
  g_assert_cmpint (train ("--output=x --unknown"), ==, 2);
  g_assert_cmpint (train ("--output=x --max-size=10"), ==, 1);
  g_assert_cmpint (train ("--checkpoint=/dev/null"), ==, 1);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/trainer/resumed-training-plays-better", test_resumed_training_plays_better);
  fw_test_add ("/trainer/log-odds-are-learnt-too", test_log_odds_are_learnt_too);
  fw_test_add ("/trainer/seed-and-checkpoint-give-the-same-weights",
               test_seed_and_checkpoint_give_the_same_weights);
  fw_test_add ("/trainer/weights-are-pruned-to-the-size", test_weights_are_pruned_to_the_size);
  fw_test_add ("/trainer/late-network-is-repeated-and-read-as-one",
               test_late_network_is_repeated_and_read_as_one);
  fw_test_add ("/trainer/bad-requests-fail", test_bad_requests_fail);

  return g_test_run ();
}
