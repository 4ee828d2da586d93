/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What hint, review and autoplay share in choosing their coach. */

#include "cli/fw-coach-option.h"

#include "cli/fw-command.h"
#include "model/coaching/fw-coaching.h"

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
fw_coach_option_get_coach (FwCoachKind kind,
                           FwSize      size)
{
  g_autoptr (GError) error = NULL;
  FwCoach coach = fw_coaching_get_bare_coach ((FwCoaching){ kind }, size, &error);

  if (error != NULL)
    fw_report (error, EXIT_SUCCESS);

  if (fw_coach_get_kind (&coach) == FW_COACH_ENGINE)
    coach.engine_data = fw_command_get_engine_data (size);

  return coach;
}

FwCoach
fw_coach_option_get_whole_coach (FwCoachKind kind,
                                 FwSize      size)
{
  FwCoach coach = fw_coach_option_get_coach (kind, size);

  if (fw_coach_get_kind (&coach) == FW_COACH_CORNER)
    coach.engine_data = fw_command_get_engine_data (size);

  return coach;
}
