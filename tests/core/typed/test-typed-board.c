/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Boards as people paste them. */

#include <locale.h>

#include "core/typed/fw-typed.h"
#include "fw-cases.h"

#define BOARD "16,512,2,0/64,256,0,2/16,128,0,0/8,4,0,0"
#define FULL_ROWS "2 4 8 2\n4 2 4 16\n64 32 16 8\n"
#define SECOND_BOARD "!there is more than one board"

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

static void
test_board_may_be_a_list (void)
{
  static const FwCase cases[] = {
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
    { "int board[2][2] = {{2, 0}, {0, 4}};", "2,0/0,4" },
    { "[[\"2\", \"4\", \"\"], [\"8\", \"2\", \"\"]]", "2,4,0/8,2,0" },
    { "- [2, 0]\n- [0, 4]", "2,0/0,4" },
    { "[[2.048e+03 0.000e+00]\n [1.600e+01 2.000e+00]]", "2048,0/16,2" },
    { "[2 0; 0 4]", "2,0/0,4" },
    { "{\"size\":\"2x2\",\"moves\":2,\"board\":[[2,0],[0,4]],\"score\":8}", "2,0/0,4" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_board_may_be_in_rows (void)
{
  static const FwCase cases[] = {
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
    { "2 0 / 0\n4 / 8 8", "2,0/0,4/8,8" },
    { "> 2 0\n> 0 4", "2,0/0,4" },
    { "- 2 0\n- 0 4", "2,0/0,4" },
    { "- 2 4\n- 8 2\n- 4 8", "0,2,4/0,8,2/0,4,8" },
    { "- 2 4 8\n- 8 2 4\n- 4 8 2", "!more than one shape fits (4×3, 3×3)" },
    { "2,0;0,4", "2,0/0,4" },
    { "2 0 | 0 4", "2,0/0,4" },
    { "2, 0,\n0, 4,\n", "2,0/0,4" },
    { "2 0\n\n0 4\n\n8 8", "2,0/0,4/8,8" },
    { "2,128\n256,512", "2,128/256,512" },
    { "2 1,024\n0 4", "2,1024/0,4" },
    { "2,\"1,024\"\n\"1,048,576\",4", "2,1024/1048576,4" },
    { "\"2,128\"\n\"0,4\"", "2,128/0,4" },
    { "２，０／０，４", "2,0/0,4" },
    { "+---+---+\n| 2 |   |\n+---+---+\n|   | 4 |\n+---+---+", "2,0/0,4" },
    { "┌───┬───┐\n│ 2 │   │\n├───┼───┤\n│   │ 4 │\n└───┴───┘", "2,0/0,4" },
    { "```\n2 0\n0 4\n```", "2,0/0,4" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_board_may_come_from_a_spreadsheet (void)
{
  static const FwCase cases[] = {
    { "16\t512\t2\t\r\n64\t256\t\t2\r\n16\t128\t\t\r\n8\t4\t\t\r\n", BOARD },
    { "\t\t\n\t2\t\n\t\t\n", "0,0,0/0,2,0/0,0,0" },
    { "2\t4\t\n8\t16\t\n", "2,4,0/8,16,0" },
    { "2\t0\t\n0\t4\t\n", "2,0/0,4" },
    { "1,024\t2.048\n4\u202f096\t2.0", "1024,2048/4096,2" },
    { "2\t0\t\n0\t4\t\n8\t8\t\n", "2,0,0/0,4,0/8,8,0" },
    { "2,,\n,,4\n,,\n", "2,0,0/0,0,4/0,0,0" },
    { "My game\n\"2\";\"0\"\n\"0\";\"4\"\n", "2,0/0,4" },
    { "My game\t\t\n2\t\t\n\t4\t\n\t\t8\n", "2,0,0/0,4,0/0,0,8" },
    { "Game 2\t\t\n\t\t\n2\t0\t0\n0\t4\t0\n0\t0\t8\n\t\t\n", "2,0,0/0,4,0/0,0,8" },
    { "2048\t\t\n2\t0\t0\n0\t4\t0\n0\t0\t8\nScore\t16\t\n", "2,0,0/0,4,0/0,0,8" },
    { "2\t\t\t\n\t4\t\t\n\t\t8\t\n", "!more than one shape fits (4×3, 3×3)" },
    { "2,,\n,4,\n,,\n,,\n,,\n", "!more than one shape fits (3×3, 3×5)" },
    { "2,0\n0,N/A", "!“n/a” is not a tile" },
    { "A\tB\tC\n2\t\t\n\t4\t\n", "2,0,0/0,4,0" },
    { "My game,,\n2,,\n,4,\n,,8\n", "2,0,0/0,4,0/0,0,8" },
    { "   \n2\t\t\n\t4\t\n\t\t8\n   \n", "2,0,0/0,4,0/0,0,8" },
    { "2\t0\t0\n   \n0\t4\t0\n0\t0\t8\n", "2,0,0/0,4,0/0,0,8" },
    { "2\t\t\n   \n\t4\t\n\t\t8\n", "!the line after row 1 may be an empty row" },
    { "My game\t\t\n\t\t\n2\t\t\n\t4\t\n\t\t8\n", "!more than one shape fits (3×3, 3×4)" },
    { "2\t4\t8\t\n4\t8\t2\t\n8\t2\t4\t\n", "!more than one shape fits (4×3, 3×3)" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_printed_board_is_read_back (void)
{
  static const FwCase cases[] = {
    { "    .    .\n    4    2\nScore: 4, moves: 2\n", "0,0/4,2" },
    { "    2    8\n    4    2\nScore: 16, moves: 8\nYou win!\nGame Over\n", "2,8/4,2" },
    { "    .    .\n    4    2\n得分：4，步数：2\n最佳走法：向上\n  100%  向上\n", "0,0/4,2" },
    { "    .    2\n    2    2\nScore: 4, moves: 2\nBest move: Left\n  100%  Left\n"
      "   12%  Up  (risk of losing within 5 moves: 8%)\nLeft merges two 2s.\n",
      "0,2/2,2" },
    { "    .    2\n    4    8\n   97%  Up\nUp leaves the 4 apart from the 8, while Left does not.\n",
      "0,2/4,8" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_board_may_be_in_ranks (void)
{
  static const FwCase cases[] = {
    { "4910680147003200", BOARD },
    { "4910/6801/4700/3200", BOARD },
    { "4910 6801 4700 3200", BOARD },
    { "BA98000000000001\n", "2048,1024,512,256/0,0,0,0/0,0,0,0/0,0,0,2" },
    { "120000003", "2,4,0/0,0,0/0,0,8" },
    { "dcba\n6789\n5432\n1100", "8192,4096,2048,1024/64,128,256,512/32,16,8,4/2,2,0,0" },
    { "1100\n5432\n6789\nDCBA\n", "2,2,0,0/32,16,8,4/64,128,256,512/8192,4096,2048,1024" },
    { "1100\nabcd\n0000\n1000", "2,2,0,0/1024,2048,4096,8192/0,0,0,0/2,0,0,0" },
    { "dcba 6789 5432 1100", "8192,4096,2048,1024/64,128,256,512/32,16,8,4/2,2,0,0" },
    { "dcba/6789/5432/1100", "8192,4096,2048,1024/64,128,256,512/32,16,8,4/2,2,0,0" },
    { "cba9567843210000", "4096,2048,1024,512/32,64,128,256/16,8,4,2/0,0,0,0" },
    { "Position: cba9567843210000", "4096,2048,1024,512/32,64,128,256/16,8,4,2/0,0,0,0" },
    { "Test\n4910\n6801\n4700\n3200\nScore: 6,124", BOARD },
    { "face\n4910\n6801\n4700\n3200", "!more than one shape fits (4×4, 4×5)" },
    { "2048\n4910\n6801\n4700\n3200", "!more than one shape fits (4×4, 4×5)" },
    { "dcb\n6789\n5432\n1100", "!is not a tile" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_given_shape_serves_a_list (void)
{
  static const FwCase cases[] = {
    { "2,0,0,0,0,4", "2,0,0/0,0,4" },
    { "100003", "2,0,0/0,0,8" },
    { "-- -- --\n2 4 8\n4 8 2", "2,4,8/4,8,2" },
    { "2,4,\n8,16,\n", "2,4,0/8,16,0" },
    { "2,0,0,0,0,0,0,0,4", "!does not have the given size" },
  };

  fw_cases_check (read_3x2_board, cases, G_N_ELEMENTS (cases));
}

static void
test_doubtful_board_names_the_cause (void)
{
  static const FwCase cases[] = {
    { "2,0,0,0,0,0,0,0,0,0,0,4", "!more than one shape fits (6×2, 4×3, 3×4, 2×6)" },
    { "2,2,0,0", "!4 cells cannot be told" },
    { "16\n32\n64\n16", "!4 cells cannot be told" },
    { "491068014700", "!more than one shape fits (6×2, 4×3, 3×4, 2×6)" },
    { "2200000000000004", "!tiles or exponents" },
    { "2,4,\n8,16,\n", "!more than one shape fits (3×2, 2×2)" },
    { "2,0,\n8,16,\n4,4,\n", "!more than one shape fits (3×3, 2×3)" },
    { "2,0,0/0,4", "!row 2 of the board is not as long" },
    { "2,0//0,4", "!row 2 of the board is not as long" },
    { "2 0\n0 4\n\n2 2\n0 4", SECOND_BOARD },
    { "2 0\n0 4\nand then\n2 2\n0 4", SECOND_BOARD },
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

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_board_may_be_in_a_frame (void)
{
  static const FwCase cases[] = {
    { "|||||\n|-|-|-|-|\n|16|512|2||\n|64|256||2|\n|16|128|||\n|8|4|||", BOARD },
    { "|||||\n|---|---|---|---|\n|16|512|2|0|\n|64|256|0|2|\n|16|128|0|0|\n|8|4|0|0|", BOARD },
    { "|   |   |   |\n|:-:|:-:|:-:|\n| 2 | 0 | 0 |\n| 0 | **4** | 0 |", "2,0,0/0,4,0" },
    { "| A | B | C |\n| - | - | - |\n| 2 |   |   |\n|   | 4 |   |", "2,0,0/0,4,0" },
    { "| 2 |   |\n|---|---|\n|   | 4 |\n|   |   |", "2,0/0,4/0,0" },
    { "| 2 | - |\n| - | - |\n| - | 4 |\n| 8 | - |", "!more than one shape fits (2×3, 2×4)" },
    { "||||\n|-|-|-|\n|2|||\n||4||", "!more than one shape fits (3×2, 3×3)" },
    { "+---+---+---+\n|   |   |   |\n| 2 |   |   |\n|   |   |   |\n"
      "+---+---+---+\n|   |   |   |\n|   |   |   |\n|   |   |   |\n"
      "+---+---+---+\n|   |   |   |\n|   | 4 | 8 |\n|   |   |   |\n+---+---+---+",
      "2,0,0/0,0,0/0,4,8" },
    { "|   |   |   |\n| 2 |   |   |\n|   |   |   |\n|   |   |   |\n|   |   |   |\n|   |   |   |\n"
      "|   |   |   |\n|   | 4 | 8 |\n|   |   |   |",
      "2,0,0/0,0,0/0,4,8" },
    { " _______\n|   |   |\n| 2 |   |\n|___|___|\n|   |   |\n|   | 4 |\n|___|___|", "2,0/0,4" },
    { "+-------+\n| 2 0 0 |\n| 0 4 . |\n+-------+", "2,0,0/0,4,0" },
    { "|  2     8 |\n|  4  2    |", "!the spaces may stand for empty cells" },
    { "+---+---+\n| 2 |   |\n+---+---+\n|   | 4 |\n+---+---+\nScore = 184", "2,0/0,4" },
    { "┏━━━┳━━━┓\n┃ 2 ┃   ┃\n┣━━━╋━━━┫\n┃   ┃ 4 ┃\n┡━━━┻━━━┩\n│Score 8│", "2,0/0,4" },
    { "| 2 || 0 || 0 |\n| 0 || 4 || 0 |", "2,0,0/0,4,0" },
    { "[2][ ][ ]\n[ ][ ][ ]\n[ ][4][8]", "2,0,0/0,0,0/0,4,8" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_dashes_are_a_rule_or_a_row (void)
{
  static const FwCase cases[] = {
    { "-- -- -- --\n" FULL_ROWS, "!more than one shape fits (4×3, 4×4)" },
    { FULL_ROWS "__ __ __ __", "!more than one shape fits (4×3, 4×4)" },
    { "- - - -\n" FULL_ROWS, "0,0,0,0/2,4,8,2/4,2,4,16/64,32,16,8" },
    { "-----------\n" FULL_ROWS "===========", "2,4,8,2/4,2,4,16/64,32,16,8" },
    { "-- -- --\n 2 -- --\n-- -- --", "0,0,0/2,0,0/0,0,0" },
    { "-- -- --\n 2  0  0\n 0  4  0\n-- -- --", "2,0,0/0,4,0" },
    { "-- --\n 2 -- --\n 4  8 --", "!is not as long" },
    { "? ? ? ?\n" FULL_ROWS, "!“?” is not a tile" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_captions_are_left_out (void)
{
  static const FwCase cases[] = {
    { "2048\n2 0 0\n0 4 0\n0 0 8", "2,0,0/0,4,0/0,0,8" },
    { "2048 - my game\n\n2 0\n0 4\nScore: 4,128\nMove 16", "2,0/0,4" },
    { "Score 128 best 256\n16 512 2 0\n64 256 0 2\n16 128 0 0\n8 4 0 0", BOARD },
    { "Saved on 01/02/2024 at 12:30\n2,0\n0,4", "2,0/0,4" },
    { "01/02/2024\n2,0\n0,4", "2,0/0,4" },
    { "01/02/2024\n2,4,\n8,,2\n,4,8", "2,4,0/8,0,2/0,4,8" },
    { "Board: 2 0\n0 4", "2,0/0,4" },
    { "Row 1: [2, 0]\nRow 2: [0, 4]", "2,0/0,4" },
    { "{\"board\":[2,0,0,0,4,0,0,0,8],\"score\":8}", "2,0,0/0,4,0/0,0,8" },
    { "2048\n2 0 0\n0 4 0", "!is not as long" },
    { "2 x 4\n2 0 0\n0 4 0\n0 0 8", "!“x” is not a tile" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_tiles_may_be_abbreviated (void)
{
  static const FwCase cases[] = {
    { "1k 32k\n2K 0", "1024,32768/2048,0" },
    { "64k,65k,66k/128k,131k,1M", "65536,65536,65536/131072,131072,1048576" },
    { "3k 0\n0 2", "!“3k” is not a tile" },
    { "0k 0\n0 2", "!“0k” is not a tile" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_saved_state_is_read_by_columns (void)
{
  static const FwCase cases[] = {
    { "{\"grid\":{\"size\":3,\"cells\":[[{\"position\":{\"x\":0,\"y\":0},\"value\":2},null,"
      "{\"position\":{\"x\":0,\"y\":2},\"value\":8}],[null,null,null],"
      "[null,{\"position\":{\"x\":2,\"y\":1},\"value\":1024},null]]},"
      "\"score\":16,\"over\":false,\"won\":false,\"keepPlaying\":false}",
      "2,0,0/0,0,1024/8,0,0" },
    { "gameState\t{\n \"grid\": {\n  \"size\": 2,\n  \"cells\": [\n"
      "   [\n    null,\n    {\n     \"value\": 4,\n"
      "     \"position\": {\n      \"x\": 0,\n      \"y\": 1\n     }\n    }\n   ],\n"
      "   [\n    null,\n    null\n   ]\n  ]\n },\n \"score\": 4\n}",
      "0,0/4,0" },
    { "\"{\\\"cells\\\":[[null,{\\\"position\\\":{\\\"x\\\":0,\\\"y\\\":1},\\\"value\\\":4}],[null,null]]}\"",
      "0,0/4,0" },
    { "{cells:[[null,{position:{x:0,y:1},value:4}],[null]]}", "!row 2 of the board is not as long" },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static void
test_two_boards_never_become_one (void)
{
  static const FwCase cases[] = {
    { "[0, 0, 2, 0]\n[0, 0, 0, 0]\n[0, 4, 0, 0]\n[0, 0, 0, 0]\n\n"
      "[2, 0, 0, 0]\n[0, 0, 0, 0]\n[4, 0, 0, 2]\n[0, 0, 0, 0]",
      SECOND_BOARD },
    { "[[2,0],[0,4]]\n[[2,2],[0,4]]", SECOND_BOARD },
    { "[[[2,0],[0,4]],[[2,2],[0,4]]]", SECOND_BOARD },
    { "{\"before\":[[2,0],[0,4]],\"after\":[[2,2],[0,4]]}", SECOND_BOARD },
    { "2,0/0,4\n2,2/0,4", SECOND_BOARD },
    { "4910680147003200\n4910680147003201", SECOND_BOARD },
    { "2 0\n0 4\n---\n2 2\n0 4", SECOND_BOARD },
    { "2 0\n\n0 4\n\n\n2 2\n\n0 4", SECOND_BOARD },
    { "+-+-+\n|2| |\n+-+-+\n| |4|\n+-+-+\n+-+-+\n|2|2|\n+-+-+\n| |4|\n+-+-+", SECOND_BOARD },
    { "2\t0\n0\t4\n\t\n2\t2\n0\t4", SECOND_BOARD },
    { "2 0 0    2 2 0\n0 4 0    0 4 0\n0 0 8    0 0 8", SECOND_BOARD },
    { "| 2 | 0 |  | 2 | 2 |\n| 0 | 4 |  | 0 | 4 |", SECOND_BOARD },
  };

  fw_cases_check (read_board, cases, G_N_ELEMENTS (cases));
}

static char *
list_boards (const char *text,
             GError    **error)
{
  g_autoptr (GArray) boards = fw_typed_list_boards (text);
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < boards->len; i++)
    {
      g_autofree char *board = fw_board_to_string (&g_array_index (boards, FwBoard, i));

      g_string_append_printf (list, "%s%s", i > 0 ? " or " : "", board);
    }

  return g_string_free (list, FALSE);
}

static void
test_each_shape_that_fits_is_listed (void)
{
  static const FwCase cases[] = {
    { "2 0 0 0 0 4", "2,0,0/0,0,4 or 2,0/0,0/0,4" },
    { "-- -- -- --\n" FULL_ROWS,
      "2,4,8,2/4,2,4,16/64,32,16,8 or 0,0,0,0/2,4,8,2/4,2,4,16/64,32,16,8" },
    { "2,4,\n8,16,\n", "2,4/8,16 or 2,4,0/8,16,0" },
    { "2 0 0 0 0 5", "" },
    { BOARD "\n\n" BOARD, "" },
    { "", "" },
  };

  fw_cases_check (list_boards, cases, G_N_ELEMENTS (cases));
}

int
main (int    argc,
      char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/typed/board-may-be-a-list", test_board_may_be_a_list);
  g_test_add_func ("/typed/board-may-be-in-rows", test_board_may_be_in_rows);
  g_test_add_func ("/typed/board-may-come-from-a-spreadsheet", test_board_may_come_from_a_spreadsheet);
  g_test_add_func ("/typed/printed-board-is-read-back", test_printed_board_is_read_back);
  g_test_add_func ("/typed/board-may-be-in-ranks", test_board_may_be_in_ranks);
  g_test_add_func ("/typed/given-shape-serves-a-list", test_given_shape_serves_a_list);
  g_test_add_func ("/typed/doubtful-board-names-the-cause", test_doubtful_board_names_the_cause);
  g_test_add_func ("/typed/each-shape-that-fits-is-listed", test_each_shape_that_fits_is_listed);
  g_test_add_func ("/typed/board-may-be-in-a-frame", test_board_may_be_in_a_frame);
  g_test_add_func ("/typed/dashes-are-a-rule-or-a-row", test_dashes_are_a_rule_or_a_row);
  g_test_add_func ("/typed/captions-are-left-out", test_captions_are_left_out);
  g_test_add_func ("/typed/tiles-may-be-abbreviated", test_tiles_may_be_abbreviated);
  g_test_add_func ("/typed/saved-state-is-read-by-columns", test_saved_state_is_read_by_columns);
  g_test_add_func ("/typed/two-boards-never-become-one", test_two_boards_never_become_one);

  return g_test_run ();
}
