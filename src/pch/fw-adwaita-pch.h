/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Precompiled: reading it is two thirds of the work on each file of the window. */

#include <adwaita.h>
