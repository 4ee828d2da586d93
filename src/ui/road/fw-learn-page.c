/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards are brought up to date whenever the page comes into sight, which it does after every
 * change to the progress, and when the date changes under it. The road and the themes lie further
 * down, and each comes a frame later than what is above it, so that no frame takes long. */

#include "ui/road/fw-learn-page.h"

#include <glib/gi18n.h>

#include "model/coaching/fw-coaching.h"
#include "model/fw-today.h"
#include "ui/analysis/fw-analysis-page.h"
#include "ui/analysis/fw-coach-words.h"
#include "ui/input/fw-keymap.h"
#include "ui/learn/fw-course-page.h"
#include "ui/learn/fw-learn-style.h"
#include "ui/road/fw-stage.h"
#include "ui/road/fw-stop-view.h"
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
  GtkLabel    *road_count;
  GtkBox      *road_box;
  GtkLabel    *puzzles_count;
  GtkWidget   *themes_grid;
  FwStage     *stages[FW_N_STAGES];
  FwLearnCard *theme_cards[FW_N_PUZZLE_THEMES];
  GtkWidget   *last_card; /* where the arrow keys begin */

  FwDatabase *database;
  FwRoad      road;
  guint       today;
  guint       n_frames;
};

G_DEFINE_FINAL_TYPE (FwLearnPage, fw_learn_page, FW_TYPE_PAGE)

static const FwShortcut shortcuts[] = {
  { N_ ("Learn") },
  { N_ ("Open the first card"), FW_KEYS_ENTER, "page.next" },
  { NULL },
};

static const char *
get_kicker (const FwRoad *road)
{
  if (road->n_done == 0)
    return _ ("Start Here");
  if (road->next.kind == FW_STOP_LESSON)
    return _ ("Next Lesson");

  return road->next.kind == FW_STOP_CLIMB ? _ ("Next Climb") : _ ("Next Endgame");
}

/* NULL if the player's games say nothing, or the road has led them on from there. */
static char *
tell_reason (const FwRoad *road)
{
  g_autofree char *tile = fw_labels_tile (road->games_rank);

  if (road->reason == FW_ROAD_COMMON_ERROR)
    /* Translators: %s is a kind of error. */
    return g_strdup_printf (_ ("The commonest error in your reviews: %s"), fw_move_theme_get_label (road->theme));
  if (road->reason == FW_ROAD_NO_GAMES || road->stage_rank > MAX (road->games_rank + 1, FW_FIRST_STAGE))
    return NULL;

  /* Translators: %s is a tile. */
  return road->reason == FW_ROAD_USUAL_TILE ? g_strdup_printf (_ ("Your games usually end with %s."), tile)
                                            : g_strdup_printf (_ ("Your highest tile is %s."), tile);
}

static void
show_road (FwLearnPage *self)
{
  g_autofree char *reason = NULL;

  self->road = fw_road_load (self->database);
  reason = tell_reason (&self->road);
  fw_stop_view_show (self->next_card, self->database, &self->road.next, get_kicker (&self->road), reason);
  fw_label_take_text (self->road_count, g_strdup_printf (_ ("%u of %u done"), self->road.n_done, self->road.n_stops));

  for (guint i = 0; i < FW_N_STAGES && self->stages[i] != NULL; i++)
    fw_stage_update (self->stages[i], &self->road);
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
  FwCorner corner = fw_coaching_get_usual_corner (self->database);

  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES && self->theme_cards[theme] != NULL; theme++)
    {
      g_autofree char *solved = describe_solved (self, theme);
      FwPuzzle         next = fw_puzzle_turn (fw_puzzle_progress_pick (self->database, theme), corner);

      fw_learn_card_show (self->theme_cards[theme],
                          &(FwCardContent){
                              .title = fw_puzzle_theme_get_label (theme),
                              .detail = solved,
                              .state = fw_puzzle_theme_get_advice (theme),
                              .board = &next.board,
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
  show_road (self);
  show_ways (self);
  show_themes (self);
}

static FwCourse *
create_course (FwLearnPage *self,
               FwLearnCard *card)
{
  FwDatabase *database = self->database;

  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES; theme++)
    if (card == self->theme_cards[theme])
      return fw_course_new_rated (database, theme);

  if (card == self->mistakes_card)
    return fw_course_new_mistakes (database);
  if (card == self->streak_card)
    return fw_course_new_streak (database);

  return fw_course_new_rated (database, FW_PUZZLE_THEME_ANY);
}

/* A button that is pressed by key clicks a moment later, when another page may be on show. */
static gboolean
may_open (FwLearnPage *self)
{
  GtkWidget *focus;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return FALSE;

  focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  if (FW_IS_LEARN_CARD (focus))
    self->last_card = focus;

  return TRUE;
}

static void
stop_chosen_cb (FwLearnPage  *self,
                const FwStop *stop)
{
  if (may_open (self))
    fw_page_open (FW_PAGE (self), fw_stop_view_create_page (fw_page_get_session (FW_PAGE (self)), stop));
}

static void
card_clicked_cb (FwLearnPage *self,
                 FwLearnCard *card)
{
  FwSession *session = fw_page_get_session (FW_PAGE (self));
  FwRules    rules = fw_rules_default (FW_KIND_TILES);

  if (card == self->next_card)
    stop_chosen_cb (self, &self->road.next);
  else if (may_open (self))
    fw_page_open (FW_PAGE (self), card == self->analysis_card
                                      ? fw_analysis_page_new (session, &(FwBoard){ rules.size }, &rules)
                                      : fw_course_page_new (session, create_course (self, card)));
}

static void
next_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       self)
{
  stop_chosen_cb (self, &FW_LEARN_PAGE (self)->road.next);
}

static void
add_stages (FwLearnPage *self)
{
  for (guint i = 0; i < FW_N_STAGES && self->stages[i] == NULL; i++)
    {
      self->stages[i] = fw_stage_new (self->database, FW_FIRST_STAGE + i);
      fw_stage_update (self->stages[i], &self->road);
      gtk_box_append (self->road_box, GTK_WIDGET (self->stages[i]));
      fw_connect (self->stages[i], "chosen", stop_chosen_cb, self);
    }
}

static void
add_themes (FwLearnPage *self)
{
  if (self->theme_cards[0] != NULL)
    return;

  for (FwPuzzleTheme theme = 0; theme < FW_N_PUZZLE_THEMES; theme++)
    {
      self->theme_cards[theme] = g_object_new (FW_TYPE_LEARN_CARD, NULL);
      gtk_widget_set_parent (GTK_WIDGET (self->theme_cards[theme]), self->themes_grid);
      fw_connect (self->theme_cards[theme], "clicked", card_clicked_cb, self);
    }

  show_themes (self);
}

static gboolean
grow_cb (GtkWidget     *widget,
         GdkFrameClock *clock,
         gpointer       data)
{
  FwLearnPage *self = FW_LEARN_PAGE (widget);

  if (++self->n_frames == 2)
    add_stages (self);
  else if (self->n_frames == 3)
    add_themes (self);

  return self->n_frames < 3;
}

static void
fw_learn_page_move (FwPage     *page,
                    FwDirection direction,
                    FwPress     press)
{
  FwLearnPage *self = FW_LEARN_PAGE (page);
  GtkWindow   *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (page)));

  /* A key may come before those frames. */
  add_stages (self);
  add_themes (self);

  if (GTK_IS_BUTTON (gtk_window_get_focus (window)))
    {
      fw_page_move_focus (page, direction, press);
      return;
    }

  gtk_widget_grab_focus (gtk_widget_get_mapped (self->last_card) ? self->last_card : GTK_WIDGET (self->next_card));
  gtk_window_set_focus_visible (window, TRUE);
}

static char *
fw_learn_page_describe (FwPage *page)
{
  FwLearnPage     *self = FW_LEARN_PAGE (page);
  g_autofree char *next = fw_coach_words_read (gtk_button_get_child (GTK_BUTTON (self->next_card)));

  /* Translators: spoken. What to do next, in whole sentences, and two counts. */
  return g_strdup_printf (_ ("%s The road: %s. Puzzles: %s."), next, gtk_label_get_text (self->road_count),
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
  FW_PAGE_CLASS (klass)->shortcuts = shortcuts;

  g_type_ensure (FW_TYPE_CARD_GRID);
  g_type_ensure (FW_TYPE_LEARN_CARD);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/road/fw-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, next_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, puzzles_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, streak_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, mistakes_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, analysis_card);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, road_count);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, road_box);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, puzzles_count);
  gtk_widget_class_bind_template_child (widget_class, FwLearnPage, themes_grid);
  gtk_widget_class_bind_template_callback (widget_class, card_clicked_cb);
}

static void
fw_learn_page_init (FwLearnPage *self)
{
  static const GActionEntry actions[] = { { "next", next_cb } };

  fw_learn_style_ensure ();
  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions,
                                   G_N_ELEMENTS (actions), self);
  self->last_card = GTK_WIDGET (self->next_card);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), grow_cb, NULL, NULL);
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
