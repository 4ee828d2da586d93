/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/store/fw-batch.h"

G_BEGIN_DECLS

/* The store's side on the disk. Its calls block, and one thread at a time may make them. */
typedef struct _FwSaver FwSaver;

/* @old_settings are those of fw_upgrade_read_settings(). */
FwSaver *fw_saver_new (GVariant *old_settings);

/* Backs up what it has saved. */
void fw_saver_free (FwSaver *self);

/* Saves @batch, and takes a step in any scan. */
void fw_saver_run (FwSaver *self,
                   FwBatch *batch);

G_END_DECLS
