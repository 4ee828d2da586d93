/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What both programs do first in main(). */
void fw_program_init (void);

G_END_DECLS
