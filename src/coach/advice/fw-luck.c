/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Sets the new tiles that a game got against those that it could have got. */

#include "coach/advice/fw-luck.h"

#include <glib/gi18n.h>
#include <math.h>

/* In standard deviations. */
#define UNUSUAL 1.28

void
fw_luck_add (FwLuck  *self,
             double   chance,
             gboolean was_kind)
{
  self->n_tiles++;
  self->n_kind += was_kind;
  self->expected += chance;
  self->variance += chance * (1 - chance);
}

const char *
fw_luck_get_label (const FwLuck *self)
{
  double lead = self->n_kind - self->expected;

  if (fabs (lead) <= UNUSUAL * sqrt (self->variance))
    return C_ ("luck", "Average");

  return lead > 0 ? C_ ("luck", "Good") : C_ ("luck", "Poor");
}

char *
fw_luck_to_text (const FwLuck *self)
{
  return g_strdup_printf (
      _ ("New tiles that fell well when it mattered: %u of %u, where %.0f is usual."), self->n_kind,
      self->n_tiles, self->expected);
}
