/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/widgets/fw-confetti.h"

#include <math.h>

#include "ui/widgets/fw-motion.h"

#define BURST_MS 1100
#define N_PIECES 44

/* Steps of these spread the pieces evenly, with no pattern that the eye can find. */
#define GOLDEN_ANGLE 2.39996
#define SPEED_STEP 0.75488

struct _FwConfetti
{
  GtkWidget parent_instance;

  AdwAnimation    *motion;
  graphene_point_t origin;
  float            reach;
};

G_DEFINE_FINAL_TYPE (FwConfetti, fw_confetti, GTK_TYPE_WIDGET)

static void
fw_confetti_snapshot (GtkWidget   *widget,
                      GtkSnapshot *snapshot)
{
  static const GdkRGBA colors[] = {
    { 0.96f, 0.76f, 0.07f },
    { 0.21f, 0.52f, 0.89f },
    { 0.88f, 0.11f, 0.14f },
    { 0.18f, 0.76f, 0.49f },
    { 0.75f, 0.38f, 0.80f },
  };
  FwConfetti *self = FW_CONFETTI (widget);
  double      time = fw_motion_get_progress (self->motion);
  double      flight = adw_easing_ease (ADW_EASE_OUT_QUART, time);
  float       side = MAX (self->reach / 18, 5);

  for (guint i = 0; time < 1 && i < N_PIECES; i++)
    {
      double  distance = self->reach * (0.15 + flight * (0.2 + 0.65 * fmod (i * SPEED_STEP, 1)));
      double  fall = self->reach * 0.4 * time * time;
      GdkRGBA color = colors[i % G_N_ELEMENTS (colors)];

      color.alpha = MIN (1, 3 * (1 - time));
      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (
          snapshot, &GRAPHENE_POINT_INIT (self->origin.x + distance * cos (i * GOLDEN_ANGLE),
                                          self->origin.y + distance * sin (i * GOLDEN_ANGLE) + fall));
      gtk_snapshot_rotate (snapshot, 47 * i + (i % 2 == 0 ? 400 : -400) * time);
      gtk_snapshot_append_color (snapshot, &color,
                                 &GRAPHENE_RECT_INIT (-side / 2, -side / 4, side, side / 2));
      gtk_snapshot_restore (snapshot);
    }
}

static void
fw_confetti_dispose (GObject *object)
{
  g_clear_object (&FW_CONFETTI (object)->motion);

  G_OBJECT_CLASS (fw_confetti_parent_class)->dispose (object);
}

static void
fw_confetti_class_init (FwConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = fw_confetti_dispose;
  widget_class->snapshot = fw_confetti_snapshot;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
fw_confetti_init (FwConfetti *self)
{
  self->motion = fw_motion_new (GTK_WIDGET (self));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
fw_confetti_burst (FwConfetti      *self,
                   graphene_point_t origin,
                   float            reach)
{
  g_return_if_fail (FW_IS_CONFETTI (self));

  self->origin = origin;
  self->reach = reach;
  fw_motion_play (self->motion, BURST_MS);
}
