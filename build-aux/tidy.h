/* SPDX-License-Identifier: GPL-3.0-or-later */

/* clang-tidy reads this before each file. Its checks go through every inline function in the
 * libraries' headers, which took most of its time, so this makes those fewer and shorter. */

#include <glib.h>

/* For g_autoptr, GLib defines five functions for each type. The checks do not follow a variable into
 * its cleanup function, so one for all types serves them. */
void fw_tidy_clean_up (void *variable);

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)

#undef g_autoptr
#define g_autoptr(Type) __attribute__ ((cleanup (fw_tidy_clean_up))) Type *

/* A type's own cleanup function then looks unused. The compiler still finds those that are. */
#pragma clang diagnostic ignored "-Wunused-function"

/* Casts and tests of a type, without their shortcuts. */
#define G_DISABLE_CAST_CHECKS
#include <glib-object.h>

#undef _G_TYPE_CIT
#define _G_TYPE_CIT(instance, type) g_type_check_instance_is_a ((GTypeInstance *) (instance), type)

#undef _G_TYPE_CCT
#define _G_TYPE_CCT(class, type) g_type_check_class_is_a ((GTypeClass *) (class), type)

/* Graphene, without the processor's vector functions. */
#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_SCALAR
