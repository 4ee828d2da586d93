/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-network.h"
#include "coach/engine/fw-tuples.h"

G_BEGIN_DECLS

/* Which of 32 neighbouring fine weights exist, and where the first of them is. */
typedef struct
{
  guint32 present;
  guint32 first;
} FwShelf;

#define FW_N_SHELVES (FW_N_FINE / 32)

/* Sums the weights of each of up to four @boards. */
typedef void (*FwSumFunc) (const FwNetwork  *network,
                           const FwBitboard *boards,
                           guint             n_boards,
                           guint             side,
                           int              *sums);

struct _FwNetwork
{
  FwShelf  *shelves;
  gint16   *weights; /* the coarse ones, then each fine one with its coarse one added */
  gsize     size;    /* of the memory that holds both */
  guint     horizon; /* see FwWeightsHeader */
  guint     scale;
  FwSumFunc sum;
};

/* Runs on every processor. */
void fw_network_sum_portably (const FwNetwork  *network,
                              const FwBitboard *boards,
                              guint             n_boards,
                              guint             side,
                              int              *sums);

/* The fastest function for this processor. All give the same sums. */
FwSumFunc fw_network_choose_sum (void);

G_END_DECLS
