/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/maze/fw-chapter.h"

#include <glib/gi18n.h>

#include "ui/compat/fw-compat.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/maze/fw-stars.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

#define N_COLUMNS 4
#define ROAD_WIDTH 8

struct _FwChapter
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *stars;
  GtkGrid  *grid;

  GtkWidget *levels[FW_LEVELS_A_CHAPTER];
};

G_DEFINE_FINAL_TYPE (FwChapter, fw_chapter, GTK_TYPE_BOX)

/* The road has the grid's colour, and is faint beyond the levels that are solved. */
static void
fw_chapter_snapshot (GtkWidget   *widget,
                     GtkSnapshot *snapshot)
{
  FwChapter *self = FW_CHAPTER (widget);

  for (guint i = 0; i + 1 < FW_LEVELS_A_CHAPTER; i++)
    {
      graphene_rect_t  ends[2], road;
      graphene_point_t from, to;
      GdkRGBA          color;

      if (!gtk_widget_compute_bounds (self->levels[i], widget, &ends[0]) ||
          !gtk_widget_compute_bounds (self->levels[i + 1], widget, &ends[1]))
        continue;

      graphene_rect_get_center (&ends[0], &from);
      graphene_rect_get_center (&ends[1], &to);
      graphene_rect_init (&road, from.x, from.y, to.x - from.x, to.y - from.y);
      graphene_rect_inset (&road, -ROAD_WIDTH / 2.0f, -ROAD_WIDTH / 2.0f);

      fw_compat_get_color (GTK_WIDGET (self->grid), &color);
      color.alpha = gtk_widget_has_css_class (self->levels[i], "solved") ? 1 : 0.22f;
      gtk_snapshot_append_color (snapshot, &color, &road);
    }

  GTK_WIDGET_CLASS (fw_chapter_parent_class)->snapshot (widget, snapshot);
}

static void
fw_chapter_class_init (FwChapterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = fw_chapter_snapshot;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-chapter.ui");
  gtk_widget_class_bind_template_child (widget_class, FwChapter, title);
  gtk_widget_class_bind_template_child (widget_class, FwChapter, stars);
  gtk_widget_class_bind_template_child (widget_class, FwChapter, grid);
}

static void
fw_chapter_init (FwChapter *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_level (const FwJourney *journey,
                guint            level)
{
  FwRules          rules = fw_level_get_setup (level).rules;
  g_autofree char *name = fw_maze_words_level (level);
  g_autofree char *stars = fw_maze_words_stars (journey->stars[level], FW_MAX_STARS);

  if (!fw_journey_is_open (journey, level))
    /* Translators: %s is a level that cannot be played yet, such as "Level 7". */
    return g_strdup_printf (_ ("%s, not yet reached"), name);

  /* Translators: such as "Level 7, Ice, fog, 2 of 3 stars". */
  return g_strdup_printf (rules.fog ? _ ("%s, %s, fog, %s") : _ ("%s, %s, %s"), name,
                          fw_labels_style (rules.style), stars);
}

static GtkWidget *
create_level (const FwJourney *journey,
              guint            level)
{
  g_autofree char *number = fw_labels_number (level + 1);
  g_autofree char *description = describe_level (journey, level);
  GtkBox          *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                       GTK_ALIGN_CENTER, NULL);
  GtkWidget       *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", description, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "sensitive", FALSE, NULL);

  gtk_box_append (box, gtk_label_new (number));
  fw_widget_set_label (button, description);

  if (fw_journey_is_open (journey, level))
    {
      FwStars *stars = g_object_new (FW_TYPE_STARS, NULL);

      fw_stars_set_count (stars, journey->stars[level]);
      gtk_box_append (box, GTK_WIDGET (stars));
      fw_widget_set_class (button, "solved", journey->stars[level] > 0);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", level);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "page.begin-level");
    }

  return button;
}

GtkWidget *
fw_chapter_new (const FwJourney *journey,
                guint            number)
{
  FwChapter       *self = g_object_new (FW_TYPE_CHAPTER, NULL);
  g_autofree char *css_class = g_strdup_printf ("chapter-%u", number + 1);
  guint            n_stars = 0;

  for (guint i = 0; i < FW_LEVELS_A_CHAPTER; i++)
    {
      guint level = number * FW_LEVELS_A_CHAPTER + i;
      guint row = i / N_COLUMNS;

      n_stars += journey->stars[level];
      self->levels[i] = create_level (journey, level);
      gtk_grid_attach (self->grid, self->levels[i],
                       row % 2 == 0 ? i % N_COLUMNS : N_COLUMNS - 1 - i % N_COLUMNS, row, 1, 1);
    }

  gtk_widget_add_css_class (GTK_WIDGET (self), css_class);
  gtk_label_set_text (self->title, fw_maze_words_chapter (number));
  fw_label_take_text (self->stars, fw_maze_words_stars (n_stars, FW_LEVELS_A_CHAPTER * FW_MAX_STARS));

  return GTK_WIDGET (self);
}

GtkWidget *
fw_chapter_get_level (FwChapter *self,
                      guint      index)
{
  g_return_val_if_fail (FW_IS_CHAPTER (self) && index < FW_LEVELS_A_CHAPTER, NULL);

  return self->levels[index];
}
