/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Finds the network for each size and stage, and the book of a size that has one. A file is tried
 * once: what it holds, or the reason that it is of no use, is kept while the network lives. */

#include "coach/engine/fw-engine-file.h"
#include "coach/engine/fw-engine-data-private.h"

typedef struct
{
  char    *path;    /* NULL if there is nothing to load */
  gpointer content; /* a FwNetwork or a FwBook */
  GError  *error;
} Source;

struct _FwEngineData
{
  GMutex   lock; /* guards the sources */
  Source   networks[FW_N_NETWORK_ROLES];
  Source   books[FW_N_NETWORK_ROLES];
  gboolean shares_first_stage; /* one weights file serves 3×3 too */
};

static const char *const network_names[FW_N_NETWORK_ROLES] = {
  [FW_NETWORK_FIRST_STAGE] = "4x4.network",
  [FW_NETWORK_LATE_STAGE] = "4x4-late.network",
  [FW_NETWORK_3X3] = "3x3.network",
  [FW_NETWORK_4X3] = "4x3.network",
  [FW_NETWORK_4X2] = "4x2.network",
};

static const char *const book_names[FW_N_NETWORK_ROLES] = {
  [FW_NETWORK_3X3] = "3x3.book",
  [FW_NETWORK_4X2] = "4x2.book",
};

FwNetworkRole
fw_network_role_for_size (FwSize size)
{
  g_return_val_if_fail (fw_engine_data_knows_size (size), FW_NETWORK_FIRST_STAGE);

  if (size.cols == size.rows)
    return size.cols == 4 ? FW_NETWORK_FIRST_STAGE : FW_NETWORK_3X3;

  return MIN (size.cols, size.rows) == 3 ? FW_NETWORK_4X3 : FW_NETWORK_4X2;
}

static FwEngineData *
allocate (gboolean shares_first_stage)
{
  FwEngineData *self = g_atomic_rc_box_new0 (FwEngineData);

  g_mutex_init (&self->lock);
  self->shares_first_stage = shares_first_stage;

  return self;
}

FwEngineData *
fw_engine_data_open (const char *folder,
                     const char *weights)
{
  FwEngineData *self;

  g_return_val_if_fail (folder != NULL, NULL);

  self = allocate (weights != NULL);
  for (FwNetworkRole role = 0; role < FW_N_NETWORK_ROLES; role++)
    {
      self->networks[role].path = role == FW_NETWORK_FIRST_STAGE && weights != NULL
                                      ? g_strdup (weights)
                                      : g_build_filename (folder, network_names[role], NULL);
      if (book_names[role] != NULL)
        self->books[role].path = g_build_filename (folder, book_names[role], NULL);
    }

  return self;
}

FwEngineData *
fw_engine_data_new (GBytes  *bytes,
                    GError **error)
{
  FwNetwork    *network = fw_network_new (bytes, error);
  FwEngineData *self;

  if (network == NULL)
    return NULL;

  self = allocate (TRUE);
  self->networks[FW_NETWORK_FIRST_STAGE].content = network;

  return self;
}

/* The result does not change any more, so it can be read without the lock. */
static const Source *
load (FwEngineData      *self,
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
load_network (FwEngineData *self,
              FwNetworkRole role)
{
  gboolean is_shared = role == FW_NETWORK_3X3 && self->shares_first_stage;

  return load (self, &self->networks[is_shared ? FW_NETWORK_FIRST_STAGE : role],
               (FwEngineFileReader) fw_network_new);
}

static const Source *
load_book (FwEngineData *self,
           FwNetworkRole role)
{
  return load (self, &self->books[role], (FwEngineFileReader) fw_book_new);
}

FwNetwork *
fw_engine_data_get_network (FwEngineData *self,
                            FwNetworkRole role)
{
  g_return_val_if_fail (self != NULL, NULL);
  g_return_val_if_fail (role < FW_N_NETWORK_ROLES, NULL);

  return load_network (self, role)->content;
}

const FwBook *
fw_engine_data_get_book (FwEngineData *self,
                         FwSize        size)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (!fw_engine_data_knows_size (size))
    return NULL;

  return load_book (self, fw_network_role_for_size (size))->content;
}

gboolean
fw_engine_data_load (FwEngineData *self,
                     FwSize        size,
                     GError      **error)
{
  const Source *source;
  FwNetworkRole role;
  gboolean      can_judge;

  g_return_val_if_fail (self != NULL, FALSE);

  if (!fw_engine_data_knows_size (size))
    return FALSE;

  role = fw_network_role_for_size (size);
  source = load_network (self, role);
  can_judge = source->content != NULL;
  if (can_judge)
    source = role == FW_NETWORK_FIRST_STAGE ? load_network (self, FW_NETWORK_LATE_STAGE)
                                            : load_book (self, role);

  if (source->error != NULL)
    g_propagate_error (error, g_error_copy (source->error));

  return can_judge;
}

FwEngineData *
fw_engine_data_ref (FwEngineData *self)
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
clear_engine_data (gpointer data)
{
  FwEngineData *self = data;

  for (FwNetworkRole role = 0; role < FW_N_NETWORK_ROLES; role++)
    {
      clear_source (&self->networks[role], (GDestroyNotify) fw_network_free);
      clear_source (&self->books[role], (GDestroyNotify) fw_book_free);
    }

  g_mutex_clear (&self->lock);
}

void
fw_engine_data_unref (FwEngineData *self)
{
  g_atomic_rc_box_release_full (self, clear_engine_data);
}
