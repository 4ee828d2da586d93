/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The figures behind the graph of a game: its milestones, its mistakes, and where it turned. */

#include "model/review/fw-curve.h"

/* Milestones begin at 512, or in a game that ends below 1024 at half its highest tile. */
#define FIRST_MILESTONE 9

/* A game has turned once it stays below this share of its mean health, or at the worst of the named
 * mistakes that came at most this many moves before that. */
#define TURNED_SHARE 0.75
#define TURNING_MOVES 15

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

static guint
find_turning (const FwReview *review)
{
  guint  turning = review->n_verdicts - 1;
  double sum = 0;

  for (guint i = 0; i < review->n_verdicts; i++)
    sum += review->verdicts[i].health;

  while (turning > 0 && review->verdicts[turning].health < TURNED_SHARE * sum / review->n_verdicts)
    turning--;

  for (guint i = 0; i < review->n_worst; i++)
    {
      if (review->worst[i].turn <= turning && turning - review->worst[i].turn <= TURNING_MOVES)
        return review->worst[i].turn;
    }

  return turning;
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
  self->mistakes = g_array_new (FALSE, FALSE, sizeof (guint));

  copy = fw_game_copy (FW_GAME (game));
  fw_game_seek (copy, review->n_verdicts);
  self->has_turned = (fw_game_get_status (copy) & FW_STATUS_OVER) != 0;
  self->turning = self->has_turned ? find_turning (review) : review->n_verdicts;
  find_milestones (self, copy);

  for (guint turn = 0; turn < review->n_verdicts; turn++)
    {
      if (review->verdicts[turn].grade >= FW_GRADE_MISTAKE || fw_curve_find_reason (self, turn) != NULL)
        g_array_append_val (self->mistakes, turn);
    }

  return self;
}

void
fw_curve_free (FwCurve *self)
{
  g_array_unref (self->milestones);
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

const FwReason *
fw_curve_find_reason (const FwCurve *self,
                      guint          move_count)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->review->n_worst; i++)
    {
      if (self->review->worst[i].turn == move_count)
        return &self->review->worst[i];
    }

  return NULL;
}
