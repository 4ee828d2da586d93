/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Puts the consequence of a mistake into words. */

#include "coach/advice/fw-consequence.h"

#include <glib/gi18n.h>

#include "coach/advice/fw-explanation.h"

G_STATIC_ASSERT (FW_CONSEQUENCE_MOVES == 20);

char *
fw_consequence_to_text (const FwConsequence *self)
{
  g_autofree char *played = fw_explanation_format_chance (self->played_chance);
  g_autofree char *best = fw_explanation_format_chance (self->best_chance);
  g_autofree char *tile = g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (self->rank));

  switch (self->kind)
    {
    case FW_CONSEQUENCE_END:
      /* Translators: the two %s are percentages. */
      return g_strdup_printf (
          _ ("The risk that the board locks up in the next 20 moves rose from %s to %s."), best,
          played);
    case FW_CONSEQUENCE_CORNER:
      /* Translators: the first %s is the number on a tile, and the others are percentages. */
      return g_strdup_printf (
          _ ("The chance of having the %s in its corner 20 moves later fell from %s to %s."), tile,
          best, played);
    case FW_CONSEQUENCE_TILE:
      /* Translators: the first %s is the number on a tile, and the others are percentages. */
      return g_strdup_printf (
          _ ("The chance of making a new %s in the next 20 moves fell from %s to %s."), tile, best,
          played);
    case FW_CONSEQUENCE_NONE:
    default:
      return NULL;
    }
}
