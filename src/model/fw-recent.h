/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/fw-setup.h"

G_BEGIN_DECLS

/* What was played last, as the settings remember it. */

void fw_recent_remember (GSettings     *settings,
                         const FwSetup *setup);

FwKind fw_recent_get_kind (GSettings *settings);

FwSize fw_recent_get_size (GSettings *settings,
                           FwKind     kind);

G_END_DECLS
