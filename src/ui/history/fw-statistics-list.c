/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-statistics-list.h"

#include "model/game/fw-tiles-game.h"
#include "ui/history/fw-reviews-card.h"
#include "ui/history/fw-statistics-card.h"

/* The game in progress is not in the history yet, but its tile is the player's like its score. */
static void
add_tile_in_progress (FwStatistics *statistics,
                      FwGame       *game)
{
  if (FW_IS_TILES_GAME (game) && fw_record_is_ranked (fw_game_get_record (game)) &&
      fw_rules_equal (&fw_game_get_setup (game)->rules, &statistics->rules))
    statistics->highest_rank =
        MAX (statistics->highest_rank,
             fw_board_get_highest_rank (fw_tiles_game_get_board (FW_TILES_GAME (game))));
}

GtkWidget *
fw_statistics_list_new (FwSession *session,
                        GArray    *summaries)
{
  g_autoptr (GArray) all = fw_statistics_collect (summaries);
  g_autoptr (GArray) reviews = fw_learning_list_reviews (fw_learning_get (session));
  FwScores *scores = fw_session_get_scores (session);
  gboolean  has_tiles = reviews->len > 0;
  GtkBox   *cards;

  if (all->len == 0 && reviews->len == 0)
    return NULL;

  cards = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 18));
  for (guint i = 0; i < all->len; i++)
    {
      FwStatistics *statistics = &g_array_index (all, FwStatistics, i);
      GtkWidget    *card;

      has_tiles |= statistics->rules.kind == FW_KIND_TILES;
      add_tile_in_progress (statistics, fw_session_get_game (session));
      fw_scores_catch_up (scores, statistics);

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
