/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Prints random boards in many styles, with titles, rules, padding and neighbours, and reads them
 * back. The seed is fixed. With "-m slow" the test takes GLib's own seed, and many more boards. */

#include <locale.h>

#include "core/typed/fw-typed.h"
#include "fw-board-styles.h"

#define SEED 2048
#define PICK(random, choices) (choices)[g_rand_int_range (random, 0, G_N_ELEMENTS (choices))]

typedef struct
{
  GRand              *random;
  const FwBoardStyle *style;
  const char         *empty;
  gboolean            abbreviates;
} Printer;

static const char *const plain_titles[] = {
  "",
  "",
  "\n  \n",
  "My game\n",
  "Board:\n\n",
  "Move 16\n",
  "Score: 1,024\n",
  "我的棋盘\n",
  "```\n",
  "=====\n",
};

static const char *const plain_footers[] = {
  "",
  "\n",
  "\n \n\n",
  "\nScore = 184\n",
  "\n\nWhat now?",
  "\nScore: 4, moves: 2\nGame Over\n",
  "\n```",
};

/* These look like a part of some board. */
static const char *const odd_titles[] = {
  "",
  "2048\n",
  "4 x 4\n",
  "My 2048 game\n",
  "best\n",
  "- - - - - - - - - - - -\n",
  "Game 2 of 4\n",
  "#1\n",
};

static const char *const odd_footers[] = {
  "",
  "\n1234567890",
  "\nScore 128 best 256",
  "\nScore: 16 / 2048",
  "\n...",
  "\n~ ~ ~ ~ ~ ~ ~ ~ ~ ~",
};

static const char *const causes[] = {
  "more than one shape fits (",
  "more than one board",
  "is not a tile",
  "is not as long as the others",
  "may be an empty row",
  "may be tiles or exponents",
  "at most 9 rows",
  "too long for a board",
};

/* Some boards are full, some nearly empty, and some have a row or a column with no tile. */
static FwBoard
make_board (GRand *random,
            FwSize size)
{
  static const double densities[] = { 0.15, 0.5, 0.8, 1 };
  double              density = PICK (random, densities);
  int                 highest = MIN (17, fw_size_get_cells (size));
  int                 empty_row = g_rand_int_range (random, 0, 3 * size.rows);
  int                 empty_col = g_rand_int_range (random, 0, 4 * size.cols);
  FwBoard             board = { .size = size };

  for (int cell = 0; cell < size.cols * size.rows; cell++)
    {
      if (g_rand_double (random) < density && cell / size.cols != empty_row && cell % size.cols != empty_col)
        board.ranks[cell] = g_rand_int_range (random, 1, highest + 1);
    }

  /* An odd rank tells "1200" from tiles, which "2200" could be. */
  board.ranks[g_rand_int_range (random, 0, size.cols * size.rows)] = 3;
  return board;
}

static FwSize
pick_square (GRand *random)
{
  static const guint8 sides[] = { 3, 4, 4, 4, 5, 6 };
  guint8              side = PICK (random, sides);

  return (FwSize){ side, side };
}

static FwSize
pick_any_size (GRand *random)
{
  int most = g_rand_boolean (random) ? 5 : FW_BOARD_MAX_SIDE;
  int cols = g_rand_int_range (random, FW_MIN_SIDE, most + 1);

  return (FwSize){ cols, g_rand_int_range (random, FW_MIN_SIDE, most + 1) };
}

static char *
print (const Printer *printer,
       const FwBoard *board)
{
  return fw_board_style_print (printer->style, board, printer->empty, printer->abbreviates);
}

/* A square board with an empty cell in a row that has a tile, which shows how empty cells are
 * written, and with a tile in the last column, which shows that no comma only ends a row. */
static FwBoard
make_ordinary_board (GRand *random)
{
  FwBoard board = make_board (random, pick_square (random));
  gsize   row = g_rand_int_range (random, 0, board.size.rows);

  board.ranks[row * board.size.cols + 1] = 0;
  board.ranks[(row + 1) * board.size.cols - 1] = 3;
  return board;
}

/* Whether @text gives @board. A refusal must name a cause. Another board fails the test. */
static gboolean
is_read (const char    *text,
         const FwBoard *board)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *result = NULL;
  FwBoard          read;

  if (fw_typed_read_board (text, NULL, &read, &error))
    {
      if (board != NULL && fw_board_equal (&read, board))
        return TRUE;

      result = fw_board_to_string (&read);
    }

  for (guint i = 0; i < G_N_ELEMENTS (causes) && error != NULL; i++)
    {
      if (strstr (error->message, causes[i]) != NULL)
        return FALSE;
    }

  g_test_message ("This gave “%s”:\n%s", error != NULL ? error->message : result, text);
  g_test_fail ();
  return FALSE;
}

static void
check_ordinary (const Printer *printer)
{
  FwBoard          board = make_ordinary_board (printer->random);
  g_autofree char *printed = print (printer, &board);
  const char      *title = PICK (printer->random, plain_titles);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s%s%s", title, printed, PICK (printer->random, plain_footers));
  if (g_rand_boolean (printer->random))
    g_string_replace (text, "\n", "\r\n", 0);

  if (!is_read (text->str, &board))
    {
      g_test_message ("This was not read:\n%s", text->str);
      g_test_fail ();
    }
}

static void
check_odd (const Printer *printer)
{
  FwBoard          board = make_board (printer->random, pick_any_size (printer->random));
  g_autofree char *printed = print (printer, &board);
  const char      *title = PICK (printer->random, odd_titles);
  g_autofree char *text = g_strconcat (title, printed, PICK (printer->random, odd_footers), NULL);

  /* This text is also an ordinary board of 4×4, whose first row is "2048". */
  if (printer->empty == NULL && fw_size_equal (board.size, (FwSize){ 4, 3 }) && *title == '2')
    return;

  is_read (text, &board);
}

static char *
put_side_by_side (const char *left,
                  const char *right,
                  const char *gap)
{
  g_auto (GStrv) left_lines = g_strsplit (left, "\n", -1);
  g_auto (GStrv) right_lines = g_strsplit (right, "\n", -1);
  GString *text = g_string_new (NULL);

  for (guint i = 0; left_lines[i] != NULL; i++)
    g_string_append_printf (text, "%s%s%s\n", left_lines[i], gap, right_lines[i]);

  return g_string_free (text, FALSE);
}

static void
check_neighbours (const Printer *printer)
{
  static const char *const gaps[] = { "\n", "Left\n", "\nAfter the move:\n", "\n--------\n\n" };
  const char              *row_end = g_strcmp0 (printer->style->between_rows, "\n\n") == 0 ? "\n\n" : "\n";
  FwSize                   size = pick_square (printer->random);
  FwBoard                  first = make_board (printer->random, size);
  FwBoard                  second = make_board (printer->random, size);
  g_autofree char         *one = print (printer, &first);
  g_autofree char         *other = print (printer, &second);
  g_autofree char         *stacked = g_strconcat (one, row_end, PICK (printer->random, gaps), other, NULL);
  g_autofree char         *beside = NULL;

  g_assert_false (is_read (stacked, NULL));
  if (printer->style->beside == NULL)
    return;

  beside = put_side_by_side (one, other, printer->style->beside);
  g_assert_false (is_read (beside, NULL));
}

static void
test_each_style (gconstpointer data)
{
  void (*check) (const Printer *printer) = data;
  g_autoptr (GRand) random = g_rand_new_with_seed (g_test_slow () ? g_test_rand_int () : SEED);

  for (guint i = 0; i < fw_n_board_styles; i++)
    {
      const FwBoardStyle *style = &fw_board_styles[i];
      g_auto (GStrv) marks = style->empty_marks != NULL ? g_strsplit (style->empty_marks, "|", -1) : NULL;

      g_test_message ("Style: %s", style->name);
      for (guint round = 0; round < (g_test_slow () ? 1000 : 40); round++)
        {
          Printer printer = { random, style, marks != NULL ? marks[round % g_strv_length (marks)] : NULL,
                              g_rand_int_range (random, 0, 4) == 0 };

          check (&printer);
        }
    }
}

int
main (int    argc,
      char **argv)
{
  setlocale (LC_ALL, "");
  g_test_init (&argc, &argv, NULL);

  g_test_add_data_func ("/printed-boards/ordinary-board-is-read", check_ordinary, test_each_style);
  g_test_add_data_func ("/printed-boards/no-board-is-misread", check_odd, test_each_style);
  g_test_add_data_func ("/printed-boards/two-boards-are-refused", check_neighbours, test_each_style);

  return g_test_run ();
}
