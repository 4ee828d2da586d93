/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Unlike GtkFlowBox, this adds no focusable wrapper, so the focus goes from card to card. */

#include "ui/widgets/fw-card-grid.h"

#include "ui/widgets/fw-widget.h"

#define SPACING 10
#define MAX_COLUMNS 4

/* 11 points, in pixels. */
#define USUAL_EM 14.67

struct _FwCardGrid
{
  GtkWidget parent_instance;

  int column_width;
};

G_DEFINE_FINAL_TYPE (FwCardGrid, fw_card_grid, GTK_TYPE_WIDGET)

enum
{
  PROP_COLUMN_WIDTH = 1,
};

/* Returns the cards on show, and in @least the width that the widest needs. */
static GPtrArray *
list_cards (GtkWidget *widget,
            int       *least)
{
  GPtrArray *cards = g_ptr_array_new ();

  *least = 0;
  for (GtkWidget *card = gtk_widget_get_first_child (widget); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    if (gtk_widget_should_layout (card))
      {
        int width;

        gtk_widget_measure (card, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
        *least = MAX (*least, width);
        g_ptr_array_add (cards, card);
      }

  return cards;
}

/* As many as fit, but no more than so many rows need: four cards stand two by two, not three and
 * one. */
static guint
count_columns (guint n_cards,
               int   width,
               int   column_width)
{
  guint most = CLAMP ((width + SPACING) / (column_width + SPACING), 1, MAX_COLUMNS);
  guint n_rows = (n_cards + most - 1) / most;

  return n_rows > 0 ? (n_cards + n_rows - 1) / n_rows : 1;
}

/* Returns the height that the cards need in @width, and puts them there if @allocates. */
static int
arrange (FwCardGrid *self,
         int         width,
         gboolean    allocates)
{
  int least, column, top = 0;
  g_autoptr (GPtrArray) cards = list_cards (GTK_WIDGET (self), &least);
  gboolean is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
  guint    n_columns = count_columns (cards->len, width, MAX (least, self->column_width * fw_widget_get_em (self) / USUAL_EM));

  column = MAX (least, (width + SPACING) / (int) n_columns - SPACING);

  for (guint first = 0; first < cards->len; first += n_columns)
    {
      guint n_cards = MIN (n_columns, cards->len - first);
      int   row = 0, height;

      for (guint i = 0; i < n_cards; i++)
        {
          gtk_widget_measure (cards->pdata[first + i], GTK_ORIENTATION_VERTICAL, column, NULL,
                              &height, NULL, NULL);
          row = MAX (row, height);
        }

      for (int i = 0; allocates && i < (int) n_cards; i++)
        {
          int left = i * (column + SPACING);

          gtk_widget_size_allocate (
              cards->pdata[first + i],
              &(GtkAllocation){ is_mirrored ? width - left - column : left, top, column, row }, -1);
        }

      top += row + SPACING;
    }

  return MAX (0, top - SPACING);
}

static GtkSizeRequestMode
fw_card_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fw_card_grid_measure (GtkWidget     *widget,
                      GtkOrientation orientation,
                      int            for_size,
                      int           *minimum,
                      int           *natural,
                      int           *minimum_baseline,
                      int           *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    g_ptr_array_unref (list_cards (widget, minimum));
  else
    *minimum = for_size >= 0 ? arrange (FW_CARD_GRID (widget), for_size, FALSE) : 0;

  *natural = *minimum;
}

static void
fw_card_grid_size_allocate (GtkWidget *widget,
                            int        width,
                            int        height,
                            int        baseline)
{
  arrange (FW_CARD_GRID (widget), width, TRUE);
}

static void
fw_card_grid_set_property (GObject      *object,
                           guint         prop_id,
                           const GValue *value,
                           GParamSpec   *pspec)
{
  if (prop_id == PROP_COLUMN_WIDTH)
    FW_CARD_GRID (object)->column_width = g_value_get_int (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_card_grid_dispose (GObject *object)
{
  fw_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (fw_card_grid_parent_class)->dispose (object);
}

static void
fw_card_grid_class_init (FwCardGridClass *klass)
{
  GObjectClass   *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = fw_card_grid_set_property;
  object_class->dispose = fw_card_grid_dispose;
  widget_class->get_request_mode = fw_card_grid_get_request_mode;
  widget_class->measure = fw_card_grid_measure;
  widget_class->size_allocate = fw_card_grid_size_allocate;

  g_object_class_install_property (object_class, PROP_COLUMN_WIDTH,
                                   g_param_spec_int ("column-width", NULL, NULL, 0, G_MAXINT, 0,
                                                     G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
fw_card_grid_init (FwCardGrid *self)
{
}
