/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In a level the stars are those that can still be earned, so they go out as moves are spent. They
 * go by the count of moves alone, and give no wrong turn away. */

#include "ui/maze/fw-maze-bar.h"

#include <glib/gi18n.h>

#include "model/maze/fw-journey.h"
#include "ui/compat/fw-compat.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/maze/fw-stars.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwMazeBar
{
  GtkBox parent_instance;

  GtkLabel      *title;
  FwStars       *stars;
  GtkLabel      *facts;
  GtkLabel      *tip;
  GtkButton     *journey;
  GtkMenuButton *more;
  GMenuModel    *menu;
};

G_DEFINE_FINAL_TYPE (FwMazeBar, fw_maze_bar, GTK_TYPE_BOX)

static void
update (FwMazeBar  *self,
        FwMazeGame *game)
{
  const FwMaze *maze = fw_maze_game_get_maze (game);
  guint         n_gems = fw_maze_get_n_gems (maze);
  g_autoptr (GString) facts = g_string_new (NULL);

  /* The classic maze keeps its length to itself until it is solved. */
  if (fw_maze_get_style (maze) != FW_STYLE_CLASSIC)
    /* Translators: the fewest moves in which the maze can be solved, as in golf. */
    g_string_printf (facts, _ ("Par %u"), fw_maze_get_shortest (maze));
  if (n_gems > 0)
    fw_labels_append (
        facts, " · ",
        /* Translators: the gems collected, and all that there are. */
        g_strdup_printf (_ ("Gems %u/%u"),
                         n_gems - __builtin_popcount (fw_maze_game_get_place (game).gems), n_gems));

  if (!g_str_equal (facts->str, gtk_label_get_text (self->facts)))
    gtk_label_set_text (self->facts, facts->str);
  if (gtk_widget_get_visible (GTK_WIDGET (self->stars)))
    fw_stars_set_count (self->stars, fw_journey_rate (game));

  /* The result needs the room. */
  gtk_widget_set_visible (GTK_WIDGET (self->tip),
                          *gtk_label_get_text (self->tip) != '\0' &&
                              !(fw_game_get_status (FW_GAME (game)) & FW_STATUS_OVER));
}

static void
open_menu_cb (GtkMenuButton *button,
              gpointer       data)
{
  fw_menu_button_ensure_menu (button, FW_MAZE_BAR (data)->menu);
}

static void
fw_maze_bar_class_init (FwMazeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_STARS);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-maze-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, title);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, stars);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, facts);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, tip);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, journey);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, more);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, menu);
}

static void
fw_maze_bar_init (FwMazeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->more, open_menu_cb, self, NULL);
  fw_compat_name_controls (GTK_WIDGET (self));
}

void
fw_maze_bar_follow (FwMazeBar  *self,
                    FwMazeGame *game)
{
  const FwSetup *setup;
  guint          level;

  g_return_if_fail (FW_IS_MAZE_BAR (self));

  setup = fw_game_get_setup (FW_GAME (game));
  gtk_label_set_text (self->title, fw_labels_style (setup->rules.style));
  if (fw_level_find (setup, &level))
    {
      fw_label_take_text (self->title, fw_maze_words_level (level));
      fw_label_show_text (self->tip, fw_maze_words_tip (level));
      gtk_widget_set_visible (GTK_WIDGET (self->stars), TRUE);

      /* Whoever is in a level has found the journey, and the stars need the room. */
      gtk_button_set_icon_name (self->journey, "view-grid-symbolic");
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->journey), _ ("Journey"));
      fw_widget_set_label (self->journey, _ ("Journey"));
    }

  fw_connect (game, "changed", update, self);
  update (self, game);
}

char *
fw_maze_bar_describe (FwMazeBar *self)
{
  g_return_val_if_fail (FW_IS_MAZE_BAR (self), NULL);

  if (*gtk_label_get_text (self->facts) == '\0')
    return NULL;

  return g_strchomp (g_strdup_printf ("%s. %s. %s", gtk_label_get_text (self->title),
                                      gtk_label_get_text (self->facts),
                                      gtk_label_get_text (self->tip)));
}
