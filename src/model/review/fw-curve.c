/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The figures behind the graph of a game: its milestones, its mistakes, and where it turned. */

#include "model/review/fw-curve.h"

/* Milestones begin at 512, or in a game that ends below 1024 at half its highest tile. */
#define FIRST_MILESTONE 9

static guint
get_rank_at (FwGame *game,
             guint   move_count)
{
  fw_game_seek (game, move_count);

  return fw_board_get_highest_rank (fw_tiles_game_get_board (FW_TILES_GAME (game)));
}

/* The highest tile never falls, so each is found by bisection. */
static void
find_milestones (FwCurve *self,
                 FwGame  *game)
{
  guint length = self->review->n_verdicts;
  guint highest = get_rank_at (game, length);
  guint lowest = MAX (get_rank_at (game, 0) + 1, MIN (FIRST_MILESTONE, highest - 1));

  for (guint rank = lowest; rank <= highest; rank++)
    {
      FwMilestone milestone = { length, rank };

      for (guint without = 0; milestone.move_count - without > 1;)
        {
          guint middle = (without + milestone.move_count) / 2;

          if (get_rank_at (game, middle) >= rank)
            milestone.move_count = middle;
          else
            without = middle;
        }

      g_array_append_val (self->milestones, milestone);
    }
}

FwCurve *
fw_curve_new (const FwReview *review,
              FwTilesGame    *game)
{
  g_autoptr (FwGame) copy = NULL;
  FwCurve *self;

  g_return_val_if_fail (review != NULL && review->n_verdicts > 0, NULL);
  g_return_val_if_fail (FW_IS_TILES_GAME (game), NULL);

  self = g_new0 (FwCurve, 1);
  self->review = review;
  self->milestones = g_array_new (FALSE, FALSE, sizeof (FwMilestone));
  self->moments = g_array_new (FALSE, FALSE, sizeof (guint));
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (guint));

  copy = fw_game_copy (FW_GAME (game));
  self->turning = review->is_lost ? review->ending.turn : review->n_verdicts;
  find_milestones (self, copy);

  for (guint turn = 0; turn < review->n_verdicts; turn++)
    {
      gboolean is_moment = turn == self->turning || fw_review_find_reason (review, turn) != NULL;

      if (is_moment)
        g_array_append_val (self->moments, turn);
      if (is_moment || review->verdicts[turn].grade >= FW_GRADE_MISTAKE)
        g_array_append_val (self->mistakes, turn);
    }

  return self;
}

void
fw_curve_free (FwCurve *self)
{
  g_array_unref (self->milestones);
  g_array_unref (self->moments);
  g_array_unref (self->mistakes);
  g_free (self);
}

double
fw_curve_get_health (const FwCurve *self,
                     guint          move_count,
                     guint          reach)
{
  double sum = 0;

  g_return_val_if_fail (self != NULL && move_count <= self->review->n_verdicts, 0);

  reach = MIN (reach, MIN (move_count, self->review->n_verdicts - move_count));
  for (guint i = move_count - reach; i <= move_count + reach; i++)
    sum += fw_review_get_health (self->review, i);

  return sum / (2 * reach + 1);
}
