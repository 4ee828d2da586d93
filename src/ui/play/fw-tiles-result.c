/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/fw-tiles-result.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"
#include "ui/widgets/fw-wrap-box.h"

struct _FwTilesResult
{
  GtkBox parent_instance;

  GtkLabel  *title;
  GtkLabel  *note;
  GtkWidget *keep_playing_button;
  GtkWidget *new_game_button;
};

G_DEFINE_FINAL_TYPE (FwTilesResult, fw_tiles_result, GTK_TYPE_BOX)

/* The score, the highest tile, and how the game compares with the player's best. */
static char *
describe_result (FwTilesGame *game,
                 FwScores    *scores)
{
  guint64          score = fw_tiles_game_get_score (game);
  g_autofree char *points = fw_labels_number (score);
  g_autofree char *tile =
      fw_labels_tile (fw_board_get_highest_rank (fw_tiles_game_get_board (game)));
  g_autofree char *share = NULL;
  char            *records = fw_labels_records (scores);
  GString         *text = g_string_new (NULL);
  guint64          best = 0;

  fw_scores_get_best (scores, FW_BEST_SCORE, &best);
  g_string_printf (text, ngettext ("%s point", "%s points", score), points);
  fw_labels_append (text, " · ", g_strdup_printf (_ ("Tile %s"), tile));

  if (records != NULL)
    {
      fw_labels_append (text, " · ", records);
    }
  else if (score < best)
    {
      share = fw_labels_percent ((double) score / best);
      /* Translators: %s is a percentage. The best is the player's best score. */
      fw_labels_append (text, " · ", g_strdup_printf (_ ("%s of your best"), share));
    }

  return g_string_free (text, FALSE);
}

static void
fw_tiles_result_class_init (FwTilesResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/play/fw-tiles-result.ui");
  gtk_widget_class_bind_template_child (widget_class, FwTilesResult, title);
  gtk_widget_class_bind_template_child (widget_class, FwTilesResult, note);
  gtk_widget_class_bind_template_child (widget_class, FwTilesResult, keep_playing_button);
  gtk_widget_class_bind_template_child (widget_class, FwTilesResult, new_game_button);
}

static void
fw_tiles_result_init (FwTilesResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
fw_tiles_result_new (FwTilesGame *game,
                     FwScores    *scores,
                     gboolean     is_win)
{
  FwTilesResult *self = g_object_new (FW_TYPE_TILES_RESULT, NULL);
  gboolean       is_over = fw_game_is_over (FW_GAME (game));
  const char    *win = is_over ? _ ("You win, on the very last move!") : _ ("You win!");

  gtk_label_set_text (self->title, is_win ? win : _ ("Game Over"));
  fw_label_take_text (self->note, describe_result (game, scores));
  gtk_widget_set_visible (self->keep_playing_button, !is_over);
  fw_widget_set_class (self->new_game_button, "suggested-action", is_over);

  return GTK_WIDGET (self);
}
