/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-engine.h"

G_BEGIN_DECLS

/* A choice made with no search at all. */
typedef struct
{
  FwDirection best;
  double      outlook; /* the chance of lasting, by the network; 1 where it has no say */
} FwGlance;

/* Returns FALSE if no move is left. */
gboolean fw_engine_glance (FwEngine      *self,
                           const FwBoard *board,
                           FwGlance      *glance);

G_END_DECLS
