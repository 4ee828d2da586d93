/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A text and what it must give: the result, or after "!" a part of the message. */
typedef const char *const FwCase[2];

typedef char *(*FwReader) (const char *text, GError **error);

/* Fails the test for each case that @read gets wrong. */
void fw_cases_check (FwReader      read,
                     const FwCase *cases,
                     gsize         n_cases);

G_END_DECLS
