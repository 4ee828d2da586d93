/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Confirms what a move costs, by letting models of the player play on from it and from the better
 * one. While a trial has few games, a guess stands in for them. */

#include "coach/advice/fw-corner-trial.h"

#include "coach/advice/fw-corner-view.h"
#include "core/fw-random.h"

/* Most of what a move does to a game shows within so many more. */
#define SHORT_MOVES 30

/* For how many short games the learned value counts, and for how many whole ones the guess. */
#define VALUE_GAMES 20
#define GUESS_GAMES 150

/* One model alone may be mistaken, so a gain counts for at most this much more than a second finds. */
#define LONE_GAIN 0.08

/* The games after each move when one position is judged. */
#define BRIEF_GAMES 100

/* The gain that a grade takes, what must be left of it at two standard errors, and what a second
 * model must find. */
static const struct
{
  double gain;
  double sure_gain;
  double second_gain;
} grades[FW_N_GRADES] = {
  [FW_GRADE_MISTAKE] = { 0.07, 0.02, 0.02 },
  [FW_GRADE_BLUNDER] = { 0.2, 0.08, 0.1 },
};

FwCornerTrial
fw_corner_trial_begin (const FwPanel   *panel,
                       const FwBoard   *board,
                       const FwOpinion *opinion,
                       FwDirection      played)
{
  FwCorner     corner = opinion->corner;
  FwBoard      after = *board;
  FwCornerView view;

  fw_corner_view_init (&view, board, corner, fw_model_get_max_rank (panel->value->model));
  fw_board_slide (&after, opinion->best, NULL);

  return (FwCornerTrial){
    .before = view.bits,
    .played = view.after[played],
    .best = view.after[opinion->best],
    .likest = panel->seats[0],
    .guess = opinion->moves[opinion->best].chance - opinion->moves[played].chance,
    .is_unsure = !fw_corner_is_held (corner, board) && !fw_corner_is_held (corner, &after) &&
                 played != fw_direction_opposite (corner.base),
  };
}

static void
count_pair (FwTrialCount *count,
            gboolean      played_lasted,
            gboolean      best_lasted)
{
  count->n_games++;
  count->n_played_lasted += played_lasted;
  count->n_best_lasted += best_lasted;
}

guint64
fw_corner_trial_play (FwCornerTrial *trial,
                      const FwPanel *panel,
                      const FwRules *rules)
{
  FwMember member = panel->seats[trial->all.n_games % panel->n_seats];
  guint64  seed = fw_random_bits (trial->turn, trial->all.n_games);
  guint64  cost = 0;
  double   played = fw_panel_play (panel, member, &(FwBitboard){ trial->played }, rules, seed,
                                   FW_OPINION_HORIZON, &cost);
  double   best = fw_panel_play (panel, member, &(FwBitboard){ trial->best }, rules, seed,
                                 FW_OPINION_HORIZON, &cost);

  count_pair (&trial->all, played > 0, best > 0);
  count_pair (&trial->members[member], played > 0, best > 0);

  return cost;
}

guint64
fw_corner_trial_play_short (FwCornerTrial *trial,
                            const FwPanel *panel,
                            const FwRules *rules)
{
  FwMember member = panel->seats[trial->n_short_games % panel->n_seats];
  guint64  seed = fw_random_bits (~(guint64) trial->turn, trial->n_short_games++);
  guint64  cost = 0;
  double   played =
      fw_panel_play (panel, member, &(FwBitboard){ trial->played }, rules, seed, SHORT_MOVES, &cost);
  double best =
      fw_panel_play (panel, member, &(FwBitboard){ trial->best }, rules, seed, SHORT_MOVES, &cost);

  trial->guess += (best - played - trial->guess) / (VALUE_GAMES + trial->n_short_games);

  return cost;
}

/* The gain that the games of @count show, with @weight more that went as the guess has it. */
static double
blend_gain (const FwCornerTrial *trial,
            const FwTrialCount  *count,
            double               weight)
{
  return (weight * trial->guess + count->n_best_lasted - count->n_played_lasted) /
         (weight + count->n_games);
}

/* The second highest gain among the members, or the only one. */
static double
get_second_gain (const FwCornerTrial *trial,
                 double               weight)
{
  double first = -1, second = -1;
  guint  n_members = 0;

  for (FwMember member = 0; member < FW_N_MEMBERS; member++)
    if (trial->members[member].n_games > 0)
      {
        double gain = blend_gain (trial, &trial->members[member], weight);

        second = fmax (second, fmin (first, gain));
        first = fmax (first, gain);
        n_members++;
      }

  return n_members > 1 ? second : first;
}

double
fw_corner_trial_get_gain (const FwCornerTrial *trial)
{
  if (trial->all.n_games == 0)
    return trial->guess;

  return fmin (fmin (blend_gain (trial, &trial->all, GUESS_GAMES),
                     blend_gain (trial, &trial->members[trial->likest], GUESS_GAMES / 2.0)),
               get_second_gain (trial, GUESS_GAMES / 2.0) + LONE_GAIN);
}

static double
get_variance (guint n_lasted,
              guint n_games)
{
  double chance = (n_lasted + 1.0) / (n_games + 2);

  return chance * (1 - chance) / n_games;
}

/* Returns the gain that the games of @count show. @error receives its standard error. */
static double
measure_gain (const FwTrialCount *count,
              double             *error)
{
  *error = sqrt (get_variance (count->n_best_lasted, count->n_games) +
                 get_variance (count->n_played_lasted, count->n_games));

  return fw_trial_count_get_best (count) - fw_trial_count_get_played (count);
}

gboolean
fw_corner_trial_is_disputed (const FwCornerTrial *trial)
{
  for (FwMember member = 0; member < FW_N_MEMBERS; member++)
    if (trial->members[member].n_games > 0)
      {
        double error;
        double gain = measure_gain (&trial->members[member], &error);

        if (gain < -error)
          return TRUE;
      }

  return FALSE;
}

FwGrade
fw_corner_trial_get_grade (const FwCornerTrial *trial,
                           FwGrade              suspected)
{
  double gain, error, least;

  if (trial->all.n_games == 0)
    return suspected;

  gain = measure_gain (&trial->all, &error);
  least = fmin (gain, blend_gain (trial, &trial->members[trial->likest], 0));

  for (FwGrade grade = trial->is_unsure ? FW_GRADE_MISTAKE : FW_GRADE_BLUNDER;
       grade >= FW_GRADE_MISTAKE && !fw_corner_trial_is_disputed (trial); grade--)
    if (least >= grades[grade].gain && gain - 2 * error >= grades[grade].sure_gain &&
        get_second_gain (trial, 0) >= grades[grade].second_gain)
      return grade;

  return gain < -error ? FW_GRADE_GOOD : suspected;
}

gboolean
fw_corner_trial_is_due (const FwOpinion *opinion,
                        FwDirection      move)
{
  return opinion->moves[move].grade == FW_GRADE_INACCURACY &&
         opinion->moves[opinion->best].chance - opinion->moves[move].chance >=
             grades[FW_GRADE_MISTAKE].gain;
}

static guint
count_lasting (const FwPanel *panel,
               FwMember       member,
               FwBitboard     after,
               const FwRules *rules)
{
  guint64 cost = 0;
  guint   n_lasted = 0;

  for (guint game = 0; game < BRIEF_GAMES; game++)
    n_lasted += fw_panel_play (panel, member, &(FwBitboard){ after }, rules, fw_random_bits (0, game),
                               FW_OPINION_HORIZON, &cost) > 0;

  return n_lasted;
}

void
fw_corner_trial_confirm (const FwCornerValue *const *models,
                         const FwBoard              *board,
                         const FwRules              *rules,
                         FwOpinion                  *opinion)
{
  g_auto (FwPanel) panel = { 0 };
  FwTrialCount counts[FW_N_MEMBERS] = { 0 };

  fw_panel_init (&panel, models, opinion->strength);

  for (FwDirection move = 0; move < FW_N_DIRECTIONS; move++)
    if (fw_corner_trial_is_due (opinion, move))
      {
        FwCornerTrial trial = fw_corner_trial_begin (&panel, board, opinion, move);

        for (guint i = 0; i < panel.n_seats; i++)
          {
            FwMember      member = panel.seats[i];
            FwTrialCount *count = &counts[member];

            /* The games after the best move serve every trial. */
            if (count->n_games == 0)
              count->n_best_lasted = count_lasting (&panel, member, trial.best, rules);

            count->n_games = BRIEF_GAMES;
            count->n_played_lasted = count_lasting (&panel, member, trial.played, rules);
            trial.members[member] = *count;
          }

        trial.all = counts[trial.likest];
        opinion->moves[move].grade = fw_corner_trial_get_grade (&trial, FW_GRADE_INACCURACY);
        opinion->moves[move].is_good = opinion->moves[move].grade == FW_GRADE_GOOD;
      }
}
