/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-image-format.h"

G_BEGIN_DECLS

/* One trained network, ready to give boards a value. It never changes, so threads may share it. */
typedef struct _FwJudge FwJudge;

/* Sums the weights of each of up to four @boards. */
typedef void (*FwSumFunc) (const FwJudge    *judge,
                           const FwBitboard *boards,
                           guint             n_boards,
                           FwSize            size,
                           int              *sums);

struct _FwJudge
{
  GBytes        *image; /* it holds the three arrays; see fw-image-format.h */
  const guint16 *directory;
  const FwShelf *shelves;
  const gint16  *weights;
  guint          horizon; /* see FwWeightsHeader */
  float          unit;    /* 1 over the scale */
  gboolean       sums_log_odds;
  FwSumFunc      sum;
};

/* Takes a weights file or the image of one, and may keep a reference to @bytes. Damaged data is
 * refused. */
FwJudge *fw_judge_new (GBytes  *bytes,
                       GError **error);

/* Maps the file at @path. It is read once to be checked; after that only the parts in use take
 * memory. The message of @error names the file. */
FwJudge *fw_judge_open (const char *path,
                        GError    **error);

void fw_judge_free (FwJudge *self);

/* The value of a board whose weights add up to @sum: 1 if it is never lost. */
static inline float
fw_judge_get_value (const FwJudge *self,
                    int            sum)
{
  return self->sums_log_odds ? fw_tuples_odds_to_value (sum * self->unit) : sum * self->unit;
}

static inline const FwShelf *
fw_judge_get_shelf (const FwJudge *self,
                    guint32        fine)
{
  return &self->shelves[self->directory[fine / FW_RACK_WEIGHTS] * FW_RACK_SHELVES +
                        fine / 32 % FW_RACK_SHELVES];
}

/* The place among the weights of the weight @fine of this shelf, or else of its @coarse one. */
static inline guint32
fw_shelf_find (const FwShelf *shelf,
               guint32        fine,
               guint32        coarse)
{
  guint32 up_to_here = shelf->present << (31 - fine % 32);
  guint32 place = shelf->first + __builtin_popcount (up_to_here) - 1;
  guint32 exists = -(up_to_here >> 31);

  return (place & exists) | (coarse & ~exists);
}

static inline guint32
fw_judge_find (const FwJudge *self,
               guint32        fine,
               guint32        coarse)
{
  return fw_shelf_find (fw_judge_get_shelf (self, fine), fine, coarse);
}

/* Runs on every processor. */
void fw_judge_sum_portably (const FwJudge    *judge,
                            const FwBitboard *boards,
                            guint             n_boards,
                            FwSize            size,
                            int              *sums);

/* The fastest function for this processor. All give the same sums. */
FwSumFunc fw_judge_choose_sum (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwJudge, fw_judge_free)

G_END_DECLS
