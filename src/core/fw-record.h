/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-setup.h"

G_BEGIN_DECLS

#define FW_MAX_MOVES 10000000

/* The most milliseconds, undos or hints that a file may state. Counting stops there. */
#define FW_MAX_COUNT (G_GUINT64_CONSTANT (1) << 48)

/* The last second of the year 9998, so that every time zone can show the date. */
#define FW_MAX_DATE G_GINT64_CONSTANT (253370764799)

typedef enum
{
  FW_ORIGIN_PLAY,
  FW_ORIGIN_DAILY,
  FW_ORIGIN_AUTOPLAY, /* the coach made some of the moves */
  FW_ORIGIN_IMPORT,   /* a board from GNOME 2048 */
  FW_ORIGIN_SCORE,    /* a score from GNOME 2048, with no board to play */
} FwOrigin;

/* A game is its record: replaying @moves from @setup, up to @cursor, gives the position. */
typedef struct
{
  FwSetup     setup;
  FwOrigin    origin;
  GByteArray *moves;   /* use the functions below */
  guint       cursor;  /* the moves past it were undone */
  guint64     elapsed; /* milliseconds played */
  guint64     undos;
  guint64     hints;
  guint64     date;   /* of the last move, in seconds since 1970; 0 if unknown */
  char       *player; /* the name on an imported score, or NULL */
} FwRecord;

FwRecord *fw_record_new (const FwSetup *setup);

FwRecord *fw_record_copy (const FwRecord *record);

void fw_record_free (FwRecord *record);

/* A @joined move belongs to the same press as the one before, and is undone with it. */
void fw_record_append (FwRecord   *record,
                       FwDirection direction,
                       gboolean    joined);

/* Forgets the moves past the cursor. */
void fw_record_cut (FwRecord *record);

guint fw_record_get_length (const FwRecord *record);

FwDirection fw_record_get_move (const FwRecord *record,
                                guint           index);

gboolean fw_record_is_joined (const FwRecord *record,
                              guint           index);

/* Where the cursor stands one press earlier, and one press later. */
guint fw_record_get_previous_press (const FwRecord *record);

guint fw_record_get_next_press (const FwRecord *record);

/* Whether the game may set a best score or time. */
gboolean fw_record_is_ranked (const FwRecord *record);

/* Whether the game belongs in the history: a move was made, or it was imported. */
gboolean fw_record_is_worth_keeping (const FwRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwRecord, fw_record_free)

G_END_DECLS
