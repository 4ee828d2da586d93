/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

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
} FwTrainer;

FwTrainer *fw_trainer_new (void);

void fw_trainer_free (FwTrainer *self);

/* Reads a checkpoint, which is in this machine's byte order. */
FwTrainer *fw_trainer_load (const char *path,
                            GError    **error);

/* Replaces the checkpoint at @path atomically. */
gboolean fw_trainer_save (const FwTrainer *self,
                          const char      *path,
                          GError         **error);

typedef float FwFourFloats __attribute__ ((vector_size (4 * sizeof (float))));

/* @length is a multiple of 4. */
static inline float
fw_trainer_add_up (const float *terms,
                   gsize        length)
{
  FwFourFloats sums = { 0 };

  /* Four sums, so that each addition need not wait for the last. */
  for (gsize i = 0; i < length; i += 4)
    {
      FwFourFloats four;

      memcpy (&four, terms + i, sizeof four);
      sums += four;
    }

  return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

static inline float
fw_trainer_evaluate (const FwTrainer *self,
                     const FwTuples  *tuples)
{
  const float *coarse = self->weights + FW_N_FINE;
  float        terms[FW_MAX_TUPLES];

  for (gsize i = 0; i < tuples->length; i++)
    terms[i] = self->weights[(int) tuples->fine[i]] + coarse[(int) tuples->coarse[i]];

  return fw_trainer_add_up (terms, tuples->length);
}

static inline FwCoherence
fw_coherence_add (FwCoherence *self,
                  float        error,
                  float        keep)
{
  typedef float Pair __attribute__ ((vector_size (sizeof (FwCoherence))));
  Pair          sums;

  memcpy (&sums, self, sizeof sums);
  sums = sums * keep + (Pair){ error, fabsf (error) };
  memcpy (self, &sums, sizeof sums);

  return *self;
}

/* Moves the value of @tuples by at most @rate times @error. The coherence sums fade by @keep.
 * Unless it is 0, @n_enough weights that are still learning share the whole of that step. Otherwise
 * the part of a weight that has settled is lost, and a rare weight learns slowly. */
static inline void
fw_trainer_update (FwTrainer *self,
                   const FwTuples *restrict tuples,
                   float error,
                   float rate,
                   float keep,
                   float n_enough)
{
  float        step = error * rate / (2 * tuples->length);
  FwCoherence  met[2 * FW_MAX_TUPLES];
  float        changes[2 * FW_MAX_TUPLES];
  FwCoherence *coherence = self->coherence;
  float       *weights = self->weights;
  gsize        length = tuples->length;

  if (error == 0)
    return;

  /* A board may select one weight twice, so only the divisions can be done side by side. */
  for (gsize i = 0; i < length; i++)
    {
      met[2 * i] = fw_coherence_add (&coherence[tuples->fine[i]], error, keep);
      met[2 * i + 1] = fw_coherence_add (coherence + FW_N_FINE + tuples->coarse[i], error, keep);
    }

  for (gsize i = 0; i < 2 * length; i++)
    changes[i] = step * fabsf (met[i].error) / met[i].magnitude;

  if (n_enough > 0)
    {
      float boost = 2 * length * fabsf (step) /
                    MAX (fabsf (fw_trainer_add_up (changes, 2 * length)), n_enough * fabsf (step));

      for (gsize i = 0; i < 2 * length; i++)
        changes[i] *= boost;
    }

  for (gsize i = 0; i < length; i++)
    {
      weights[tuples->fine[i]] += changes[2 * i];
      (weights + FW_N_FINE)[tuples->coarse[i]] += changes[2 * i + 1];
    }
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwTrainer, fw_trainer_free)

G_END_DECLS
