/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a board from a table of tiles, or from the ranks that 2048verse's players write: a
 * character a cell, in base 36. Either comes in rows, or as one list whose shape has to be told.
 * Where a text fits more than one shape, the shapes are named and none is chosen. */

#include "core/typed/fw-typed.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/typed/fw-cells.h"
#include "core/typed/fw-fold.h"
#include "core/typed/fw-table-line.h"
#include "core/typed/fw-table.h"

/* Ample for the largest board in a frame, or in the JSON of fourways-cli, indented. */
#define MAX_LENGTH 8192

static GPtrArray *
list_cells (GPtrArray *table)
{
  GPtrArray *cells = g_ptr_array_new ();

  for (guint row = 0; row < table->len; row++)
    for (char **cell = table->pdata[row]; *cell != NULL; cell++)
      g_ptr_array_add (cells, *cell);

  return cells;
}

/* Whether the table is one word of ranks, or a word for each row. */
static gboolean
is_in_ranks (GPtrArray *table,
             GPtrArray *words)
{
  gsize    length = strlen (words->pdata[0]);
  gboolean are_tiles = TRUE;
  gboolean has_number = FALSE;
  /* No game makes a higher tile, so a word with a later letter is some other word. */
  g_autofree char *digits = g_strndup (FW_RANK_DIGITS, length * words->len + 2);
  guint8           rank;

  for (guint i = 0; i < words->len; i++)
    {
      const char *word = words->pdata[i];

      if (strlen (word) != length || strspn (word, digits) != length)
        return FALSE;

      are_tiles &= *word != '0' && fw_rank_parse (word, &rank, NULL);
      has_number |= strpbrk (word, "0123456789") != NULL;
    }

  return !are_tiles && has_number && length > 1 &&
         (words->len == table->len || (table->len == 1 && words->len == length && length > 2));
}

/* The table of the tiles that @words stand for. */
static GPtrArray *
spell_out_ranks (GPtrArray *words,
                 GError   **error)
{
  g_autoptr (GPtrArray) table = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  gsize    length = strlen (words->pdata[0]);
  gboolean may_be_tiles = TRUE;

  for (guint row = 0; row < words->len; row++)
    {
      const char *word = words->pdata[row];
      char      **cells = g_new0 (char *, length + 1);

      g_ptr_array_add (table, cells);
      may_be_tiles &= strspn (word, "0248") == length;

      for (gsize col = 0; col < length; col++)
        {
          guint rank = strchr (FW_RANK_DIGITS, word[col]) - FW_RANK_DIGITS;

          cells[col] = g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (rank));
        }
    }

  if (may_be_tiles)
    {
      fw_fail (error, _ ("the digits may be tiles or exponents: write the tiles with commas"));
      return NULL;
    }

  return g_steal_pointer (&table);
}

static gboolean
fail_for_no_board (GError **error)
{
  return fw_fail (error, _ ("a board looks like 2,2,0/0,0,0/0,0,4"));
}

static gboolean
fail_for_shapes (GArray  *shapes,
                 GError **error)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < shapes->len; i++)
    {
      FwSize shape = g_array_index (shapes, FwSize, i);

      g_string_append_printf (names, "%s%u×%u", i > 0 ? ", " : "", shape.cols, shape.rows);
    }

  /* Translators: %s is a list of sizes, such as "4×3, 4×4". */
  return fw_fail (error, _ ("more than one shape fits (%s): write only the board, with 0 for each "
                            "empty cell and “/” between the rows"),
                  names->str);
}

static gboolean
shape_list (guint         n_cells,
            const FwSize *shape,
            FwSize       *size,
            GError      **error)
{
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (FwSize));

  if (shape != NULL)
    {
      *size = *shape;
      return fw_size_get_cells (*shape) == n_cells ||
             fw_fail (error, _ ("the board does not have the given size"));
    }

  /* Four cells are more likely one row of a board than all of it. */
  for (guint side = 3; side <= FW_BOARD_MAX_SIDE; side++)
    {
      *size = (FwSize){ side, side };
      if (fw_size_get_cells (*size) == n_cells)
        return TRUE;
    }

  for (guint rows = FW_MIN_SIDE; rows <= FW_BOARD_MAX_SIDE; rows++)
    {
      guint cols = n_cells / rows;

      if (n_cells % rows == 0 && cols >= FW_MIN_SIDE && cols <= FW_BOARD_MAX_SIDE)
        g_array_append_val (shapes, ((FwSize){ cols, rows }));
    }

  if (shapes->len > 1)
    return fail_for_shapes (shapes, error);

  return fw_fail (error,
                  ngettext ("the shape of a board of %u cell cannot be told: end each row with “/”",
                            "the shape of a board of %u cells cannot be told: end each row with “/”",
                            n_cells),
                  n_cells);
}

static gboolean
measure (GPtrArray *table,
         FwSize    *size,
         GError   **error)
{
  guint cols = g_strv_length (table->pdata[0]);

  for (guint row = 1; row < table->len; row++)
    {
      if (g_strv_length (table->pdata[row]) != cols)
        return fw_fail (error, _ ("row %u of the board is not as long as the others"), row + 1);
    }

  /* Each line is a whole board, as one list. */
  for (guint side = 4; side <= FW_BOARD_MAX_SIDE; side++)
    {
      if (cols == side * side)
        return fw_table_fail_for_second_board (error);
    }

  if (MAX (cols, table->len) > FW_BOARD_MAX_SIDE)
    return fw_fail (error, _ ("a board has at most 9 rows and 9 columns"));

  *size = (FwSize){ cols, table->len };
  return TRUE;
}

static gboolean
is_one_list (GPtrArray *table)
{
  for (guint row = 0; row < table->len && table->len > 1; row++)
    {
      if (g_strv_length (table->pdata[row]) != 1)
        return FALSE;
    }

  return TRUE;
}

static gboolean
read_tiles (GPtrArray    *table,
            const FwSize *shape,
            FwBoard      *board,
            GError      **error)
{
  g_autoptr (GPtrArray) cells = list_cells (table);
  FwBoard parsed = { 0 };

  for (guint i = 0; i < cells->len; i++)
    {
      if (!fw_rank_parse (cells->pdata[i], &parsed.ranks[i % FW_BOARD_MAX_CELLS], error))
        return FALSE;
    }

  if (!(is_one_list (table) ? shape_list (cells->len, shape, &parsed.size, error)
                            : measure (table, &parsed.size, error)) ||
      !fw_board_check_playable (&parsed, error))
    return FALSE;

  *board = parsed;
  return TRUE;
}

static gboolean
read_table (GPtrArray    *table,
            const FwSize *shape,
            FwBoard      *board,
            GError      **error)
{
  g_autoptr (GPtrArray) words = list_cells (table);
  g_autoptr (GPtrArray) spelled = NULL;

  if (words->len == 0)
    return fail_for_no_board (error);
  if (!is_in_ranks (table, words))
    return read_tiles (table, shape, board, error);

  spelled = spell_out_ranks (words, error);
  return spelled != NULL && read_tiles (spelled, shape, board, error);
}

/* The first of @tables that is a board of @shape. */
static gboolean
find_shape (GPtrArray *tables,
            FwSize     shape,
            FwBoard   *board)
{
  FwBoard parsed;

  for (guint i = 0; i < tables->len; i++)
    {
      if (read_table (tables->pdata[i], &shape, &parsed, NULL) && fw_size_equal (parsed.size, shape))
        {
          *board = parsed;
          return TRUE;
        }
    }

  return FALSE;
}

/* Only @shape can choose among several tables. One that is no board is not passed over, since the
 * line that spoils it may be a row with a slip in it. */
static gboolean
choose_table (GPtrArray    *tables,
              const FwSize *shape,
              FwBoard      *board,
              GError      **error)
{
  g_autoptr (GArray) shapes = g_array_new (FALSE, FALSE, sizeof (FwSize));
  FwBoard parsed;

  if (shape != NULL && find_shape (tables, *shape, board))
    return TRUE;

  for (guint i = 0; i < tables->len; i++)
    {
      if (!read_table (tables->pdata[i], shape, &parsed, error))
        return FALSE;

      g_array_append_val (shapes, parsed.size);
    }

  return fail_for_shapes (shapes, error);
}

static GPtrArray *
find_tables (const char *text,
             GError    **error)
{
  g_autofree char *folded = NULL;

  if (strlen (text) > MAX_LENGTH)
    {
      fw_fail (error, _ ("the text is too long for a board"));
      return NULL;
    }

  folded = fw_fold (text);
  return fw_table_find_all (folded, error);
}

gboolean
fw_typed_read_board (const char   *text,
                     const FwSize *shape,
                     FwBoard      *board,
                     GError      **error)
{
  g_autoptr (GPtrArray) tables = NULL;

  if (fw_board_parse (text, board, NULL))
    return TRUE;

  tables = find_tables (text, error);
  if (tables == NULL)
    return FALSE;
  if (tables->len == 0)
    return fail_for_no_board (error);

  return tables->len == 1 ? read_table (tables->pdata[0], shape, board, error)
                          : choose_table (tables, shape, board, error);
}

GArray *
fw_typed_list_boards (const char *text)
{
  GArray *boards = g_array_new (FALSE, FALSE, sizeof (FwBoard));
  g_autoptr (GPtrArray) tables = find_tables (text, NULL);
  FwBoard board;

  for (guint8 rows = FW_MIN_SIDE; tables != NULL && rows <= FW_BOARD_MAX_SIDE; rows++)
    {
      for (guint8 cols = FW_MIN_SIDE; cols <= FW_BOARD_MAX_SIDE; cols++)
        {
          if (find_shape (tables, (FwSize){ cols, rows }, &board))
            g_array_append_val (boards, board);
        }
    }

  return boards;
}
