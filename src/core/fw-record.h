/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/fw-origin.h"
#include "core/fw-setup.h"
#include "core/tiles/fw-tiles.h"

G_BEGIN_DECLS

#define FW_MAX_MOVES 10000000

/* The most milliseconds, undos or hints that a file may state. Counting stops there. */
#define FW_MAX_COUNT (G_GUINT64_CONSTANT (1) << 48)

/* The last second of the year 9998, so that every time zone can show the date. */
#define FW_MAX_DATE G_GINT64_CONSTANT (253370764799)

/* A game is its record: replaying @moves from @setup, up to @cursor, gives the position. */
typedef struct
{
  FwSetup     setup;
  FwOrigin    origin;
  GByteArray *moves;     /* use the functions below */
  GByteArray *tiles;     /* the same; NULL if every new tile is drawn from the seed */
  guint       cursor;    /* the moves past it were undone */
  guint       inherited; /* the first moves, which came with a copy of another game */
  guint64     forgotten; /* moves that were undone and then cut off; no game file holds it */
  guint64     elapsed;   /* milliseconds played */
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

/* Makes @tile the one that follows the last move, in place of one drawn from the seed. */
void fw_record_list_tile (FwRecord *record,
                          FwNewTile tile);

/* Returns FALSE if the tile after move number @index is drawn from the seed. */
gboolean fw_record_get_listed_tile (const FwRecord *record,
                                    guint           index,
                                    FwNewTile      *tile);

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

/* The same for records with the same given board, moves and listed tiles, wherever their cursors
 * stand, and on every machine. */
guint64 fw_record_get_digest (const FwRecord *record);

/* Every move that was made, also those that were undone. */
guint64 fw_record_count_moves_made (const FwRecord *record);

/* Whether the game may set a best score or time. */
gboolean fw_record_is_ranked (const FwRecord *record);

/* Whether the game belongs in the history: it has a move of its own, or came from elsewhere. */
gboolean fw_record_is_worth_keeping (const FwRecord *record);

/* Whether the game can be the player's own for its kind and size. Any other is only ever a side game:
 * a Daily Game, a level, an opened file, practice or Autoplay's copy. */
gboolean fw_record_can_be_own (const FwRecord *record);

/* Whether it is Autoplay's copy of another game, or a retry from one of its moves. */
gboolean fw_record_is_copy (const FwRecord *record);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (FwRecord, fw_record_free)

G_END_DECLS
