/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/fw-timeline.h"

/* A jump replays at most this many moves. */
#define CHECKPOINT_INTERVAL 256

void
fw_timeline_init (FwTimeline *self,
                  FwRecord   *record,
                  gpointer    position,
                  gsize       position_size,
                  FwStepFunc  step,
                  gpointer    owner)
{
  record->cursor = 0;
  *self = (FwTimeline){ record, position, g_array_new (FALSE, FALSE, position_size), step, owner };
  g_array_append_vals (self->checkpoints, self->position, 1);
}

void
fw_timeline_clear (FwTimeline *self)
{
  g_clear_pointer (&self->record, fw_record_free);
  g_clear_pointer (&self->checkpoints, g_array_unref);
}

void
fw_timeline_catch_up (FwTimeline       *self,
                      const FwTimeline *source)
{
  g_array_unref (self->checkpoints);
  self->checkpoints = g_array_copy (source->checkpoints);
  fw_timeline_jump (self, source->record->cursor);
}

gboolean
fw_timeline_advance (FwTimeline *self,
                     FwMove     *move)
{
  FwRecord *record = self->record;

  move->direction = fw_record_get_move (record, record->cursor);
  if (!self->step (self->owner, record->cursor, move))
    return FALSE;

  move->n_steps++;
  if (++record->cursor == self->checkpoints->len * CHECKPOINT_INTERVAL)
    g_array_append_vals (self->checkpoints, self->position, 1);

  return TRUE;
}

void
fw_timeline_jump (FwTimeline *self,
                  guint       cursor)
{
  gsize  size = g_array_get_element_size (self->checkpoints);
  guint  checkpoint = cursor / CHECKPOINT_INTERVAL;
  FwMove move = { 0 };

  memcpy (self->position, self->checkpoints->data + checkpoint * size, size);
  self->record->cursor = checkpoint * CHECKPOINT_INTERVAL;
  while (self->record->cursor < cursor)
    fw_timeline_advance (self, &move);
}

void
fw_timeline_cut (FwTimeline *self)
{
  fw_record_cut (self->record);
  g_array_set_size (self->checkpoints, self->record->cursor / CHECKPOINT_INTERVAL + 1);
}
