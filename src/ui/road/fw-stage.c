/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A stage makes its cards when it is first opened. */

#include "ui/road/fw-stage.h"

#include <glib/gi18n.h>

#include "model/fw-object.h"
#include "ui/compat/fw-compat.h"
#include "ui/road/fw-stop-view.h"
#include "ui/tiles/fw-thumbnail.h"
#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-text-column.h"
#include "ui/widgets/fw-widget.h"

struct _FwStage
{
  GtkBox parent_instance;

  GtkToggleButton *header;
  FwThumbnail     *tile;
  GtkLabel        *title;
  GtkLabel        *detail;
  GtkLabel        *here;
  GtkWidget       *tick;
  GtkWidget       *grid;

  FwDatabase *database;
  guint       rank;
  GArray     *stops;
  GPtrArray  *cards; /* the grid holds them */
  gboolean    is_current;
};

G_DEFINE_FINAL_TYPE (FwStage, fw_stage, GTK_TYPE_BOX)

static guint chosen_signal;

static void
card_clicked_cb (FwStage     *self,
                 FwLearnCard *card)
{
  guint index;

  if (g_ptr_array_find (self->cards, card, &index))
    {
      FwStop stop = g_array_index (self->stops, FwStop, index);

      g_signal_emit (self, chosen_signal, 0, &stop);
    }
}

static void
show_stops (FwStage *self)
{
  for (guint i = 0; gtk_toggle_button_get_active (self->header) && i < self->stops->len; i++)
    {
      if (i == self->cards->len)
        {
          GtkWidget *card = g_object_new (FW_TYPE_LEARN_CARD, NULL);

          g_ptr_array_add (self->cards, card);
          gtk_widget_set_parent (card, self->grid);
          fw_connect (card, "clicked", card_clicked_cb, self);
        }

      fw_stop_view_show (self->cards->pdata[i], self->database, &g_array_index (self->stops, FwStop, i),
                         NULL, NULL);
    }
}

static void
fw_stage_finalize (GObject *object)
{
  g_clear_pointer (&FW_STAGE (object)->stops, g_array_unref);
  g_ptr_array_unref (FW_STAGE (object)->cards);

  G_OBJECT_CLASS (fw_stage_parent_class)->finalize (object);
}

static void
fw_stage_class_init (FwStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = fw_stage_finalize;
  chosen_signal = fw_signal_new ("chosen", klass, G_TYPE_POINTER);

  g_type_ensure (FW_TYPE_CARD_GRID);
  g_type_ensure (FW_TYPE_TEXT_COLUMN);
  g_type_ensure (FW_TYPE_THUMBNAIL);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/road/fw-stage.ui");
  gtk_widget_class_bind_template_child (widget_class, FwStage, header);
  gtk_widget_class_bind_template_child (widget_class, FwStage, tile);
  gtk_widget_class_bind_template_child (widget_class, FwStage, title);
  gtk_widget_class_bind_template_child (widget_class, FwStage, detail);
  gtk_widget_class_bind_template_child (widget_class, FwStage, here);
  gtk_widget_class_bind_template_child (widget_class, FwStage, tick);
  gtk_widget_class_bind_template_child (widget_class, FwStage, grid);
  gtk_widget_class_bind_template_callback (widget_class, show_stops);
}

static void
fw_stage_init (FwStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->cards = g_ptr_array_new ();
}

FwStage *
fw_stage_new (FwDatabase *database,
              guint       rank)
{
  FwStage *self = g_object_new (FW_TYPE_STAGE, NULL);
  FwBoard  tile = { { 1, 1 }, { rank } };

  self->database = database;
  self->rank = rank;
  self->stops = fw_road_list_stops (database, rank);
  fw_thumbnail_set_board (self->tile, &tile);
  fw_label_take_text (self->title, g_strdup_printf (_ ("Reach %u"), 1U << rank));
  fw_widget_set_label (self->header, gtk_label_get_text (self->title));

  return self;
}

void
fw_stage_update (FwStage      *self,
                 const FwRoad *road)
{
  g_autoptr (GString) detail = g_string_new (NULL);
  gboolean was_current;
  guint    n_done = 0;

  g_return_if_fail (FW_IS_STAGE (self) && road != NULL);

  g_array_unref (self->stops);
  self->stops = fw_road_list_stops (self->database, self->rank);
  for (guint i = 0; i < self->stops->len; i++)
    n_done += g_array_index (self->stops, FwStop, i).is_done;

  was_current = self->is_current;
  self->is_current = road->stage_rank == self->rank;

  g_string_printf (detail, _ ("%u of %u done"), n_done, self->stops->len);
  if (self->rank <= road->games_rank)
    fw_labels_append (detail, " · ", g_strdup (_ ("Reached in your games")));

  gtk_label_set_text (self->detail, detail->str);
  fw_label_show_text (self->here, self->is_current ? _ ("You are here") : NULL);
  gtk_widget_set_visible (self->tick, n_done == self->stops->len);
  fw_widget_set_class (GTK_WIDGET (self), "behind",
                       n_done == self->stops->len || self->rank < road->stage_rank);

  if (self->is_current)
    fw_labels_append (detail, " · ", g_strdup (gtk_label_get_text (self->here)));
  fw_compat_set_description (GTK_WIDGET (self->header), detail->str);

  if (self->is_current != was_current)
    gtk_toggle_button_set_active (self->header, self->is_current);
  show_stops (self);
}
