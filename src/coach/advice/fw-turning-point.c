/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds where a game was lost. That is the largest fall in health that was never made good: from one
 * choice of the player's to the best that any later position offered. If a move shortly before it
 * gave away a fair part of that, the cause is an error. Otherwise it is the new tile. */

#include "coach/advice/fw-turning-point.h"

#include "coach/advice/fw-contrast.h"
#include "coach/advice/fw-outcome.h"
#include "coach/advice/fw-story.h"

/* A game that goes on for longer after a fall has got over it. */
#define LAST_MOVES 120

/* How many moves before the fall an error can have caused it, and how much of it that must cost. */
#define CAUSE_MOVES 15
#define CAUSE_SHARE 0.2

/* The game has recovered from a move if the health before it is less than this share of a later
 * one. */
#define RECOVERED_SHARE 0.9

/* A tile that was likelier than this is no bad luck. */
#define LIKELY 0.5

/* Returns the turn of the choice before the fall. @size receives how far that goes. */
static guint
find_fall (const FwReviewJob *job,
           double            *size)
{
  guint  found = job->review->n_verdicts - 1;
  guint  first = found - MIN (found, LAST_MOVES);
  double best_later = 0;

  *size = 0;
  for (guint turn = job->review->n_verdicts; turn-- > first;)
    {
      double health = job->review->verdicts[turn].health;

      if (turn > 0 && fw_outcome_count_moves (&job->turns[turn].board) == 1)
        continue;

      if (health - best_later > *size)
        {
          *size = health - best_later;
          found = turn;
        }

      best_later = MAX (best_later, health);
    }

  return found;
}

/* Whether the move of @turn ran a risk, of a forced move or of the end, that the better one avoids. */
static gboolean
is_gamble (const FwReviewJob *job,
           guint              turn)
{
  const FwVerdict *verdict = &job->review->verdicts[turn];
  FwExplanation    said = fw_contrast_against (&job->turns[turn].board, job->rules, verdict->corner,
                                               verdict->played, verdict->best);

  return said.theme == FW_MOVE_THEME_FORCED || said.theme == FW_MOVE_THEME_RISK;
}

/* Finds the costliest fault up to @fall from which the game did not recover. One that is neither
 * confirmed nor a gamble at the fall itself must cost @least_cost. */
static gboolean
find_error (const FwReviewJob *job,
            guint              fall,
            double             least_cost,
            guint             *found)
{
  double best_later = 0;
  double highest = 0;

  for (guint i = 0; i <= MIN (fall, CAUSE_MOVES); i++)
    {
      const FwVerdict *verdict = &job->review->verdicts[fall - i];
      double           cost = verdict->health * verdict->loss;

      if (verdict->grade >= FW_GRADE_INACCURACY && cost >= highest &&
          verdict->health >= RECOVERED_SHARE * best_later &&
          (cost >= least_cost || verdict->grade >= FW_GRADE_MISTAKE ||
           fw_review_find_reason (job->review, fall - i) != NULL || (i == 0 && is_gamble (job, fall))))
        {
          highest = cost;
          *found = fall - i;
        }

      best_later = MAX (best_later, verdict->health);
    }

  return highest > 0;
}

/* The chance that the tile after the move of @turn is about as bad as it was, or worse. @harm
 * receives how much more health a tile leaves on average. */
static double
measure_odds (const FwReviewJob *job,
              guint              turn,
              FwHealthFunc       measure,
              gpointer           user_data,
              double            *harm)
{
  double  actual = measure (fw_review_job_get_result (job, turn), turn, user_data);
  double  chances[2 * FW_BOARD_MAX_CELLS];
  double  healths[2 * FW_BOARD_MAX_CELLS];
  double  odds = 0;
  guint   n = 0;
  FwBoard after;

  fw_review_job_find_new_tile (job, turn, &after);
  *harm = -actual;

  for (guint i = 0; i < 2 * fw_size_get_cells (after.size); i++)
    if (after.ranks[i / 2] == 0)
      {
        FwBoard board = after;

        board.ranks[i / 2] = 1 + i % 2;
        chances[n] = (i % 2 == 1 ? job->rules->fours : 100 - job->rules->fours) /
                     (100.0 * fw_board_count_empty (&after));
        healths[n] = measure (&board, turn, user_data);
        *harm += chances[n] * healths[n];
        n++;
      }

  for (guint i = 0; i < n; i++)
    if (healths[i] <= actual + MAX (*harm, 0) / 4)
      odds += chances[i];

  return odds > 1 - 1e-9 ? 1 : odds;
}

/* Takes the worst of the tiles from @first to the choice at @fall and the forced moves after it. */
static void
blame_luck (const FwReviewJob *job,
            guint              first,
            guint              fall,
            FwHealthFunc       measure,
            gpointer           user_data)
{
  FwEnding *ending = &job->review->ending;
  double    worst = -G_MAXDOUBLE;
  guint     last = fall;

  while (last + 1 < job->review->n_verdicts &&
         fw_outcome_count_moves (&job->turns[last + 1].board) == 1)
    last++;

  for (guint turn = first; turn <= last; turn++)
    {
      const FwBoard *result = fw_review_job_get_result (job, turn);
      double         harm;
      double         odds = measure_odds (job, turn, measure, user_data, &harm);
      FwBoard        after;

      if (harm > worst)
        {
          worst = harm;
          ending->turn = turn;
          ending->odds = odds;
          ending->played_chance = measure (result, turn, user_data);
          ending->best_chance = ending->played_chance + harm;
          ending->new_rank = result->ranks[fw_review_job_find_new_tile (job, turn, &after)];
        }
    }
}

/* Returns whether it was an error, which only the turn of the ending then tells. */
static gboolean
find_cause (const FwReviewJob *job,
            FwHealthFunc       measure,
            gpointer           user_data)
{
  FwEnding *ending = &job->review->ending;
  double    size;
  guint     fall = find_fall (job, &size);

  if (find_error (job, fall, CAUSE_SHARE * size, &ending->turn))
    return TRUE;

  blame_luck (job, fall, fall, measure, user_data);
  if (ending->odds <= LIKELY)
    return FALSE;

  /* The game was going already, so a smaller fault or an earlier tile has to answer for it. */
  if (find_error (job, fall, 0, &ending->turn))
    return TRUE;

  blame_luck (job, fall - MIN (fall, CAUSE_MOVES), fall, measure, user_data);

  return FALSE;
}

void
fw_turning_point_find (FwReviewJob *job,
                       FwHealthFunc measure,
                       gpointer     user_data)
{
  FwReview *review = job->review;
  FwEnding *ending = &review->ending;

  if (!review->is_lost || job->cancelled)
    return;

  *ending = (FwEnding){ 0 };
  ending->cause = find_cause (job, measure, user_data) ? FW_CAUSE_ERROR : FW_CAUSE_LUCK;
  if (ending->cause == FW_CAUSE_ERROR)
    {
      const FwVerdict *verdict = &review->verdicts[ending->turn];
      const FwReason  *named = fw_review_find_reason (review, ending->turn);

      ending->best_chance = verdict->health;
      ending->played_chance = verdict->health * (1 - verdict->loss);
      ending->explanation =
          named != NULL ? *fw_review_get_explanation (review, named)
                        : fw_contrast_against (&job->turns[ending->turn].board, job->rules,
                                               verdict->corner, verdict->played, verdict->best);
    }

  ending->n_moves_left = review->n_verdicts - 1 - ending->turn;
  fw_story_complete (job);
}
