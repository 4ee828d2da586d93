/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/play/fw-welcome.h"

#include <glib/gi18n.h>

#include "model/game/fw-tiles-game.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-motion.h"
#include "ui/widgets/fw-shrink-bin.h"
#include "ui/widgets/fw-widget.h"

#define FADE_MS 250

typedef struct
{
  guint first;
  guint count;
} Rows;

struct _FwWelcome
{
  AdwBin parent_instance;

  GtkLabel *goal;
  GtkLabel *how;

  Rows          rows;
  AdwAnimation *fading; /* NULL until it does */
};

G_DEFINE_FINAL_TYPE (FwWelcome, fw_welcome, ADW_TYPE_BIN)

static gboolean
is_empty_row (const FwBoard *board,
              guint          row)
{
  for (guint col = 0; col < board->size.cols; col++)
    {
      if (board->ranks[row * board->size.cols + col] != 0)
        return FALSE;
    }

  return TRUE;
}

/* The longest run of them. */
static Rows
find_empty_rows (const FwBoard *board)
{
  Rows  longest = { 0 };
  guint count = 0;

  for (guint row = 0; row < board->size.rows; row++)
    {
      count = is_empty_row (board, row) ? count + 1 : 0;
      if (count > longest.count)
        longest = (Rows){ row + 1 - count, count };
    }

  return longest;
}

static gboolean
is_newcomer (FwSession *session)
{
  const FwRecord *record = fw_game_get_record (fw_session_get_game (session));

  return fw_record_is_ranked (record) && fw_record_get_length (record) == 0 &&
         !fw_scores_have_any (fw_session_get_scores (session));
}

static void
fw_welcome_snapshot (GtkWidget   *widget,
                     GtkSnapshot *snapshot)
{
  AdwAnimation *fading = FW_WELCOME (widget)->fading;

  gtk_snapshot_push_opacity (snapshot, fading != NULL ? 1 - fw_motion_get_progress (fading) : 1);
  GTK_WIDGET_CLASS (fw_welcome_parent_class)->snapshot (widget, snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
fw_welcome_dispose (GObject *object)
{
  g_clear_object (&FW_WELCOME (object)->fading);

  G_OBJECT_CLASS (fw_welcome_parent_class)->dispose (object);
}

static void
fw_welcome_class_init (FwWelcomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_welcome_dispose;
  widget_class->snapshot = fw_welcome_snapshot;

  g_type_ensure (FW_TYPE_SHRINK_BIN);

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
  Rows             rows = find_empty_rows (board);
  g_autofree char *goal = NULL;
  FwWelcome       *self;

  if (rows.count == 0 || !is_newcomer (session))
    return NULL;

  self = g_object_new (FW_TYPE_WELCOME, NULL);
  self->rows = rows;
  goal = fw_labels_tile (fw_board_get_goal_rank (board));
  /* Translators: %s is the tile that wins, such as 2048. Keep it short. */
  fw_label_take_text (self->goal, g_strdup_printf (_ ("Join equal tiles to reach %s"), goal));

  return self;
}

GdkRectangle
fw_welcome_locate (FwWelcome           *self,
                   const FwBoardLayout *layout)
{
  int pitch = layout->cell + layout->gap;

  return (GdkRectangle){ layout->bounds.x + layout->gap,
                         layout->bounds.y + layout->gap + self->rows.first * pitch,
                         MAX (layout->bounds.width - 2 * layout->gap, 0),
                         MAX ((int) self->rows.count * pitch - layout->gap, 0) };
}

static void
faded_cb (GtkWidget *self)
{
  gtk_widget_set_visible (self, FALSE);
}

void
fw_welcome_fade (FwWelcome *self)
{
  g_return_if_fail (FW_IS_WELCOME (self));

  if (self->fading != NULL)
    return;

  self->fading = fw_motion_new (GTK_WIDGET (self));
  fw_connect (self->fading, "done", faded_cb, self);
  fw_motion_play (self->fading, FADE_MS);
}

char *
fw_welcome_describe (FwWelcome *self)
{
  g_return_val_if_fail (FW_IS_WELCOME (self), NULL);

  if (self->fading != NULL)
    return NULL;

  return g_strconcat (gtk_label_get_text (self->goal), ". ", gtk_label_get_text (self->how), ".",
                      NULL);
}
