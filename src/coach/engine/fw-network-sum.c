/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "coach/engine/fw-network-private.h"

/* Each weight costs two loads that are likely to miss the cache, and the second depends on the
 * first. Making all first loads before any second one lets the misses overlap. */
G_ALWAYS_INLINE static inline void
sum_boards (const FwNetwork  *network,
            const FwBitboard *boards,
            guint             n_boards,
            guint             side,
            int              *sums)
{
  FwTuples tuples[FW_N_DIRECTIONS];
  guint32  places[FW_N_DIRECTIONS][FW_MAX_TUPLES];
  guint    length = side == 4 ? FW_MAX_TUPLES : FW_N_SYMMETRIES;

  for (guint i = 0; i < n_boards; i++)
    fw_tuples_init (&tuples[i], boards[i], side);

  for (guint i = 0; i < n_boards; i++)
    for (guint j = 0; j < length; j++)
      {
        guint32 fine = tuples[i].fine[j];
        FwShelf shelf = network->shelves[fine / 32];
        guint32 up_to_here = shelf.present << (31 - fine % 32);
        guint32 place = shelf.first + __builtin_popcount (up_to_here) - 1;
        guint32 exists = -(up_to_here >> 31);

        places[i][j] = (place & exists) | (tuples[i].coarse[j] & ~exists);
      }

  for (guint i = 0; i < n_boards; i++)
    {
      int sum = 0;

      for (guint j = 0; j < length; j++)
        sum += network->weights[places[i][j]];

      sums[i] = sum;
    }
}

void
fw_network_sum_portably (const FwNetwork  *network,
                         const FwBitboard *boards,
                         guint             n_boards,
                         guint             side,
                         int              *sums)
{
  if (side == 4)
    sum_boards (network, boards, n_boards, 4, sums);
  else
    sum_boards (network, boards, n_boards, 3, sums);
}

#ifdef __x86_64__
__attribute__ ((target ("avx2,bmi2,popcnt"))) static void
sum_with_avx2 (const FwNetwork  *network,
               const FwBitboard *boards,
               guint             n_boards,
               guint             side,
               int              *sums)
{
  if (side == 4)
    sum_boards (network, boards, n_boards, 4, sums);
  else
    sum_boards (network, boards, n_boards, 3, sums);
}
#endif

FwSumFunc
fw_network_choose_sum (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2") &&
      __builtin_cpu_supports ("popcnt"))
    return sum_with_avx2;
#endif

  return fw_network_sum_portably;
}
