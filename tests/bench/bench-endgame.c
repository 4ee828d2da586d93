/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-endgame [--plain]: prints the table of figures in docs/contributing/endgame-solver.md.
 *
 * Each solve runs in a process of its own, so that its peak memory can be told. With --plain, the
 * plain solver runs too, on the endgames that it can hold in 7 GB, which takes some minutes. The
 * exit status is 1 if the two then differ. */

#include <locale.h>
#include <math.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "coach/exact/fw-endgame-solver.h"
#include "fw-plain-endgame.h"

#define N_GAMES 200

typedef struct
{
  const char *name;
  const char *board;
  guint       tile;
  gboolean    suits_plain;
} Case;

typedef struct
{
  double  chance;
  guint64 n_boards;
  gsize   table_size;
  double  look_up_us;
  double  seconds;
  double  cpu_seconds;
  double  peak_mb;
} Figures;

typedef void (*MeasureFunc) (const FwEndgame *endgame, Figures *figures);

static const Case cases[] = {
  { "Two rows", "1024,2048,4096,8192/512,256,128,64/2,2,2,4/0,0,2,2", 64, TRUE },
  { "Two rows", "16384,4096,1024,256/8192,2048,512,128/2,2,2,4/0,0,2,2", 128, TRUE },
  { "Two rows", "4096,8192,16384,32768/2048,1024,512,256/2,2,2,4/0,0,2,2", 256, FALSE },
  { "Block and two", "8192,2048,512,0/4096,1024,256,0/128,64,4,2/2,2,2,2", 64, TRUE },
  { "Block and two", "32768,8192,2048,0/16384,4096,1024,0/512,256,4,2/2,2,2,2", 256, FALSE },
  { "Snake", "8192,4096,2048,1024/2,128,256,512/0,2,0,0/0,0,0,2", 128, TRUE },
  { "Block and one", "8192,4096,2048,0/256,512,1024,0/128,2,0,0/0,2,0,2", 128, TRUE },
  { "Snake", "2048,1024,512,256/4,2,64,128/0,2,0,0/0,0,0,2", 64, TRUE },
  { "Snake", "8192,4096,2048,1024/4,2,256,512/0,2,0,0/0,0,0,2", 256, TRUE },
  { "Snake", "16384,8192,4096,2048/4,2,512,1024/0,2,0,0/0,0,0,2", 512, FALSE },
  { "Block", "4096,2048,1024,0/128,256,512,0/4,2,0,0/0,2,0,2", 128, TRUE },
};

static double
get_seconds (struct timeval time)
{
  return time.tv_sec + time.tv_usec / 1e6;
}

/* Sets the times and the memory to what the process has used, @start being when it began. */
static void
read_usage (gint64   start,
            Figures *figures)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  figures->seconds = (g_get_monotonic_time () - start) / 1e6;
  figures->cpu_seconds = get_seconds (usage.ru_utime) + get_seconds (usage.ru_stime);
  figures->peak_mb = usage.ru_maxrss * 1024 / 1e6;
}

/* The mean time, in microseconds, to look up a position in games of best play. */
static double
time_look_ups (const FwEndgameTable *table)
{
  const FwEndgame *endgame = fw_endgame_table_get_endgame (table);
  FwRules          rules = fw_rules_default (FW_KIND_TILES);
  gint64           start = g_get_monotonic_time ();
  guint            n_moves = 0;

  for (guint64 seed = 0; seed < N_GAMES; seed++)
    {
      FwBoard       board = endgame->start;
      FwEndgameKeys keys;

      while (fw_endgame_table_look_up (table, &board, &keys) &&
             fw_endgame_slide (endgame, &board, keys.best) == FW_ENDGAME_GOES_ON)
        fw_board_spawn (&board, seed, n_moves++, &rules);
    }

  return (double) (g_get_monotonic_time () - start) / (n_moves + N_GAMES);
}

static void
measure_solver (const FwEndgame *endgame,
                Figures         *figures)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (FwEndgameTable) table = fw_endgame_solve (endgame, NULL, NULL, NULL);
  FwEndgameKeys keys = fw_endgame_table_get_first_keys (table);

  read_usage (start, figures);
  figures->chance = keys.chances[keys.best];
  figures->n_boards = fw_endgame_table_count_boards (table);
  figures->table_size = fw_endgame_table_get_size (table);
  figures->look_up_us = time_look_ups (table);
}

static void
measure_plain (const FwEndgame *endgame,
               Figures         *figures)
{
  gint64 start = g_get_monotonic_time ();

  figures->chance = fw_plain_endgame_solve (endgame, &figures->n_boards);
  read_usage (start, figures);
}

static Figures
measure_in_child (MeasureFunc      measure,
                  const FwEndgame *endgame)
{
  Figures figures = { 0 };
  int     ends[2];
  pid_t   child;

  fflush (stdout);
  if (pipe (ends) != 0)
    g_error ("Cannot make a pipe");

  child = fork ();
  if (child == 0)
    {
      measure (endgame, &figures);
      _exit (write (ends[1], &figures, sizeof figures) != sizeof figures);
    }

  close (ends[1]);
  if (read (ends[0], &figures, sizeof figures) != sizeof figures)
    g_error ("The solve did not finish");

  close (ends[0]);
  waitpid (child, NULL, 0);

  return figures;
}

/* Prints a row of the table. Returns FALSE if the plain solver finds another chance. */
static gboolean
run_case (const Case *item,
          gboolean    with_plain)
{
  FwBoard   board;
  FwEndgame endgame;
  Figures   ours;
  Figures   plain;

  if (!fw_board_parse (item->board, &board, NULL) ||
      !fw_endgame_init (&endgame, &board, g_bit_nth_msf (item->tile, -1), NULL))
    g_error ("%s is no endgame", item->board);

  ours = measure_in_child (measure_solver, &endgame);
  g_print ("| %s | %u | %u | %.6f | %.1f million | %.2f s | %.2f s | %.0f MB | %.0f MB | %.0f µs |",
           item->name, fw_endgame_count_free (&endgame), item->tile, ours.chance,
           ours.n_boards / 1e6, ours.seconds, ours.cpu_seconds, ours.peak_mb,
           ours.table_size / 1e6, ours.look_up_us);

  if (!with_plain || !item->suits_plain)
    {
      g_print (" | |\n");
      return TRUE;
    }

  plain = measure_in_child (measure_plain, &endgame);
  g_print (" %.2f s | %.0f MB |\n", plain.cpu_seconds, plain.peak_mb);

  return fabs (plain.chance - ours.chance) < 1e-6;
}

int
main (int    argc,
      char **argv)
{
  gboolean with_plain = argc == 2 && g_str_equal (argv[1], "--plain");

  if (argc > 1 && !with_plain)
    {
      g_printerr ("Usage: bench-endgame [--plain]\n");
      return EXIT_FAILURE;
    }

  setlocale (LC_CTYPE, "");
  g_print ("| Held tiles | Free cells | Tile | Chance | Boards | Time | CPU | Peak memory | Table "
           "| Look-up | Plain: CPU | Plain: memory |\n"
           "|---|---|---|---|---|---|---|---|---|---|---|---|\n");

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    if (!run_case (&cases[i], with_plain))
      {
        g_printerr ("The plain solver finds another chance\n");
        return EXIT_FAILURE;
      }

  return EXIT_SUCCESS;
}
