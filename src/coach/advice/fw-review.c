/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A finished review: its graph, and the words for its figures. */

#include "coach/advice/fw-review.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/fw-error.h"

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

const char *
fw_review_get_legend (const FwReview *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->coach == FW_COACH_CORNER ? _ ("A corner player’s chance of lasting 200 more moves")
                                        : _ ("How safe the position was");
}

/* Rounding must not turn a chance into a certainty. */
static char *
format_chance (double chance)
{
  int percent = lround (100 * chance);

  return g_strdup_printf (_ ("%d%%"), chance > 0 && chance < 1 ? CLAMP (percent, 1, 99) : percent);
}

char *
fw_reason_to_text (const FwReason *reason)
{
  g_autofree char *played = format_chance (reason->played_chance);
  g_autofree char *best = format_chance (reason->best_chance);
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
