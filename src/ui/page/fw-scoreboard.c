/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/page/fw-scoreboard.h"

#include <math.h>

#include "ui/compat/fw-compat.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-motion.h"
#include "ui/widgets/fw-widget.h"

#define SPACING 6

#define GAIN_MS 600
#define GAIN_RISE 3

/* The share of that time after which the caption comes back. */
#define GAIN_END 0.75

struct _FwScoreboard
{
  GtkWidget parent_instance;

  GtkLabel       *first_caption;
  GtkInscription *first_value;
  GtkLabel       *second_caption;
  GtkInscription *second_value;

  AdwAnimation *gain_motion;
  PangoLayout  *gain;
};

G_DEFINE_FINAL_TYPE (FwScoreboard, fw_scoreboard, GTK_TYPE_WIDGET)

/* Frees @text. A label would have the whole window laid out again at each move and each second. */
static void
take_value (GtkInscription *value,
            char           *text)
{
  gtk_inscription_set_min_chars (value, g_utf8_strlen (text, -1));
  gtk_inscription_set_text (value, text);
  g_free (text);
}

/* The two figures are equally wide if there is room. Where both do not fit, the first stands alone. */
static void
fw_scoreboard_measure (GtkWidget     *widget,
                       GtkOrientation orientation,
                       int            for_size,
                       int           *minimum,
                       int           *natural,
                       int           *minimum_baseline,
                       int           *natural_baseline)
{
  int first, second;

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, &first, NULL, NULL);
  gtk_widget_measure (gtk_widget_get_last_child (widget), orientation, -1, NULL, &second, NULL, NULL);
  *natural = MAX (first, second);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = 2 * *natural + SPACING;
}

static void
fw_scoreboard_size_allocate (GtkWidget *widget,
                             int        width,
                             int        height,
                             int        baseline)
{
  GtkWidget *figures[] = { gtk_widget_get_first_child (widget), gtk_widget_get_last_child (widget) };
  gboolean   is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int        least[2], natural[2], first;

  for (guint i = 0; i < G_N_ELEMENTS (figures); i++)
    gtk_widget_measure (figures[i], GTK_ORIENTATION_HORIZONTAL, -1, &least[i], &natural[i], NULL, NULL);

  gtk_widget_set_child_visible (figures[1], least[0] + SPACING + least[1] <= width);
  if (!gtk_widget_get_child_visible (figures[1]))
    {
      fw_widget_place (figures[0], 0, 0, width, height);
      return;
    }

  first = MAX (natural[0], MIN ((width - SPACING) / 2, width - SPACING - natural[1]));
  first = MIN (first, width - SPACING - least[1]);
  fw_widget_place (figures[0], is_mirrored ? width - first : 0, 0, first, height);
  fw_widget_place (figures[1], is_mirrored ? 0 : first + SPACING, 0, width - SPACING - first, height);
}

static void
fw_scoreboard_snapshot (GtkWidget   *widget,
                        GtkSnapshot *snapshot)
{
  FwScoreboard   *self = FW_SCOREBOARD (widget);
  double          progress = fw_motion_get_progress (self->gain_motion);
  GtkWidget      *caption = GTK_WIDGET (self->first_caption);
  graphene_rect_t place;
  int             width;
  GdkRGBA         color;

  GTK_WIDGET_CLASS (fw_scoreboard_parent_class)->snapshot (widget, snapshot);

  if (progress >= GAIN_END || !gtk_widget_compute_bounds (caption, widget, &place))
    return;

  /* The points take the caption's place, where they hide no digit and no button. */
  progress /= GAIN_END;
  fw_compat_get_color (caption, &color);
  color.alpha *= 1 - pow (progress, 4);
  pango_layout_get_pixel_size (self->gain, &width, NULL);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT (place.origin.x + roundf ((place.size.width - width) / 2),
                                      place.origin.y + 1 - GAIN_RISE * progress));
  gtk_snapshot_append_layout (snapshot, self->gain, &color);
}

static void
fade_caption (FwScoreboard *self)
{
  double progress = fw_motion_get_progress (self->gain_motion);

  gtk_widget_set_opacity (GTK_WIDGET (self->first_caption),
                          MAX (progress - GAIN_END, 0) / (1 - GAIN_END));
}

static void
fw_scoreboard_dispose (GObject *object)
{
  FwScoreboard *self = FW_SCOREBOARD (object);

  g_clear_object (&self->gain_motion);
  g_clear_object (&self->gain);
  fw_widget_unparent_children (GTK_WIDGET (self));

  G_OBJECT_CLASS (fw_scoreboard_parent_class)->dispose (object);
}

static void
fw_scoreboard_class_init (FwScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_scoreboard_dispose;
  widget_class->measure = fw_scoreboard_measure;
  widget_class->size_allocate = fw_scoreboard_size_allocate;
  widget_class->snapshot = fw_scoreboard_snapshot;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/page/fw-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, FwScoreboard, first_caption);
  gtk_widget_class_bind_template_child (widget_class, FwScoreboard, first_value);
  gtk_widget_class_bind_template_child (widget_class, FwScoreboard, second_caption);
  gtk_widget_class_bind_template_child (widget_class, FwScoreboard, second_value);
}

static void
fw_scoreboard_init (FwScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->gain_motion = fw_motion_new (GTK_WIDGET (self));
  fw_connect (self->gain_motion, "notify", fade_caption, self);
}

void
fw_scoreboard_set_captions (FwScoreboard *self,
                            const char   *first,
                            const char   *second)
{
  g_return_if_fail (FW_IS_SCOREBOARD (self));

  gtk_label_set_text (self->first_caption, first);
  gtk_label_set_text (self->second_caption, second);
}

void
fw_scoreboard_take_values (FwScoreboard *self,
                           char         *first,
                           char         *second)
{
  g_return_if_fail (FW_IS_SCOREBOARD (self));

  take_value (self->first_value, first);
  take_value (self->second_value, second);
}

void
fw_scoreboard_show_gain (FwScoreboard *self,
                         guint64       points)
{
  g_autofree char *number = fw_labels_number (points);
  /* The mark keeps the sign on the left where text runs from right to left. */
  g_autofree char *text = g_strdup_printf ("\u200e+%s", number);

  g_return_if_fail (FW_IS_SCOREBOARD (self));

  g_clear_object (&self->gain);
  self->gain = gtk_widget_create_pango_layout (GTK_WIDGET (self->first_caption), text);
  fw_motion_play (self->gain_motion, GAIN_MS);
}
