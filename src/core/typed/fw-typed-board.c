/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads a board from a table of tiles, or from the ranks that 2048verse's players write: a
 * character a cell, in base 36. Either comes in rows, or as one list whose shape has to be told. */

#include "core/typed/fw-typed.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/typed/fw-fold.h"
#include "core/typed/fw-table.h"

/* Ample for the largest board in a frame, or in the JSON of fourways-cli, indented. */
#define MAX_LENGTH 8192

#define RANK_DIGITS "0123456789abcdefghijklmnopqrstuvwxyz"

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
  g_autofree char *digits = g_strndup (RANK_DIGITS, length * words->len + 2);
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
          guint rank = strchr (RANK_DIGITS, word[col]) - RANK_DIGITS;

          cells[col] = g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (rank));
        }
    }

  if (may_be_tiles)
    {
      fw_fail (error, _ ("the digits may be tiles or their ranks: write the tiles with commas"));
      return NULL;
    }

  return g_steal_pointer (&table);
}

static gboolean
guess_shape (guint         n_cells,
             const FwSize *shape,
             FwSize       *size,
             GError      **error)
{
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

  if (!(is_one_list (table) ? guess_shape (cells->len, shape, &parsed.size, error)
                            : measure (table, &parsed.size, error)) ||
      !fw_board_check_playable (&parsed, error))
    return FALSE;

  *board = parsed;
  return TRUE;
}

gboolean
fw_typed_read_board (const char   *text,
                     const FwSize *shape,
                     FwBoard      *board,
                     GError      **error)
{
  g_autofree char *folded = NULL;
  g_autoptr (GPtrArray) table = NULL;
  g_autoptr (GPtrArray) words = NULL;
  g_autoptr (GPtrArray) spelled = NULL;

  if (fw_board_parse (text, board, NULL))
    return TRUE;
  if (strlen (text) > MAX_LENGTH)
    return fw_fail (error, _ ("the text is too long for a board"));

  folded = fw_fold (text);
  table = fw_table_split (folded, error);
  if (table == NULL)
    return FALSE;

  words = list_cells (table);
  if (words->len == 0)
    return fw_fail (error, _ ("a board looks like 2,2,0/0,0,0/0,0,4"));
  if (!is_in_ranks (table, words))
    return read_tiles (table, shape, board, error);

  spelled = spell_out_ranks (words, error);
  return spelled != NULL && read_tiles (spelled, shape, board, error);
}
