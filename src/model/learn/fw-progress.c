/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The progress's text is a line with its version, a line for each entry, and a last line by which a
 * file that was cut short is known. Whatever is in a progress is within the limits below. */

#include "model/learn/fw-progress.h"

#include <glib/gi18n.h>

#include "coach/puzzles/fw-puzzle.h"
#include "core/fw-error.h"
#include "core/fw-record.h"
#include "core/fw-text.h"

#define MAGIC "fourways-learning"
#define VERSION 1
#define END "end"

#define COUNT 1000000000
#define DAY (FW_MAX_DATE / (G_TIME_SPAN_DAY / G_TIME_SPAN_SECOND))

struct _FwProgress
{
  GHashTable *entries[FW_N_ENTRY_KINDS];
};

static const struct
{
  const char *word;
  FwEntry     limits; /* 0 past the last number */
} kinds[FW_N_ENTRY_KINDS] = {
  [FW_ENTRY_LESSON] = { "lesson", { { COUNT, 1 } } },
  [FW_ENTRY_RATING] = { "rating", { { FW_MAX_RATING, COUNT } } },
  [FW_ENTRY_STREAK] = { "streak", { { COUNT, COUNT } } },
  [FW_ENTRY_PUZZLE] = { "puzzle", { { COUNT, 1 } } },
  [FW_ENTRY_DAILY] = { "daily" },
  [FW_ENTRY_MISTAKE] = { "mistake", { { 3, DAY, 100, 7, 1, 3, 3, 15, 1000, 1000, 1000, 1000 } } },
  [FW_ENTRY_REVIEW] = { "review",
                        { { FW_MAX_DATE, 1000, COUNT, COUNT, COUNT, COUNT, COUNT, COUNT, COUNT,
                            COUNT } } },
};

static guint
count_numbers (FwEntryKind kind)
{
  guint n = 0;

  while (n < G_N_ELEMENTS (kinds[kind].limits.at) && kinds[kind].limits.at[n] > 0)
    n++;

  return n;
}

FwProgress *
fw_progress_new (void)
{
  FwProgress *self = g_new (FwProgress, 1);

  for (FwEntryKind kind = 0; kind < FW_N_ENTRY_KINDS; kind++)
    self->entries[kind] = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  return self;
}

void
fw_progress_free (FwProgress *self)
{
  for (FwEntryKind kind = 0; kind < FW_N_ENTRY_KINDS; kind++)
    g_hash_table_unref (self->entries[kind]);

  g_free (self);
}

static gboolean
read_version (char    *line,
              GError **error)
{
  guint64 version;

  if (line == NULL || !g_str_equal (fw_text_take_word (&line), MAGIC))
    return fw_fail (error, _ ("this is not a file of learning progress"));
  if (!fw_text_parse_number (line, G_MAXUINT32, &version, error))
    return FALSE;

  if (version > VERSION)
    g_set_error_literal (error, FW_ERROR, FW_ERROR_NEWER,
                         _ ("it was written by a newer version of Fourways"));

  return version <= VERSION;
}

/* A mistake is named by its board, on which both of its moves must be possible. */
static gboolean
check_mistake (const char    *name,
               const FwEntry *entry,
               GError       **error)
{
  g_autofree char *spelling = NULL;
  FwBoard          played, best;

  if (!fw_board_parse (name, &played, error))
    return FALSE;

  spelling = fw_board_to_string (&played);
  if (!g_str_equal (spelling, name))
    return fw_fail (error, _ ("this line is not understood"));

  best = played;
  if (!fw_board_slide (&played, entry->at[FW_MISTAKE_PLAYED], NULL) ||
      !fw_board_slide (&best, entry->at[FW_MISTAKE_BEST], NULL))
    return fw_fail (error, _ ("this move is not possible on this board"));

  return TRUE;
}

static gboolean
read_entry (FwProgress *self,
            char       *line,
            GError    **error)
{
  const char *word = fw_text_take_word (&line);
  const char *name = fw_text_take_word (&line);
  FwEntryKind kind = 0;
  FwEntry     entry = { 0 };

  while (!g_str_equal (word, kinds[kind].word))
    if (++kind == FW_N_ENTRY_KINDS)
      return fw_fail (error, _ ("this line is not understood"));

  for (guint i = 0; i < count_numbers (kind); i++)
    if (!fw_text_parse_number (fw_text_take_word (&line), kinds[kind].limits.at[i], &entry.at[i],
                               error))
      return FALSE;

  if (*line != '\0')
    return fw_fail (error, _ ("this line is not understood"));
  if (kind == FW_ENTRY_MISTAKE && !check_mistake (name, &entry, error))
    return FALSE;

  fw_progress_set (self, kind, name, &entry);

  return TRUE;
}

static gboolean
read_entries (FwProgress *self,
              FwLines    *lines,
              GError    **error)
{
  char *line;

  while ((line = fw_lines_next (lines)) != NULL && !g_str_equal (line, END))
    if (!read_entry (self, line, error))
      return FALSE;

  if (line == NULL)
    return fw_fail (error, _ ("the text is damaged or cut short"));

  return fw_lines_next (lines) == NULL || fw_fail (error, _ ("this line is not understood"));
}

FwProgress *
fw_progress_parse (GBytes  *contents,
                   GError **error)
{
  g_autoptr (FwProgress) self = fw_progress_new ();
  g_autofree char *text = fw_text_decode (contents, error);
  FwLines          lines = { text };

  if (text == NULL || !read_version (fw_lines_next (&lines), error))
    return NULL;

  if (!read_entries (self, &lines, error))
    {
      fw_lines_blame (&lines, error);
      return NULL;
    }

  return g_steal_pointer (&self);
}

GBytes *
fw_progress_print (const FwProgress *self)
{
  GString *text = g_string_new (MAGIC " " G_STRINGIFY (VERSION) "\n");

  for (FwEntryKind kind = 0; kind < FW_N_ENTRY_KINDS; kind++)
    {
      g_autoptr (GList) names = fw_progress_list (self, kind);

      for (const GList *name = names; name != NULL; name = name->next)
        {
          const FwEntry *entry = fw_progress_find (self, kind, name->data);

          g_string_append_printf (text, "%s %s", kinds[kind].word, (const char *) name->data);
          for (guint i = 0; i < count_numbers (kind); i++)
            g_string_append_printf (text, " %" G_GUINT64_FORMAT, entry->at[i]);
          g_string_append_c (text, '\n');
        }
    }

  return g_string_free_to_bytes (g_string_append (text, END "\n"));
}

const FwEntry *
fw_progress_find (const FwProgress *self,
                  FwEntryKind       kind,
                  const char       *name)
{
  g_return_val_if_fail (self != NULL && kind < FW_N_ENTRY_KINDS, NULL);

  return g_hash_table_lookup (self->entries[kind], name);
}

void
fw_progress_set (FwProgress    *self,
                 FwEntryKind    kind,
                 const char    *name,
                 const FwEntry *entry)
{
  FwEntry *copy;

  g_return_if_fail (self != NULL && kind < FW_N_ENTRY_KINDS);

  copy = g_new (FwEntry, 1);
  for (guint i = 0; i < G_N_ELEMENTS (copy->at); i++)
    copy->at[i] = MIN (entry->at[i], kinds[kind].limits.at[i]);

  g_hash_table_insert (self->entries[kind], g_strdup (name), copy);
}

GList *
fw_progress_list (const FwProgress *self,
                  FwEntryKind       kind)
{
  g_return_val_if_fail (self != NULL && kind < FW_N_ENTRY_KINDS, NULL);

  return g_list_sort (g_hash_table_get_keys (self->entries[kind]), (GCompareFunc) strcmp);
}

gboolean
fw_progress_is_empty (const FwProgress *self)
{
  for (FwEntryKind kind = 0; kind < FW_N_ENTRY_KINDS; kind++)
    if (g_hash_table_size (self->entries[kind]) > 0)
      return FALSE;

  return TRUE;
}

void
fw_progress_overlay (FwProgress       *self,
                     const FwProgress *other)
{
  for (FwEntryKind kind = 0; kind < FW_N_ENTRY_KINDS; kind++)
    {
      GHashTableIter iter;
      gpointer       name, entry;

      g_hash_table_iter_init (&iter, other->entries[kind]);
      while (g_hash_table_iter_next (&iter, &name, &entry))
        fw_progress_set (self, kind, name, entry);
    }
}
