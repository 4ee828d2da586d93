/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The buttons with which a pointer sets a tile. They leave the focus on the board, whose mark says
 * which cell they are for. */

#include "ui/analysis/fw-tile-picker.h"

#include <glib/gi18n.h>

#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define N_RANKS 15

static GtkActionable *
add_button (GtkWidget  *grid,
            const char *label,
            const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", gtk_label_new (label), "focus-on-click",
                                    FALSE, "tooltip-text", name, NULL);

  fw_widget_set_label (button, name != NULL ? name : label);
  gtk_widget_set_parent (button, grid);

  return GTK_ACTIONABLE (button);
}

void
fw_tile_picker_fill (FwCardGrid *grid)
{
  g_return_if_fail (FW_IS_CARD_GRID (grid));

  for (guint rank = 0; rank < N_RANKS; rank++)
    {
      g_autofree char *number = fw_labels_tile (rank);
      GtkActionable   *button =
          add_button (GTK_WIDGET (grid), rank > 0 ? number : "–", rank > 0 ? NULL : _ ("No Tile"));

      gtk_actionable_set_action_target (button, "u", rank);
      gtk_actionable_set_action_name (button, "page.set-tile");
    }

  gtk_actionable_set_action_name (add_button (GTK_WIDGET (grid), "×2", _ ("Double")), "page.double");
}
