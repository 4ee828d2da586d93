/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/train/fw-trainer.h"

G_BEGIN_DECLS

typedef struct
{
  FwSize   size;     /* that the trainer was trained on */
  guint    horizon;  /* and with */
  guint    scale;    /* see FwWeightsHeader; a short game needs more to tell its moves apart */
  gsize    max_size; /* in bytes */
  gboolean sums_log_odds;
  gboolean is_late;
} FwPacking;

/* Makes a weights file of the coarse weights and of as many of the most telling fine ones as fit.
 */
GBytes *fw_pack (const FwTrainer *trainer,
                 const FwPacking *packing);

G_END_DECLS
