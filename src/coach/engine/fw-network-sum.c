/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The value of a board: the sum of the weights that it selects. The search spends most of its time
 * here, so the code is compiled a second time for wider instructions. */

#include "coach/engine/fw-late-tuples.h"
#include "coach/engine/fw-network.h"

/* Each weight costs two loads that are likely to miss the cache, and the second depends on the
 * first. Asking for all first ones before using any lets the misses overlap. */
G_ALWAYS_INLINE static inline void
sum_boards (const FwNetwork  *network,
            const FwBitboard *boards,
            guint             n_boards,
            FwSize            size,
            int              *sums)
{
  FwTuples       tuples[FW_N_DIRECTIONS];
  gsize          lengths[FW_N_DIRECTIONS];
  const FwBlock *blocks[FW_N_DIRECTIONS][FW_MAX_TUPLES];
  guint32        places[FW_N_DIRECTIONS][FW_MAX_TUPLES];

  for (guint i = 0; i < n_boards; i++)
    {
      if (network->is_late)
        fw_late_tuples_init (&tuples[i], boards[i]);
      else
        fw_tuples_init (&tuples[i], boards[i], size);

      lengths[i] = tuples[i].length;

      for (gsize j = 0; j < lengths[i]; j++)
        {
          blocks[i][j] = fw_network_get_block (network, tuples[i].fine[j]);
          __builtin_prefetch (blocks[i][j]);
        }
    }

  for (guint i = 0; i < n_boards; i++)
    for (gsize j = 0; j < lengths[i]; j++)
      {
        places[i][j] = fw_block_find (blocks[i][j], tuples[i].fine[j], tuples[i].coarse[j]);
        __builtin_prefetch (&network->weights[places[i][j]]);
      }

  for (guint i = 0; i < n_boards; i++)
    {
      int sum = 0;

      for (gsize j = 0; j < lengths[i]; j++)
        sum += network->weights[places[i][j]];

      sums[i] = sum;
    }
}

void
fw_network_sum_portably (const FwNetwork  *network,
                         const FwBitboard *boards,
                         guint             n_boards,
                         FwSize            size,
                         int              *sums)
{
  sum_boards (network, boards, n_boards, size, sums);
}

#ifdef __x86_64__
__attribute__ ((target ("avx2,bmi2,popcnt"))) static void
sum_with_avx2 (const FwNetwork  *network,
               const FwBitboard *boards,
               guint             n_boards,
               FwSize            size,
               int              *sums)
{
  sum_boards (network, boards, n_boards, size, sums);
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
