/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the judge for each size and stage, and the book of a size that has one. A file is tried
 * once: what it holds, or the reason that it is of no use, is kept while the network lives. */

#include "coach/engine/fw-engine-file.h"
#include "coach/engine/fw-network-private.h"

typedef struct
{
  char    *path;    /* NULL if there is nothing to load */
  gpointer content; /* a FwJudge or a FwBook */
  GError  *error;
} Source;

struct _FwNetwork
{
  GMutex   lock; /* guards the sources */
  Source   judges[FW_N_JUDGE_ROLES];
  Source   books[FW_N_JUDGE_ROLES];
  gboolean shares_first_stage; /* one weights file serves 3×3 too */
};

static const char *const judge_names[FW_N_JUDGE_ROLES] = {
  [FW_JUDGE_FIRST_STAGE] = "4x4.judge",
  [FW_JUDGE_SECOND_STAGE] = "4x4-second.judge",
  [FW_JUDGE_3X3] = "3x3.judge",
  [FW_JUDGE_4X3] = "4x3.judge",
  [FW_JUDGE_4X2] = "4x2.judge",
};

static const char *const book_names[FW_N_JUDGE_ROLES] = {
  [FW_JUDGE_3X3] = "3x3.book",
  [FW_JUDGE_4X2] = "4x2.book",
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
    {
      self->judges[role].path = role == FW_JUDGE_FIRST_STAGE && weights != NULL
                                    ? g_strdup (weights)
                                    : g_build_filename (folder, judge_names[role], NULL);
      if (book_names[role] != NULL)
        self->books[role].path = g_build_filename (folder, book_names[role], NULL);
    }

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
  self->judges[FW_JUDGE_FIRST_STAGE].content = judge;

  return self;
}

/* The result does not change any more, so it can be read without the lock. */
static const Source *
load (FwNetwork         *self,
      Source            *source,
      FwEngineFileReader read)
{
  g_mutex_lock (&self->lock);
  if (source->path != NULL)
    {
      source->content = fw_engine_file_open (source->path, read, &source->error);
      g_clear_pointer (&source->path, g_free);
    }
  g_mutex_unlock (&self->lock);

  return source;
}

static const Source *
load_judge (FwNetwork  *self,
            FwJudgeRole role)
{
  gboolean is_shared = role == FW_JUDGE_3X3 && self->shares_first_stage;

  return load (self, &self->judges[is_shared ? FW_JUDGE_FIRST_STAGE : role],
               (FwEngineFileReader) fw_judge_new);
}

static const Source *
load_book (FwNetwork  *self,
           FwJudgeRole role)
{
  return load (self, &self->books[role], (FwEngineFileReader) fw_book_new);
}

FwJudge *
fw_network_get_judge (FwNetwork  *self,
                      FwJudgeRole role)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (role < FW_N_JUDGE_ROLES, NULL);

  return load_judge (self, role)->content;
}

const FwBook *
fw_network_get_book (FwNetwork *self,
                     FwSize     size)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (!fw_network_knows_size (size))
    return NULL;

  return load_book (self, fw_judge_role_for_size (size))->content;
}

gboolean
fw_network_load (FwNetwork *self,
                 FwSize     size,
                 GError   **error)
{
  const Source *source;
  FwJudgeRole   role;
  gboolean      can_judge;

  g_return_val_if_fail (self != NULL, FALSE);

  if (!fw_network_knows_size (size))
    return FALSE;

  role = fw_judge_role_for_size (size);
  source = load_judge (self, role);
  can_judge = source->content != NULL;
  if (can_judge)
    source = role == FW_JUDGE_FIRST_STAGE ? load_judge (self, FW_JUDGE_SECOND_STAGE)
                                          : load_book (self, role);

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
clear_source (Source        *source,
              GDestroyNotify free_content)
{
  g_free (source->path);
  g_clear_pointer (&source->content, free_content);
  g_clear_error (&source->error);
}

static void
clear_network (gpointer data)
{
  FwNetwork *self = data;

  for (FwJudgeRole role = 0; role < FW_N_JUDGE_ROLES; role++)
    {
      clear_source (&self->judges[role], (GDestroyNotify) fw_judge_free);
      clear_source (&self->books[role], (GDestroyNotify) fw_book_free);
    }

  g_mutex_clear (&self->lock);
}

void
fw_network_unref (FwNetwork *self)
{
  g_atomic_rc_box_release_full (self, clear_network);
}
