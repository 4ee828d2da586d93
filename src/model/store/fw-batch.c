/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-batch.h"

static void
clear_statement (gpointer statement)
{
  g_variant_unref (((FwStatement *) statement)->parameters);
}

FwBatch *
fw_batch_new (void)
{
  FwBatch *self = g_new0 (FwBatch, 1);

  self->writes = g_ptr_array_new_with_free_func ((GDestroyNotify) fw_write_free);
  self->statements = g_array_new (FALSE, FALSE, sizeof (FwStatement));
  g_array_set_clear_func (self->statements, clear_statement);

  return self;
}

void
fw_batch_free (FwBatch *self)
{
  g_ptr_array_unref (self->writes);
  g_array_unref (self->statements);
  g_clear_error (&self->error);
  g_free (self->notice);
  g_free (self->uri);
  g_free (self);
}

gboolean
fw_batch_is_empty (const FwBatch *self)
{
  return self->writes->len == 0 && self->statements->len == 0;
}

void
fw_batch_add_statement (FwBatch           *self,
                        const FwStatement *statement)
{
  FwStatement copy = { statement->sql, g_variant_ref (statement->parameters) };

  g_array_append_val (self->statements, copy);
}

/* A change of the clock alone must not make less of the moves before it. */
static void
supersede (FwWrite *write,
           FwWrite *earlier)
{
  if (write->kind == FW_WRITE_CLOCK && earlier->kind == FW_WRITE_MOVES)
    write->kind = FW_WRITE_MOVES;

  fw_write_free (earlier);
}

void
fw_batch_add_write (FwBatch *self,
                    FwWrite *write)
{
  FwWrite *earlier = fw_batch_steal_write (self, &write->summary.id);

  if (earlier != NULL)
    supersede (write, earlier);

  g_ptr_array_add (self->writes, write);
}

FwWrite *
fw_batch_find_write (const FwBatch *self,
                     const FwId    *id)
{
  for (guint i = 0; i < self->writes->len; i++)
    {
      FwWrite *write = self->writes->pdata[i];

      if (fw_id_equal (&write->summary.id, id))
        return write;
    }

  return NULL;
}

FwWrite *
fw_batch_steal_write (FwBatch    *self,
                      const FwId *id)
{
  FwWrite *write = fw_batch_find_write (self, id);
  guint    index;

  return g_ptr_array_find (self->writes, write, &index) ? g_ptr_array_steal_index (self->writes, index)
                                                        : NULL;
}

void
fw_batch_take_back (FwBatch *self,
                    FwBatch *earlier)
{
  while (!earlier->has_written && earlier->writes->len > 0)
    {
      FwWrite *write = g_ptr_array_steal_index (earlier->writes, earlier->writes->len - 1);
      FwWrite *later = fw_batch_find_write (self, &write->summary.id);

      if (later != NULL)
        supersede (later, write);
      else
        g_ptr_array_insert (self->writes, 0, write);
    }

  if (earlier->error != NULL)
    {
      gsize            length;
      g_autofree void *statements = g_array_steal (earlier->statements, &length);

      g_array_prepend_vals (self->statements, statements, length);
    }
}
