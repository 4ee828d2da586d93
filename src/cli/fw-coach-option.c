/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What hint, review and autoplay share in choosing their coach. */

#include "cli/fw-coach-option.h"

#include "model/coaching/fw-coaching.h"
#include "model/coaching/fw-weights.h"

gboolean
fw_coach_option_parse (const char  *text,
                       FwCoachKind *kind,
                       GError     **error)
{
  *kind = FW_COACH_ENGINE;
  if (text == NULL || fw_coach_kind_parse (text, kind, error))
    return TRUE;

  g_prefix_error (error, "--coach: ");

  return FALSE;
}

FwCoach
fw_coach_option_get_game_coach (FwCoachKind kind,
                                FwSize      size)
{
  g_autoptr (GError) error = NULL;
  FwCoach coach = fw_coaching_get_game_coach ((FwCoaching){ kind }, size, &error);

  fw_weights_tell (error);

  return coach;
}
