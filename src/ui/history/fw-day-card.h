/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/history/fw-summary.h"

G_BEGIN_DECLS

/* FwDayCard is one of a day's games: its picture, how it stands, and the button that plays it.
 *
 * Signals: play (). */
#define FW_TYPE_DAY_CARD (fw_day_card_get_type ())
G_DECLARE_FINAL_TYPE (FwDayCard, fw_day_card, FW, DAY_CARD, GtkBox)

typedef struct
{
  const FwSummary *picture;
  const char      *title;
  const char      *result; /* NULL until the game is finished */
  const char      *details;
  const char      *button;
} FwDayCardContent;

void fw_day_card_show (FwDayCard              *self,
                       const FwDayCardContent *content);

/* Its words, for a screen reader. Free them with g_free(). */
char *fw_day_card_describe (FwDayCard *self);

G_END_DECLS
