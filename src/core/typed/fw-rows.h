/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/typed/fw-table-layout.h"

G_BEGIN_DECLS

/* Decides the roles of the lines as far as their places allow. A line that is then neither
 * FW_LINE_ROW nor FW_LINE_NO_ROW is in doubt. Fails if the rows do not form one board. */
gboolean fw_rows_settle (const FwTableLayout *layout,
                         GError             **error);

G_END_DECLS
