/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Codes, boards and keys as people bring them. Each case is a text and what it must give: the
 * result, or after "!" a part of the message. */

#include "core/typed/fw-typed.h"

#define BOARD "16,512,2,0/64,256,0,2/16,128,0,0/8,4,0,0"

typedef const char *const Case[2];
typedef char *(*Reader) (const char *text, GError **error);

static void
check (Reader      read,
       const Case *cases,
       gsize       n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree char *result = read (cases[i][0], &error);
      const char      *expected = cases[i][1];

      g_assert_true ((result == NULL) != (error == NULL));
      if (*expected == '!' ? error == NULL || strstr (error->message, expected + 1) == NULL
                           : g_strcmp0 (result, expected) != 0)
        {
          g_test_message ("“%s” gave “%s”, not “%s”", cases[i][0],
                          error != NULL ? error->message : result, expected);
          g_test_fail ();
        }
    }
}

static char *
read_code (const char *text,
           GError    **error)
{
  FwSetup setup;

  return fw_typed_read_code (text, &setup, error) ? fw_setup_to_code (&setup) : NULL;
}

static char *
read_board (const char *text,
            GError    **error)
{
  FwBoard board;

  return fw_typed_read_board (text, NULL, &board, error) ? fw_board_to_string (&board) : NULL;
}

static char *
read_3x2_board (const char *text,
                GError    **error)
{
  FwBoard board;

  return fw_typed_read_board (text, &(FwSize){ 3, 2 }, &board, error) ? fw_board_to_string (&board)
                                                                      : NULL;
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
  static const Case cases[] = {
    { "  2048-4x4-42\r\n", "2048-4x4-42" },
    { "MAZE - 20X20 - 7 - Fog", "maze-20x20-7-fog" },
    { "ma ze-2 0x20-7-f og", "maze-20x20-7-fog" },
    { "2048-4-42-fours 2 0", "2048-4x4-42-fours20" },
    { "\ufeff2048–4×4—42\u00a0\u200b", "2048-4x4-42" },
    { "２０４８－４ｘ４－４２", "2048-4x4-42" },
    { "2048−4x4−42", "2048-4x4-42" },
    { "۲۰۴۸-۴x۴-۴۲", "2048-4x4-42" },
  };

  check (read_code, cases, G_N_ELEMENTS (cases));
}

static void
test_code_is_found_in_a_sentence (void)
{
  static const Case cases[] = {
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

  check (read_code, cases, G_N_ELEMENTS (cases));
}

static void
test_doubtful_code_names_the_cause (void)
{
  static const Case cases[] = {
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

  check (read_code, cases, G_N_ELEMENTS (cases));
}

static void
test_board_may_be_a_list (void)
{
  static const Case cases[] = {
    { "[16,512,2,0,64,256,0,2,16,128,0,0,8,4,0,0]", BOARD },
    { "16 512 2 0 64 256 0 2 16 128 0 0 8 4 0 0", BOARD },
    { "16;512;2;0;64;256;0;2;16;128;0;0;8;4;0;0", BOARD },
    { "16\n512\n2\n0\n64\n256\n0\n2\n16\n128\n0\n0\n8\n4\n0\n0\n", BOARD },
    { "[16, 512, 2, 0, 64, 256, 0, 2,\n 16, 128, 0, 0, 8, 4, 0, 0]", BOARD },
    { "[[16,512,2,0],[64,256,0,2],[16,128,0,0],[8,4,0,0]]", BOARD },
    { "[\n\t[\n\t\t2,\n\t\t0\n\t],\n\t[\n\t\tnull,\n\t\t4\n\t]\n]\n", "2,0/0,4" },
    { "[[  2.   0.]\n [  0. 128.]]", "2,0/0,128" },
    { "board = np.array([[2, 0, 8], [0, 4, 0]])", "2,0,8/0,4,0" },
    { "{{2, 0,}, {0, 4,},};", "2,0/0,4" },
    { "(2, 0), (0, 4)", "2,0/0,4" },
    { "[2 0; 0 4]", "2,0/0,4" },
    { "{\"size\":\"2x2\",\"moves\":2,\"board\":[[2,0],[0,4]],\"score\":8}", "2,0/0,4" },
  };

  check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_board_may_be_in_rows (void)
{
  static const Case cases[] = {
    { BOARD, BOARD },
    { BOARD "/", BOARD },
    { "“" BOARD "”.", BOARD },
    { "Board: " BOARD, BOARD },
    { "I have " BOARD ", what now?", BOARD },
    { "Row 1: 2 . .\nRow 2: . 4 .", "2,0,0/0,4,0" },
    { " 2 ,\n0 /\n0,\t04", "2,0/0,4" },
    { "16,512,2,0\r\n64,256,0,2\r\n16,128,0,0\r\n8,4,0,0\r\n", BOARD },
    { "\n16 512 2 .\n64 256 . 2\n16 128 . .\n 8   4 . .\n\n", BOARD },
    { "16 512 2 - / 64 256 - 2 / 16 128 _ _ / 8 4 · ·", BOARD },
    { "2,0;0,4", "2,0/0,4" },
    { "2 0 | 0 4", "2,0/0,4" },
    { "2, 0,\n0, 4,\n", "2,0/0,4" },
    { "2 0\n\n0 4\n\n8 8", "2,0/0,4/8,8" },
    { "2,128\n256,512", "2,128/256,512" },
    { "2 1,024\n0 4", "2,1024/0,4" },
    { "２，０／０，４", "2,0/0,4" },
    { "+---+---+\n| 2 |   |\n+---+---+\n|   | 4 |\n+---+---+", "2,0/0,4" },
    { "┌───┬───┐\n│ 2 │   │\n├───┼───┤\n│   │ 4 │\n└───┴───┘", "2,0/0,4" },
    { "```\n2 0\n0 4\n```", "2,0/0,4" },
  };

  check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_board_may_come_from_a_spreadsheet (void)
{
  static const Case cases[] = {
    { "16\t512\t2\t\r\n64\t256\t\t2\r\n16\t128\t\t\r\n8\t4\t\t\r\n", BOARD },
    { "\t\t\n\t2\t\n\t\t\n", "0,0,0/0,2,0/0,0,0" },
    { "2\t4\t\n8\t16\t\n", "2,4,0/8,16,0" },
    { "2\t0\t\n0\t4\t\n", "2,0/0,4" },
    { "1,024\t2.048\n4\u202f096\t2.0", "1024,2048/4096,2" },
    { "2\t0\t\n0\t4\t\n8\t8\t\n", "2,0,0/0,4,0/8,8,0" },
    { "2,,\n,,4\n,,\n", "2,0,0/0,0,4/0,0,0" },
    { "My game\n\"2\";\"0\"\n\"0\";\"4\"\n", "2,0/0,4" },
  };

  check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_printed_board_is_read_back (void)
{
  static const Case cases[] = {
    { "    .    .\n    4    2\nScore: 4, moves: 2\n", "0,0/4,2" },
    { "    2    8\n    4    2\nScore: 16, moves: 8\nYou win!\nGame Over\n", "2,8/4,2" },
    { "    .    .\n    4    2\n得分：4，步数：2\n最佳走法：向上\n  100%  向上\n", "0,0/4,2" },
    { "    .    2\n    2    2\nScore: 4, moves: 2\nBest move: Left\n  100%  Left\n"
      "   12%  Up  (risk of losing within 5 moves: 8%)\nLeft merges two 2s.\n",
      "0,2/2,2" },
    { "    .    2\n    4    8\n   97%  Up\nUp leaves the 4 apart from the 8, while Left does not.\n",
      "0,2/4,8" },
  };

  check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_board_may_be_in_ranks (void)
{
  static const Case cases[] = {
    { "4910680147003200", BOARD },
    { "4910/6801/4700/3200", BOARD },
    { "4910 6801 4700 3200", BOARD },
    { "BA98000000000001\n", "2048,1024,512,256/0,0,0,0/0,0,0,0/0,0,0,2" },
    { "120000003", "2,4,0/0,0,0/0,0,8" },
  };

  check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_given_shape_serves_a_list (void)
{
  static const Case cases[] = {
    { "2,0,0,0,0,4", "2,0,0/0,0,4" },
    { "100003", "2,0,0/0,0,8" },
    { "2,0,0,0,0,0,0,0,4", "!does not have the given size" },
  };

  check (read_3x2_board, cases, G_N_ELEMENTS (cases));
}

static void
test_doubtful_board_names_the_cause (void)
{
  static const Case cases[] = {
    { "2,0,0,0,0,0,0,0,0,0,0,4", "!shape of a board of 12 cells cannot be told" },
    { "2,2,0,0", "!4 cells cannot be told" },
    { "16\n32\n64\n16", "!4 cells cannot be told" },
    { "491068014700", "!12 cells cannot be told" },
    { "2200000000000004", "!tiles or their ranks" },
    { "2,4,\n8,16,\n", "!each row ends in “,”" },
    { "2,0,\n8,16,\n4,4,\n", "!each row ends in “,”" },
    { "2,0,0/0,4", "!row 2 of the board is not as long" },
    { "2,0//0,4", "!row 2 of the board is not as long" },
    { "2 0\n0 4\n\n2 2\n0 4", "!row 3 of the board is not as long" },
    { "2 0\n0 4\nand then\n2 2\n0 4", "!more than one board" },
    { "two 0 4\n0 0 4\n0 2 2", "!“two” is not a tile" },
    { "0 0 4\n0 2 2\ntwo four 4", "!“two” is not a tile" },
    { "2 0 0\n0 4 0\n0 0 2 (score: 4)", "!is not a tile" },
    { "2 0\n0 4\n0 2 and then I pressed left and lost.", "!is not a tile" },
    { "Row 1: 2 empty empty\nRow 2: 0 4 0\nRow 3: 0 4 0", "!is not a tile" },
    { "2 NaN NaN\n2 4 8\n4 8 16", "!“nan” is not a tile" },
    { "2 4 8\n4 8 16\nempty empty empty", "!“empty” is not a tile" },
    { "2\t空\n2\t4\n4\t8", "!“空” is not a tile" },
    { "2,3/0,0", "!“3” is not a tile" },
    { "-2 2\n0 0", "!“-2” is not a tile" },
    { "1,024,2/0,0", "!“1” is not a tile" },
    { "responsibilitie5", "!looks like 2,2,0" },
    { "z000000000000001", "!is not a tile" },
    { ". .\n. .", "!the board is empty" },
    { "2 0 0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0 0 0", "!at most 9 rows and 9 columns" },
    { "", "!looks like 2,2,0" },
    { "[]", "!looks like 2,2,0" },
  };

  check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_game_is_a_code_or_a_board (void)
{
  static const Case cases[] = {
    { "Try maze-5x4-7!", "maze-5x4-7" },
    { "2 0\n0 4", "2,0/0,4" },
    { "2,3/0,0", "!“3” is not a tile" },
    { "2048-4x4-42 1024 2 2", "!may be part of the code" },
    { "hello", "!looks like 2048-4x4-42" },
  };

  check (read_game, cases, G_N_ELEMENTS (cases));
}

static void
test_keys_are_letters_arrows_or_words (void)
{
  static const Case cases[] = {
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

  check (fw_typed_read_keys, cases, G_N_ELEMENTS (cases));
}

int
main (int    argc,
      char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/typed/code-survives-pasting", test_code_survives_pasting);
  g_test_add_func ("/typed/code-is-found-in-a-sentence", test_code_is_found_in_a_sentence);
  g_test_add_func ("/typed/doubtful-code-names-the-cause", test_doubtful_code_names_the_cause);
  g_test_add_func ("/typed/board-may-be-a-list", test_board_may_be_a_list);
  g_test_add_func ("/typed/board-may-be-in-rows", test_board_may_be_in_rows);
  g_test_add_func ("/typed/board-may-come-from-a-spreadsheet", test_board_may_come_from_a_spreadsheet);
  g_test_add_func ("/typed/printed-board-is-read-back", test_printed_board_is_read_back);
  g_test_add_func ("/typed/board-may-be-in-ranks", test_board_may_be_in_ranks);
  g_test_add_func ("/typed/given-shape-serves-a-list", test_given_shape_serves_a_list);
  g_test_add_func ("/typed/doubtful-board-names-the-cause", test_doubtful_board_names_the_cause);
  g_test_add_func ("/typed/game-is-a-code-or-a-board", test_game_is_a_code_or_a_board);
  g_test_add_func ("/typed/keys-are-letters-arrows-or-words", test_keys_are_letters_arrows_or_words);

  return g_test_run ();
}
