/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* What each fuzz target defines. libFuzzer calls it, and so does replay.c. */
int LLVMFuzzerTestOneInput (const guint8 *data,
                            size_t        size);
