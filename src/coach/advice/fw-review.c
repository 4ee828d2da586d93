/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A finished review: its graph, and the words for its figures. */

#include "coach/advice/fw-review.h"

#include <glib/gi18n.h>

#include "coach/exact/fw-risk.h"
#include "core/fw-error.h"
#include "core/fw-text.h"

gboolean
fw_review_check_length (guint    n_turns,
                        GError **error)
{
  return n_turns <= FW_REVIEW_MAX_TURNS ||
         fw_fail (error, _ ("the coach reviews games of up to 100,000 moves"));
}

void
fw_review_free (FwReview *self)
{
  g_free (self->verdicts);
  g_free (self);
}

double
fw_review_get_health (const FwReview *self,
                      guint           n_moves)
{
  g_return_val_if_fail (self != NULL && n_moves <= self->n_verdicts, 0);

  return n_moves < self->n_verdicts ? self->verdicts[n_moves].health : self->final_health;
}

const FwReason *
fw_review_find_reason (const FwReview *self,
                       guint           turn)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->n_worst; i++)
    if (self->worst[i].turn == turn)
      return &self->worst[i];

  return NULL;
}

const FwExplanation *
fw_review_get_explanation (const FwReview *self,
                           const FwReason *reason)
{
  return &reason->opinion.moves[self->verdicts[reason->turn].played].explanation;
}

FwReason
fw_reason_from_ending (const FwEnding *ending)
{
  return (FwReason){
    .turn = ending->turn,
    .kind = ending->is_tried ? FW_REASON_SURVIVAL : FW_REASON_POSITION,
    .n_moves = ending->is_tried ? FW_OPINION_HORIZON : 0,
    .played_chance = ending->played_chance,
    .best_chance = ending->best_chance,
    .consequence = ending->consequence,
  };
}

char *
fw_review_tell_ending (const FwReview *self)
{
  g_autofree char *figures = NULL;
  const FwReason  *named;
  FwReason         own;

  g_return_val_if_fail (self != NULL && self->is_lost, NULL);

  own = fw_reason_from_ending (&self->ending);
  named = fw_review_find_reason (self, self->ending.turn);
  figures = fw_reason_to_text (named != NULL && self->ending.cause == FW_CAUSE_ERROR ? named : &own);

  return fw_ending_to_text (&self->ending, figures);
}

const char *
fw_review_get_legend (const FwReview *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->coach == FW_COACH_CORNER ? _ ("A corner player’s chance of lasting 200 more moves")
                                        : _ ("How safe the position was");
}

void
fw_reason_match_risk (FwReason      *reason,
                      const FwTurn  *turn,
                      const FwRules *rules)
{
  FwExplanation *told = &reason->opinion.moves[turn->played].explanation;

  /* One risk gets one figure, and so does one tile. */
  if ((reason->consequence.kind == FW_CONSEQUENCE_END && told->theme == FW_MOVE_THEME_RISK) ||
      (reason->consequence.kind == FW_CONSEQUENCE_TILE && told->remark == FW_REMARK_STALLS))
    reason->consequence.kind = FW_CONSEQUENCE_NONE;

  if (reason->kind == FW_REASON_CERTAIN_LOSS)
    {
      told->theme = FW_MOVE_THEME_RISK;
      told->remark = FW_REMARK_LOSES;
      told->other = reason->opinion.best;
      told->n_moves = reason->n_moves;
      told->chance = 1;
    }
  else if (reason->kind == FW_REASON_RISK && told->theme == FW_MOVE_THEME_RISK)
    {
      reason->n_moves = told->n_moves;
      reason->played_chance = told->chance;
      reason->best_chance = fw_risk_of_move (&turn->board, reason->opinion.best, rules, told->n_moves);
    }
}

static char *
tell_chances (const FwReason *reason)
{
  g_autofree char *played = fw_explanation_format_chance (reason->played_chance);
  g_autofree char *best = fw_explanation_format_chance (reason->best_chance);
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, reason->tile);

  switch (reason->kind)
    {
    case FW_REASON_CERTAIN_LOSS:
      return g_strdup_printf (
          _ ("After this the game was sure to be lost. With the better move the risk was %s."), best);
    case FW_REASON_RISK:
      return g_strdup_printf (ngettext ("The risk of losing within %u move rose from %s to %s.",
                                        "The risk of losing within %u moves rose from %s to %s.",
                                        reason->n_moves),
                              reason->n_moves, best, played);
    case FW_REASON_NEXT_TILE:
      return g_strdup_printf (_ ("The chance of reaching %s fell from %s to %s."), tile, best,
                              played);
    case FW_REASON_SURVIVAL:
      return g_strdup_printf (
          ngettext ("For a player like you, the chance of lasting %u more move fell from %s to %s.",
                    "For a player like you, the chance of lasting %u more moves fell from %s to %s.",
                    reason->n_moves),
          reason->n_moves, best, played);
    case FW_REASON_POSITION:
    default:
      return g_strdup_printf (_ ("The chance of lasting in the long run fell from %s to %s."),
                              best, played);
    }
}

char *
fw_reason_to_text (const FwReason *reason)
{
  g_autofree char *chances = tell_chances (reason);
  GString         *text = g_string_new (chances);
  g_autofree char *consequence = fw_consequence_to_text (&reason->consequence);

  if (consequence != NULL)
    fw_text_append_sentence (text, consequence);

  return g_string_free (text, FALSE);
}
