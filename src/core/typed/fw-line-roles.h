/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/typed/fw-table-layout.h"

G_BEGIN_DECLS

/* Gives a role to every line among the plain rows, and to those round them up to the nearest
 * caption. Fails if a caption stands between two rows. */
gboolean fw_line_roles_assign (const FwTableLayout *layout,
                               GError             **error);

G_END_DECLS
