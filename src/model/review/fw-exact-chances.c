/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A solve goes on while the board keeps its held tiles, since it will probably have the answer. */

#include "model/review/fw-exact-chances.h"

#include "coach/endgames/fw-endgame-finder.h"
#include "model/fw-object.h"

struct _FwExactChances
{
  GObject parent_instance;

  FwBoard        board;
  FwEndgame      endgame;
  gboolean       is_endgame;
  FwEndgameTask *task; /* if @is_endgame, then of that one or NULL */
};

G_DEFINE_FINAL_TYPE (FwExactChances, fw_exact_chances, G_TYPE_OBJECT)

static guint changed_signal;
static guint solved_signal;

static void
progress_cb (FwExactChances *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
done_cb (FwExactChances *self)
{
  if (self->is_endgame)
    fw_exact_chances_follow (self, &self->board);

  g_signal_emit (self, changed_signal, 0);
  g_signal_emit (self, solved_signal, 0);
}

static void
fw_exact_chances_finalize (GObject *object)
{
  g_clear_object (&FW_EXACT_CHANCES (object)->task);

  G_OBJECT_CLASS (fw_exact_chances_parent_class)->finalize (object);
}

static void
fw_exact_chances_class_init (FwExactChancesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = fw_exact_chances_finalize;

  changed_signal = fw_signal_new ("changed", klass, G_TYPE_NONE);
  solved_signal = fw_signal_new ("solved", klass, G_TYPE_NONE);
}

static void
fw_exact_chances_init (FwExactChances *self)
{
}

FwExactChances *
fw_exact_chances_new (void)
{
  return g_object_new (FW_TYPE_EXACT_CHANCES, NULL);
}

static gboolean
serves (FwEndgameTask *task,
        const FwBoard *board)
{
  FwEndgameTable *table = fw_endgame_task_get_table (task);
  FwEndgameKeys   keys;

  return table != NULL ? fw_endgame_table_look_up (table, board, &keys)
                       : fw_endgame_fits (fw_endgame_task_get_endgame (task), board);
}

void
fw_exact_chances_follow (FwExactChances *self,
                         const FwBoard  *board)
{
  g_return_if_fail (FW_IS_EXACT_CHANCES (self));

  self->is_endgame = FALSE;
  if (board == NULL)
    return;

  self->board = *board;
  if (self->task != NULL && serves (self->task, board))
    {
      self->endgame = *fw_endgame_task_get_endgame (self->task);
      self->is_endgame = TRUE;
      return;
    }

  /* The player may undo back into the last one. */
  if (!fw_endgame_find (board, &self->endgame))
    return;

  self->is_endgame = TRUE;
  g_clear_object (&self->task);
  if (fw_endgame_is_quick (&self->endgame))
    fw_exact_chances_solve (self);
}

gboolean
fw_exact_chances_can_solve (FwExactChances *self)
{
  return self->is_endgame && self->task == NULL;
}

void
fw_exact_chances_solve (FwExactChances *self)
{
  g_return_if_fail (FW_IS_EXACT_CHANCES (self) && fw_exact_chances_can_solve (self));

  self->task = fw_endgame_task_new (&self->endgame);
  g_signal_connect_object (self->task, "notify::progress", G_CALLBACK (progress_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->task, "done", G_CALLBACK (done_cb), self, G_CONNECT_SWAPPED);
}

const FwEndgame *
fw_exact_chances_get_endgame (FwExactChances *self)
{
  return self->is_endgame ? &self->endgame : NULL;
}

const GError *
fw_exact_chances_get_error (FwExactChances *self)
{
  return self->is_endgame && self->task != NULL ? fw_endgame_task_get_error (self->task) : NULL;
}

static FwEndgameTable *
get_table (FwExactChances *self)
{
  return self->is_endgame && self->task != NULL ? fw_endgame_task_get_table (self->task) : NULL;
}

gboolean
fw_exact_chances_get_progress (FwExactChances *self,
                               double         *progress)
{
  *progress = 0;
  if (!self->is_endgame || self->task == NULL || get_table (self) != NULL ||
      fw_exact_chances_get_error (self) != NULL)
    return FALSE;

  g_object_get (self->task, "progress", progress, NULL);

  return TRUE;
}

gboolean
fw_exact_chances_get_keys (FwExactChances *self,
                           FwEndgameKeys  *keys)
{
  return get_table (self) != NULL && fw_endgame_table_look_up (get_table (self), &self->board, keys);
}
