/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/game/fw-timeline.h"

/* A jump replays at most this many moves. */
#define CHECKPOINT_INTERVAL 256

void
fw_timeline_init (FwTimeline *self,
                  FwGame     *game,
                  FwRecord   *record)
{
  FwGameClass *klass = FW_GAME_GET_CLASS (game);

  record->cursor = 0;
  self->game = game;
  self->record = record;
  self->position = klass->begin (game, &record->setup);
  self->checkpoints = g_array_new (FALSE, FALSE, klass->position_size);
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
  FwGameClass *klass = FW_GAME_GET_CLASS (self->game);

  g_array_unref (self->checkpoints);
  self->checkpoints = g_array_copy (source->checkpoints);
  if (klass->copy != NULL)
    klass->copy (self->game, source->game);

  fw_timeline_jump (self, source->record->cursor);
}

gboolean
fw_timeline_advance (FwTimeline *self,
                     FwMove     *move)
{
  FwRecord *record = self->record;

  move->direction = fw_record_get_move (record, record->cursor);
  if (!FW_GAME_GET_CLASS (self->game)->step (self->game, record->cursor, move))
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
  gsize  size = FW_GAME_GET_CLASS (self->game)->position_size;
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
  FwGameClass *klass = FW_GAME_GET_CLASS (self->game);
  guint        cursor = self->record->cursor;

  if (cursor == fw_record_get_length (self->record))
    return;

  fw_record_cut (self->record);
  g_array_set_size (self->checkpoints, cursor / CHECKPOINT_INTERVAL + 1);
  if (klass->cut != NULL)
    klass->cut (self->game, cursor);
}

gboolean
fw_timeline_extend (FwTimeline *self,
                    FwDirection direction,
                    gboolean    joined,
                    FwMove     *move)
{
  if (fw_game_is_full (self->game) ||
      !FW_GAME_GET_CLASS (self->game)->can_step (self->game, direction))
    return FALSE;

  fw_timeline_cut (self);
  fw_record_append (self->record, direction, joined);

  return fw_timeline_advance (self, move);
}
