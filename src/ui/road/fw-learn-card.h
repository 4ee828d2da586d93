/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/tiles/fw-board.h"

G_BEGIN_DECLS

/* FwLearnCard is a button of the Learn page: a board or an icon, some words, and a row of pips. */
#define FW_TYPE_LEARN_CARD (fw_learn_card_get_type ())
G_DECLARE_FINAL_TYPE (FwLearnCard, fw_learn_card, FW, LEARN_CARD, GtkButton)

/* What a card shows. All but the title may be left out. */
typedef struct
{
  const char    *kicker; /* above the title; it makes the card a large one */
  const char    *title;
  const char    *detail;
  const char    *note;  /* under the detail */
  const char    *state; /* what the pips and the tick show, for a screen reader */
  const char    *icon_name;
  const FwBoard *board;
  guint          n_pips;
  guint          passed; /* a bit for each pip that is lit */
  guint          missed; /* and for each that is red */
  gboolean       is_done;
} FwCardContent;

void fw_learn_card_show (FwLearnCard         *self,
                         const FwCardContent *content);

G_END_DECLS
