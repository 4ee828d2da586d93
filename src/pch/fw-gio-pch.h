/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Precompiled: reading it is half of the work on each file of the coach and the model. */

#include <gio/gio.h>
