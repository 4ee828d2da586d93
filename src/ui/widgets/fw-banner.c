/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-banner.h"

/* A longer text scrolls. */
#define MAX_HEIGHT 150

struct _FwBanner
{
  AdwBin parent_instance;

  GtkLabel  *label;
  GtkWidget *close_button;
};

G_DEFINE_FINAL_TYPE (FwBanner, fw_banner, ADW_TYPE_BIN)

static void
close_cb (FwBanner *self)
{
  fw_banner_set_text (self, NULL);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A scrolled window asks for the same height at any width, however its text then wraps. */
static void
measure (GtkWidget     *widget,
         GtkOrientation orientation,
         int            for_size,
         int           *minimum,
         int           *natural,
         int           *minimum_baseline,
         int           *natural_baseline)
{
  FwBanner  *self = FW_BANNER (widget);
  GtkWidget *row = adw_bin_get_child (ADW_BIN (self));
  int        button_width, text_height;

  gtk_widget_measure (row, orientation, -1, minimum, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL || for_size < 0)
    return;

  gtk_widget_measure (self->close_button, GTK_ORIENTATION_HORIZONTAL, -1, &button_width, NULL, NULL,
                      NULL);
  gtk_widget_measure (GTK_WIDGET (self->label), orientation, for_size - button_width, &text_height,
                      NULL, NULL, NULL);
  *natural = MAX (*minimum, MIN (text_height, MAX_HEIGHT));
}

static void
allocate (GtkWidget *widget,
          int        width,
          int        height,
          int        baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), width, height, baseline, NULL);
}

static void
fw_banner_class_init (FwBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/widgets/fw-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, FwBanner, label);
  gtk_widget_class_bind_template_child (widget_class, FwBanner, close_button);
  gtk_widget_class_bind_template_callback (widget_class, close_cb);
}

static void
fw_banner_init (FwBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

void
fw_banner_set_text (FwBanner   *self,
                    const char *text)
{
  g_return_if_fail (FW_IS_BANNER (self));

  gtk_label_set_text (self->label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

void
fw_banner_add_text (FwBanner   *self,
                    const char *text)
{
  const char      *shown = gtk_label_get_text (self->label);
  g_autofree char *both = g_strconcat (text, *shown != '\0' ? "\n\n" : "", shown, NULL);

  if (strstr (shown, text) == NULL)
    fw_banner_set_text (self, both);

  gtk_widget_set_visible (self->close_button, TRUE);
}
