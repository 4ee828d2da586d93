/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-store.h"

G_BEGIN_DECLS

/* One save of a slot, on a thread of its own. */
typedef struct _FwSaveJob FwSaveJob;

typedef struct
{
  FwSave   *save;
  FwRecord *record;        /* NULL to delete the file */
  gboolean  is_clock_only; /* skipped if another process has played on, or the game was deleted */
} FwWrite;

/* Makes the FwWrite in @writes and, unless @current is NULL, names it and @previous in @slot_file.
 * All of these are the job's alone until it is finished. @done is called when that would not block.
 */
FwSaveJob *fw_save_job_start (GArray       *writes,
                              GFile        *slot_file,
                              const FwSave *current,
                              const FwSave *previous,
                              GSourceFunc   done,
                              gpointer      user_data);

/* Waits for @job, and frees it. */
gboolean fw_save_job_finish (FwSaveJob *job,
                             GError   **error);

G_END_DECLS
