/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-image-format.h"

G_BEGIN_DECLS

/* One trained network, ready to give boards a value. It never changes, so threads may share it. */
typedef struct _FwNetwork FwNetwork;

/* Sums the weights of each of up to four @boards. */
typedef void (*FwSumFunc) (const FwNetwork  *network,
                           const FwBitboard *boards,
                           guint             n_boards,
                           FwSize            size,
                           int              *sums);

struct _FwNetwork
{
  GBytes        *image; /* it holds the three arrays; see fw-image-format.h */
  const guint16 *directory;
  const FwBlock *blocks;
  const gint16  *weights;
  guint          horizon; /* see FwWeightsHeader */
  float          unit;    /* 1 over the scale */
  gboolean       sums_log_odds;
  gboolean       is_late; /* it has the shape of fw-late-tuples.h, and so knows only 4×4 */
  FwSumFunc      sum;
};

/* Takes a weights file or the image of one, and may keep a reference to @bytes. Damaged data is
 * refused. */
FwNetwork *fw_network_new (GBytes  *bytes,
                           GError **error);

void fw_network_free (FwNetwork *self);

/* The value of a board whose weights add up to @sum: 1 if it is never lost. */
static inline float
fw_network_get_value (const FwNetwork *self,
                      int              sum)
{
  return self->sums_log_odds ? fw_tuples_odds_to_value (sum * self->unit) : sum * self->unit;
}

static inline const FwBlock *
fw_network_get_block (const FwNetwork *self,
                      guint32          fine)
{
  return &self->blocks[self->directory[fine / FW_PAGE_WEIGHTS] * FW_PAGE_BLOCKS +
                       fine / 32 % FW_PAGE_BLOCKS];
}

/* The place among the weights of the weight @fine of this block, or else of its @coarse one. */
static inline guint32
fw_block_find (const FwBlock *block,
               guint32        fine,
               guint32        coarse)
{
  guint32 up_to_here = block->present << (31 - fine % 32);
  guint32 place = block->first + __builtin_popcount (up_to_here) - 1;
  guint32 exists = -(up_to_here >> 31);

  return (place & exists) | (coarse & ~exists);
}

static inline guint32
fw_network_find (const FwNetwork *self,
                 guint32          fine,
                 guint32          coarse)
{
  return fw_block_find (fw_network_get_block (self, fine), fine, coarse);
}

/* Runs on every processor. */
void fw_network_sum_portably (const FwNetwork  *network,
                              const FwBitboard *boards,
                              guint             n_boards,
                              FwSize            size,
                              int              *sums);

/* The fastest function for this processor. All give the same sums. */
FwSumFunc fw_network_choose_sum (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwNetwork, fw_network_free)

G_END_DECLS
