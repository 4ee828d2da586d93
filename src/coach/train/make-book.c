/* SPDX-License-Identifier: GPL-3.0-or-later */

/* fourways-make-book SIZE GAMES BOOK: solves a size, plays GAMES perfect games, and writes a book
 * with every move of the boards that they met again and again. */

#include "coach/engine/fw-book.h"
#include "coach/train/fw-solution.h"
#include "core/fw-error.h"
#include "core/fw-random.h"

#define SEED 1

/* A board that was met less often was met by luck, and others deserve its room as much. */
#define LEAST_VISITS 4

typedef struct
{
  FwSize      size;
  FwSolution *solution;
  GHashTable *visits; /* a set of Visits */
  GArray     *entries;
  guint64     n_draws;
} Maker;

typedef struct
{
  FwBitboard board;
  guint      count;
} Visits;

static guint
hash_visits (gconstpointer visits)
{
  return fw_bitboard_hash (((const Visits *) visits)->board, 32);
}

static void
visit (Maker     *self,
       FwBitboard board)
{
  Visits     first = { fw_bitboard_normalize (board, self->size), 0 };
  Visits    *visits = g_hash_table_lookup (self->visits, &first);
  FwBitboard after[FW_N_DIRECTIONS];

  if (visits == NULL)
    {
      visits = g_memdup2 (&first, sizeof first);
      g_hash_table_add (self->visits, visits);
    }

  if (++visits->count != LEAST_VISITS)
    return;

  fw_bitboard_slide_within (board, self->size, after);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (after[direction] != board)
      {
        guint64 entry = fw_book_make_entry (after[direction], self->size,
                                            fw_solution_expect (self->solution, after[direction]));

        g_array_append_val (self->entries, entry);
      }
}

static void
play (Maker *self)
{
  FwRules    rules = fw_rules_default (FW_KIND_TILES);
  FwBoard    start = { self->size };
  FwBitboard board;

  fw_board_spawn (&start, SEED, self->n_draws++, &rules);
  board = fw_bitboard_pack (&start);

  while (board != 0)
    {
      guint64 draw = fw_random_bits (SEED, self->n_draws++);

      board = fw_bitboard_spawn_within (board, self->size, draw, &rules);
      visit (self, board);
      fw_solution_choose (self->solution, board, &board);
    }
}

static GBytes *
make_book (FwSize  size,
           guint64 n_games)
{
  g_autoptr (FwSolution) solution = fw_solution_new (size);
  g_autoptr (GHashTable) visits = g_hash_table_new_full (hash_visits, g_int64_equal, g_free, NULL);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (guint64));
  Maker maker = { size, solution, visits, entries };

  for (guint64 game = 0; game < n_games; game++)
    play (&maker);

  return fw_book_pack (entries);
}

static gboolean
run (char   **argv,
     GError **error)
{
  g_autoptr (GBytes) book = NULL;
  FwSize  size;
  guint64 n_games;

  if (!fw_size_parse (argv[1], 4, &size, error) ||
      !g_ascii_string_to_unsigned (argv[2], 10, 100, 1000000, &n_games, error))
    return FALSE;

  if (fw_size_get_cells (size) > FW_SOLUTION_MAX_CELLS)
    return fw_fail (error, "A book is for a board of at most %d cells", FW_SOLUTION_MAX_CELLS);

  book = make_book (size, n_games);

  return g_file_set_contents (argv[3], g_bytes_get_data (book, NULL), g_bytes_get_size (book),
                              error);
}

int
main (int    argc,
      char **argv)
{
  g_autoptr (GError) error = NULL;

  if (argc != 4)
    fw_fail (&error, "Usage: fourways-make-book SIZE GAMES BOOK");
  else if (run (argv, &error))
    return EXIT_SUCCESS;

  g_printerr ("%s\n", error->message);

  return EXIT_FAILURE;
}
