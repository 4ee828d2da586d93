/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <unistd.h>

#include "coach/engine/fw-engine-data-private.h"
#include "fw-coach-fixture.h"
#include "fw-model-fixture.h"

#define FIRST_STAGE "8192,4096,64,8/2,16,32,4/0,0,4,2/0,0,0,2"
#define LATE_STAGE "16384,8192,64,8/2,16,32,4/0,0,4,2/0,0,0,2"
#define OUT_OF_BOOK "2,64,4/32,128,16/0,8,2"

/* The test's own folder, with links to the built networks that @names lists. */
static const char *
lend_networks (const char *names)
{
  const char *folder = g_get_user_cache_dir ();
  g_auto (GStrv) list = g_strsplit (names, " ", -1);

  g_mkdir_with_parents (folder, 0700);

  for (guint i = 0; list[i] != NULL; i++)
    {
      g_autofree char *target = g_build_filename (fw_fixture_get_networks_folder (), list[i], NULL);
      g_autofree char *link = g_build_filename (folder, list[i], NULL);

      g_assert_no_errno (symlink (target, link));
    }

  return folder;
}

static FwAdvice
advise (FwEngineData *engine_data,
        const char   *text)
{
  g_autoptr (FwEngine) engine = fw_engine_new (engine_data);
  FwBoard  board = fw_fixture_parse_board (text);
  FwAdvice advice;

  g_assert_true (
      fw_engine_advise (engine, &board, fw_fixture_get_rules (10), FW_EFFORT_QUICK, &advice));

  return advice;
}

static double
get_value (FwEngineData *engine_data,
           const char   *text)
{
  FwAdvice advice = advise (engine_data, text);

  return advice.options[advice.best].value;
}

static void
test_late_stage_takes_over_at_16384_and_8192 (void)
{
  FwEngineData *engine_data = fw_fixture_get_engine_data ();

  /* With no 8192, a 16384 is to the first stage what an 8192 is. */
  g_assert_cmpfloat (get_value (engine_data, "16384,4096,64,8/2,16,32,4/0,0,4,2/0,0,0,2"), ==,
                     get_value (engine_data, FIRST_STAGE));

  /* With one, the late stage judges. Its horizon is short, so a board with room is all but safe. */
  g_assert_cmpfloat (get_value (engine_data, FIRST_STAGE), <, 0.95);
  g_assert_cmpfloat (get_value (engine_data, LATE_STAGE), >, 0.95);

  /* Both stages serve again for the larger tiles. */
  g_assert_cmpfloat (get_value (engine_data, "32768,4096,64,8/2,16,32,4/0,0,4,2/0,0,0,2"), ==,
                     get_value (engine_data, FIRST_STAGE));
  g_assert_cmpfloat (
      get_value (engine_data, "1099511627776,549755813888,64,8/2,16,32,4/0,0,4,2/0,0,0,2"), ==,
      get_value (engine_data, "32768,16384,64,8/2,16,32,4/0,0,4,2/0,0,0,2"));
}

static void
test_32768_is_not_put_off (void)
{
  g_autoptr (FwEngine) engine = fw_engine_new (fw_fixture_get_engine_data ());

  for (FwEffort level = FW_EFFORT_QUICK; level <= FW_EFFORT_DEEP; level++)
    {
      FwBoard board =
          fw_fixture_parse_board ("16384,8192,4096,2048/128,256,512,1024/64,32,16,16/2,4,2,4");
      FwAdvice advice;

      /* Eleven merges make it, one a move, and the chain may have to wait a little. */
      for (guint move = 0; fw_board_get_highest_rank (&board) < 15; move++)
        {
          g_assert_cmpuint (move, <, 40);
          g_assert_true (
              fw_engine_advise (engine, &board, fw_fixture_get_rules (10), level, &advice));
          fw_board_slide (&board, advice.best, NULL);
          fw_board_spawn (&board, 1, move, fw_fixture_get_rules (10));
        }
    }
}

static void
test_first_stage_stands_in_for_a_missing_late_one (void)
{
  g_autoptr (FwEngineData) engine_data = fw_engine_data_open (lend_networks ("4x4.network"), NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (fw_engine_data_load (engine_data, (FwSize){ 4, 4 }, &error));
  g_assert_nonnull (error);
  fw_test_assert_contains (error->message, "4x4-late.network: No such file");
  g_assert_cmpfloat (get_value (engine_data, LATE_STAGE), ==, get_value (engine_data, FIRST_STAGE));
}

static void
test_heuristic_stands_in_for_a_damaged_network (void)
{
  const char      *folder = lend_networks ("3x3.network 3x3.book");
  const char      *board = "64,32,16,8/2,4,8,4/0,0,2,2";
  g_autofree char *path = g_build_filename (folder, "4x3.network", NULL);
  g_autoptr (FwEngineData) engine_data = fw_engine_data_open (folder, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (
      g_file_set_contents (path, FW_IMAGE_MAGIC " and then nothing of any use", -1, NULL));

  g_assert_true (fw_engine_data_load (engine_data, (FwSize){ 3, 3 }, &error));
  g_assert_no_error (error);

  g_assert_false (fw_engine_data_load (engine_data, (FwSize){ 3, 4 }, &error));
  g_assert_nonnull (error);
  fw_test_assert_contains (error->message, "4x3.network: the file is damaged");
  g_assert_cmpfloat (get_value (engine_data, board), ==, get_value (NULL, board));
}

static void
test_network_stands_in_for_a_missing_book (void)
{
  const char *board = "2,2,0/0,0,0/0,0,0";
  g_autoptr (FwEngineData) engine_data = fw_engine_data_open (lend_networks ("3x3.network"), NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (fw_engine_data_load (engine_data, (FwSize){ 3, 3 }, &error));
  g_assert_nonnull (error);
  fw_test_assert_contains (error->message, "3x3.book: No such file");

  /* A book counts in points, and a network from 0 to 1. */
  g_assert_cmpfloat_with_epsilon (get_value (fw_fixture_get_engine_data (), board), 5468, 5);
  g_assert_cmpfloat (get_value (engine_data, board), <, 1);
  g_assert_cmpfloat (get_value (engine_data, board), !=, get_value (NULL, board));
}

static void
test_only_what_a_size_needs_is_loaded (void)
{
  const char      *folder = lend_networks ("4x2.network 4x3.network");
  g_autofree char *path = g_build_filename (folder, "4x3.network", NULL);
  g_autoptr (FwEngineData) engine_data = fw_engine_data_open (folder, NULL);

  g_assert_true (fw_engine_data_load (engine_data, (FwSize){ 2, 4 }, NULL));
  advise (engine_data, "2,2,0,0/0,0,0,0");

  g_assert_no_errno (g_unlink (path));
  g_assert_false (fw_engine_data_load (engine_data, (FwSize){ 4, 3 }, NULL));
}

static void
test_chosen_file_replaces_the_first_stage_and_3x3 (void)
{
  const char      *folder = lend_networks ("4x4-late.network");
  const char      *boards[] = { FIRST_STAGE, LATE_STAGE, OUT_OF_BOOK };
  g_autofree char *path = g_build_filename (folder, "chosen", NULL);
  g_autoptr (GBytes) bytes = fw_fixture_read_weights ();
  g_autoptr (FwEngineData) engine_data = fw_engine_data_open (folder, path);

  g_assert_true (
      g_file_set_contents (path, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL));

  for (guint i = 0; i < G_N_ELEMENTS (boards); i++)
    g_assert_cmpfloat (get_value (engine_data, boards[i]), ==,
                       get_value (fw_fixture_get_engine_data (), boards[i]));
}

/* A game on 4×4 that goes far enough touches most of both images. */
static void
test_networks_of_4x4_fit_in_56_mb (void)
{
  FwEngineData *engine_data = fw_fixture_get_engine_data ();

  g_assert_cmpuint (
      g_bytes_get_size (fw_engine_data_get_network (engine_data, FW_NETWORK_FIRST_STAGE)->image) +
          g_bytes_get_size (fw_engine_data_get_network (engine_data, FW_NETWORK_LATE_STAGE)->image),
      <=, 56000000);
}

static void
test_weights_files_fit_in_24_mb (void)
{
  const char *names[] = { "coach.weights", "engine/4x4-late.weights", "engine/4x3.weights",
                          "engine/4x2.weights", "engine/3x3.book", "engine/4x2.book" };
  gsize       total = 0;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "data", names[i], NULL);
      GStatBuf         status;

      g_assert_no_errno (g_stat (path, &status));
      total += status.st_size;
    }

  g_assert_cmpuint (total, <=, 24000000);
}

int
main (int    argc,
      char **argv)
{
  fw_test_init (&argc, &argv);

  fw_test_add ("/engine-data/late-stage-takes-over-at-16384-and-8192",
               test_late_stage_takes_over_at_16384_and_8192);
  fw_test_add ("/engine-data/32768-is-not-put-off", test_32768_is_not_put_off);
  fw_test_add ("/engine-data/first-stage-stands-in-for-a-missing-late-one",
               test_first_stage_stands_in_for_a_missing_late_one);
  fw_test_add ("/engine-data/heuristic-stands-in-for-a-damaged-judge",
               test_heuristic_stands_in_for_a_damaged_network);
  fw_test_add ("/engine-data/network-stands-in-for-a-missing-book",
               test_network_stands_in_for_a_missing_book);
  fw_test_add ("/engine-data/only-what-a-size-needs-is-loaded", test_only_what_a_size_needs_is_loaded);
  fw_test_add ("/engine-data/chosen-file-replaces-the-first-stage-and-3x3",
               test_chosen_file_replaces_the_first_stage_and_3x3);
  fw_test_add ("/engine-data/networks-of-4x4-fit-in-56-mb", test_networks_of_4x4_fit_in_56_mb);
  fw_test_add ("/engine-data/weights-files-fit-in-24-mb", test_weights_files_fit_in_24_mb);

  return g_test_run ();
}
