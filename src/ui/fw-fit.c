/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/fw-fit.h"

#include <math.h>

struct _FwFit
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (FwFit, fw_fit, ADW_TYPE_BIN)

static GtkRequisition
get_natural_size (GtkWidget *widget)
{
  GtkWidget     *child = adw_bin_get_child (ADW_BIN (widget));
  GtkRequisition size = { 0 };

  if (child != NULL)
    gtk_widget_get_preferred_size (child, NULL, &size);

  return size;
}

static void
measure (GtkWidget     *widget,
         GtkOrientation orientation,
         int            for_size,
         int           *minimum,
         int           *natural,
         int           *minimum_baseline,
         int           *natural_baseline)
{
  GtkRequisition size = get_natural_size (widget);

  *minimum = 0;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? size.width : size.height;
}

static void
allocate (GtkWidget *widget,
          int        width,
          int        height,
          int        baseline)
{
  GtkRequisition size = get_natural_size (widget);
  float          scale;

  if (size.width == 0 || size.height == 0)
    return;

  scale = MIN (1, MIN ((float) MAX (width, 1) / size.width, (float) MAX (height, 1) / size.height));
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), MAX (size.width, width / scale),
                       MAX (size.height, height / scale), -1,
                       scale < 1 ? gsk_transform_scale (NULL, scale, scale) : NULL);
}

static void
fw_fit_class_init (FwFitClass *klass)
{
}

static void
fw_fit_init (FwFit *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
