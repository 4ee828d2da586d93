/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The cards show one day, which is today unless another was chosen in the calendar. Everything is
 * brought up to date when the page comes into sight, and when the date changes under it. */

#include "ui/history/fw-today-page.h"

#include <glib/gi18n.h>

#include "model/coaching/fw-coaching.h"
#include "model/fw-today.h"
#include "model/history/fw-day.h"
#include "model/history/fw-streak.h"
#include "model/learn/fw-puzzle-set.h"
#include "model/maze/fw-journey.h"
#include "model/store/fw-stored-games.h"
#include "ui/history/fw-daily-calendar.h"
#include "ui/history/fw-daily-words.h"
#include "ui/history/fw-day-card.h"
#include "ui/learn/fw-course-page.h"
#include "ui/learn/fw-endgame-page.h"
#include "ui/learn/fw-endgame-words.h"
#include "ui/widgets/fw-card-grid.h"
#include "ui/widgets/fw-figure.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"

struct _FwTodayPage
{
  FwPage parent_instance;

  AdwWindowTitle  *heading;
  FwDayCard       *tiles_card;
  FwDayCard       *maze_card;
  FwDayCard       *puzzle_card;
  FwDayCard       *endgame_card;
  GtkLabel        *streak;
  GtkLabel        *streak_note;
  FwDailyCalendar *calendar;
  FwFigure        *tile;
  FwFigure        *best;
  FwFigure        *stars;
  FwFigure        *rating;

  FwSession  *session; /* the page holds it */
  FwDatabase *database;
  guint       day; /* the number of the one on show */
};

G_DEFINE_FINAL_TYPE (FwTodayPage, fw_today_page, FW_TYPE_PAGE)

static gboolean
shows_today (FwTodayPage *self)
{
  return self->day == fw_today_get_number ();
}

/* What stands for a day without a result: the latest practice of an earlier one, or the opening. */
static FwSummary
find_stand_in (FwTodayPage   *self,
               const FwSetup *setup)
{
  g_autoptr (GArray) games = fw_stored_games_find (fw_session_get_store (self->session), setup);
  FwSummary found = { .rules = setup->rules, .seed = setup->seed };
  FwTiles   tiles;

  if (setup->rules.kind == FW_KIND_TILES)
    {
      fw_tiles_begin (&tiles, setup);
      found.board = tiles.board;
    }

  for (guint i = 0; !shows_today (self) && i < games->len; i++)
    {
      const FwSummary *game = &g_array_index (games, FwSummary, i);

      if (game->is_listed && game->origin == FW_ORIGIN_PRACTICE && !game->is_copy)
        found = *game;
    }

  return found;
}

static void
show_game (FwTodayPage *self,
           const FwDay *day,
           FwKind       kind)
{
  g_autoptr (GDateTime) date = fw_day_get_date (self->day);
  FwSetup          setup = fw_setup_daily (kind, date);
  FwSummary        game = day->games[kind].is_listed ? day->games[kind] : find_stand_in (self, &setup);
  g_autofree char *result = fw_summary_is_over (&game) ? fw_daily_words_result (&game) : NULL;
  g_autofree char *details = game.is_listed ? fw_daily_words_details (&game) : NULL;
  const char      *rule = shows_today (self) ? _ ("The same for everyone. Your first result stands.")
                                             : _ ("An earlier day does not count towards your streak.");
  const char      *button = result != NULL ? _ ("Play Again") : _ ("Play");

  if (game.is_listed && fw_session_has_open_try (self->session, &setup, !shows_today (self)))
    button = _ ("Continue");

  fw_day_card_show (kind == FW_KIND_TILES ? self->tiles_card : self->maze_card,
                    &(FwDayCardContent){
                        .picture = &game,
                        .title = kind == FW_KIND_TILES ? _ ("Daily 2048") : _ ("Daily Maze"),
                        .result = result,
                        .details = details != NULL ? details : rule,
                        .button = button,
                    });
}

static void
show_puzzle (FwTodayPage *self,
             const FwDay *day)
{
  const FwPuzzle  *puzzle = fw_puzzle_set_get_daily (self->day);
  g_autofree char *goal = fw_goal_to_text (&puzzle->goal, &puzzle->board);

  fw_day_card_show (self->puzzle_card,
                    &(FwDayCardContent){
                        .picture = &(FwSummary){ .rules = { FW_KIND_TILES, puzzle->board.size },
                                                 .board = puzzle->board },
                        .title = _ ("Daily Puzzle"),
                        .result = day->has_puzzle ? _ ("Solved!") : NULL,
                        .details = goal,
                        .button = day->has_puzzle ? _ ("Play Again") : _ ("Play"),
                    });
}

static void
show_endgame (FwTodayPage           *self,
              const FwAttemptResult *result)
{
  const FwFormation *formation = fw_formation_get_daily (self->day);
  FwEndgame          endgame = fw_formation_get_endgame (formation, fw_coaching_get_usual_corner (self->database));
  g_autofree char   *details = result->is_over ? fw_endgame_words_figures (result) : fw_endgame_words_task (endgame.rank);
  const char        *button = result->n_moves > 0 ? _ ("Continue") : _ ("Play");

  fw_day_card_show (self->endgame_card,
                    &(FwDayCardContent){
                        .picture = &(FwSummary){ .rules = { FW_KIND_TILES, endgame.start.size },
                                                 .board = endgame.start },
                        .title = _ ("Daily Endgame"),
                        .result = result->is_over ? fw_endgame_words_verdict (result) : NULL,
                        .details = details,
                        .button = result->is_over ? _ ("Play Again") : button,
                    });
}

static void
show_day (FwTodayPage *self)
{
  g_autoptr (GDateTime) date = fw_day_get_date (self->day);
  g_autofree char *when = fw_labels_day (date);
  FwDay            day = fw_day_load (self->database, self->day);

  adw_window_title_set_title (self->heading, shows_today (self) ? _ ("Today") : _ ("An Earlier Day"));
  adw_window_title_set_subtitle (self->heading, when);
  show_game (self, &day, FW_KIND_TILES);
  show_game (self, &day, FW_KIND_MAZE);
  show_puzzle (self, &day);
  show_endgame (self, &day.endgame);
  gtk_widget_set_visible (GTK_WIDGET (self->puzzle_card), shows_today (self));
  fw_page_enable_action (FW_PAGE (self), "copy-result", day.n_finished > 0);
}

static void
show_streak (FwTodayPage *self)
{
  guint    n_days = fw_streak_count (self->database, fw_today_get_number ());
  gboolean counts = fw_day_load (self->database, fw_today_get_number ()).n_played > 0;

  fw_label_take_text (self->streak, n_days > 0 ? fw_daily_words_streak (n_days)
                                               : g_strdup (_ ("Begin a streak")));
  gtk_label_set_text (self->streak_note, counts ? _ ("One missed day in seven is forgiven.")
                                                : _ ("Any of today’s games counts."));
}

static void
show_progress (FwTodayPage *self)
{
  FwScores *scores = fw_session_get_scores (self->session);
  FwRules   rules = *fw_session_get_rules (self->session);
  FwJourney journey = fw_journey_load (self->database);
  guint64   tile = 0, best = 0;

  if (rules.kind != FW_KIND_TILES || fw_session_shows_side_game (self->session))
    rules = fw_rules_default (FW_KIND_TILES);

  fw_scores_look_up (scores, &rules, FW_BEST_TILE, &tile);
  fw_scores_look_up (scores, &rules, FW_BEST_SCORE, &best);
  fw_figure_take_value (self->tile,
                        tile > 0 ? fw_labels_tile (g_bit_storage (tile) - 1) : g_strdup ("–"));
  fw_figure_take_value (self->best, fw_labels_number (best));
  fw_figure_take_value (self->stars, fw_labels_number (fw_journey_count_stars (&journey)));
  fw_figure_take_value (self->rating,
                        g_strdup_printf ("%u", fw_puzzle_progress_get_rating (self->database)));
}

static void
update (FwTodayPage *self)
{
  self->day = fw_today_get_number ();
  fw_daily_calendar_show (self->calendar, self->database, self->day);
  show_day (self);
  show_streak (self);
  show_progress (self);
}

static void
chosen_cb (FwTodayPage *self,
           guint        day)
{
  self->day = day;
  show_day (self);
  fw_page_read (FW_PAGE (self), NULL);
}

static void
play_cb (FwTodayPage *self,
         FwDayCard   *card)
{
  g_autoptr (FwSession) session = g_object_ref (self->session);
  g_autoptr (GDateTime) date = fw_day_get_date (self->day);
  FwKind   kind = card == self->maze_card ? FW_KIND_MAZE : FW_KIND_TILES;
  gboolean is_today = shows_today (self);

  if (card == self->puzzle_card)
    {
      fw_page_open (FW_PAGE (self),
                    fw_course_page_new (session, fw_course_new_daily (self->database)));
      return;
    }

  if (card == self->endgame_card)
    {
      fw_page_open (FW_PAGE (self), fw_endgame_page_new (session, fw_drill_new_daily (self->database, self->day)));
      return;
    }

  /* The game may be on show already, and then nothing else would close the page. */
  fw_page_close (FW_PAGE (self));
  if (is_today)
    fw_session_begin_daily (session, kind, date);
  else
    fw_session_play_earlier_day (session, kind, date);
}

static void
copy_cb (GSimpleAction *action,
         GVariant      *target,
         gpointer       data)
{
  FwTodayPage     *self = data;
  g_autofree char *text = fw_daily_words_share_day (self->database, self->day);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  fw_page_toast (FW_PAGE (self), _ ("Result copied"));
}

static char *
fw_today_page_describe (FwPage *page)
{
  FwTodayPage *self = FW_TODAY_PAGE (page);
  GString     *text = g_string_new (NULL);

  g_string_printf (text, "%s. %s.", adw_window_title_get_subtitle (self->heading),
                   gtk_label_get_text (self->streak));
  fw_labels_append_sentence (text, fw_day_card_describe (self->tiles_card));
  fw_labels_append_sentence (text, fw_day_card_describe (self->maze_card));
  if (shows_today (self))
    fw_labels_append_sentence (text, fw_day_card_describe (self->puzzle_card));
  fw_labels_append_sentence (text, fw_day_card_describe (self->endgame_card));

  return g_string_free (text, FALSE);
}

static void
fw_today_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (fw_today_page_parent_class)->map (widget);

  update (FW_TODAY_PAGE (widget));
}

static void
fw_today_page_class_init (FwTodayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = fw_today_page_map;
  FW_PAGE_CLASS (klass)->move = fw_page_move_focus;
  FW_PAGE_CLASS (klass)->describe = fw_today_page_describe;

  g_type_ensure (FW_TYPE_CARD_GRID);
  g_type_ensure (FW_TYPE_DAILY_CALENDAR);
  g_type_ensure (FW_TYPE_DAY_CARD);
  g_type_ensure (FW_TYPE_FIGURE);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/history/fw-today-page.ui");
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, heading);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, tiles_card);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, maze_card);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, puzzle_card);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, endgame_card);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, streak);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, streak_note);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, calendar);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, tile);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, best);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, stars);
  gtk_widget_class_bind_template_child (widget_class, FwTodayPage, rating);
  gtk_widget_class_bind_template_callback (widget_class, chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_cb);
}

static void
fw_today_page_init (FwTodayPage *self)
{
  static const GActionEntry actions[] = { { "copy-result", copy_cb } };

  gtk_widget_init_template (GTK_WIDGET (self));
  g_action_map_add_action_entries (fw_page_get_actions (FW_PAGE (self)), actions, G_N_ELEMENTS (actions), self);
}

FwPage *
fw_today_page_new (FwSession *session)
{
  FwTodayPage *self;

  g_return_val_if_fail (FW_IS_SESSION (session), NULL);

  self = g_object_new (FW_TYPE_TODAY_PAGE, "session", session, NULL);
  self->session = session;
  self->database = fw_session_get_database (session);
  fw_today_watch (self, G_CALLBACK (update));
  fw_connect (fw_session_get_store (session), "reloaded", update, self);

  return FW_PAGE (self);
}
