/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* What is to happen to one game file. */

typedef enum
{
  FW_WRITE_CLOCK,   /* only the time has changed, so it is skipped if another program has played on */
  FW_WRITE_MOVES,   /* the game has changed */
  FW_WRITE_DISCARD, /* the file is deleted, unless it turns out to have been played in */
  FW_WRITE_DELETE,
} FwWriteKind;

typedef struct
{
  FwWriteKind kind;
  FwSummary   summary; /* of a deletion, only the id */
  FwRecord   *record;  /* NULL for a deletion */

  /* These are the writing thread's, while it runs. */
  GBytes  *known;    /* the file as this program last read or wrote it, or NULL */
  gboolean is_taken; /* nothing was written, because another program has played on in the file */
  GError  *refusal;  /* nothing was written, because the game does not fit a file */
} FwWrite;

/* Copies @record. @game is as for fw_summary_init(). */
FwWrite *fw_write_new (FwWriteKind     kind,
                       const FwId     *id,
                       const FwRecord *record,
                       FwGame         *game);

void fw_write_free (FwWrite *self);

/* Changes the file, and its entry in the index. The caller's transaction keeps other programs from
 * doing the same meanwhile. */
gboolean fw_write_run (FwWrite    *self,
                       FwDatabase *database,
                       GError    **error);

/* Deletes a discarded game, or the finishes that the written one has put out of use. This must wait
 * for the commit, until which the database on the disk still names them. */
void fw_write_tidy (FwWrite    *self,
                    FwDatabase *database);

G_END_DECLS
