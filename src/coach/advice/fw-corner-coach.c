/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The corner coach's opinion of one position. A move's value is the mean, over every new tile and
 * the textbook player's likely replies, of the learned value. It is never the value of the best
 * reply: a position that only a perfect move would rescue is a bad one. */

#include "coach/advice/fw-corner-coach.h"

#include "coach/exact/fw-risk.h"
#include "coach/advice/fw-corner-player.h"
#include "coach/advice/fw-corner-view.h"

/* How many moves are played out before the learned value is asked, the move itself included. */
#define DEPTH 2

/* From this rank, 64, the highest tile leaves its corner only to escape a real risk: staying must
 * be so much likelier to lose within so many moves, and leaving must be worth so many times more.
 * The value alone often favors leaving, but a person then seldom finds the way back. */
#define GUARDED_RANK 6
#define CLEAR_RISK 0.3
#define RISK_HORIZON 4
#define CLEAR_RATIO 2

/* From this rank, 512, leaving the corner for less is never called good. */
#define PRECIOUS_RANK 9

/* A smaller chance than this is too little to lose a share of. */
#define LEAST_PROSPECTS 0.3

static const double thresholds[FW_N_GRADES] = {
  [FW_GRADE_INACCURACY] = 0.05,
  [FW_GRADE_MISTAKE] = 0.1,
  [FW_GRADE_BLUNDER] = 0.2,
};

static double value_after_move (const FwCornerPlayer *player,
                                FwBitboard            after,
                                const FwRules        *rules,
                                guint                 depth);

static double
value_before_move (const FwCornerPlayer *player,
                   FwBitboard            bits,
                   const FwRules        *rules,
                   guint                 depth)
{
  FwChoice choice;
  float    chances[FW_N_DIRECTIONS];
  double   sum = 0;

  if (!fw_corner_player_look (player, bits, &choice))
    return 0;

  fw_corner_player_weigh (player, &choice, chances);

  for (guint i = 0; i < choice.n_moves; i++)
    sum += chances[i] *
           (depth > 1 && chances[i] > 0.1F ? value_after_move (player, choice.after[i], rules, depth)
                                           : fw_odds_to_value (choice.log_odds[i]));

  return sum;
}

static double
value_after_move (const FwCornerPlayer *player,
                  FwBitboard            after,
                  const FwRules        *rules,
                  guint                 depth)
{
  double fours = rules->fours / 100.0;
  double sum = 0;

  for (guint64 empty = fw_bitboard_get_empty (after, 4); empty != 0; empty &= empty - 1)
    {
      guint64 two = empty & -empty;

      sum += (1 - fours) * value_before_move (player, after | two, rules, depth - 1) +
             fours * value_before_move (player, after | two << 1, rules, depth - 1);
    }

  return sum / MAX (fw_bitboard_count_empty (after, 4), 1);
}

/* Of the legal moves that leave at least @rank in the corner, the one with the highest value. */
static gboolean
pick (const FwCornerView *view,
      const double       *values,
      guint               rank,
      FwDirection        *best)
{
  gboolean found = FALSE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (view->after[direction] != 0 && (view->after[direction] & 0xf) >= rank &&
        (!found || values[direction] > values[*best]))
      {
        *best = direction;
        found = TRUE;
      }

  return found;
}

static gboolean
is_worth_leaving (const FwBoard *board,
                  const FwRules *rules,
                  const double  *values,
                  FwDirection    leaving,
                  FwDirection    staying)
{
  if (values[leaving] <= CLEAR_RATIO * values[staying])
    return FALSE;

  return values[staying] == 0 ||
         fw_risk_of_move (board, staying, rules,
                          RISK_HORIZON) >= fw_risk_of_move (board, leaving, rules, RISK_HORIZON) +
                                               CLEAR_RISK;
}

double
fw_corner_coach_get_loss (double chance,
                          double best_chance)
{
  return MAX (best_chance - chance, 0) / MAX (best_chance, LEAST_PROSPECTS);
}

FwGrade
fw_corner_coach_grade (double loss)
{
  FwGrade grade = FW_GRADE_BLUNDER;

  while (grade > FW_GRADE_GOOD && loss < thresholds[grade])
    grade--;

  return grade;
}

gboolean
fw_corner_coach_judge (const FwCornerValue *value,
                       const FwBoard       *board,
                       const FwRules       *rules,
                       FwOpinion           *opinion,
                       double              *values)
{
  FwCornerPlayer player = fw_corner_player_get_textbook (value);
  FwMoveOpinion *moves = opinion->moves;
  double         found[FW_N_DIRECTIONS] = { 0 };
  FwCornerView   view;
  FwDirection    staying = 0;
  gboolean       is_precious = FALSE;

  fw_corner_view_init (&view, board, opinion->corner);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      moves[direction] = (FwMoveOpinion){ .legal = view.after[direction] != 0 };
      if (moves[direction].legal &&
          !fw_risk_is_certain (board, direction, rules, FW_CORNER_COACH_DOOM_HORIZON))
        found[direction] = value_after_move (&player, view.after[direction], rules, DEPTH);

      moves[direction].chance = fw_corner_value_to_chance (value, found[direction]);
    }

  if (!pick (&view, found, 0, &opinion->best))
    return FALSE;

  if (fw_board_get_highest_rank (board) >= GUARDED_RANK &&
      fw_corner_is_held (opinion->corner, board) &&
      pick (&view, found, view.bits & 0xf, &staying) &&
      !is_worth_leaving (board, rules, found, opinion->best, staying))
    {
      opinion->best = staying;
      is_precious = fw_board_get_highest_rank (board) >= PRECIOUS_RANK;
    }

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      FwMoveOpinion *move = &moves[direction];
      double         best_chance = moves[opinion->best].chance;

      if (!move->legal)
        continue;

      move->chance = MIN (move->chance, best_chance);
      move->loss = move->chance == 0 &&
                           best_chance > 0
                       ? 1
                       : fw_corner_coach_get_loss (move->chance, best_chance);
      if (is_precious && (view.after[direction] & 0xf) < (view.bits & 0xf))
        move->loss = MAX (move->loss, thresholds[FW_GRADE_INACCURACY]);

      move->grade = direction == opinion->best ? FW_GRADE_BEST : fw_corner_coach_grade (move->loss);
      move->is_good = move->grade <= FW_GRADE_GOOD;
      if (values != NULL)
        values[direction] = MIN (found[direction], found[opinion->best]);
    }

  return TRUE;
}
