/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* FwProgress holds what a player has learned, as entries. Each has a kind, a name, and as many whole
 * numbers as its kind calls for; docs/learn.md lists them. Entries are never removed, so one progress
 * can be laid over another. */
typedef struct _FwProgress FwProgress;

typedef enum
{
  FW_ENTRY_LESSON,
  FW_ENTRY_RATING,
  FW_ENTRY_STREAK,
  FW_ENTRY_PUZZLE,
  FW_ENTRY_DAILY,
  FW_ENTRY_MISTAKE,
  FW_ENTRY_REVIEW,
} FwEntryKind;

#define FW_N_ENTRY_KINDS 7

/* The places of the numbers in each kind of entry. Days are counted from 1970. */
enum
{
  FW_LESSON_STEP = 0,
  FW_LESSON_FINISHED,

  FW_RATING_VALUE = 0,
  FW_RATING_N_RATED,

  FW_STREAK_LENGTH = 0,
  FW_STREAK_BEST,

  FW_PUZZLE_N_TRIES = 0,
  FW_PUZZLE_SOLVED,

  FW_REVIEWED_DATE = 0,
  FW_REVIEWED_ACCURACY,
  FW_REVIEWED_FAULTS,

  FW_MISTAKE_LEVEL = 0,
  FW_MISTAKE_DUE,
  FW_MISTAKE_FOURS,
  FW_MISTAKE_CORNER,
  FW_MISTAKE_COACH,
  FW_MISTAKE_PLAYED,
  FW_MISTAKE_BEST,
  FW_MISTAKE_RIGHT,
  FW_MISTAKE_CHANCES,
};

typedef struct
{
  guint64 at[12];
} FwEntry;

FwProgress *fw_progress_new (void);

void fw_progress_free (FwProgress *self);

/* Fails with FW_ERROR_NEWER for a later release's, and with FW_ERROR_INVALID if it is damaged. */
FwProgress *fw_progress_parse (GBytes  *contents,
                               GError **error);

GBytes *fw_progress_print (const FwProgress *self);

/* Returns NULL if there is none. The progress owns the entry. */
const FwEntry *fw_progress_find (const FwProgress *self,
                                 FwEntryKind       kind,
                                 const char       *name);

/* @name is one word. A number past its limit is cut down to it. */
void fw_progress_set (FwProgress    *self,
                      FwEntryKind    kind,
                      const char    *name,
                      const FwEntry *entry);

/* The names of all entries of @kind, sorted. Free the list, but not the names. */
GList *fw_progress_list (const FwProgress *self,
                         FwEntryKind       kind);

gboolean fw_progress_is_empty (const FwProgress *self);

/* Sets every entry that @other has. */
void fw_progress_overlay (FwProgress       *self,
                          const FwProgress *other);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwProgress, fw_progress_free)

G_END_DECLS
