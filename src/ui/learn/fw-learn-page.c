/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards are brought up to date whenever the page comes into sight, which it does after every
 * change to the progress, and when the date changes under it. */

#include "ui/learn/fw-learn-page.h"

#include <glib/gi18n.h>

#include "model/fw-today.h"
#include "model/learn/fw-lesson-progress.h"
#include "ui/analysis/fw-analysis-page.h"
#include "ui/learn/fw-course-page.h"
#include "ui/learn/fw-learn-card.h"
#include "ui/learn/fw-learn-style.h"
#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwLearnPage
{
  FwPage parent_instance;

  FwLearnCard *next_card;
  FwLearnCard *puzzles_card;
  FwLearnCard *streak_card;
  FwLearnCard *mistakes_card;
  FwLearnCard *analysis_card;
  GtkLabel    *lessons_count;
  GtkWidget   *lessons_grid;
  GtkLabel    *puzzles_count;
  GtkWidget   *themes_grid;
  FwLearnCard *lesson_cards[FW_N_LESSONS];
  FwLearnCard *theme_cards[FW_N_PUZZLE_THEMES];
  FwLearnCard *last_card; /* where the arrow keys begin */

  FwDatabase *database;
  guint       today;
};

G_DEFINE_FINAL_TYPE (FwLearnPage, fw_learn_page, FW_TYPE_PAGE)

static void
show_lesson (FwLearnPage    *self,
             FwLearnCard    *card,
             const FwLesson *lesson,
             const char     *kicker)
{
  gboolean         is_done = fw_lesson_progress_has_finished (self->database, lesson);
  guint            n_steps = fw_lesson_get_n_steps (lesson);
  guint            step = fw_lesson_progress_get_step (self->database, lesson);
  g_autofree char *place = g_strdup_printf (_ ("Step %u of %u"), step + 1, n_steps);
  FwBoard          board;

  fw_board_parse (lesson->steps[n_steps - 1].board, &board, NULL);
  fw_learn_card_show (card, &(FwCardContent){
                                .kicker = kicker,
                                .title = _ (lesson->title),
                                .detail = _ (lesson->summary),
                                .state = is_done ? C_ ("lesson", "Finished") : place,
                                .board = &board,
                                .n_pips = n_steps,
                                .passed = (1 << (is_done ? n_steps : step)) - 1,
                                .is_done = is_done,
                            });
}

static void
show_lessons (FwLearnPage *self)
{
  const FwLesson *next = fw_lesson_progress_find_next (self->database, NULL);
  guint           n_finished = fw_lesson_progress_count_finished (self->database);

  gtk_widget_set_visible (GTK_WIDGET (self->next_card), next != NULL);
  if (next != NULL)
    show_lesson (self, self->next_card, next, n_finished == 0 ? _ ("Start Here") : _ ("Next Lesson"));

  for (guint i = 0; i < FW_N_LESSONS; i++)
    show_lesson (self, self->lesson_cards[i], &fw_lessons[i], NULL);

  fw_label_take_text (self->lessons_count,
                      g_strdup_printf (_ ("%u of %u finished"), n_finished, FW_N_LESSONS));
}

/* Frees @detail. */
static void
show_way (FwLearnCard *card,
          const char  *icon_name,
          const char  *title,
          char        *detail)
{
  fw_learn_card_show (card,
                      &(FwCardContent){ .title = title, .detail = detail, .icon_name = icon_name });
  g_free (detail);
}

static void
show_ways (FwLearnPage *self)
{
  FwMistakeCounts mistakes = fw_mistakes_count (self->database, self->today);
  guint           length = fw_puzzle_progress_get_streak (self->database);
  guint           best = fw_puzzle_progress_get_best_streak (self->database);

  show_way (self->puzzles_card, "fw-puzzle-symbolic", _ ("Puzzles"),
            g_strdup_printf (_ ("Your rating: %u"), fw_puzzle_progress_get_rating (self->database)));
  show_way (self->streak_card, "fw-streak-symbolic", _ ("Puzzle Streak"),
            best > 0 ? g_strdup_printf (_ ("In a row: %u · Best: %u"), length, best)
                     : g_strdup (_ ("Until the first miss")));
  show_way (self->mistakes_card, "view-refresh-symbolic", _ ("My Mistakes"),
            mistakes.n_due > 0 ? g_strdup_printf (_ ("Left today: %u"), mistakes.n_due)
                               : g_strdup (mistakes.n_waiting > 0 ? _ ("None left today")
                                                                  : _ ("From your reviews")));
  show_way (self->analysis_card, "edit-find-symbolic", _ ("Analysis Board"),
            g_strdup (_ ("Try any position")));
}

static char *
describe_solved (FwLearnPage  *self,
                 FwPuzzleTheme theme)
{
  guint            n_puzzles;
  g_autofree char *solved =
      fw_labels_number (fw_puzzle_progress_count_solved (self->database, theme, &n_puzzles));
  g_autofree char *all = fw_labels_number (n_puzzles);

  return g_strdup_printf (_ ("%s of %s solved"), solved, all);
}

static void
show_themes (FwLearnPage *self)
{
  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES; theme++)
    {
      g_autofree char *solved = describe_solved (self, theme);

      fw_learn_card_show (self->theme_cards[theme],
                          &(FwCardContent){
                              .title = fw_puzzle_theme_get_label (theme),
                              .detail = solved,
                              .state = fw_puzzle_theme_get_advice (theme),
                              .board = &fw_puzzle_progress_pick (self->database, theme)->board,
                          });
      gtk_widget_set_tooltip_text (GTK_WIDGET (self->theme_cards[theme]),
                                   fw_puzzle_theme_get_advice (theme));
    }

  fw_label_take_text (self->puzzles_count, describe_solved (self, FW_PUZZLE_THEME_ANY));
}

static void
update (FwLearnPage *self)
{
  self->today = fw_today_get_number ();
  show_lessons (self);
  show_ways (self);
  show_themes (self);
}

static FwCourse *
create_course (FwLearnPage *self,
               FwLearnCard *card)
{
  FwDatabase *database = self->database;

  for (guint i = 0; i < FW_N_LESSONS; i++)
    if (card == self->lesson_cards[i])
      return fw_course_new_lesson (database, &fw_lessons[i]);

  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES; theme++)
    if (card == self->theme_cards[theme])
      return fw_course_new_rated (database, theme);

  if (card == self->next_card)
    return fw_course_new_lesson (database, fw_lesson_progress_find_next (database, NULL));
  if (card == self->mistakes_card)
    return fw_course_new_mistakes (database);
  if (card == self->streak_card)
    return fw_course_new_streak (database);

  return fw_course_new_rated (database, FW_PUZZLE_THEME_ANY);
}

static void
card_clicked_cb (FwLearnPage *self,
                 FwLearnCard *card)
{
  FwSession *session = fw_page_get_session (FW_PAGE (self));
  FwRules    rules = fw_rules_default (FW_KIND_TILES);

  /* A button that is pressed by key clicks a moment later, when another page may be on show. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (card)))
    return;

  self->last_card = card;
  fw_page_open (FW_PAGE (self), card == self->analysis_card
                                    ? fw_analysis_page_new (session, &(FwBoard){ rules.size }, &rules)
                                    : fw_course_page_new (session, create_course (self, card)));
}

static void
fw_learn_page_move (FwPage     *page,
                    FwDirection direction,
                    FwPress     press)
{
  static const GtkDirectionType ways[] = { GTK_DIR_UP, GTK_DIR_RIGHT, GTK_DIR_DOWN, GTK_DIR_LEFT };
  FwLearnPage                  *self = FW_LEARN_PAGE (page);
  GtkWindow                    *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));
  GtkWidget                    *focus = gtk_window_get_focus (window);

  if (!FW_IS_LEARN_CARD (focus))
    gtk_widget_grab_focus (GTK_WIDGET (gtk_widget_get_visible (GTK_WIDGET (self->last_card))
                                           ? self->last_card
                                           : self->puzzles_card));
  else if (!gtk_widget_child_focus (GTK_WIDGET (page), ways[direction]) ||
           !FW_IS_LEARN_CARD (gtk_window_get_focus (window)))
    gtk_widget_grab_focus (focus);

  gtk_window_set_focus_visible (window, TRUE);
}

static char *
fw_learn_page_describe (FwPage *page)
{
  FwLearnPage *self = FW_LEARN_PAGE (page);

  return g_strdup_printf (_ ("Lessons: %s. Puzzles: %s."), gtk_label_get_text (self->lessons_count),
                          gtk_label_get_text (self->puzzles_count));
}

static void
fw_learn_page_map (GtkWidget *widget)
{
  FwLearnPage *self = FW_LEARN_PAGE (widget);

  GTK_WIDGET_CLASS (fw_learn_page_parent_class)->map (widget);

  update (self);
}

static void
fw_learn_page_class_init (FwLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = fw_learn_page_map;
  FW_PAGE_CLASS (klass)->move = fw_learn_page_move;
  FW_PAGE_CLASS (klass)->describe = fw_learn_page_describe;

  g_type_ensure (FW_TYPE_CARD_GRID);
  g_type_ensure (FW_TYPE_LEARN_CARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/learn/fw-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, next_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, puzzles_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, streak_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, mistakes_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, analysis_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, lessons_count);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, lessons_grid);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, puzzles_count);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, themes_grid);
  gtk_widget_class_bind_template_callback (widget_class, card_clicked_cb);
}

static void
add_cards (FwLearnPage  *self,
           GtkWidget    *grid,
           FwLearnCard **cards,
           guint         n_cards)
{
  for (guint i = 0; i < n_cards; i++)
    {
      cards[i] = g_object_new (FW_TYPE_LEARN_CARD, NULL);
      gtk_widget_set_parent (GTK_WIDGET (cards[i]), grid);
      fw_connect (cards[i], "clicked", card_clicked_cb, self);
    }
}

static void
fw_learn_page_init (FwLearnPage *self)
{
  fw_learn_style_ensure ();
  gtk_widget_init_template (GTK_WIDGET (self));
  add_cards (self, self->lessons_grid, self->lesson_cards, FW_N_LESSONS);
  add_cards (self, self->themes_grid, self->theme_cards, FW_N_PUZZLE_THEMES);
  self->last_card = self->next_card;
}

FwPage *
fw_learn_page_new (FwSession *session)
{
  FwLearnPage *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  self = g_object_new (FW_TYPE_LEARN_PAGE, "session", session, NULL);
  self->database = fw_session_get_database (session);
  fw_today_watch (self, G_CALLBACK (update));
  fw_connect (fw_session_get_store (session), "reloaded", update, self);

  return FW_PAGE (self);
}
