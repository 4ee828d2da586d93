/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-slot-file.h"
#include "model/store/fw-store.h"

G_BEGIN_DECLS

/* The more that is to be written, the higher. */
typedef enum
{
  FW_WRITE_IF_GONE, /* nothing has changed, but the file must still be there */
  FW_WRITE_CLOCK,   /* skipped if another process has played on */
  FW_WRITE_MOVES,
  FW_WRITE_DELETE,
} FwWriteKind;

/* What is to happen to one game file. */
typedef struct
{
  FwWriteKind kind;   /* the job makes it FW_WRITE_MOVES if it finds the file gone */
  FwSave      save;   /* the job brings it up to date */
  FwRecord   *record; /* NULL if nothing has changed */
  guint       roles;  /* in which the slot names this file, as a sum of 1 << FwRole */
} FwWrite;

/* One save of a slot, on a thread of its own. */
typedef struct _FwSaveJob FwSaveJob;

/* An empty array of FwWrite, which owns what they point to. */
GArray *fw_writes_new (void);

/* Makes @writes, which are the job's alone until it is finished. @slot_file gets @entries, with the
 * ids that the writes end up with, if @slot_has_changed or it is gone. @done is called when
 * finishing would not block. */
FwSaveJob *fw_save_job_start (GArray            *writes,
                              GFile             *slot_file,
                              const FwSlotEntry *entries,
                              gboolean           slot_has_changed,
                              GSourceFunc        done,
                              gpointer           user_data);

/* Waits for @job, and frees it. */
gboolean fw_save_job_finish (FwSaveJob *job,
                             GError   **error);

G_END_DECLS
