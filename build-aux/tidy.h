/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clang-tidy reads this before each file. For g_autoptr, GLib defines five functions for each of the
 * hundreds of types in GIO and GTK, and going through them took half of clang-tidy's time. Its
 * checks do not follow a variable into its cleanup function, so one for all types serves them. */

#include <glib.h>

/* A type's own cleanup function then looks unused. The compiler still finds those that are. */
#pragma clang diagnostic ignored "-Wunused-function"

void fw_tidy_clean_up (void *variable);

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)

#undef g_autoptr
#define g_autoptr(Type) __attribute__ ((cleanup (fw_tidy_clean_up))) Type *
