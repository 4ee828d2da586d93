/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The map has a card for each chapter. The next level has the focus, so that Enter begins it. */

#include "ui/maze/fw-journey-page.h"

#include <glib/gi18n.h>

#include "ui/maze/fw-chapter.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/widgets/fw-card-grid.h"

struct _FwJourneyPage
{
  FwPage parent_instance;

  AdwWindowTitle    *heading;
  GtkScrolledWindow *scroller;
  GtkWidget         *chapters;
  GtkButton         *continue_button;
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
      !gtk_widget_compute_bounds (self->next, self->chapters, &bounds))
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

  FW_PAGE_CLASS (klass)->move = fw_page_move_focus;
  FW_PAGE_CLASS (klass)->describe = fw_journey_page_describe;

  g_type_ensure (FW_TYPE_CARD_GRID);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-journey-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwJourneyPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwJourneyPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, FwJourneyPage, chapters);
  gtk_widget_class_bind_template_child (widget_class, FwJourneyPage, continue_button);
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
  g_autofree char *onward = NULL;
  FwJourney        journey;
  guint            next;

  g_return_if_fail (FW_IS_PAGE (page));

  journey = fw_journey_load (fw_session_get_database (fw_page_get_session (page)));
  self = g_object_new (FW_TYPE_JOURNEY_PAGE, "session", fw_page_get_session (page), NULL);
  next = fw_journey_get_next (&journey);
  for (guint number = 0; number < FW_N_LEVELS / FW_LEVELS_A_CHAPTER; number++)
    {
      GtkWidget *chapter = fw_chapter_new (&journey, number);

      gtk_widget_set_parent (chapter, self->chapters);
      if (number == next / FW_LEVELS_A_CHAPTER)
        self->next = fw_chapter_get_level (FW_CHAPTER (chapter), next % FW_LEVELS_A_CHAPTER);
    }

  onward = g_strdup_printf (_ ("Continue at Level %u"), next + 1);
  gtk_button_set_label (self->continue_button, onward);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->continue_button), "u", next);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->continue_button), "page.begin-level");

  stars = fw_maze_words_stars (fw_journey_count_stars (&journey), FW_N_LEVELS * FW_MAX_STARS);
  adw_window_title_set_subtitle (self->heading, stars);
  gtk_widget_add_css_class (self->next, "next");
  g_object_set (self, "view", self->next, NULL);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_next_cb, NULL, NULL);

  fw_page_open (page, FW_PAGE (self));
}
