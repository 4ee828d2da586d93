/* SPDX-License-Identifier: GPL-3.0-or-later */

/* In a level the stars are those that can still be earned, so they go out as moves are spent. They
 * go by the count of moves alone, and give no wrong turn away. */

#include "ui/maze/fw-maze-bar.h"

#include <glib/gi18n.h>

#include "model/maze/fw-journey.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/maze/fw-stars.h"
#include "ui/widgets/fw-button-content.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwMazeBar
{
  GtkBox parent_instance;

  GtkWidget       *names;
  GtkLabel        *title;
  FwStars         *stars;
  GtkLabel        *facts;
  FwButtonContent *journey;
  FwButtonContent *pause;
};

G_DEFINE_FINAL_TYPE (FwMazeBar, fw_maze_bar, GTK_TYPE_BOX)

enum
{
  PROP_WIDE = 1,
};

static void
update (FwMazeBar  *self,
        FwMazeGame *game)
{
  const FwMaze *maze = fw_maze_game_get_maze (game);
  guint         n_gems = fw_maze_get_n_gems (maze);
  g_autoptr (GString) facts = g_string_new (NULL);

  /* The classic maze keeps its length to itself until it is solved. A level goes by its stars. */
  if (fw_maze_get_style (maze) != FW_STYLE_CLASSIC &&
      !gtk_widget_get_visible (GTK_WIDGET (self->stars)))
    /* Translators: the fewest moves in which the maze can be solved. */
    g_string_printf (facts, _ ("Shortest: %u"), fw_maze_get_shortest (maze));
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
}

static void
paused_cb (FwMazeBar  *self,
           GParamSpec *pspec,
           FwSession  *session)
{
  gboolean paused = fw_session_get_paused (session);

  g_object_set (self->pause, "label", paused ? _ ("Resume") : _ ("Pause"), "icon-name",
                paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic", NULL);
}

static void
fw_maze_bar_set_property (GObject      *object,
                          guint         prop_id,
                          const GValue *value,
                          GParamSpec   *pspec)
{
  if (prop_id == PROP_WIDE)
    g_object_set_property (G_OBJECT (FW_MAZE_BAR (object)->journey), "show-label", value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_maze_bar_class_init (FwMazeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = fw_maze_bar_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_WIDE,
      g_param_spec_boolean ("wide", NULL, NULL, TRUE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  g_type_ensure (FW_TYPE_BUTTON_CONTENT);
  g_type_ensure (FW_TYPE_STARS);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-maze-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, title);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, stars);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, facts);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, names);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, journey);
  gtk_widget_class_bind_template_child (widget_class, FwMazeBar, pause);
  gtk_widget_class_bind_template_callback (widget_class, fw_has_text);
}

static void
fw_maze_bar_init (FwMazeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
fw_maze_bar_follow (FwMazeBar *self,
                    FwSession *session)
{
  FwGame *game = fw_session_get_game (session);
  guint   level;

  g_return_if_fail (FW_IS_MAZE_BAR (self));

  if (fw_session_shows_level (session, &level))
    {
      fw_label_take_text (self->title, fw_maze_words_level (level));
      gtk_widget_set_visible (GTK_WIDGET (self->stars), TRUE);
    }
  else
    {
      /* The bar of a side game needs the room. */
      gtk_label_set_text (self->title, fw_labels_style (fw_game_get_setup (game)->rules.style));
      gtk_widget_set_visible (self->names, !fw_session_shows_side_game (session));
    }

  fw_connect (game, "changed", update, self);
  fw_connect (session, "notify::paused", paused_cb, self);
  update (self, FW_MAZE_GAME (game));
  paused_cb (self, NULL, session);
}

char *
fw_maze_bar_describe (FwMazeBar *self)
{
  g_return_val_if_fail (FW_IS_MAZE_BAR (self), NULL);

  if (*gtk_label_get_text (self->facts) != '\0')
    return g_strdup_printf ("%s. %s.", gtk_label_get_text (self->title),
                            gtk_label_get_text (self->facts));

  return gtk_widget_get_visible (GTK_WIDGET (self->stars))
             ? g_strconcat (gtk_label_get_text (self->title), ".", NULL)
             : NULL;
}
