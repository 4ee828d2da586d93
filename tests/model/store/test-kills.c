/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The data folder under real processes, which this program starts from itself. */

#include <stdio.h>

#include "fw-model-fixture.h"

#define N_KILLS 100
#define GAME_LENGTH 25

/* Saves at once, so that a kill nearly always lands in a save. */
static void
move_and_save (FwSession *session)
{
  fw_test_play (fw_session_get_game (session), 1);
  fw_session_flush (session);
  g_assert_null (fw_session_get_save_error (session));
}

/* Prints a dot for each move that is saved. */
G_GNUC_NORETURN static void
play_on (void)
{
  FwSession *session = fw_test_new_session ("--size=6");

  for (;;)
    {
      if (fw_game_get_move_count (fw_session_get_game (session)) == GAME_LENGTH)
        fw_session_new_game (session);

      move_and_save (session);
      g_print (".");
    }
}

/* Prints a dot when it is ready, and begins at the end of its input. */
static int
play_100 (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--size=6");

  g_print (".");
  g_assert_cmpint (getchar (), ==, EOF);
  for (guint i = 0; i < 100; i++)
    move_and_save (session);

  return EXIT_SUCCESS;
}

static GSubprocess *
start_player (const char *role)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE);
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autoptr (GError) error = NULL;
  GSubprocess *player;

  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  player = g_subprocess_launcher_spawn (launcher, &error, program, role, NULL);
  g_assert_no_error (error);

  return player;
}

/* Returns the number of dots that @player prints, up to @limit. */
static guint
await_dots (GSubprocess *player,
            guint        limit)
{
  guint count = 0;
  char  byte;

  while (count < limit &&
         g_input_stream_read (g_subprocess_get_stdout_pipe (player), &byte, 1, NULL, NULL) == 1)
    count++;

  return count;
}

static guint
count_saved_moves (void)
{
  g_autoptr (FwSession) session = fw_test_new_session ("--size=6");
  g_autoptr (GArray) summaries = fw_test_scan ();
  guint n_moves = fw_game_get_move_count (fw_session_get_game (session));

  for (guint i = 0; i < summaries->len; i++)
    n_moves += g_array_index (summaries, FwSummary, i).moves;

  return n_moves;
}

static void
test_kills_lose_no_saved_move (void)
{
  guint n_moves = 0;

  for (guint i = 0; i < N_KILLS; i++)
    {
      g_autoptr (GSubprocess) player = start_player ("--play-on");
      guint reported = await_dots (player, 1);
      guint saved;

      g_usleep (g_test_rand_int_range (0, 10000));
      g_subprocess_force_exit (player);
      reported += await_dots (player, G_MAXUINT);
      g_assert_true (g_subprocess_wait (player, NULL, NULL));
      g_assert_cmpint (g_subprocess_get_term_sig (player), ==, SIGKILL);

      saved = count_saved_moves ();
      g_assert_cmpuint (saved, >=, n_moves + reported);
      g_assert_cmpuint (saved, <=, n_moves + reported + 1);
      n_moves = saved;
    }

  g_assert_cmpuint (fw_test_count_files ("fourways/set-aside"), ==, 0);
}

static void
test_two_processes_keep_each_others_progress (void)
{
  g_autoptr (GSubprocess) one = NULL;
  g_autoptr (GSubprocess) other = NULL;

  g_object_unref (fw_test_new_session ("--size=6"));
  one = start_player ("--play-100");
  other = start_player ("--play-100");

  /* Both have loaded the same game before either moves. */
  g_assert_cmpuint (await_dots (one, 1) + await_dots (other, 1), ==, 2);
  g_output_stream_close (g_subprocess_get_stdin_pipe (one), NULL, NULL);
  g_output_stream_close (g_subprocess_get_stdin_pipe (other), NULL, NULL);
  g_assert_true (g_subprocess_wait_check (one, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (other, NULL, NULL));

  fw_test_assert_history ("100");
  g_assert_cmpuint (count_saved_moves (), ==, 200);
}

int
main (int    argc,
      char **argv)
{
  if (g_strcmp0 (argv[1], "--play-on") == 0)
    play_on ();
  if (g_strcmp0 (argv[1], "--play-100") == 0)
    return play_100 ();

  fw_test_init (&argc, &argv);

  fw_test_add ("/kills/kills-lose-no-saved-move", test_kills_lose_no_saved_move);
  fw_test_add ("/kills/two-processes-keep-each-others-progress",
               test_two_processes_keep_each_others_progress);

  return g_test_run ();
}
