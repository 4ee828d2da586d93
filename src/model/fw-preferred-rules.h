/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/fw-rules.h"

G_BEGIN_DECLS

/* The rules for new games: the preferences, unless a command line has overruled them since. */
typedef struct
{
  FwRules by_kind[FW_N_KINDS];
} FwPreferredRules;

void fw_preferred_rules_init (FwPreferredRules *self,
                              GSettings        *settings);

/* Reads @key again if it holds a rule, and returns whether it does. */
gboolean fw_preferred_rules_follow (FwPreferredRules *self,
                                    GSettings        *settings,
                                    const char       *key,
                                    FwRule           *rule);

/* Takes the value that @rule has in @rules. */
void fw_preferred_rules_overrule (FwPreferredRules *self,
                                  FwRule            rule,
                                  const FwRules    *rules);

/* A size too small for the preferred style gets the branching one, which any size can have. */
FwRules fw_preferred_rules_get (const FwPreferredRules *self,
                                FwKind                  kind,
                                FwSize                  size);

G_END_DECLS
