/* SPDX-License-Identifier: GPL-3.0-or-later */

/* bench-formations [--games=N] [START…]: how often the engine doubles its biggest tile from late
 * boards on 4×4, in snakes and in blocks. A START is a name from the table below, or a board. */

#include <locale.h>
#include <math.h>
#include <time.h>

#include "core/fw-random.h"
#include "fw-coach-fixture.h"

typedef struct
{
  const char *name;
  const char *board;
  guint       n_shuffled; /* so many of the biggest tiles change places at random in each game */
} Start;

static const Start starts[] = {
  { "block-8", "16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2", 0 },
  { "block-8-shuffled", "16384,8192,1024,0/4096,2048,512,0/256,128,4,2/2,2,2,2", 6 },
  { "block-8-to-16384", "8192,4096,2048,0/256,512,1024,0/128,64,4,2/2,2,2,2", 0 },
  { "block-8-to-16384-shuffled", "8192,4096,2048,0/256,512,1024,0/128,64,4,2/2,2,2,2", 6 },
  { "block-10", "16384,8192,1024,4/4096,2048,512,2/2,0,0,0/2,0,0,0", 0 },
  { "snake-8", "16384,8192,4096,2048/128,256,512,1024/2,2,2,4/0,0,2,2", 0 },
  { "snake-8-to-16384", "8192,4096,2048,1024/64,128,256,512/2,2,2,4/0,0,2,2", 0 },
  { "snake-10", "16384,8192,4096,2048/4,2,512,1024/0,2,0,0/0,0,0,2", 0 },
};

static void
shuffle_biggest (FwBoard *board,
                 guint    n_tiles,
                 guint64  seed)
{
  guint top = fw_board_get_highest_rank (board);
  guint cells[FW_BOARD_MAX_CELLS];
  guint n_cells = 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    if (board->ranks[cell] + n_tiles > top)
      cells[n_cells++] = cell;

  for (; n_cells > 1; n_cells--)
    {
      guint  other = cells[fw_random_below (~seed, n_cells, n_cells)];
      guint8 rank = board->ranks[other];

      board->ranks[other] = board->ranks[cells[n_cells - 1]];
      board->ranks[cells[n_cells - 1]] = rank;
    }
}

static void
measure (FwEngine    *engine,
         const Start *start,
         FwEffort     effort,
         guint64      first_seed,
         guint        n_games)
{
  clock_t began = clock ();
  guint   n_moves = 0;
  double  share = 0;

  for (guint64 seed = first_seed; seed < first_seed + n_games; seed++)
    {
      FwBoard board = fw_fixture_parse_board (start->board);

      shuffle_biggest (&board, start->n_shuffled, seed);
      share += fw_fixture_doubles (engine, &board, effort, seed, &n_moves);
    }

  share /= n_games;
  g_print ("| %s | %u | %.1f ± %.1f%% | %.2f ms |\n", start->name, n_games, 100 * share,
           100 * sqrt (share * (1 - share) / n_games),
           (clock () - began) * 1e3 / CLOCKS_PER_SEC / MAX (n_moves, 1));
}

static gboolean
find_start (const char *name,
            Start      *start)
{
  FwBoard board;

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    if (g_str_equal (name, starts[i].name))
      {
        *start = starts[i];
        return TRUE;
      }

  *start = (Start){ name, name, 0 };

  return fw_board_parse (name, &board, NULL) && fw_size_equal (board.size, (FwSize){ 4, 4 });
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("[START…]");
  g_autoptr (GArray) chosen = g_array_new (FALSE, FALSE, sizeof (Start));
  g_autoptr (FwEngineData) data = NULL;
  g_autoptr (FwEngine) engine = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char   *folder = NULL;
  int                n_games = 400;
  gint64             seed = 3000000;
  gboolean           is_quick = FALSE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &n_games, "Games from each start", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &seed, "Seed of the first game", "N" },
    { "quick", 0, 0, G_OPTION_ARG_NONE, &is_quick, "Play at the quick level, not at normal", NULL },
    { "engine", 0, 0, G_OPTION_ARG_FILENAME, &folder, "Use this copy of the build's data/engine",
      "FOLDER" },
    G_OPTION_ENTRY_NULL
  };

  setlocale (LC_CTYPE, "");
  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, NULL) || n_games < 1)
    {
      g_printerr ("Usage: bench-formations [--games=N] [--seed=N] [--quick] [--engine=FOLDER] "
                  "[START…]\n");
      return EXIT_FAILURE;
    }

  if (argc == 1)
    g_array_append_vals (chosen, starts, G_N_ELEMENTS (starts));

  for (int i = 1; i < argc; i++)
    {
      Start start;

      if (!find_start (argv[i], &start))
        {
          g_printerr ("%s is neither the name of a start nor a 4x4 board\n", argv[i]);
          return EXIT_FAILURE;
        }

      g_array_append_val (chosen, start);
    }

  data = fw_engine_data_open (folder != NULL ? folder : fw_fixture_get_networks_folder (), NULL);
  if (!fw_engine_data_load (data, (FwSize){ 4, 4 }, &error) || error != NULL)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "The engine cannot be loaded");
      return EXIT_FAILURE;
    }

  engine = fw_engine_new (data);
  g_print ("| Start | Games | Doubled | CPU a move |\n|---|---|---|---|\n");
  for (guint i = 0; i < chosen->len; i++)
    measure (engine, &g_array_index (chosen, Start, i), is_quick ? FW_EFFORT_QUICK : FW_EFFORT_NORMAL,
             seed, n_games);

  return EXIT_SUCCESS;
}
