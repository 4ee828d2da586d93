/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Chooses the models that a move is played out by. Every model has blind spots, and a search of a
 * whole game for its worst moves finds them. Models that are built differently have different ones,
 * so what they agree on is likely to hold for the player too. */

#include "coach/advice/fw-corner-panel.h"

#include "coach/advice/fw-corner-coach.h"
#include "coach/advice/fw-corner-fit.h"

static const guint move_costs[FW_N_MEMBERS] = {
  [FW_MEMBER_TEXTBOOK] = 1,
  [FW_MEMBER_PLANNER] = 3,
  [FW_MEMBER_PRACTICED] = 2,
};

static void
seat (FwPanel *self,
      FwMember member)
{
  self->seats[self->n_seats++] = member;
}

void
fw_panel_init (FwPanel                    *self,
               const FwCornerValue *const *models,
               FwStrength                  strength)
{
  *self = (FwPanel){
    .value = fw_corner_coach_get_player (models, strength).value,
    .textbook = fw_corner_coach_get_player (models, FW_STRENGTH_LEARNING),
    .practiced = fw_corner_coach_get_player (models, MAX (strength, FW_STRENGTH_EXPERIENCED)),
  };

  seat (self, strength == FW_STRENGTH_LEARNING ? FW_MEMBER_TEXTBOOK : FW_MEMBER_PRACTICED);

  /* Among an expert's tiles the textbook player soon loses after any move. */
  if (strength == FW_STRENGTH_EXPERIENCED)
    seat (self, FW_MEMBER_TEXTBOOK);
}

void
fw_panel_init_for_game (FwPanel           *self,
                        const FwReviewJob *job)
{
  FwStrength strength = job->review->strength;
  double     likelihood;
  gboolean   plans;

  fw_panel_init (self, job->models, strength);
  self->planner = g_new (FwPlanner, 1);
  likelihood = fw_corner_fit_planner (job, self->planner);

  if (strength == FW_STRENGTH_EXPERT)
    {
      seat (self, FW_MEMBER_PLANNER);
      return;
    }

  plans = likelihood > fw_corner_fit_player (job, &self->textbook);
  self->n_seats = 0;
  seat (self, plans ? FW_MEMBER_PLANNER : FW_MEMBER_TEXTBOOK);
  seat (self, plans ? FW_MEMBER_TEXTBOOK : FW_MEMBER_PLANNER);
  seat (self, self->seats[0]);
  if (strength == FW_STRENGTH_EXPERIENCED)
    seat (self, FW_MEMBER_PRACTICED);
}

void
fw_panel_clear (FwPanel *self)
{
  g_clear_pointer (&self->planner, g_free);
}

double
fw_panel_play (const FwPanel *self,
               FwMember       member,
               FwBitboard    *after,
               const FwRules *rules,
               guint64        seed,
               guint          n_moves,
               guint64       *cost)
{
  const FwCornerPlayer *player = member == FW_MEMBER_TEXTBOOK ? &self->textbook : &self->practiced;
  guint                 n_made = member == FW_MEMBER_PLANNER
                                     ? fw_planner_play (self->planner, after, rules, seed, n_moves)
                                     : fw_corner_player_play (player, after, rules, seed, n_moves);

  *cost += (guint64) (n_made + 1) * move_costs[member];
  if (n_made < n_moves || n_moves == FW_OPINION_HORIZON)
    return n_made == n_moves;

  return fw_corner_value_to_chance (self->value,
                                    fw_odds_to_value (fw_corner_value_get_odds (self->value, *after)));
}
