/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-write.h"

G_BEGIN_DECLS

/* All that is saved in one transaction, and what came of it. */
typedef struct
{
  GPtrArray *writes;     /* of FwWrite, one a file, the latest last */
  GArray    *statements; /* of FwStatement */
  gboolean   begins_scan;
  gboolean   is_awaited; /* there is no database to read yet */
  gboolean   is_urgent;  /* somebody waits for it to be saved, so a scan's step is put off */
  gboolean   is_suspect; /* a reader has met with damage */

  GError  *error;
  gboolean has_written;  /* the game files, which are saved even where player.db cannot be */
  char    *notice;       /* a message for the player */
  char    *uri;          /* of the database to read from now on, if that has changed */
  gboolean has_news;     /* the database has changed in other ways than by this batch */
  gboolean has_indexed;  /* the scan has changed the index */
  gboolean is_scanning;  /* the scan has more to do */
  guint    n_unreadable; /* game files, by the latest scan */
} FwBatch;

FwBatch *fw_batch_new (void);

void fw_batch_free (FwBatch *self);

gboolean fw_batch_is_empty (const FwBatch *self);

void fw_batch_add_statement (FwBatch           *self,
                             const FwStatement *statement);

/* Takes @write, in place of any for the same file. */
void fw_batch_add_write (FwBatch *self,
                         FwWrite *write);

/* Each returns NULL if there is none for the file of @id. */
FwWrite *fw_batch_find_write (const FwBatch *self,
                              const FwId    *id);

FwWrite *fw_batch_steal_write (FwBatch    *self,
                               const FwId *id);

/* Moves what the @earlier batch has failed to save to the front of this one. */
void fw_batch_take_back (FwBatch *self,
                         FwBatch *earlier);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwBatch, fw_batch_free)

G_END_DECLS
