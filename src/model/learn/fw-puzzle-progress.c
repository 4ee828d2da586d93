/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The player's results in puzzles, and the choice of the next one. The rating is Elo's: a player
 * solves half of the puzzles of their own rating, and ten in eleven of those 400 below it. */

#include "model/learn/fw-puzzle-progress.h"

#include <math.h>

#include "core/fw-random.h"
#include "model/learn/fw-puzzle-set.h"

/* The name of the entries of which there is only one. */
#define PUZZLES "puzzles"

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

static guint
count_tries (FwLearning     *self,
             const FwPuzzle *puzzle)
{
  return fw_learning_get_entry (self, FW_ENTRY_PUZZLE, puzzle->id).at[FW_PUZZLE_N_TRIES];
}

static void
note_try (FwLearning     *self,
          const FwPuzzle *puzzle,
          gboolean        is_solved)
{
  FwEntry entry = fw_learning_get_entry (self, FW_ENTRY_PUZZLE, puzzle->id);

  entry.at[FW_PUZZLE_N_TRIES]++;
  entry.at[FW_PUZZLE_SOLVED] |= is_solved;
  fw_learning_set_entry (self, FW_ENTRY_PUZZLE, puzzle->id, &entry);
}

guint
fw_learning_get_rating (FwLearning *self)
{
  FwEntry entry = fw_learning_get_entry (self, FW_ENTRY_RATING, PUZZLES);

  return entry.at[FW_RATING_N_RATED] > 0 ? entry.at[FW_RATING_VALUE] : FIRST_RATING;
}

const FwPuzzle *
fw_learning_pick_puzzle (FwLearning   *self,
                         FwPuzzleTheme theme)
{
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);
  const FwPuzzle *nearest = NULL;
  FwEntry         entry = fw_learning_get_entry (self, FW_ENTRY_RATING, PUZZLES);
  guint64         n_rated = entry.at[FW_RATING_N_RATED];
  gint64          target = fw_learning_get_rating (self);
  gint64          least = G_MAXINT64;

  target += (int) fw_random_below (target, n_rated, PICK_BELOW + PICK_ABOVE) - PICK_BELOW;

  for (const FwPuzzle *puzzle = puzzles; puzzle < puzzles + n_puzzles; puzzle++)
    {
      gint64 distance =
          ABS (puzzle->rating - target) + (gint64) TRY_DISTANCE * count_tries (self, puzzle);

      if (distance < least && (theme == FW_PUZZLE_THEME_ANY || puzzle->theme == theme))
        {
          least = distance;
          nearest = puzzle;
        }
    }

  return nearest;
}

int
fw_learning_rate_puzzle (FwLearning     *self,
                         const FwPuzzle *puzzle,
                         gboolean        is_solved)
{
  FwEntry  entry = fw_learning_get_entry (self, FW_ENTRY_RATING, PUZZLES);
  int      rating = fw_learning_get_rating (self);
  gboolean is_first = count_tries (self, puzzle) == 0;
  double   expected = 1 / (1 + pow (10, ((int) puzzle->rating - rating) / 400.0));
  double   stake = MAX (LEAST_STAKE, FIRST_STAKE / (1 + entry.at[FW_RATING_N_RATED] / 5.0));
  int      next = rating + lround (stake * ((is_solved ? 1 : 0) - expected));

  note_try (self, puzzle, is_solved);
  if (!is_first)
    return 0;

  next = CLAMP (next, LEAST_RATING, FW_MAX_RATING);
  entry.at[FW_RATING_VALUE] = next;
  entry.at[FW_RATING_N_RATED]++;
  fw_learning_set_entry (self, FW_ENTRY_RATING, PUZZLES, &entry);

  return next - rating;
}

guint
fw_learning_count_solved (FwLearning   *self,
                          FwPuzzleTheme theme,
                          guint        *n_puzzles)
{
  guint           n_all, n_solved = 0;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_all);

  *n_puzzles = 0;
  for (guint i = 0; i < n_all; i++)
    if (theme == FW_PUZZLE_THEME_ANY || puzzles[i].theme == theme)
      {
        ++*n_puzzles;
        n_solved += fw_learning_get_entry (self, FW_ENTRY_PUZZLE, puzzles[i].id).at[FW_PUZZLE_SOLVED];
      }

  return n_solved;
}

guint
fw_learning_get_streak (FwLearning *self)
{
  return fw_learning_get_entry (self, FW_ENTRY_STREAK, PUZZLES).at[FW_STREAK_LENGTH];
}

guint
fw_learning_get_best_streak (FwLearning *self)
{
  return fw_learning_get_entry (self, FW_ENTRY_STREAK, PUZZLES).at[FW_STREAK_BEST];
}

/* Each step has its own band of the puzzles, and takes the least tried of them. */
const FwPuzzle *
fw_learning_pick_streak_puzzle (FwLearning *self)
{
  guint           n_puzzles;
  const FwPuzzle *puzzles = fw_puzzle_set_get (&n_puzzles);
  guint           width = n_puzzles / STREAK_STEPS;
  guint           step = fw_learning_get_streak (self);
  const FwPuzzle *band = puzzles + (gsize) MIN (step, STREAK_STEPS - 1) * width;
  const FwPuzzle *picked = band;

  for (guint i = 1; i < width; i++)
    if (count_tries (self, &band[i]) < count_tries (self, picked))
      picked = &band[i];

  return picked;
}

void
fw_learning_note_streak (FwLearning     *self,
                         const FwPuzzle *puzzle,
                         gboolean        is_solved)
{
  FwEntry entry = fw_learning_get_entry (self, FW_ENTRY_STREAK, PUZZLES);

  entry.at[FW_STREAK_LENGTH] = is_solved ? entry.at[FW_STREAK_LENGTH] + 1 : 0;
  entry.at[FW_STREAK_BEST] = MAX (entry.at[FW_STREAK_BEST], entry.at[FW_STREAK_LENGTH]);
  fw_learning_set_entry (self, FW_ENTRY_STREAK, PUZZLES, &entry);
  note_try (self, puzzle, is_solved);
}

void
fw_learning_finish_daily (FwLearning *self,
                          guint       day)
{
  g_autofree char *name = g_strdup_printf ("%u", day);

  fw_learning_set_entry (self, FW_ENTRY_DAILY, name, &(FwEntry){ 0 });
}

gboolean
fw_learning_has_daily (FwLearning *self,
                       guint       day)
{
  g_autofree char *name = g_strdup_printf ("%u", day);

  return fw_progress_find (fw_learning_get_progress (self), FW_ENTRY_DAILY, name) != NULL;
}

guint
fw_learning_count_daily_streak (FwLearning *self,
                                guint       today)
{
  guint last = fw_learning_has_daily (self, today) ? today : today - 1;
  guint length = 0;

  while (fw_learning_has_daily (self, last - length))
    length++;

  return length;
}
