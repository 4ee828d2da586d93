/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-shrink-bin.h"

#include <math.h>

struct _FwShrinkBin
{
  AdwBin parent_instance;

  gboolean yields_height;
};

G_DEFINE_FINAL_TYPE (FwShrinkBin, fw_shrink_bin, ADW_TYPE_BIN)

enum
{
  PROP_YIELDS_HEIGHT = 1,
};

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

  *minimum =
      orientation == GTK_ORIENTATION_HORIZONTAL || FW_SHRINK_BIN (widget)->yields_height ? 0 : size.height;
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

  if (adw_bin_get_child (ADW_BIN (widget)) == NULL)
    return;

  scale = MIN (1, MIN ((float) MAX (width, 1) / MAX (size.width, 1),
                       (float) MAX (height, 1) / MAX (size.height, 1)));
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), MAX (size.width, width / scale),
                       MAX (size.height, height / scale), -1,
                       scale < 1 ? gsk_transform_scale (NULL, scale, scale) : NULL);
}

static void
fw_shrink_bin_set_property (GObject      *object,
                            guint         prop_id,
                            const GValue *value,
                            GParamSpec   *pspec)
{
  if (prop_id == PROP_YIELDS_HEIGHT)
    FW_SHRINK_BIN (object)->yields_height = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
fw_shrink_bin_class_init (FwShrinkBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = fw_shrink_bin_set_property;

  g_object_class_install_property (
      object_class, PROP_YIELDS_HEIGHT,
      g_param_spec_boolean ("yields-height", NULL, NULL, FALSE,
                            G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
fw_shrink_bin_init (FwShrinkBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (NULL, measure, allocate));
}
