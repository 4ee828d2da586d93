/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine-data.h"

G_BEGIN_DECLS

/* Which coach judges. The values are those of the `coach` setting, by fw_coach_kind_to_string(). */
typedef enum
{
  FW_COACH_ENGINE, /* by what the strongest play could still achieve */
  FW_COACH_CORNER, /* by the chances of a fallible player who keeps a corner */
} FwCoachKind;

typedef struct _FwCornerValue FwCornerValue;

/* What a coach judges with. It is a plain value that owns nothing, and threads may share it. */
typedef struct
{
  FwEngineData        *engine_data; /* the engine's; may be NULL */
  const FwCornerValue *value;       /* with this, which serves 4×4 alone, it is the corner coach */
} FwCoach;

/* "engine" or "corner": for scripts and settings, never translated. */
const char *fw_coach_kind_to_string (FwCoachKind kind);

gboolean fw_coach_kind_parse (const char  *text,
                              FwCoachKind *kind,
                              GError     **error);

static inline FwCoachKind
fw_coach_get_kind (const FwCoach *teacher)
{
  return teacher->value != NULL ? FW_COACH_CORNER : FW_COACH_ENGINE;
}

G_END_DECLS
