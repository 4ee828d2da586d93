/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/exact/fw-risk.h"

typedef struct
{
  double   chances[3];     /* of a new tile, by rank */
  gboolean only_certainty; /* any risk below 1 may be given as 0 */
} Question;

static double risk_after_move (const Question *question,
                               FwBoard        *board,
                               guint           n_moves);

/* @board has its new tile, and @n_moves are still to come. */
static double
risk_before_move (const Question *question,
                  const FwBoard  *board,
                  guint           n_moves)
{
  double least = 1;

  if (n_moves == 0)
    return fw_board_is_over (board);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS && least > 0; direction++)
    {
      FwBoard after = *board;

      if (fw_board_slide (&after, direction, NULL))
        {
          double risk = risk_after_move (question, &after, n_moves);

          least = MIN (least, risk);
        }
    }

  return least;
}

/* @board awaits the tile of the first of @n_moves, and is left as it was. */
static double
risk_after_move (const Question *question,
                 FwBoard        *board,
                 guint           n_moves)
{
  guint  n_empty = fw_board_count_empty (board);
  double survival = 0;

  /* A move fills at most one cell, and only a full board can be lost. */
  if (n_empty > n_moves)
    return 0;

  for (guint cell = 0; cell < fw_size_get_cells (board->size); cell++)
    for (guint rank = 1; rank <= 2; rank++)
      if (board->ranks[cell] == 0 && question->chances[rank] > 0)
        {
          board->ranks[cell] = rank;
          survival += question->chances[rank] *
                      (1 - risk_before_move (question, board, n_moves - 1)) / n_empty;
          board->ranks[cell] = 0;

          if (question->only_certainty && survival > 0)
            return 0;
        }

  /* Rounding must not turn no risk into a little, which would also defeat the cut-off above. */
  return survival > 1 - 1e-12 ? 0 : 1 - survival;
}

static double
answer (const FwBoard *board,
        FwDirection    direction,
        const FwRules *rules,
        guint          n_moves,
        gboolean       only_certainty)
{
  Question question = { { 0, 1 - rules->fours / 100.0, rules->fours / 100.0 }, only_certainty };
  FwBoard  after = *board;

  if (fw_board_count_empty (board) > n_moves)
    return 0;

  fw_board_slide (&after, direction, NULL);

  return risk_after_move (&question, &after, n_moves);
}

double
fw_risk_of_move (const FwBoard *board,
                 FwDirection    direction,
                 const FwRules *rules,
                 guint          n_moves)
{
  return answer (board, direction, rules, n_moves, FALSE);
}

gboolean
fw_risk_is_certain (const FwBoard *board,
                    FwDirection    direction,
                    const FwRules *rules,
                    guint          n_moves)
{
  return answer (board, direction, rules, n_moves, TRUE) == 1;
}
