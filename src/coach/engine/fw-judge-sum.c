/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The value of a board: the sum of the weights that it selects. The search spends most of its time
 * here, so the code is compiled a second time for wider instructions. */

#include "coach/engine/fw-judge.h"

/* Each weight costs two loads that are likely to miss the cache, and the second depends on the
 * first. Asking for all first ones before using any lets the misses overlap. */
G_ALWAYS_INLINE static inline void
sum_boards (const FwJudge    *judge,
            const FwBitboard *boards,
            guint             n_boards,
            FwSize            size,
            int              *sums)
{
  FwTuples       tuples[FW_N_DIRECTIONS];
  gsize          lengths[FW_N_DIRECTIONS];
  const FwShelf *shelves[FW_N_DIRECTIONS][FW_MAX_TUPLES];
  guint32        places[FW_N_DIRECTIONS][FW_MAX_TUPLES];

  for (guint i = 0; i < n_boards; i++)
    {
      fw_tuples_init (&tuples[i], boards[i], size);
      lengths[i] = tuples[i].length;

      for (gsize j = 0; j < lengths[i]; j++)
        {
          shelves[i][j] = fw_judge_get_shelf (judge, tuples[i].fine[j]);
          __builtin_prefetch (shelves[i][j]);
        }
    }

  for (guint i = 0; i < n_boards; i++)
    for (gsize j = 0; j < lengths[i]; j++)
      {
        places[i][j] = fw_shelf_find (shelves[i][j], tuples[i].fine[j], tuples[i].coarse[j]);
        __builtin_prefetch (&judge->weights[places[i][j]]);
      }

  for (guint i = 0; i < n_boards; i++)
    {
      int sum = 0;

      for (gsize j = 0; j < lengths[i]; j++)
        sum += judge->weights[places[i][j]];

      sums[i] = sum;
    }
}

void
fw_judge_sum_portably (const FwJudge    *judge,
                       const FwBitboard *boards,
                       guint             n_boards,
                       FwSize            size,
                       int              *sums)
{
  sum_boards (judge, boards, n_boards, size, sums);
}

#ifdef __x86_64__
__attribute__ ((target ("avx2,bmi2,popcnt"))) static void
sum_with_avx2 (const FwJudge    *judge,
               const FwBitboard *boards,
               guint             n_boards,
               FwSize            size,
               int              *sums)
{
  sum_boards (judge, boards, n_boards, size, sums);
}
#endif

FwSumFunc
fw_judge_choose_sum (void)
{
#ifdef __x86_64__
  if (__builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi2") &&
      __builtin_cpu_supports ("popcnt"))
    return sum_with_avx2;
#endif

  return fw_judge_sum_portably;
}
