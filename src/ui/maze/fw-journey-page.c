/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A grid of levels for each chapter. A level shows its picture and its stars once it is open. The
 * next one to play has the focus, so that Enter begins it. */

#include "ui/maze/fw-journey-page.h"

#include <glib/gi18n.h>

#include "model/maze/fw-journey.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/maze/fw-stars.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-thumbnail.h"
#include "ui/widgets/fw-widget.h"

#define PICTURE_SIDE 57
#define N_COLUMNS 4

struct _FwJourneyPage
{
  FwPage parent_instance;

  AdwWindowTitle    *heading;
  GtkScrolledWindow *scroller;
  GtkBox            *chapters;
  GtkWidget         *next; /* the button of the level to play next */
};

G_DEFINE_FINAL_TYPE (FwJourneyPage, fw_journey_page, FW_TYPE_PAGE)

static void
play_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  g_autoptr (FwSession) session = g_object_ref (fw_page_get_session (data));
  guint level = g_variant_get_uint32 (target);

  /* The level may be on show already, and then nothing else would close the page. */
  fw_page_close (data);
  fw_session_play_level (session, level);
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
  FwSetup          setup = fw_level_get_setup (level);
  gboolean         is_open = fw_journey_is_open (journey, level);
  g_autofree char *number = g_strdup_printf ("%u", level + 1);
  g_autofree char *description = describe_level (journey, level);
  GtkWidget       *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget       *label = gtk_label_new (number);
  GtkWidget       *button =
      g_object_new (GTK_TYPE_BUTTON, "child", box, "tooltip-text", description, NULL);

  gtk_widget_add_css_class (label, "heading");
  gtk_widget_set_vexpand (label, !is_open);
  gtk_box_append (GTK_BOX (box), label);
  fw_widget_set_label (button, description);

  if (is_open)
    {
      FwThumbnail *picture = g_object_new (FW_TYPE_THUMBNAIL, "width-request", PICTURE_SIDE,
                                           "height-request", PICTURE_SIDE, NULL);
      FwStars     *stars = g_object_new (FW_TYPE_STARS, NULL);

      fw_thumbnail_set_maze (picture, &setup.rules, setup.seed);
      fw_stars_set_count (stars, journey->stars[level]);
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (picture));
      gtk_box_append (GTK_BOX (box), GTK_WIDGET (stars));
      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", level);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "page.begin-level");
    }

  gtk_widget_set_sensitive (button, is_open);

  return button;
}

static void
add_chapter (FwJourneyPage   *self,
             const FwJourney *journey,
             guint            chapter)
{
  static const char *const titles[FW_N_LEVELS / FW_LEVELS_A_CHAPTER] = {
    /* Translators: this and the next five are the chapters of the journey. */
    N_ ("First Steps"),
    N_ ("Into the Fog"),
    N_ ("Thin Ice"),
    N_ ("The Old Mines"),
    N_ ("Whiteout"),
    N_ ("The Labyrinth"),
  };
  GtkWidget *title = g_object_new (GTK_TYPE_LABEL, "label", _ (titles[chapter]), "xalign", 0.0, NULL);
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 6,
                                  "row-spacing", 6, NULL);

  gtk_widget_add_css_class (title, "title-4");
  gtk_widget_set_vexpand (grid, FALSE);
  gtk_box_append (self->chapters, title);
  gtk_box_append (self->chapters, grid);

  for (guint i = 0; i < FW_LEVELS_A_CHAPTER; i++)
    {
      guint      level = chapter * FW_LEVELS_A_CHAPTER + i;
      GtkWidget *button = create_level (journey, level);

      gtk_grid_attach (GTK_GRID (grid), button, i % N_COLUMNS, i / N_COLUMNS, 1, 1);
      if (level == fw_journey_get_next (journey))
        self->next = button;
    }
}

static void
fw_journey_page_move (FwPage     *page,
                      FwDirection direction,
                      FwPress     press)
{
  static const GtkDirectionType ways[FW_N_DIRECTIONS] = { GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN,
                                                          GTK_DIR_LEFT };
  GtkWindow                    *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
  GtkWidget                    *focus = gtk_window_get_focus (window);

  if (!gtk_widget_child_focus (GTK_WIDGET (FW_JOURNEY_PAGE (page)->chapters), ways[direction]) &&
      focus != NULL)
    gtk_widget_grab_focus (focus);
  gtk_window_set_focus_visible (window, TRUE);
}

static char *
fw_journey_page_describe (FwPage *page)
{
  return g_strdup (adw_window_title_get_subtitle (FW_JOURNEY_PAGE (page)->heading));
}

/* The next level can be scrolled to only once it has a place. */
static gboolean
scroll_to_next_cb (GtkWidget     *widget,
                   GdkFrameClock *clock,
                   gpointer       data)
{
  FwJourneyPage  *self = FW_JOURNEY_PAGE (widget);
  GtkAdjustment  *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (self->next) <= 0 ||
      !gtk_widget_compute_bounds (self->next, GTK_WIDGET (self->chapters), &bounds))
    return G_SOURCE_CONTINUE;

  gtk_adjustment_set_value (
      adjustment,
      bounds.origin.y + (bounds.size.height - gtk_adjustment_get_page_size (adjustment)) / 2);

  return G_SOURCE_REMOVE;
}

static void
fw_journey_page_class_init (FwJourneyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  FW_PAGE_CLASS (klass)->move = fw_journey_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_journey_page_describe;

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-journey-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwJourneyPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwJourneyPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, FwJourneyPage, chapters);
}

static void
fw_journey_page_init (FwJourneyPage *self)
{
  static const GActionEntry actions[] = { { "begin-level", play_cb, "u" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
}

void
fw_journey_page_open (FwPage *page)
{
  g_autofree char *stars = NULL;
  FwJourneyPage   *self;
  FwJourney        journey;

  g_return_if_fail (FW_IS_PAGE (page));

  journey = fw_journey_load (fw_session_get_database (fw_page_get_session (page)));
  self = g_object_new (FW_TYPE_JOURNEY_PAGE, "session", fw_page_get_session (page), NULL);
  for (guint chapter = 0; chapter < FW_N_LEVELS / FW_LEVELS_A_CHAPTER; chapter++)
    add_chapter (self, &journey, chapter);

  stars = fw_maze_words_stars (fw_journey_count_stars (&journey), FW_N_LEVELS * FW_MAX_STARS);
  adw_window_title_set_subtitle (self->heading, stars);
  gtk_widget_add_css_class (self->next, "next");
  g_object_set (self, "view", self->next, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_next_cb, NULL, NULL);

  fw_page_open (page, FW_PAGE (self));
}
