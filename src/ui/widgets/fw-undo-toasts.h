/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/widgets/fw-toast-bar.h"

G_BEGIN_DECLS

/* FwUndoToasts offers to take back what was done to some objects, in one toast at a time. The
 * latest comes first, and the earlier ones wait behind it.
 *
 * Signals: undo (GObject *). */
#define FW_TYPE_UNDO_TOASTS (fw_undo_toasts_get_type ())
G_DECLARE_FINAL_TYPE (FwUndoToasts, fw_undo_toasts, FW, UNDO_TOASTS, GObject)

/* Each toast says @text. Keeps no reference to @bar. */
FwUndoToasts *fw_undo_toasts_new (FwToastBar *bar,
                                  const char *text);

/* Keeps a reference to @object until its toast has gone. */
void fw_undo_toasts_push (FwUndoToasts *self,
                          gpointer      object);

/* Offers nothing more. Call it before the bar goes. */
void fw_undo_toasts_forget (FwUndoToasts *self);

G_END_DECLS
