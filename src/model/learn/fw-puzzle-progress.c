/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The player's results in puzzles, and the choice of the next one. The rating is Elo's: a player
 * solves half of the puzzles of their own rating, and ten in eleven of those 400 below it. */

#include "model/learn/fw-puzzle-progress.h"

#include <math.h>

#include "core/fw-random.h"
#include "model/fw-today.h"
#include "model/learn/fw-puzzle-set.h"

#define FIRST_RATING 800
#define LEAST_RATING 100

/* The most that one result can move the rating: much at first, so that it finds its level soon. */
#define FIRST_STAKE 160.0
#define LEAST_STAKE 32.0

/* Puzzles are picked from this far below the rating to this far above it, since solving is fun. */
#define PICK_BELOW 150
#define PICK_ABOVE 50

/* An earlier try puts a puzzle as far off as this many points do. */
#define TRY_DISTANCE 400

/* A streak climbs through all the puzzles in this many steps. */
#define STREAK_STEPS 40

/* The puzzles in the rows of @sql, which are an id and a number. */
static GHashTable *
list_puzzles (FwDatabase *database,
              const char *sql)
{
  GHashTable *numbers = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (FwRows) rows = fw_database_query (database, sql, NULL);

  while (fw_rows_next (rows))
    {
      char *id = g_strdup (fw_rows_take_text (rows));

      g_hash_table_insert (numbers, id, GUINT_TO_POINTER (fw_rows_take_number (rows, G_MAXINT)));
    }

  return numbers;
}

static GHashTable *
list_tries (FwDatabase *database)
{
  return list_puzzles (database, "SELECT id, tries FROM puzzles");
}

static guint
look_up (GHashTable     *numbers,
         const FwPuzzle *puzzle)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (numbers, puzzle->id));
}

/* Whoever has missed a puzzle has seen its answer, so solving it on the same day proves nothing. */
static void
note_try (FwDatabase     *database,
          const FwPuzzle *puzzle,
          gboolean        is_solved)
{
  fw_database_run (database,
                   "INSERT INTO puzzles VALUES (?1, 1, ?2, iif (?2, -1, ?3)) ON CONFLICT DO UPDATE SET"
                   " tries = tries + 1, solved = solved OR (?2 AND missed_on < ?3),"
                   " missed_on = iif (?2, missed_on, ?3)",
                   "(sbu)", puzzle->id, is_solved, fw_today_get_number ());
}

static guint
count_rated (FwDatabase *database)
{
  return fw_database_get_number (database, "SELECT extra FROM figures WHERE name = 'rating'", NULL);
}

guint
fw_puzzle_progress_get_rating (FwDatabase *database)
{
  gint64 rating =
      fw_database_get_number (database, "SELECT value FROM figures WHERE name = 'rating'", NULL);

  return count_rated (database) > 0 ? CLAMP (rating, LEAST_RATING, FW_MAX_RATING) : FIRST_RATING;
}

static const FwPuzzle *
pick (FwDatabase   *database,
      FwPuzzleTheme theme,
      FwMoveTheme   error_theme)
{
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);
  const FwPuzzle *nearest = NULL;
  g_autoptr (GHashTable) tries = list_tries (database);
  guint64 n_rated = count_rated (database);
  gint64  target = fw_puzzle_progress_get_rating (database);
  gint64  least = G_MAXINT64;

  target += (int) fw_random_below (target, n_rated, PICK_BELOW + PICK_ABOVE) - PICK_BELOW;

  for (const FwPuzzle *puzzle = puzzles; puzzle < puzzles + n_puzzles; puzzle++)
    {
      gint64 distance =
          ABS (puzzle->rating - target) + (gint64) TRY_DISTANCE * look_up (tries, puzzle);

      if (distance < least && (theme == FW_PUZZLE_THEME_ANY || puzzle->theme == theme) &&
          fw_puzzle_theme_teaches (puzzle->theme, error_theme) && fw_puzzle_has_choice (puzzle))
        {
          least = distance;
          nearest = puzzle;
        }
    }

  return nearest;
}

const FwPuzzle *
fw_puzzle_progress_pick (FwDatabase   *database,
                         FwPuzzleTheme theme)
{
  return pick (database, theme, FW_MOVE_THEME_OTHER);
}

const FwPuzzle *
fw_puzzle_progress_pick_against (FwDatabase *database,
                                 FwMoveTheme theme)
{
  return pick (database, FW_PUZZLE_THEME_ANY, theme);
}

int
fw_puzzle_progress_rate (FwDatabase     *database,
                         const FwPuzzle *puzzle,
                         gboolean        is_solved)
{
  int    rating = fw_puzzle_progress_get_rating (database);
  double expected = 1 / (1 + pow (10, ((int) puzzle->rating - rating) / 400.0));
  double stake = MAX (LEAST_STAKE, FIRST_STAKE / (1 + count_rated (database) / 5.0));
  int    change = lround (stake * ((is_solved ? 1 : 0) - expected));

  fw_database_run (
      database,
      "INSERT INTO figures SELECT 'rating', ?2 + ?3, 1"
      " WHERE NOT EXISTS (SELECT 1 FROM puzzles WHERE id = ?1)"
      " ON CONFLICT DO UPDATE SET value = max (?4, min (?5, value + ?3)), extra = extra + 1",
      "(siiii)", puzzle->id, FIRST_RATING, change, LEAST_RATING, FW_MAX_RATING);
  note_try (database, puzzle, is_solved);

  return (int) fw_puzzle_progress_get_rating (database) - rating;
}

guint
fw_puzzle_progress_count_solved (FwDatabase   *database,
                                 FwPuzzleTheme theme,
                                 guint        *n_puzzles)
{
  guint           n_all, n_solved = 0;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_all);
  g_autoptr (GHashTable) solved = list_puzzles (database, "SELECT id, 1 FROM puzzles WHERE solved");

  *n_puzzles = 0;
  for (guint i = 0; i < n_all; i++)
    if ((theme == FW_PUZZLE_THEME_ANY || puzzles[i].theme == theme) &&
        (look_up (solved, &puzzles[i]) || fw_puzzle_has_choice (&puzzles[i])))
      {
        ++*n_puzzles;
        n_solved += look_up (solved, &puzzles[i]);
      }

  return n_solved;
}

guint
fw_puzzle_progress_get_streak (FwDatabase *database)
{
  return fw_database_get_number (database, "SELECT value FROM figures WHERE name = 'streak'", NULL);
}

guint
fw_puzzle_progress_get_best_streak (FwDatabase *database)
{
  return fw_database_get_number (database, "SELECT extra FROM figures WHERE name = 'streak'", NULL);
}

/* Each step has its own band of the puzzles, and takes the least tried of them. */
const FwPuzzle *
fw_puzzle_progress_pick_for_streak (FwDatabase *database)
{
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);
  guint           width = n_puzzles / STREAK_STEPS;
  guint           step = fw_puzzle_progress_get_streak (database);
  const FwPuzzle *band = puzzles + (gsize) MIN (step, STREAK_STEPS - 1) * width;
  const FwPuzzle *picked = band;
  g_autoptr (GHashTable) tries = list_tries (database);

  for (guint i = 1; i < width; i++)
    if (fw_puzzle_has_choice (&band[i]) &&
        (!fw_puzzle_has_choice (picked) || look_up (tries, &band[i]) < look_up (tries, picked)))
      picked = &band[i];

  return picked;
}

void
fw_puzzle_progress_note_streak (FwDatabase     *database,
                                const FwPuzzle *puzzle,
                                gboolean        is_solved)
{
  fw_database_run (database,
                   "INSERT INTO figures VALUES ('streak', ?1, ?1) ON CONFLICT DO UPDATE SET"
                   " value = (value + 1) * ?1, extra = max (extra, (value + 1) * ?1)",
                   "(b)", is_solved);
  note_try (database, puzzle, is_solved);
}

void
fw_puzzle_progress_finish_daily (FwDatabase *database,
                                 guint       day)
{
  fw_database_run (database, "REPLACE INTO puzzle_days VALUES (?)", "(u)", day);
}

gboolean
fw_puzzle_progress_has_daily (FwDatabase *database,
                              guint       day)
{
  return fw_database_get_number (database, "SELECT 1 FROM puzzle_days WHERE day = ?", "(u)", day);
}
