/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A bare challenge code, a board as files have it, or options with one argument a line. */

#include "fw-fuzz.h"
#include "model/game/fw-game.h"
#include "program/fw-options.h"

static void
check_setup (const FwSetup *setup)
{
  g_autoptr (FwGame) game = fw_game_new (setup);
  g_autofree char *code = fw_setup_to_code (setup);
  FwSetup          again;

  g_assert (fw_game_get_move_count (game) == 0);
  if (code == NULL)
    return;

  g_assert (fw_setup_parse_code (code, &again, NULL));
  g_assert (fw_rules_equal (&again.rules, &setup->rules) && again.seed == setup->seed);
}

static void
read_board (const char *text)
{
  g_autofree char *written = NULL;
  FwBoard          board, again;

  if (!fw_board_parse (text, &board, NULL))
    return;

  written = fw_board_to_string (&board);
  g_assert (fw_board_parse (written, &again, NULL) && fw_board_equal (&board, &again));
}

static void
read_options (const char *text)
{
  g_autofree char *command = g_strconcat ("fourways\n", text, NULL);
  g_auto (GStrv) arguments = g_strsplit (command, "\n", -1);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (FwOptions) options = { 0 };
  g_autoptr (GError) error = NULL;

  g_option_context_set_help_enabled (context, FALSE);
  if (fw_options_parse (&options, context, arguments, &error))
    check_setup (&options.setup);
  else
    g_assert (error != NULL);
}

int
LLVMFuzzerTestOneInput (const guint8 *data,
                        size_t        size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  FwSetup          setup;

  if (fw_setup_parse_code (text, &setup, NULL))
    check_setup (&setup);
  read_board (text);
  read_options (text);

  return 0;
}
