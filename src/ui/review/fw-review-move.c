/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What Review says of one position. The board stands before the move, so that the player sees it as
 * they did when they chose. */

#include "ui/review/fw-review-move.h"

#include <glib/gi18n.h>

#include "ui/analysis/fw-coach-board.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/widgets/fw-labels.h"

static void
show_end (FwGame     *game,
          FwMoveCard *card)
{
  const char *title = _ ("Last Position");

  if (fw_game_get_status (game) & FW_STATUS_OVER)
    title = FW_IS_TILES_GAME (game) ? _ ("Game Over") : _ ("Maze solved!");

  fw_move_card_begin (card, title, NULL, NULL);
}

/* Whether the move on show is the error that lost the game, whose story has its sentences. */
static gboolean
is_ending (FwGameReview *game_review)
{
  const FwReview *review = fw_game_review_get_curve (game_review)->review;

  return review->is_lost && review->ending.cause == FW_CAUSE_ERROR &&
         review->ending.turn == fw_game_get_move_count (fw_game_review_get_game (game_review));
}

static void
show_fault (const FwReviewedMove *move,
            const char           *title,
            FwMoveCard           *card,
            FwBoardView          *view,
            gboolean              is_told)
{
  g_autofree char *sentence = fw_explanation_to_text (&move->explanation);
  g_autofree char *figures = move->reason != NULL ? fw_reason_to_text (move->reason) : NULL;

  fw_move_card_begin (card, title, is_told ? NULL : sentence, is_told ? NULL : figures);
  fw_coach_board_explain (view, &move->explanation, FW_COLOR_ALERT);
}

void
fw_review_move_show (FwGameReview *game_review,
                     FwMoveCard   *card,
                     FwBoardView  *view)
{
  FwGame          *game = fw_game_review_get_game (game_review);
  g_autofree char *title = fw_coach_words_move (fw_game_get_move_count (game));
  const FwBoard   *board;
  FwReviewedMove   move;
  gboolean         is_best;

  if (view != NULL)
    fw_coach_board_explain (view, NULL, FW_COLOR_ALERT);

  if (!fw_game_review_get_move (game_review, &move))
    {
      show_end (game, card);
      return;
    }

  if (view == NULL)
    {
      g_autofree char *played =
          g_strdup_printf (_ ("Played: %s"), fw_direction_get_label (move.played));

      fw_move_card_begin (card, title, played, NULL);
      return;
    }

  if (move.is_fault)
    show_fault (&move, title, card, view, is_ending (game_review));
  else if (move.verdict == NULL && fw_game_review_get_curve (game_review) != NULL)
    fw_move_card_begin (card, title, NULL, _ ("This move was undone, and is not reviewed."));
  else
    fw_move_card_begin (card, title, NULL, NULL);

  board = fw_tiles_game_get_board (FW_TILES_GAME (game));
  is_best = move.verdict != NULL && move.verdict->best == move.played;
  /* Translators: %s is a direction. */
  fw_move_card_add_outcome (card, _ ("Played: %s"), board, move.played,
                            move.is_fault ? &move.explanation : NULL);
  fw_board_view_add_arrow (view, move.played, NULL,
                           move.is_fault ? "poor" : (is_best ? "best" : "fair"));

  /* The coach may be unable to confirm the cost of the error that lost the game. A mild grade would
   * then contradict the story. */
  if (move.verdict != NULL && move.verdict->grade < FW_GRADE_MISTAKE && is_ending (game_review))
    fw_move_card_set_turning_point (card);
  else if (move.verdict != NULL)
    fw_move_card_set_grade (card, move.verdict->grade);

  if (move.verdict != NULL && !is_best)
    {
      /* Translators: %s is a direction. The coach would have chosen it, but it is hardly better. */
      const char *as_good = _ ("Coach: %s");

      /* Translators: %s is a direction. */
      fw_move_card_add_outcome (card, move.is_fault ? _ ("Better: %s") : as_good, board,
                                move.verdict->best, NULL);
      fw_board_view_add_arrow (view, move.verdict->best, NULL, "best");
    }
}
