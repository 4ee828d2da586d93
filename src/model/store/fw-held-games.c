/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/store/fw-held-games.h"

struct _FwHeldGames
{
  GHashTable *games;
  GHashTable *known;
};

FwHeldGames *
fw_held_games_new (void)
{
  FwHeldGames *self = g_new (FwHeldGames, 1);

  self->games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
  self->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);

  return self;
}

void
fw_held_games_free (FwHeldGames *self)
{
  g_hash_table_unref (self->games);
  g_hash_table_unref (self->known);
  g_free (self);
}

void
fw_held_games_set (FwHeldGames *self,
                   const FwId  *id,
                   FwGame      *game)
{
  if (game != NULL)
    g_hash_table_insert (self->games, g_strdup (id->text), g_object_ref (game));
  else
    g_hash_table_remove (self->games, id->text);
}

FwGame *
fw_held_games_get (FwHeldGames *self,
                   const FwId  *id)
{
  return g_hash_table_lookup (self->games, id->text);
}

void
fw_held_games_set_known (FwHeldGames *self,
                         const FwId  *id,
                         GBytes      *contents)
{
  if (contents != NULL)
    g_hash_table_insert (self->known, g_strdup (id->text), g_bytes_ref (contents));
}

GBytes *
fw_held_games_get_known (FwHeldGames *self,
                         const FwId  *id)
{
  return g_hash_table_lookup (self->known, id->text);
}

void
fw_held_games_prune (FwHeldGames *self,
                     gboolean (*is_needed) (const FwId *id, gpointer user_data),
                     gpointer user_data)
{
  GHashTableIter iter;
  gpointer       name;
  FwId           id;

  g_hash_table_iter_init (&iter, self->known);
  while (g_hash_table_iter_next (&iter, &name, NULL))
    {
      fw_id_parse (name, "", &id);
      if (fw_held_games_get (self, &id) == NULL && !is_needed (&id, user_data))
        g_hash_table_iter_remove (&iter);
    }
}
