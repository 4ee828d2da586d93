/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <locale.h>

#include "coach/train/fw-pack.h"
#include "coach/train/fw-self-play.h"
#include "core/fw-error.h"

#define EXIT_USAGE 2

#define MOVES_PER_REPORT 50000000
#define REPORTS_PER_SAVE 6

typedef struct
{
  FwSchedule schedule;
  gint64     n_moves;
  gint64     max_size;
  int        scale;
  char      *checkpoint;
  char      *output;
} Options;

static void
clear_options (Options *options)
{
  g_free (options->checkpoint);
  g_free (options->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, clear_options)

static gboolean
parse_options (Options *options,
               int      argc,
               char   **argv,
               GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new ("- train the coach of Fourways");
  FwSchedule        *schedule = &options->schedule;
  int                side = 4;
  int                rows = 0;
  const GOptionEntry entries[] = {
    { "checkpoint", 0, 0, G_OPTION_ARG_FILENAME, &options->checkpoint,
      "Resume from FILE if it exists, and save to it", "FILE" },
    { "moves", 0, 0, G_OPTION_ARG_INT64, &options->n_moves,
      "Train until N moves are learnt, those of the checkpoint included", "N" },
    { "side", 0, 0, G_OPTION_ARG_INT, &side, "Side of the board to learn, 3 or 4", "N" },
    { "rows", 0, 0, G_OPTION_ARG_INT, &rows, "Its rows, 2 or 3, if the side is 4 and it is oblong",
      "N" },
    { "late", 0, 0, G_OPTION_ARG_NONE, &schedule->is_late,
      "Train the late network of 4×4, in log-odds; keep it when resuming", NULL },
    { "long-every", 0, 0, G_OPTION_ARG_INT, &schedule->long_every,
      "Make one in N of the late network's games a long one", "N" },
    { "seed", 0, 0, G_OPTION_ARG_INT64, &schedule->seed, "Seed of the new tiles", "N" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &schedule->n_threads,
      "Threads; only one repeats a run exactly", "N" },
    { "rate", 0, 0, G_OPTION_ARG_DOUBLE, &schedule->rate, "Largest learning rate, up to 1", "X" },
    { "memory", 0, 0, G_OPTION_ARG_DOUBLE, &schedule->memory,
      "Updates that set a weight's own rate", "N" },
    { "lambda", 0, 0, G_OPTION_ARG_DOUBLE, &schedule->lambda,
      "How far a result reaches back, from 0 to 1", "X" },
    { "horizon", 0, 0, G_OPTION_ARG_INT, &schedule->horizon,
      "Moves ahead that matter; keep it when resuming", "N" },
    { "log-odds", 0, 0, G_OPTION_ARG_NONE, &schedule->sums_log_odds,
      "Have the weights add up to log-odds; keep it when resuming", NULL },
    { "replays", 0, 0, G_OPTION_ARG_INT, &schedule->n_replays, "Replays of the end of each game",
      "N" },
    { "reach", 0, 0, G_OPTION_ARG_INT, &schedule->reach, "Most moves that a replay goes back",
      "N" },
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &options->output, "Write the weights to FILE",
      "FILE" },
    { "scale", 0, 0, G_OPTION_ARG_INT, &options->scale,
      "Steps of a weight that make up the horizon, or log-odds of 1", "N" },
    { "max-size", 0, 0, G_OPTION_ARG_INT64, &options->max_size, "Size of the weights", "BYTES" },
    G_OPTION_ENTRY_NULL,
  };

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (argc > 1 || (options->checkpoint == NULL && options->output == NULL))
    return fw_fail (error, "Give --checkpoint or --output, and only options");

  if (options->n_moves < 0 || options->max_size < 0 || schedule->n_threads < 1 ||
      schedule->n_replays < 0 || schedule->long_every < 0 || (side != 3 && side != 4) ||
      (rows != 0 && (side != 4 || rows < 2 || rows > 3)) ||
      schedule->reach < FW_SCHEDULE_MIN_REACH || schedule->reach > FW_SCHEDULE_MAX_REACH ||
      !(schedule->lambda >= 0 && schedule->lambda <= 1) || options->scale < 1 || schedule->horizon < 2 ||
      !(schedule->memory >= 2) || !(schedule->rate > 0 && schedule->rate <= 1))
    return fw_fail (error, "An option is out of range; see --help");

  schedule->size = (FwSize){ side, rows != 0 ? rows : side };
  if (schedule->is_late && schedule->size.rows != 4)
    return fw_fail (error, "Only 4×4 has a late network");

  schedule->sums_log_odds |= schedule->is_late;

  return TRUE;
}

static gboolean
train (FwTrainer     *trainer,
       const Options *options,
       GError       **error)
{
  guint64 goal = options->n_moves;

  for (guint round = 1; trainer->n_moves < goal; round++)
    {
      gint64  start = g_get_monotonic_time ();
      FwTally tally = fw_self_play (trainer, &options->schedule,
                                    MIN (goal - trainer->n_moves, MOVES_PER_REPORT));

      g_printerr ("%3.0f%%  %" G_GUINT64_FORMAT " moves  %.2f million a second  %.0f a game",
                  MIN (100.0 * trainer->n_moves / goal, 100), trainer->n_moves,
                  (double) tally.n_moves / MAX (g_get_monotonic_time () - start, 1),
                  (double) tally.n_game_moves / tally.n_games);
      if (options->schedule.is_late)
        g_printerr ("  %.1f%% lost", 100.0 * tally.n_lost / tally.n_games);
      g_printerr ("\n");

      if (options->checkpoint != NULL &&
          (round % REPORTS_PER_SAVE == 0 || trainer->n_moves >= goal) &&
          !fw_trainer_save (trainer, options->checkpoint, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
write_weights (const FwTrainer *trainer,
               const Options   *options,
               GError         **error)
{
  FwPacking packing = { options->schedule.size, options->schedule.horizon, options->scale,
                        options->max_size, options->schedule.sums_log_odds, options->schedule.is_late };
  g_autoptr (GBytes) bytes = fw_pack (trainer, &packing);

  if (g_bytes_get_size (bytes) > (guint64) options->max_size)
    return fw_fail (error, "The weights need at least %" G_GSIZE_FORMAT " bytes",
                    g_bytes_get_size (bytes));

  return g_file_set_contents (options->output, g_bytes_get_data (bytes, NULL),
                              g_bytes_get_size (bytes), error);
}

static gboolean
run (Options *options,
     GError **error)
{
  gboolean resumes =
      options->checkpoint != NULL && g_file_test (options->checkpoint, G_FILE_TEST_EXISTS);
  g_autoptr (FwTrainer) trainer =
      resumes ? fw_trainer_load (options->checkpoint, error) : fw_trainer_new ();

  return trainer != NULL && train (trainer, options, error) &&
         (options->output == NULL || write_weights (trainer, options, error));
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (GError) error = NULL;
  g_auto (Options) options = {
    .schedule = { .seed = 1,
                  .n_threads = g_get_num_processors (),
                  .rate = 1,
                  .memory = 1e6,
                  .horizon = 4000,
                  .n_replays = 16,
                  .reach = 512,
                  .lambda = 0.5 },
    .scale = 8192,
    .max_size = 8000000,
  };
  gboolean parsed;

  setlocale (LC_CTYPE, "");

  parsed = parse_options (&options, argc, argv, &error);
  if (parsed && run (&options, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s: %s\n", g_get_prgname (), error->message);

  return parsed ? EXIT_FAILURE : EXIT_USAGE;
}
