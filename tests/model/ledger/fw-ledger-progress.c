/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the player has earned by the ledger, against what a session tells. */

#include "fw-ledger-progress.h"

#include "model/history/fw-daily.h"
#include "model/history/fw-streak.h"
#include "model/learn/fw-lesson-progress.h"
#include "model/learn/fw-puzzle-progress.h"
#include "model/maze/fw-journey.h"

#define FIRST_RATING 800
#define WEEK 7

/* Makes a merit of a number that is better when lower. */
#define LOWER(number) (1000000000 - (number))

/* Tiny boards end soon. The rest are those of the Daily Games and the first levels. */
static const FwRules sizes[FW_LEDGER_N_SIZES] = {
  { FW_KIND_TILES, { 2, 2 } },
  { FW_KIND_TILES, { 2, 3 } },
  { FW_KIND_TILES, { 4, 4 } },
  { FW_KIND_MAZE, { 3, 3 } },
  { FW_KIND_MAZE, { 3, 4 } },
  { FW_KIND_MAZE, { 4, 4 } },
  { FW_KIND_MAZE, { 5, 5 } },
  { FW_KIND_MAZE, { 20, 20 } },
};

FwRules
fw_ledger_get_rules (guint size)
{
  FwRules rules = fw_rules_default (sizes[size].kind);

  rules.size = sizes[size].size;

  return rules;
}

guint
fw_ledger_find_size (const FwRules *rules)
{
  for (guint size = 0; size < FW_LEDGER_N_SIZES; size++)
    {
      if (sizes[size].kind == rules->kind && fw_size_equal (sizes[size].size, rules->size))
        return size;
    }

  g_assert_not_reached ();
}

FwSetup
fw_ledger_get_daily (FwKind kind,
                     guint  day)
{
  g_autoptr (GDateTime) date =
      g_date_time_new_from_unix_utc ((FW_LEDGER_FIRST_DAY + day) * (G_TIME_SPAN_DAY / G_USEC_PER_SEC));

  return fw_setup_daily (kind, date);
}

static guint
find_day (guint64 seed)
{
  g_autoptr (GDateTime) date =
      g_date_time_new_utc (seed / 10000, seed / 100 % 100, seed % 100, 0, 0, 0);
  gint64 day = g_date_time_to_unix (date) / (G_TIME_SPAN_DAY / G_USEC_PER_SEC) - FW_LEDGER_FIRST_DAY;

  g_assert_true (day >= 0 && day < FW_LEDGER_N_DAYS);

  return day;
}

gboolean
fw_ledger_can_set_records (FwGame *game)
{
  const FwRecord *record = fw_game_get_record (game);

  return (record->origin == FW_ORIGIN_PLAY || record->origin == FW_ORIGIN_DAILY) &&
         (FW_IS_TILES_GAME (game) || record->hints == 0);
}

static guint
get_par (FwGame *game)
{
  return fw_maze_get_shortest (fw_maze_game_get_maze (FW_MAZE_GAME (game)));
}

static void
raise_to (guint64 *merit,
          guint64  value)
{
  *merit = MAX (*merit, value);
}

void
fw_ledger_progress_add_records (FwLedgerProgress *self,
                                FwGame           *game)
{
  const FwRecord *record = fw_game_get_record (game);
  const FwRules  *rules = &record->setup.rules;
  guint64        *merits = self->merits[fw_ledger_find_size (rules)][rules->style];

  if (!fw_ledger_can_set_records (game))
    return;

  if (FW_IS_TILES_GAME (game) && fw_tiles_game_get_score (FW_TILES_GAME (game)) > 0)
    {
      raise_to (&merits[FW_BEST_SCORE], fw_tiles_game_get_score (FW_TILES_GAME (game)));
      raise_to (&merits[FW_BEST_TILE], fw_tiles_game_get_highest_tile (FW_TILES_GAME (game)));
      if (record->undos == 0 && record->hints == 0)
        raise_to (&merits[FW_BEST_UNAIDED], fw_tiles_game_get_score (FW_TILES_GAME (game)));
    }
  else if (FW_IS_MAZE_GAME (game) && fw_game_is_over (game))
    {
      /* A classic maze has plain records, and any other has them for each move of par. */
      gboolean is_classic = rules->style == FW_STYLE_CLASSIC;
      guint64  par = get_par (game);
      guint64  n_extra = record->cursor + record->forgotten - par;

      raise_to (&merits[FW_BEST_EXTRA_MOVES],
                LOWER (is_classic ? n_extra : (n_extra * 1000 + par - 1) / par));
      if (record->elapsed > 0)
        raise_to (&merits[FW_BEST_TIME],
                  LOWER (is_classic ? record->elapsed : (record->elapsed + par - 1) / par));
    }
}

void
fw_ledger_progress_add_results (FwLedgerProgress *self,
                                FwGame           *game)
{
  const FwRecord *record = fw_game_get_record (game);
  guint           level;

  if (record->origin == FW_ORIGIN_DAILY && fw_record_get_length (record) > 0)
    {
      FwLedgerDay *day = &self->days[record->setup.rules.kind][find_day (record->setup.seed)];

      day->is_played = TRUE;
      if (fw_game_is_over (game) && !day->is_finished)
        {
          day->is_finished = TRUE;
          day->result = FW_IS_MAZE_GAME (game) ? record->elapsed
                                               : fw_tiles_game_get_score (FW_TILES_GAME (game));
        }
    }

  if (fw_game_is_over (game) && fw_level_find (&record->setup, &level) && record->inherited == 0 &&
      record->origin != FW_ORIGIN_SHARED)
    {
      guint stars =
          fw_level_rate (level, get_par (game), record->cursor + record->forgotten, record->hints > 0);

      self->stars[level] = MAX (self->stars[level], stars);
    }
}

void
fw_ledger_progress_pass_step (FwLedgerProgress *self,
                              guint             lesson)
{
  if (++self->learning.steps[lesson] < fw_lesson_get_n_steps (&fw_lessons[lesson]))
    return;

  self->learning.steps[lesson] = 0;
  self->learning.has_finished[lesson] = TRUE;
}

void
fw_ledger_progress_try_puzzle (FwLedgerProgress *self,
                               guint             puzzle,
                               gboolean          is_solved,
                               guint             today)
{
  FwLedgerPuzzle *tried = &self->puzzles[puzzle];

  tried->is_tried = TRUE;
  if (!is_solved)
    {
      tried->first_fair_day = today + 1;
    }
  else if (!tried->is_solved && today >= tried->first_fair_day)
    {
      tried->is_solved = TRUE;
      self->learning.n_solved++;
    }
}

static void
read_records (FwLedgerProgress *found,
              FwScores         *scores,
              const FwRules    *rules)
{
  static const FwBest of_tiles[] = { FW_BEST_SCORE, FW_BEST_UNAIDED, FW_BEST_TILE };
  guint64            *merits = found->merits[fw_ledger_find_size (rules)][rules->style];
  gboolean            is_classic = rules->style == FW_STYLE_CLASSIC;
  guint64             value;

  if (rules->kind == FW_KIND_TILES)
    {
      for (guint i = 0; i < G_N_ELEMENTS (of_tiles); i++)
        merits[of_tiles[i]] = fw_scores_look_up (scores, rules, of_tiles[i], &value) ? value : 0;
      return;
    }

  if (fw_scores_look_up_best (scores, rules, &value))
    merits[FW_BEST_TIME] = LOWER (value);
  if (fw_scores_look_up (scores, rules, is_classic ? FW_BEST_EXTRA_MOVES : FW_BEST_EXTRA_SHARE, &value))
    merits[FW_BEST_EXTRA_MOVES] = LOWER (value);
}

static void
read_days (FwLedgerProgress *found,
           FwDatabase       *database,
           FwKind            kind)
{
  g_autoptr (GArray) days = fw_daily_list (database, kind);

  for (guint i = 0; i < days->len; i++)
    {
      const FwSummary *day = &g_array_index (days, FwSummary, i);
      gboolean         is_over = fw_summary_is_over (day);

      found->days[kind][find_day (day->seed)] =
          (FwLedgerDay){ TRUE, is_over, is_over ? day->result : 0 };
    }
}

static FwLedgerProgress
read_earnings (FwSession *session)
{
  FwLedgerProgress found = { 0 };
  FwJourney        journey = fw_journey_load (fw_session_get_database (session));

  for (guint size = 0; size < FW_LEDGER_N_SIZES; size++)
    {
      FwRules rules = fw_ledger_get_rules (size);

      read_records (&found, fw_session_get_scores (session), &rules);
      rules.style = FW_STYLE_BRANCHING;
      if (rules.kind == FW_KIND_MAZE)
        read_records (&found, fw_session_get_scores (session), &rules);
    }

  for (guint level = 0; level < FW_LEDGER_N_LEVELS; level++)
    {
      FwSetup setup = fw_level_get_setup (level);

      if (setup.rules.style != FW_STYLE_BRANCHING)
        read_records (&found, fw_session_get_scores (session), &setup.rules);
      found.stars[level] = journey.stars[level];
    }

  for (FwKind kind = 0; kind < FW_N_KINDS; kind++)
    read_days (&found, fw_session_get_database (session), kind);

  return found;
}

static void
assert_nothing_lost (const FwLedgerProgress *before,
                     const FwLedgerProgress *after)
{
  for (guint size = 0; size < FW_LEDGER_N_SIZES; size++)
    for (guint style = 0; style < FW_N_STYLES; style++)
      for (guint best = 0; best < FW_N_BESTS; best++)
        g_assert_cmpuint (before->merits[size][style][best], <=, after->merits[size][style][best]);

  for (guint level = 0; level < FW_LEDGER_N_LEVELS; level++)
    g_assert_cmpuint (before->stars[level], <=, after->stars[level]);

  for (guint kind = 0; kind < FW_N_KINDS; kind++)
    for (guint i = 0; i < FW_LEDGER_N_DAYS; i++)
      {
        const FwLedgerDay *day = &before->days[kind][i];

        g_assert_cmpint (day->is_played, <=, after->days[kind][i].is_played);
        g_assert_cmpint (day->is_finished, <=, after->days[kind][i].is_finished);
        if (day->is_finished)
          g_assert_cmpuint (day->result, ==, after->days[kind][i].result);
      }
}

static void
check_learning (const FwLedgerLearning *learning,
                FwDatabase             *database)
{
  guint n_puzzles;

  for (guint i = 0; i < FW_N_LESSONS; i++)
    {
      g_assert_cmpuint (fw_lesson_progress_get_step (database, &fw_lessons[i]), ==, learning->steps[i]);
      g_assert_cmpint (fw_lesson_progress_has_finished (database, &fw_lessons[i]), ==,
                       learning->has_finished[i]);
    }

  for (guint day = 0; day < FW_LEDGER_N_DAYS; day++)
    {
      if (learning->has_daily_puzzle[day])
        g_assert_true (fw_puzzle_progress_has_daily (database, FW_LEDGER_FIRST_DAY + day));
    }

  g_assert_cmpuint (fw_puzzle_progress_count_solved (database, FW_PUZZLE_THEME_ANY, &n_puzzles), ==,
                    learning->n_solved);
  g_assert_cmpuint (fw_puzzle_progress_get_streak (database), ==, learning->run);
  g_assert_cmpuint (fw_puzzle_progress_get_best_streak (database), ==, learning->longest_run);
  g_assert_cmpint (fw_puzzle_progress_get_rating (database), ==, FIRST_RATING + learning->rating_gain);
}

/* One missed day in seven is forgiven, and today is not missed yet. */
static guint
count_streak (const FwLedgerProgress *self,
              int                     today)
{
  guint length = 0;
  int   forgiven = -WEEK;

  for (int day = 0; day <= today; day++)
    {
      if (self->days[FW_KIND_TILES][day].is_played || self->days[FW_KIND_MAZE][day].is_played ||
          self->learning.has_daily_puzzle[day])
        length++;
      else if (length > 0 && day - forgiven >= WEEK)
        forgiven = day;
      else if (day < today)
        length = 0, forgiven = -WEEK;
    }

  return length;
}

void
fw_ledger_progress_check (const FwLedgerProgress *self,
                          FwSession              *session,
                          guint                   today)
{
  FwDatabase      *database = fw_session_get_database (session);
  FwLedgerProgress found = read_earnings (session);

  assert_nothing_lost (self, &found);
  assert_nothing_lost (&found, self);
  check_learning (&self->learning, database);
  g_assert_cmpuint (fw_streak_count (database, FW_LEDGER_FIRST_DAY + today), ==,
                    count_streak (self, (int) today));
}

void
fw_ledger_progress_recover (FwLedgerProgress       *self,
                            const FwLedgerProgress *most,
                            FwSession              *session)
{
  FwLedgerProgress found = read_earnings (session);

  assert_nothing_lost (self, &found);
  assert_nothing_lost (&found, most);
  memcpy (self->merits, found.merits, sizeof found.merits);
  memcpy (self->stars, found.stars, sizeof found.stars);
  memcpy (self->days, found.days, sizeof found.days);
}
