/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A toast that wraps @text and never reads it as markup. */
AdwToast *fw_toast_new (const char *text);

G_END_DECLS
