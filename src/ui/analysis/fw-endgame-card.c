/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The chances are those of a drill, and the legend says how that differs from a game. */

#include "ui/analysis/fw-endgame-card.h"

#include <glib/gi18n.h>

#include "ui/analysis/fw-chance-bar.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwEndgameCard
{
  GtkBox parent_instance;

  GtkLabel       *title;
  GtkProgressBar *progress;
  FwChanceBar    *chances;
  GtkLabel       *legend;
};

G_DEFINE_FINAL_TYPE (FwEndgameCard, fw_endgame_card, GTK_TYPE_BOX)

static void
chosen_cb (FwEndgameCard *self,
           FwDirection    direction)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.move", "s", fw_direction_to_string (direction));
}

static void
fw_endgame_card_class_init (FwEndgameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_CHANCE_BAR);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/analysis/fw-endgame-card.ui");
  gtk_widget_class_bind_template_child (widget_class, FwEndgameCard, title);
  gtk_widget_class_bind_template_child (widget_class, FwEndgameCard, progress);
  gtk_widget_class_bind_template_child (widget_class, FwEndgameCard, chances);
  gtk_widget_class_bind_template_child (widget_class, FwEndgameCard, legend);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
}

static void
fw_endgame_card_init (FwEndgameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_endgame_card_show (FwEndgameCard  *self,
                      FwExactChances *exact)
{
  const FwEndgame *endgame = fw_exact_chances_get_endgame (exact);
  const GError    *error = fw_exact_chances_get_error (exact);
  g_autofree char *tile = NULL;
  FwEndgameKeys    keys;
  gboolean         is_solved = fw_exact_chances_get_keys (exact, &keys);
  double           progress;

  g_return_if_fail (FW_IS_ENDGAME_CARD (self));

  gtk_widget_set_visible (GTK_WIDGET (self), endgame != NULL);
  if (endgame == NULL)
    return;

  gtk_widget_set_visible (GTK_WIDGET (self->progress), fw_exact_chances_get_progress (exact, &progress));
  gtk_progress_bar_set_fraction (self->progress, progress);
  gtk_widget_set_visible (GTK_WIDGET (self->chances), is_solved);
  if (is_solved)
    fw_chance_bar_show_keys (self->chances, &keys, FW_N_DIRECTIONS, TRUE);

  tile = fw_labels_tile (endgame->rank);
  /* Translators: %s is a tile. */
  fw_label_take_text (self->title, g_strdup_printf (_ ("Endgame: merge another %s"), tile));
  fw_label_take_text (self->legend,
                      error != NULL ? fw_labels_error (error)
                                    : g_strdup_printf (_ ("The exact chance while the %s and all bigger tiles stand "
                                                          "still. In a game they may move, so it can be higher."),
                                                       tile));
}

char *
fw_endgame_card_describe (FwEndgameCard *self)
{
  g_autofree char *chances = NULL;

  g_return_val_if_fail (FW_IS_ENDGAME_CARD (self), NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self->chances)))
    chances = fw_chance_bar_describe (self->chances);

  return g_strconcat (gtk_label_get_text (self->title), ".", chances != NULL ? " " : NULL, chances, ".", NULL);
}
