/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/fw-command.h"
#include "core/fw-error.h"
#include "core/fw-text.h"
#include "model/fw-problems.h"
#include "program/fw-program.h"

static const struct
{
  const char *name;
  int (*run) (char **arguments);
  const char *summary;
} commands[] = {
  { "play", fw_play_command, N_ ("Press keys in a game and print the position") },
  { "hint", fw_hint_command, N_ ("Print the best move in a position") },
  { "review", fw_review_command, N_ ("Find the worst moves of a saved game") },
  { "autoplay", fw_autoplay_command, N_ ("Let the coach play") },
  { "stats", fw_stats_command, N_ ("Print the statistics of your past games") },
  { "progress", fw_progress_command, N_ ("Print the streak, the stars and what has been learned") },
  { "puzzles", fw_puzzles_command, N_ ("List the puzzles") },
  { "endgame", fw_endgame_command, N_ ("Print the exact chances in an endgame") },
};

static void
print_help (void)
{
  g_print ("%s\n\n", _ ("Usage: fourways-cli COMMAND [OPTION…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_print ("  %-10s%s\n", commands[i].name, _ (commands[i].summary));
  g_print ("\n%s\n", _ ("Add --help after a command to see its options."));
}

static char *
list_names (void)
{
  GString *names = g_string_new (commands[0].name);

  for (guint i = 1; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (names, ", %s", commands[i].name);

  return g_string_free (names, FALSE);
}

static int
run (char **arguments)
{
  const char      *name = arguments[0] != NULL ? arguments[0] : "";
  g_autofree char *shown = fw_text_excerpt (name);
  g_autofree char *names = list_names ();
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (g_str_equal (name, commands[i].name))
        {
          /* For the usage line of --help. */
          g_autofree char *program = g_strconcat (g_get_prgname (), " ", name, NULL);

          g_set_prgname (program);
          return commands[i].run (arguments);
        }
    }

  if (g_str_equal (name, "--help") || g_str_equal (name, "-h"))
    print_help ();
  else if (g_str_equal (name, "--version"))
    g_print ("fourways-cli " PACKAGE_VERSION "\n");
  else if (*name == '\0')
    /* Translators: %s lists the commands, which are typed as they are. */
    fw_fail (&error, _ ("give a command: %s"), names);
  else
    fw_fail (&error, _ ("“%s” is not a command: use one of %s"), shown, names);

  return error != NULL ? fw_report (error, FW_EXIT_USAGE) : EXIT_SUCCESS;
}

static void
problem_cb (FwProblems *problems,
            const char *text)
{
  fw_report_text (text);
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (GError) error = NULL;
  int status;

  fw_program_init ();
  g_set_prgname ("fourways-cli");
  g_signal_connect (fw_problems_get_default (), "told", G_CALLBACK (problem_cb), NULL);

  status = run (argv + MIN (argc, 1));

  if (status == EXIT_SUCCESS && (fflush (stdout) != 0 || ferror (stdout)))
    {
      fw_fail (&error, _ ("cannot write the output: %s"), g_strerror (errno));
      return fw_report (error, FW_EXIT_FAILED);
    }

  return status;
}
