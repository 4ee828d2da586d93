/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/fw-welcome.h"

#include <glib/gi18n.h>

#include "model/game/fw-tiles-game.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwWelcome
{
  GtkBox parent_instance;

  GtkLabel *goal;
  GtkLabel *how;
};

G_DEFINE_FINAL_TYPE (FwWelcome, fw_welcome, GTK_TYPE_BOX)

static gboolean
is_newcomer (FwSession *session)
{
  const FwRecord *record = fw_game_get_record (fw_session_get_game (session));

  return fw_record_is_ranked (record) && fw_record_get_length (record) == 0 &&
         !fw_scores_have_any (fw_session_get_scores (session));
}

static void
fw_welcome_class_init (FwWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/play/fw-welcome.ui");
  gtk_widget_class_bind_template_child (widget_class, FwWelcome, goal);
  gtk_widget_class_bind_template_child (widget_class, FwWelcome, how);
}

static void
fw_welcome_init (FwWelcome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

FwWelcome *
fw_welcome_new (FwSession *session)
{
  const FwBoard   *board = fw_tiles_game_get_board (FW_TILES_GAME (fw_session_get_game (session)));
  g_autofree char *goal = NULL;
  FwWelcome       *self;

  if (!is_newcomer (session))
    return NULL;

  self = g_object_new (FW_TYPE_WELCOME, NULL);
  goal = fw_labels_tile (fw_board_get_goal_rank (board));
  /* Translators: %s is the tile that wins, such as 2048. Keep it short. */
  fw_label_take_text (self->goal, g_strdup_printf (_ ("Join equal tiles to reach %s"), goal));

  return self;
}

char *
fw_welcome_describe (FwWelcome *self)
{
  g_return_val_if_fail (FW_IS_WELCOME (self), NULL);

  return g_strconcat (gtk_label_get_text (self->goal), ". ", gtk_label_get_text (self->how), ".",
                      NULL);
}
