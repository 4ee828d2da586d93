/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the player's reviews and endgames leave behind. A mistake is due at once, and its level counts the right
 * answers in a row: each makes it stay away longer, and the third solves it. A solved mistake keeps
 * its entry, so that another review of the game does not bring it back. */

#include "model/learn/fw-mistakes.h"

#include <math.h>

#include "coach/advice/fw-contrast.h"
#include "model/fw-today.h"
#include "model/game/fw-tiles-game.h"

/* The days until a mistake comes back, by level. */
static const guint intervals[] = { 1, 3, 7, 0 };

#define SOLVED ((guint) G_N_ELEMENTS (intervals) - 1)

/* A game is known by its code and its opening, which stay the same as it goes on. */
#define OPENING_MOVES 16
#define NAME_LENGTH 16

#define MISTAKE_COLUMNS "board, fours, corner, coach, played, best, good, up, right, down, left, tile, held"

static char *
name_game (const FwRecord *record)
{
  g_autofree char *code = fw_setup_to_code (&record->setup);
  g_autoptr (GString) text = g_string_new (code);
  g_autofree char *digest = NULL;

  for (guint i = 0; i < MIN (OPENING_MOVES, fw_record_get_length (record)); i++)
    g_string_append_c (text, fw_direction_to_key (fw_record_get_move (record, i)));

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);

  return g_strndup (digest, NAME_LENGTH);
}

/* A question with no reason behind its answer would teach nothing. An exact chance is one. */
static gboolean
has_reason (const FwMistake *mistake)
{
  return mistake->held != 0 || fw_contrast_against (&mistake->board, &mistake->rules, mistake->corner, mistake->played,
                                                    mistake->best)
                                       .theme != FW_MOVE_THEME_OTHER;
}

/* Of the move that follows the cursor of @game. */
static FwMistake
make_mistake (FwGame          *game,
              const FwOpinion *opinion)
{
  const FwRecord *record = fw_game_get_record (game);
  FwMistake       mistake = {
          .board = *fw_tiles_game_get_board (FW_TILES_GAME (game)),
          .rules = record->setup.rules,
          .corner = opinion->corner,
          .coach = opinion->coach,
          .played = fw_record_get_move (record, record->cursor),
          .best = opinion->best,
  };

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      const FwMoveOpinion *move = &opinion->moves[direction];

      mistake.right |= (direction != mistake.played && move->is_good) << direction;
      mistake.chances.of[direction] = move->legal ? move->chance : FW_NO_MOVE;
    }

  return mistake;
}

GArray *
fw_mistakes_list (FwGame         *game,
                  const FwReview *review)
{
  g_autoptr (FwGame) copy = NULL;
  GArray *mistakes;

  g_return_val_if_fail (FW_IS_TILES_GAME (game) && review != NULL, NULL);
  g_return_val_if_fail (review->n_verdicts <= fw_record_get_length (fw_game_get_record (game)), NULL);

  copy = fw_game_copy (game);
  mistakes = g_array_new (FALSE, FALSE, sizeof (FwMistake));
  for (guint i = 0; i < review->n_worst; i++)
    {
      FwMistake mistake;

      fw_game_seek (copy, review->worst[i].turn);
      mistake = make_mistake (copy, &review->worst[i].opinion);
      if (has_reason (&mistake))
        g_array_append_val (mistakes, mistake);
    }

  return mistakes;
}

static void
add (FwDatabase      *database,
     const FwMistake *mistake)
{
  guint chances[FW_N_DIRECTIONS];

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    chances[direction] = lround (1000 * CLAMP (mistake->chances.of[direction], 0, 1));

  fw_database_run (database,
                   "INSERT OR IGNORE INTO mistakes VALUES (?, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   "(@ayuuuuuuuuuuuuu)", fw_database_pack_board (&mistake->board),
                   fw_today_get_number (), mistake->rules.fours, fw_corner_to_number (mistake->corner),
                   mistake->coach, mistake->played, mistake->best, mistake->right, chances[0],
                   chances[1], chances[2], chances[3], mistake->rank, mistake->held);
}

void
fw_mistakes_add (FwDatabase     *database,
                 FwGame         *game,
                 const FwReview *review)
{
  g_autoptr (GArray) mistakes = fw_mistakes_list (game, review);

  for (guint i = 0; i < mistakes->len; i++)
    add (database, &g_array_index (mistakes, FwMistake, i));
}

void
fw_mistakes_add_turn (FwDatabase          *database,
                      const FwEndgame     *endgame,
                      FwCorner             corner,
                      const FwAttemptTurn *turn)
{
  FwMistake mistake = {
    .board = turn->board,
    .rules = fw_rules_default (FW_KIND_TILES),
    .corner = corner,
    .played = turn->played,
    .best = turn->keys.best,
    .rank = endgame->rank,
    .held = endgame->held,
  };

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      mistake.right |= (fw_attempt_grade (&turn->keys, direction) <= FW_GRADE_GOOD) << direction;
      mistake.chances.of[direction] = turn->keys.chances[direction];
    }

  add (database, &mistake);
}

gboolean
fw_mistakes_add_review (FwDatabase     *database,
                        FwGame         *game,
                        const FwReview *review)
{
  const FwRecord *record;
  g_autoptr (GString) faults = g_string_new (NULL);
  g_autofree char *name = NULL;

  g_return_val_if_fail (FW_IS_GAME (game) && review != NULL, FALSE);

  record = fw_game_get_record (game);
  if (!fw_origin_get_rights (record->origin)->sets_records || record->setup.has_board)
    return FALSE;

  fw_mistakes_add (database, game, review);

  /* A few moves say nothing of a player's accuracy. */
  if (review->n_verdicts < OPENING_MOVES)
    return TRUE;

  for (FwMoveTheme theme = 0; theme < FW_N_MOVE_THEMES; theme++)
    g_string_append_printf (faults, theme > 0 ? " %u" : "%u", review->n_faults[theme]);

  name = name_game (record);
  fw_database_run (database, "REPLACE INTO reviews VALUES (?, ?, ?, ?)", "(stus)", name,
                   record->date > 0 ? record->date : (guint64) g_get_real_time () / G_USEC_PER_SEC,
                   (guint) lround (10 * review->accuracy), faults->str);

  return TRUE;
}

GArray *
fw_mistakes_list_reviews (FwDatabase *database)
{
  g_autoptr (FwRows) rows = fw_database_query (
      database, "SELECT date, accuracy, faults FROM reviews ORDER BY date, game", NULL);
  GArray *reviews = g_array_new (FALSE, FALSE, sizeof (FwReviewed));

  while (fw_rows_next (rows))
    {
      FwReviewed reviewed = { fw_rows_take_number (rows, FW_MAX_DATE) };
      char      *faults;

      reviewed.accuracy = fw_rows_take_number (rows, 1000) / 10.0;
      faults = (char *) fw_rows_take_text (rows);
      for (FwMoveTheme theme = 0; theme < FW_N_MOVE_THEMES; theme++)
        reviewed.n_faults[theme] = g_ascii_strtoull (faults, &faults, 10);

      g_array_append_val (reviews, reviewed);
    }

  return reviews;
}

/* Returns FALSE if the row is no question, as after an edit by hand. */
static gboolean
read_mistake (FwRows    *rows,
              FwMistake *mistake)
{
  *mistake = (FwMistake){ fw_rows_take_board (rows), fw_rules_default (FW_KIND_TILES) };
  mistake->rules.size = mistake->board.size;
  mistake->rules.fours = fw_rows_take_number (rows, 100);
  mistake->corner = fw_corner_from_number (fw_rows_take_number (rows, FW_N_CORNERS - 1));
  mistake->coach = fw_rows_take_number (rows, 1);
  mistake->played = fw_rows_take_number (rows, FW_N_DIRECTIONS - 1);
  mistake->best = fw_rows_take_number (rows, FW_N_DIRECTIONS - 1);
  mistake->right = fw_rows_take_number (rows, (1 << FW_N_DIRECTIONS) - 1) | 1 << mistake->best;
  if (mistake->board.size.cols == 0)
    return FALSE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      double  chance = fw_rows_take_number (rows, 1000) / 1000.0;
      FwBoard after = mistake->board;

      mistake->chances.of[direction] = fw_board_slide (&after, direction, NULL) ? chance : FW_NO_MOVE;
    }

  mistake->rank = fw_rows_take_number (rows, FW_MAX_GIVEN_RANK);
  mistake->held = fw_rows_take_number (rows, (1 << FW_ENDGAME_CELLS) - 1);
  if (mistake->held != 0 && !fw_size_equal (mistake->board.size, (FwSize){ FW_ENDGAME_SIDE, FW_ENDGAME_SIDE }))
    return FALSE;

  return mistake->chances.of[mistake->played] != FW_NO_MOVE &&
         mistake->chances.of[mistake->best] != FW_NO_MOVE;
}

FwMistakeCounts
fw_mistakes_count (FwDatabase *database,
                   guint       today)
{
  g_autoptr (FwRows) rows =
      fw_database_query (database, "SELECT level, due, " MISTAKE_COLUMNS " FROM mistakes", NULL);
  FwMistakeCounts counts = { 0 };

  while (fw_rows_next (rows))
    {
      guint     level = fw_rows_take_number (rows, SOLVED);
      guint     due = fw_rows_take_number (rows, G_MAXINT);
      FwMistake mistake;

      if (level == SOLVED)
        counts.n_solved++;
      else if (!read_mistake (rows, &mistake) || !has_reason (&mistake))
        continue;
      else if (due <= today)
        counts.n_due++;
      else if (counts.n_waiting++ == 0 || due < counts.next_day)
        counts.next_day = due;
    }

  return counts;
}

gboolean
fw_mistakes_pick (FwDatabase *database,
                  guint       today,
                  FwMistake  *mistake)
{
  g_autoptr (FwRows) rows =
      fw_database_query (database,
                         "SELECT " MISTAKE_COLUMNS
                         " FROM mistakes WHERE level < ? AND due <= ? ORDER BY due, board",
                         "(uu)", SOLVED, today);

  while (fw_rows_next (rows))
    {
      if (read_mistake (rows, mistake) && has_reason (mistake))
        return TRUE;
    }

  return FALSE;
}

guint
fw_mistakes_answer (FwDatabase      *database,
                    const FwMistake *mistake,
                    guint            today,
                    gboolean         is_right)
{
  g_autoptr (GVariant) board = g_variant_ref_sink (fw_database_pack_board (&mistake->board));
  guint level = fw_database_get_number (database, "SELECT level FROM mistakes WHERE board = ?",
                                        "(@ay)", board);

  level = is_right ? MIN (level + 1, SOLVED) : 0;
  fw_database_run (database, "UPDATE mistakes SET level = ?, due = ? WHERE board = ?", "(uu@ay)",
                   level, today + intervals[level], board);

  return intervals[level];
}
