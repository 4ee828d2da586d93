/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-statistics-list.h"

#include "ui/history/fw-reviews-card.h"
#include "ui/history/fw-statistics-card.h"

GtkWidget *
fw_statistics_list_new (FwSession *session,
                        GArray    *summaries)
{
  g_autoptr (GArray) all = fw_statistics_collect (summaries);
  g_autoptr (GArray) reviews = fw_mistakes_list_reviews (fw_session_get_database (session));
  FwScores *scores = fw_session_get_scores (session);
  gboolean  has_tiles = reviews->len > 0;
  GtkBox   *cards;

  for (guint i = all->len; i-- > 0;)
    {
      const FwStatistics *statistics = &g_array_index (all, FwStatistics, i);

      if (statistics->n_played + statistics->n_unfinished == 0)
        g_array_remove_index (all, i);
    }

  if (all->len == 0 && reviews->len == 0)
    return NULL;

  cards = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  for (guint i = 0; i < all->len; i++)
    {
      FwStatistics *statistics = &g_array_index (all, FwStatistics, i);
      GtkWidget    *card;

      has_tiles |= statistics->rules.kind == FW_KIND_TILES;
      card = fw_statistics_card_new (statistics, scores);
      if (fw_rules_equal (&statistics->rules, fw_session_get_rules (session)))
        gtk_box_prepend (cards, card);
      else
        gtk_box_append (cards, card);
    }

  if (has_tiles)
    gtk_box_insert_child_after (cards, fw_reviews_card_new (reviews),
                                gtk_widget_get_first_child (GTK_WIDGET (cards)));

  return GTK_WIDGET (cards);
}
