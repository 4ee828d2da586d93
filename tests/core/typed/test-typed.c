/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Codes and keys as people bring them. */

#include <locale.h>

#include "core/typed/fw-typed.h"
#include "fw-cases.h"

static char *
read_code (const char *text,
           GError    **error)
{
  FwSetup setup;

  return fw_typed_read_code (text, &setup, error) ? fw_setup_to_code (&setup) : NULL;
}

static char *
read_game (const char *text,
           GError    **error)
{
  FwSetup setup = fw_setup_default (FW_KIND_TILES, 0);

  if (!fw_typed_read_game (text, &setup, error))
    return NULL;

  return setup.has_board ? fw_board_to_string (&setup.board) : fw_setup_to_code (&setup);
}

static void
test_code_survives_pasting (void)
{
  static const FwCase cases[] = {
    { "  2048-4x4-42\r\n", "2048-4x4-42" },
    { "MAZE - 20X20 - 7 - Fog", "maze-20x20-7-fog" },
    { "ma ze-2 0x20-7-f og", "maze-20x20-7-fog" },
    { "2048-4-42-fours 2 0", "2048-4x4-42-fours20" },
    { "\ufeff2048–4×4—42\u00a0\u200b", "2048-4x4-42" },
    { "２０４８－４ｘ４－４２", "2048-4x4-42" },
    { "2048−4x4−42", "2048-4x4-42" },
    { "۲۰۴۸-۴x۴-۴۲", "2048-4x4-42" },
  };

  fw_cases_check (read_code, cases, G_N_ELEMENTS (cases));
}

static void
test_code_is_found_in_a_sentence (void)
{
  static const FwCase cases[] = {
    { "Try 2048-4x4-42, it is hard", "2048-4x4-42" },
    { "2048-4x4-42.", "2048-4x4-42" },
    { "“maze-20x20-7-fog-ice”", "maze-20x20-7-fog-ice" },
    { "`2048-4x4-42-fours20`!", "2048-4x4-42-fours20" },
    { "In 2048 I made 1024 (2048-5x3-7) - beat that", "2048-5x3-7" },
    { "2048-4x4-42 - beat that", "2048-4x4-42" },
    { "试试2048-4x4-42吧。", "2048-4x4-42" },
    { "Try maze-20x20-7-\nice today", "maze-20x20-7-ice" },
    { "maze-20x20-7 foggy today", "maze-20x20-7" },
    { "Daily Game 2048-4x4-20270309\n1,024 points", "2048-4x4-20270309" },
    { "2048-4x4-42, I said 2048-4-42", "2048-4x4-42" },
  };

  fw_cases_check (read_code, cases, G_N_ELEMENTS (cases));
}

static void
test_doubtful_code_names_the_cause (void)
{
  static const FwCase cases[] = {
    { "2048-4x4-42 1024", "!“1024” may be part of the code 2048-4x4-42" },
    { "2048-4x4-2027\n0309", "!“0309” may be part" },
    { "Try 2048-4x4-20,270,309", "!“,270” may be part" },
    { "maze-20x20-7 ice", "!“ice” may be part" },
    { "Try 2048-4x4-42²", "!“42²” is not a whole number" },
    { "Try 2048-4x4-4O today", "!“4o” is not a whole number" },
    { "Try maze-20x20-7-icy today", "!“icy” is not a style" },
    { "Try 2048-10x4-1.", "!from 2 to 9" },
    { "2048-4x4-42 or 2048-4x4-43", "!more than one" },
    { "12048-4x4-42", "!“12048” is not a game" },
    { "a well-known run-of-the-mill text", "!looks like 2048-4x4-42" },
    { "", "!looks like 2048-4x4-42" },
    { "2048-4x4-\xff", "!is not a whole number" },
  };

  fw_cases_check (read_code, cases, G_N_ELEMENTS (cases));
}

static void
test_game_is_a_code_or_a_board (void)
{
  static const FwCase cases[] = {
    { "Try maze-5x4-7!", "maze-5x4-7" },
    { "2 0\n0 4", "2,0/0,4" },
    { "2,3/0,0", "!“3” is not a tile" },
    { "2048-4x4-42 1024 2 2", "!may be part of the code" },
    { "dcba\n6789\n5432\n1100\n1000\nface", "!more than one shape fits (4×4, 4×6)" },
    { "{\"cells\":[[{\"position\":{\"x\":0,\"y\":0},\"value\":3},null],[null,null]]}", "!“3” is not a tile" },
    { "+---+---+\n| 2 | - |\n| - | 4 |\n\n| 2 | - |\n| - | 4 |", "!more than one board" },
    { "hello", "!looks like 2048-4x4-42" },
  };

  fw_cases_check (read_game, cases, G_N_ELEMENTS (cases));
}

static void
test_keys_are_letters_arrows_or_words (void)
{
  static const FwCase cases[] = {
    { "", "" },
    { "lD, r\r\nU\tzY", "LDRUZY" },
    { "←↓", "LD" },
    { "⬆️ ➡️ ⬇️ ⬅️ Z", "URDLZ" },
    { "Left, down; RIGHT up undo redo.", "LDRUZY" },
    { "[\"L\", \"D\"]", "LD" },
    { "Ｌ、Ｄ", "LD" },
    { "L → D", "!only letters or only arrows" },
    { "←↓↘", "!“↘” at position 3 is not a key" },
    { "wasd", "!“w” at position 1" },
    { "L×3", "!“×” at position 2" },
    { "dow", "!“o” at position 2" },
  };

  fw_cases_check (fw_typed_read_keys, cases, G_N_ELEMENTS (cases));
}

int
main (int    argc,
      char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/typed/code-survives-pasting", test_code_survives_pasting);
  g_test_add_func ("/typed/code-is-found-in-a-sentence", test_code_is_found_in_a_sentence);
  g_test_add_func ("/typed/doubtful-code-names-the-cause", test_doubtful_code_names_the_cause);
  g_test_add_func ("/typed/game-is-a-code-or-a-board", test_game_is_a_code_or_a_board);
  g_test_add_func ("/typed/keys-are-letters-arrows-or-words", test_keys_are_letters_arrows_or_words);

  return g_test_run ();
}
