/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-text-column.h"

#include "ui/widgets/fw-widget.h"

#define SPACING 2

struct _FwTextColumn
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (FwTextColumn, fw_text_column, GTK_TYPE_WIDGET)

/* Returns the height that the children need in @width. Unless @top is negative, it puts them there. */
static int
stack (GtkWidget *widget,
       int        width,
       int        top)
{
  int used = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_should_layout (child))
      {
        int height;

        gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
        if (top >= 0)
          gtk_widget_size_allocate (child, &(GtkAllocation){ 0, top + used, width, height }, -1);

        used += height + SPACING;
      }

  return MAX (used - SPACING, 0);
}

static GtkSizeRequestMode
fw_text_column_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fw_text_column_measure (GtkWidget     *widget,
                        GtkOrientation orientation,
                        int            for_size,
                        int           *minimum,
                        int           *natural,
                        int           *minimum_baseline,
                        int           *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = stack (widget, for_size, -1);
      return;
    }

  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least, wanted;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural = MAX (*natural, wanted);
    }
}

static void
fw_text_column_size_allocate (GtkWidget *widget,
                              int        width,
                              int        height,
                              int        baseline)
{
  stack (widget, width, MAX (height - stack (widget, width, -1), 0) / 2);
}

static void
fw_text_column_dispose (GObject *object)
{
  fw_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (fw_text_column_parent_class)->dispose (object);
}

static void
fw_text_column_class_init (FwTextColumnClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_text_column_dispose;
  widget_class->get_request_mode = fw_text_column_get_request_mode;
  widget_class->measure = fw_text_column_measure;
  widget_class->size_allocate = fw_text_column_size_allocate;
}

static void
fw_text_column_init (FwTextColumn *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}
