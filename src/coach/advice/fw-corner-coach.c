/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The corner coach's opinion of one position. A move's value is the mean, over every new tile and
 * the likely replies of a model of the player, of the learned value. Only an expert is trusted to
 * find the best reply: for anyone else, a position that only a perfect move would rescue is a bad
 * one. */

#include "coach/advice/fw-corner-coach.h"

#include "coach/exact/fw-risk.h"

/* How many new tiles are looked at before the learned value is asked. */
static const guint depths[] = {
  [FW_STRENGTH_LEARNING] = 1,
  [FW_STRENGTH_EXPERIENCED] = 2,
  [FW_STRENGTH_EXPERT] = 3,
};

/* An expert thinks further about each reply that looks this near the best, in log-odds. */
#define NEAR_BEST 0.1F

/* In empty cells. */
#define ROOMY 5

/* With this care the practiced model ends at 2048 or 4096. */
#define EXPERIENCED_CARE 30.0F

/* From this rank, 1024, the textbook player is out of its depth, and the practiced one has an equal
 * say in the choice of a move. */
#define SHARED_RANK 10

/* From this rank, 64, the highest tile leaves its corner only to escape a real risk: staying must
 * be so much likelier to lose within so many moves, and leaving must be worth so many times more.
 * The value alone often favors leaving, but a person then seldom finds the way back. */
#define GUARDED_RANK 6
#define CLEAR_RISK 0.3
#define RISK_HORIZON 4
#define CLEAR_RATIO 2

/* From this rank, 512, leaving the corner for less is never called good. */
#define PRECIOUS_RANK 9

/* A learner's highest tile, of that rank and out of its corner, leaves the wall only if that is worth
 * so many times more. The value takes the way back from the middle for easier than people find it. */
#define WALL_RATIO 1.25

/* A smaller chance than this is too little to lose a share of. */
#define LEAST_PROSPECTS 0.3

#define INACCURATE_LOSS 0.05

static double value_after_move (const FwCornerPlayer *player,
                                FwBitboard            after,
                                const FwRules        *rules,
                                guint                 depth);

static double
value_of_best_reply (const FwCornerPlayer *player,
                     const FwChoice       *choice,
                     const FwRules        *rules,
                     guint                 depth)
{
  float  highest = -G_MAXFLOAT;
  double best = 0;

  for (guint i = 0; i < choice->n_moves; i++)
    highest = MAX (highest, choice->log_odds[i]);

  if (depth == 0)
    return fw_odds_to_value (highest);

  for (guint i = 0; i < choice->n_moves; i++)
    if (choice->log_odds[i] > highest - NEAR_BEST)
      best = fmax (best, value_after_move (player, choice->after[i], rules, depth));

  return best;
}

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

  if (player->weights[FW_TRAIT_EXPERIENCE] >= FW_FULL_CARE)
    return value_of_best_reply (player, &choice, rules, depth);

  fw_corner_player_weigh (player, &choice, chances);

  for (guint i = 0; i < choice.n_moves; i++)
    sum += chances[i] *
           (depth > 0 && chances[i] > 0.1F ? value_after_move (player, choice.after[i], rules, depth)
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

  /* With much room there are many tiles to try, and little to fear. */
  if (fw_bitboard_count_empty (after, 4) > ROOMY)
    depth = MIN (depth, 2);

  for (guint64 empty = fw_bitboard_get_empty (after, 4); empty != 0; empty &= empty - 1)
    {
      guint64 two = empty & -empty;

      sum += (1 - fours) * value_before_move (player, after | two, rules, depth - 1) +
             fours * value_before_move (player, after | two << 1, rules, depth > 1 ? depth - 2 : 0);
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

/* Whether every highest tile is in one of the four middle cells. */
static gboolean
is_off_the_wall (FwBitboard bits)
{
  return fw_traits_get_top (bits & ~G_GUINT64_CONSTANT (0x00000ff00ff00000)) < fw_traits_get_top (bits);
}

/* Makes @best a move that keeps the highest tile on the wall, if it leaves that for little. */
static gboolean
keep_to_the_wall (const FwCornerView *view,
                  const double       *merits,
                  FwDirection        *best)
{
  double   least = merits[*best] / WALL_RATIO;
  gboolean found = FALSE;

  if (is_off_the_wall (view->bits) || !is_off_the_wall (view->after[*best]))
    return FALSE;

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    if (view->after[direction] != 0 && !is_off_the_wall (view->after[direction]) &&
        merits[direction] > least)
      {
        least = merits[direction];
        *best = direction;
        found = TRUE;
      }

  return found;
}

double
fw_corner_coach_get_loss (double chance,
                          double best_chance)
{
  return MAX (best_chance - chance, 0) / MAX (best_chance, LEAST_PROSPECTS);
}

FwCornerPlayer
fw_corner_coach_get_player (const FwCornerValue *const *models,
                            FwStrength                  strength)
{
  if (strength == FW_STRENGTH_LEARNING)
    return fw_corner_player_get_textbook (models[FW_MODEL_TEXTBOOK]);

  return fw_corner_player_get_practiced (
      models[FW_MODEL_PRACTICED], strength == FW_STRENGTH_EXPERT ? FW_FULL_CARE : EXPERIENCED_CARE);
}

void
fw_corner_coach_look_ahead (const FwCornerPlayer *player,
                            const FwCornerView   *view,
                            const FwRules        *rules,
                            guint                 depth,
                            double               *values)
{
  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    values[direction] = view->after[direction] != 0
                            ? value_after_move (player, view->after[direction], rules, depth)
                            : 0;
}

/* The values by which the move is chosen: those of the player's model, or their product with the
 * practiced model's. */
static void
rank_moves (const FwCornerValue *const *models,
            const FwCornerView         *view,
            const FwRules              *rules,
            gboolean                    is_shared,
            const double               *values,
            double                     *merits)
{
  FwCornerPlayer practiced = fw_corner_coach_get_player (models, FW_STRENGTH_EXPERIENCED);

  if (is_shared)
    fw_corner_coach_look_ahead (&practiced, view, rules, 1, merits);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    merits[direction] = values[direction] * (is_shared ? merits[direction] : 1);
}

static void
grade_move (FwOpinion  *opinion,
            FwDirection direction,
            gboolean    is_wasteful)
{
  FwMoveOpinion *move = &opinion->moves[direction];
  double         best_chance = opinion->moves[opinion->best].chance;

  move->chance = MIN (move->chance, best_chance);
  move->loss = MAX (fw_corner_coach_get_loss (move->chance, best_chance),
                    is_wasteful ? INACCURATE_LOSS : 0);
  move->grade = move->loss >= INACCURATE_LOSS ? FW_GRADE_INACCURACY : FW_GRADE_GOOD;

  if (direction == opinion->best)
    {
      move->grade = FW_GRADE_BEST;
    }
  else if (move->chance == 0 && best_chance > 0)
    {
      move->loss = 1;
      move->grade = FW_GRADE_BLUNDER;
    }

  move->is_good = move->grade <= FW_GRADE_GOOD;
}

gboolean
fw_corner_coach_judge (const FwCornerValue *const *models,
                       const FwBoard              *board,
                       const FwRules              *rules,
                       FwOpinion                  *opinion,
                       double                     *values)
{
  FwCornerPlayer player = fw_corner_coach_get_player (models, opinion->strength);
  guint          top = fw_board_get_highest_rank (board);
  double         found[FW_N_DIRECTIONS];
  double         merits[FW_N_DIRECTIONS];
  FwCornerView   view;
  FwDirection    staying = 0;
  gboolean       is_precious = FALSE;
  gboolean       keeps_wall;

  fw_corner_view_init (&view, board, opinion->corner, fw_model_get_max_rank (player.value->model));
  fw_corner_coach_look_ahead (&player, &view, rules, depths[opinion->strength], found);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      gboolean is_legal = view.after[direction] != 0;

      if (is_legal && fw_risk_is_certain (board, direction, rules, FW_CORNER_COACH_DOOM_HORIZON))
        found[direction] = 0;

      opinion->moves[direction] =
          (FwMoveOpinion){ is_legal, fw_corner_value_to_chance (player.value, found[direction]) };
    }

  rank_moves (models, &view, rules, opinion->strength == FW_STRENGTH_LEARNING && top >= SHARED_RANK,
              found, merits);
  if (!pick (&view, merits, 0, &opinion->best))
    return FALSE;

  if (top >= GUARDED_RANK && fw_corner_is_held (opinion->corner, board) &&
      pick (&view, merits, view.bits & 0xf, &staying) &&
      !is_worth_leaving (board, rules, found, opinion->best, staying))
    {
      opinion->best = staying;
      is_precious = top >= PRECIOUS_RANK;
    }

  keeps_wall = opinion->strength == FW_STRENGTH_LEARNING && top >= PRECIOUS_RANK &&
               keep_to_the_wall (&view, merits, &opinion->best);

  for (FwDirection direction = 0; direction < FW_N_DIRECTIONS; direction++)
    {
      if (opinion->moves[direction].legal)
        grade_move (opinion, direction,
                    (is_precious && (view.after[direction] & 0xf) < (view.bits & 0xf)) ||
                        (keeps_wall && is_off_the_wall (view.after[direction])));
      if (values != NULL)
        values[direction] = MIN (found[direction], found[opinion->best]);
    }

  return TRUE;
}
