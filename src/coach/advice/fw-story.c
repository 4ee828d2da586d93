/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Reads from a game's boards what followed the move that lost it, and what had led up to that. */

#include "coach/advice/fw-story.h"

#include "coach/advice/fw-outcome.h"

/* How many moves after the one that lost a game still belong to the story. */
#define SEQUEL_MOVES 8

/* Tiles from this rank, 32, are big, and those that are 8 times smaller are in their way. */
#define BIG_RANK 5
#define RANK_GAP 3

/* A flaw that has lasted fewer moves is part of the ending. */
#define LEAST_BURDEN_MOVES 8

/* The rank of the new tile after a move in the fourth direction, if it came in the base row with a
 * big tile above it. Else 0. */
static guint
find_buried (const FwReviewJob *job,
             guint              turn,
             FwCorner           corner)
{
  const FwBoard *result = fw_review_job_get_result (job, turn);
  guint          length = fw_corner_get_length (corner, result->size);
  FwBoard        after;
  guint          cell = fw_review_job_find_new_tile (job, turn, &after);

  for (guint along = 0; along < length; along++)
    {
      guint lifted = job->turns[turn].board.ranks[cell];

      if (cell == fw_corner_get_cell (corner, result->size, along, 0) && lifted >= BIG_RANK &&
          job->turns[turn].played == fw_direction_opposite (corner.base))
        return result->ranks[cell];
    }

  return 0;
}

static void
find_sequel (const FwReviewJob *job,
             FwEnding          *ending)
{
  FwCorner corner = job->review->verdicts[ending->turn].corner;
  guint    home = fw_corner_get_cell (corner, job->end->size, 0, 0);
  guint    last = MIN (ending->turn + SEQUEL_MOVES, job->review->n_verdicts - 1);

  ending->forced = fw_direction_opposite (corner.base);

  for (guint turn = ending->turn; turn <= last && ending->sequel == FW_SEQUEL_NONE; turn++)
    {
      const FwTurn  *made = &job->turns[turn];
      const FwBoard *result = fw_review_job_get_result (job, turn);
      guint          top = fw_board_get_highest_rank (&made->board);
      FwBoard        after = made->board;
      gboolean       is_forced;

      fw_board_slide (&after, made->played, NULL);
      is_forced = turn > ending->turn && made->played == ending->forced &&
                  fw_outcome_count_moves (&made->board) == 1 && made->board.ranks[home] >= BIG_RANK &&
                  after.ranks[home] == 0;
      ending->small_rank = find_buried (job, turn, corner);

      if (ending->small_rank > 0)
        {
          ending->sequel = is_forced ? FW_SEQUEL_FORCED_BURIED : FW_SEQUEL_BURIED;
        }
      else if (is_forced)
        {
          ending->sequel = FW_SEQUEL_FORCED;
        }
      else if (top >= BIG_RANK && fw_corner_is_held (corner, &job->turns[ending->turn].board) &&
               result->ranks[home] > 0 && result->ranks[home] + RANK_GAP <= (int) top)
        {
          ending->sequel = FW_SEQUEL_CORNER_TAKEN;
          ending->small_rank = result->ranks[home];
        }
    }
}

static gboolean
has_burden (const FwBoard *board,
            FwCorner       corner,
            FwBurden       burden)
{
  guint length = fw_corner_get_length (corner, board->size);
  guint top = fw_board_get_highest_rank (board);

  /* To have moved to another corner is no flaw. */
  if (burden == FW_BURDEN_CORNER)
    {
      for (guint i = 0; i < FW_N_CORNERS; i++)
        if (fw_corner_is_held (fw_corner_from_number (i), board))
          return FALSE;

      return top >= BIG_RANK;
    }

  for (guint along = 0; along < length; along++)
    {
      guint small = board->ranks[fw_corner_get_cell (corner, board->size, along, 0)];
      guint big = board->ranks[fw_corner_get_cell (corner, board->size, along, 1)];

      if (small > 0 && big >= MAX (BIG_RANK, small + RANK_GAP))
        return TRUE;
    }

  return FALSE;
}

static void
find_burden (const FwReviewJob *job,
             FwEnding          *ending)
{
  FwCorner corner = job->review->verdicts[ending->turn].corner;

  for (FwBurden burden = FW_BURDEN_CORNER; burden <= FW_BURDEN_BURIED; burden++)
    {
      guint first = ending->turn + 1;

      while (first > 0 && has_burden (&job->turns[first - 1].board, corner, burden))
        first--;

      if (first > 0 && first + LEAST_BURDEN_MOVES <= ending->turn)
        {
          ending->burden = burden;
          ending->burden_turn = first - 1;
          return;
        }
    }
}

void
fw_story_complete (const FwReviewJob *job)
{
  FwEnding *ending = &job->review->ending;

  if (ending->n_moves_left > 0)
    find_sequel (job, ending);

  find_burden (job, ending);
}
