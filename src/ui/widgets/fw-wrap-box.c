/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-wrap-box.h"

#include "ui/widgets/fw-widget.h"

#define SPACING 6

struct _FwWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (FwWrapBox, fw_wrap_box, GTK_TYPE_WIDGET)

typedef struct
{
  GtkWidget *end; /* the first child of the next line, or NULL */
  int        width;
  int        height;
} Line;

static GtkRequisition
get_size (GtkWidget *child)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (child, NULL, &size);

  return size;
}

/* @child, or else the first after it that is on show. */
static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

/* A line has @first, however wide that is. */
static Line
fill_line (GtkWidget *first,
           int        width)
{
  Line line = { first, -SPACING, 0 };

  for (; line.end != NULL; line.end = get_next (line.end))
    {
      GtkRequisition size = get_size (line.end);

      if (line.end != first && line.width + SPACING + size.width > width)
        break;

      line.width += SPACING + size.width;
      line.height = MAX (line.height, size.height);
    }

  return line;
}

/* The size of all the lines in @width. */
static GtkRequisition
measure_lines (GtkWidget *widget,
               int        width)
{
  GtkWidget     *first = skip_hidden (gtk_widget_get_first_child (widget));
  GtkRequisition size = { 0, first != NULL ? -SPACING : 0 };

  while (first != NULL)
    {
      Line line = fill_line (first, width);

      size.width = MAX (size.width, line.width);
      size.height += SPACING + line.height;
      first = line.end;
    }

  return size;
}

static GtkSizeRequestMode
fw_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
fw_wrap_box_measure (GtkWidget     *widget,
                     GtkOrientation orientation,
                     int            for_size,
                     int           *minimum,
                     int           *natural,
                     int           *minimum_baseline,
                     int           *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = measure_lines (widget, 0).width;
      *natural = measure_lines (widget, G_MAXINT).width;
    }
  else
    {
      *minimum = *natural = measure_lines (widget, for_size >= 0 ? for_size : G_MAXINT).height;
    }
}

static void
fw_wrap_box_size_allocate (GtkWidget *widget,
                           int        width,
                           int        height,
                           int        baseline)
{
  gboolean   is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  int        top = 0;

  while (child != NULL)
    {
      Line line = fill_line (child, width);

      for (int left = (width - line.width) / 2; child != line.end; child = get_next (child))
        {
          int taken = get_size (child).width;

          fw_widget_place (child, is_mirrored ? width - left - taken : left, top, taken, line.height);
          left += taken + SPACING;
        }

      top += line.height + SPACING;
    }
}

static void
fw_wrap_box_dispose (GObject *object)
{
  fw_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (fw_wrap_box_parent_class)->dispose (object);
}

static void
fw_wrap_box_class_init (FwWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_wrap_box_dispose;
  widget_class->get_request_mode = fw_wrap_box_get_request_mode;
  widget_class->measure = fw_wrap_box_measure;
  widget_class->size_allocate = fw_wrap_box_size_allocate;
}

static void
fw_wrap_box_init (FwWrapBox *self)
{
}
