/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Output @k, from 0, of SplitMix64 seeded with @seed. The stream has no state to keep, so an undo
 * cannot reroll it. Every saved game depends on these numbers: they never change. */
static inline guint64
fw_random_bits (guint64 seed,
                guint64 k)
{
  guint64 z = seed + (k + 1) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  z = (z ^ (z >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  z = (z ^ (z >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return z ^ (z >> 31);
}

/* Draw @k of @seed, in [0, 1). */
static inline double
fw_random_draw (guint64 seed,
                guint64 k)
{
  return (double) (fw_random_bits (seed, k) >> 11) * 0x1p-53;
}

/* Draw @k of @seed, as a choice among @n things. */
static inline guint
fw_random_below (guint64 seed,
                 guint64 k,
                 guint   n)
{
  return (guint) (fw_random_draw (seed, k) * n);
}

G_END_DECLS
