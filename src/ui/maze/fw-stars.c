/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The stars are drawn, and not icons, so that they can grow as they are earned. */

#include "ui/maze/fw-stars.h"

#include <math.h>

#include "core/maze/fw-levels.h"
#include "ui/compat/fw-compat.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/widgets/fw-motion.h"
#include "ui/widgets/fw-widget.h"

#define CELEBRATION_MS 1100

/* The share of that time which passes while the card appears. */
#define DELAY 0.3

struct _FwStars
{
  GtkWidget parent_instance;

  guint         count;
  AdwAnimation *celebration;
};

G_DEFINE_FINAL_TYPE (FwStars, fw_stars, GTK_TYPE_WIDGET)

static void
fill_star (cairo_t       *cr,
           const GdkRGBA *color,
           double         x,
           double         y,
           double         radius)
{
  for (guint i = 0; i < 10; i++)
    {
      double reach = i % 2 == 0 ? radius : radius * 0.5;

      cairo_line_to (cr, x + reach * sin (i * G_PI / 5), y - reach * cos (i * G_PI / 5));
    }

  gdk_cairo_set_source_rgba (cr, color);
  cairo_fill (cr);
}

static void
fw_stars_snapshot (GtkWidget   *widget,
                   GtkSnapshot *snapshot)
{
  static const GdkRGBA gold = { 0.9f, 0.65f, 0.04f, 1 };
  FwStars             *self = FW_STARS (widget);
  int                  width = gtk_widget_get_width (widget);
  int                  height = gtk_widget_get_height (widget);
  double               time = (fw_motion_get_progress (self->celebration) - DELAY) / (1 - DELAY);
  cairo_t             *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (-4, -4, width + 8, height + 8));
  GdkRGBA faint;

  fw_compat_get_color (widget, &faint);
  faint.alpha *= 0.18f;

  for (guint i = 0; i < FW_MAX_STARS; i++)
    {
      guint  place = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? FW_MAX_STARS - 1 - i : i;
      double x = width * (place + 0.5) / FW_MAX_STARS;
      double growth = i < self->count ? CLAMP (time * FW_MAX_STARS - i, 0, 1) : 0;

      if (growth < 1)
        fill_star (cr, &faint, x, height * 0.55, height * 0.52);
      if (growth > 0)
        fill_star (cr, &gold, x, height * 0.55,
                   height * 0.52 * adw_easing_ease (ADW_EASE_OUT_BACK, growth));
    }

  cairo_destroy (cr);
}

static void
fw_stars_dispose (GObject *object)
{
  g_clear_object (&FW_STARS (object)->celebration);

  G_OBJECT_CLASS (fw_stars_parent_class)->dispose (object);
}

static void
fw_stars_class_init (FwStarsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_stars_dispose;
  widget_class->snapshot = fw_stars_snapshot;

  gtk_widget_class_set_css_name (widget_class, "stars");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
fw_stars_init (FwStars *self)
{
  self->celebration = fw_motion_new (GTK_WIDGET (self));
  self->count = G_MAXUINT;
  fw_stars_set_count (self, 0);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
fw_stars_set_count (FwStars *self,
                    guint    count)
{
  g_autofree char *label = NULL;

  g_return_if_fail (FW_IS_STARS (self));

  if (count == self->count)
    return;

  self->count = count;
  label = fw_maze_words_stars (count, FW_MAX_STARS);
  fw_widget_set_label (self, label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
fw_stars_celebrate (FwStars *self)
{
  g_return_if_fail (FW_IS_STARS (self));

  fw_motion_play (self->celebration, CELEBRATION_MS);
}
