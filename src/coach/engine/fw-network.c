/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the judge for each size and stage. A file is tried once: the judge, or the reason that
 * there is none, is kept for as long as the network lives. */

#include "coach/engine/fw-network-private.h"

typedef struct
{
  char    *path; /* NULL if there is nothing to load */
  FwJudge *judge;
  GError  *error;
} Source;

struct _FwNetwork
{
  GMutex   lock; /* guards the sources */
  Source   sources[FW_N_JUDGE_ROLES];
  gboolean shares_first_stage; /* one weights file serves 3×3 too */
};

static const char *const file_names[FW_N_JUDGE_ROLES] = {
  [FW_JUDGE_FIRST_STAGE] = "4x4.judge",
  [FW_JUDGE_SECOND_STAGE] = "4x4-second.judge",
  [FW_JUDGE_3X3] = "3x3.judge",
  [FW_JUDGE_4X3] = "4x3.judge",
  [FW_JUDGE_4X2] = "4x2.judge",
};

FwJudgeRole
fw_judge_role_for_size (FwSize size)
{
  g_return_val_if_fail (fw_network_knows_size (size), FW_JUDGE_FIRST_STAGE);

  if (size.cols == size.rows)
    return size.cols == 4 ? FW_JUDGE_FIRST_STAGE : FW_JUDGE_3X3;

  return MIN (size.cols, size.rows) == 3 ? FW_JUDGE_4X3 : FW_JUDGE_4X2;
}

static FwNetwork *
allocate (gboolean shares_first_stage)
{
  FwNetwork *self = g_atomic_rc_box_new0 (FwNetwork);

  g_mutex_init (&self->lock);
  self->shares_first_stage = shares_first_stage;

  return self;
}

FwNetwork *
fw_network_open (const char *folder,
                 const char *weights)
{
  FwNetwork *self;

  g_return_val_if_fail (folder != NULL, NULL);

  self = allocate (weights != NULL);
  for (FwJudgeRole role = 0; role < FW_N_JUDGE_ROLES; role++)
    self->sources[role].path = role == FW_JUDGE_FIRST_STAGE && weights != NULL
                                   ? g_strdup (weights)
                                   : g_build_filename (folder, file_names[role], NULL);

  return self;
}

FwNetwork *
fw_network_new (GBytes  *bytes,
                GError **error)
{
  FwJudge   *judge = fw_judge_new (bytes, error);
  FwNetwork *self;

  if (judge == NULL)
    return NULL;

  self = allocate (TRUE);
  self->sources[FW_JUDGE_FIRST_STAGE].judge = judge;

  return self;
}

/* The result does not change any more, so it can be read without the lock. */
static const Source *
load (FwNetwork  *self,
      FwJudgeRole role)
{
  gboolean is_shared = role == FW_JUDGE_3X3 && self->shares_first_stage;
  Source  *source = &self->sources[is_shared ? FW_JUDGE_FIRST_STAGE : role];

  g_mutex_lock (&self->lock);
  if (source->path != NULL)
    {
      source->judge = fw_judge_open (source->path, &source->error);
      g_clear_pointer (&source->path, g_free);
    }
  g_mutex_unlock (&self->lock);

  return source;
}

FwJudge *
fw_network_get_judge (FwNetwork  *self,
                      FwJudgeRole role)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (role < FW_N_JUDGE_ROLES, NULL);

  return load (self, role)->judge;
}

gboolean
fw_network_load (FwNetwork *self,
                 FwSize     size,
                 GError   **error)
{
  const Source *source;
  gboolean      can_judge;

  g_return_val_if_fail (self != NULL, FALSE);

  if (!fw_network_knows_size (size))
    return FALSE;

  source = load (self, fw_judge_role_for_size (size));
  can_judge = source->judge != NULL;
  if (can_judge && fw_judge_role_for_size (size) == FW_JUDGE_FIRST_STAGE)
    source = load (self, FW_JUDGE_SECOND_STAGE);

  if (source->error != NULL)
    g_propagate_error (error, g_error_copy (source->error));

  return can_judge;
}

FwNetwork *
fw_network_ref (FwNetwork *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_network (gpointer data)
{
  FwNetwork *self = data;

  for (FwJudgeRole role = 0; role < FW_N_JUDGE_ROLES; role++)
    {
      g_free (self->sources[role].path);
      g_clear_pointer (&self->sources[role].judge, fw_judge_free);
      g_clear_error (&self->sources[role].error);
    }

  g_mutex_clear (&self->lock);
}

void
fw_network_unref (FwNetwork *self)
{
  g_atomic_rc_box_release_full (self, clear_network);
}
