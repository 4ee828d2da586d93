/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The names of the two coaches. */

#include "coach/advice/fw-coach.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"

static const char *const names[] = { [FW_COACH_ENGINE] = "engine", [FW_COACH_CORNER] = "corner" };

const char *
fw_coach_kind_to_string (FwCoachKind kind)
{
  g_return_val_if_fail (kind < G_N_ELEMENTS (names), NULL);

  return names[kind];
}

gboolean
fw_coach_kind_parse (const char  *text,
                     FwCoachKind *kind,
                     GError     **error)
{
  g_return_val_if_fail (text != NULL && kind != NULL, FALSE);

  for (FwCoachKind i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (text, names[i]))
      {
        *kind = i;
        return TRUE;
      }

  return fw_fail (error, _ ("use engine or corner"));
}
