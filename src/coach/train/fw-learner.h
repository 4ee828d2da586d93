/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "coach/engine/fw-tuples.h"

G_BEGIN_DECLS

/* The fine weights, then the coarse ones. */
#define FW_N_WEIGHTS (FW_N_FINE + FW_N_COARSE)

/* Fading sums of the errors that a weight has met. Their ratio is its own learning rate: near 1
 * while the errors agree, near 0 once they are noise. */
typedef struct
{
  float error;
  float magnitude;
} FwCoherence;

/* The network in training: dense, in floating point, about 1 GB. Threads share it without locks,
 * since an update lost now and then does no harm. */
typedef struct
{
  float       *weights;
  FwCoherence *coherence;
  guint64      n_moves; /* learnt from so far */
} FwLearner;

FwLearner *fw_learner_new (void);

void fw_learner_free (FwLearner *self);

/* Reads a checkpoint, which is in this machine's byte order. */
FwLearner *fw_learner_load (const char *path,
                            GError    **error);

/* Replaces the checkpoint at @path atomically. */
gboolean fw_learner_save (const FwLearner *self,
                          const char      *path,
                          GError         **error);

static inline float
fw_learner_evaluate (const FwLearner *self,
                     const FwTuples  *tuples)
{
  const float *coarse = self->weights + FW_N_FINE;
  float        sums[4] = { 0 };

  /* Four sums, so that each addition need not wait for the last. */
  for (guint i = 0; i < tuples->length; i += 4)
    for (guint j = 0; j < 4; j++)
      sums[j] += self->weights[tuples->fine[i + j]] + coarse[tuples->coarse[i + j]];

  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/* Moves the value of @tuples by at most @rate times @error. The coherence sums fade by @keep. */
void fw_learner_update (FwLearner      *self,
                        const FwTuples *tuples,
                        float           error,
                        float           rate,
                        float           keep);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwLearner, fw_learner_free)

G_END_DECLS
