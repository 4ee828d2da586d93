/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The card has a line on where the extra moves went, and a note on what was at stake: the race
 * if there was one, else a level's next star, else the records. */

#include "ui/maze/fw-maze-result.h"

#include <glib/gi18n.h>

#include "model/maze/fw-journey.h"
#include "model/maze/fw-race.h"
#include "model/maze/fw-wrong-turns.h"
#include "ui/maze/fw-maze-words.h"
#include "ui/maze/fw-stars.h"
#include "ui/widgets/fw-labels.h"
#include "ui/widgets/fw-widget.h"
#include "ui/widgets/fw-wrap-box.h"

struct _FwMazeResult
{
  GtkBox parent_instance;

  GtkLabel  *title;
  FwStars   *stars;
  GtkLabel  *turns;
  GtkLabel  *note;
  GtkButton *again;
  GtkButton *next;
};

G_DEFINE_FINAL_TYPE (FwMazeResult, fw_maze_result, GTK_TYPE_BOX)

static guint
get_par (FwMazeGame *game)
{
  return fw_maze_get_shortest (fw_maze_game_get_maze (game));
}

static char *
describe_turns (FwMazeGame *game)
{
  const FwRecord *record = fw_game_get_record (FW_GAME (game));
  guint64         n_undone = fw_record_count_moves_made (record) - record->cursor;
  g_autoptr (GArray) turns = fw_find_wrong_turns (fw_maze_game_get_maze (game),
                                                  fw_maze_game_get_walk (game), record->cursor);
  g_autofree char *cost = fw_labels_moves (record->cursor - get_par (game));
  g_autofree char *undone = fw_labels_moves (n_undone);
  GString         *text = g_string_new (NULL);

  /* Fog allows some wrong turns, and what earned every star is no fault. */
  if (fw_journey_rate (game) == FW_MAX_STARS && (turns->len > 0 || n_undone > 0))
    {
      g_string_assign (text, _ ("A short way through the fog!"));
      return g_string_free (text, FALSE);
    }

  if (turns->len > 0)
    /* Translators: %s is a number of moves, such as "14 moves". */
    g_string_printf (text,
                     ngettext ("%u wrong turn cost %s.", "%u wrong turns cost %s.", turns->len),
                     turns->len, cost);
  if (n_undone > 0)
    /* Translators: %s is a number of moves, such as "14 moves". */
    fw_labels_append_sentence (text, g_strdup_printf (_ ("Undoing cost %s."), undone));
  if (text->len == 0)
    g_string_assign (text, _ ("Not one wrong turn!"));

  return g_string_free (text, FALSE);
}

static char *
describe_race (FwMazeGame *game)
{
  gint64 lead = fw_race_get_lead (game);
  /* Translators: a number of seconds. */
  g_autofree char *margin = ABS (lead) < 60000
                                ? g_strdup_printf (_ ("%.1f s"), MAX (ABS (lead), 100) / 1000.0)
                                : fw_labels_time (ABS (lead));

  /* Translators: %s is a time, such as "2.3 s" or "1:07". */
  return g_strdup_printf (lead > 0 ? _ ("You beat the ghost by %s!") : _ ("The ghost won by %s."),
                          margin);
}

/* What the next star would take. NULL with all three. */
static char *
describe_next_star (FwMazeGame *game,
                    guint       level)
{
  guint            stars = fw_journey_rate (game);
  g_autofree char *moves = NULL;

  if (stars == FW_MAX_STARS)
    return NULL;
  if (stars == 0)
    return g_strdup (_ ("Stars are for your own moves, from the start"));
  if (fw_game_get_record (FW_GAME (game))->hints > 0)
    return g_strdup (_ ("Solved with help, so one star"));

  moves = fw_labels_moves (fw_level_get_allowance (level, get_par (game), stars + 1));

  /* Translators: %s is a number of moves, such as "14 moves". */
  return g_strdup_printf (_ ("Solve it in %s for another star"), moves);
}

/* The record to beat, or why this game could set none. */
static char *
describe_standing (FwMazeGame *game,
                   FwScores   *scores)
{
  const FwRecord  *record = fw_game_get_record (FW_GAME (game));
  gboolean         by_par = fw_rules_go_by_par (&record->setup.rules);
  g_autofree char *time = NULL;
  g_autofree char *pace = NULL;
  guint64          best;

  if (record->hints > 0)
    return g_strdup (_ ("Solved with help, so no record"));
  if (!fw_record_is_ranked (record))
    return g_strdup (_ ("Only your own first attempt sets a record"));
  if (!fw_scores_get_best (scores, by_par ? FW_BEST_PACE : FW_BEST_TIME, &best))
    return NULL;

  time = fw_labels_result (&record->setup.rules, best);
  if (!by_par)
    return g_strdup_printf (_ ("Best time: %s"), time);

  pace = fw_labels_result (&record->setup.rules, fw_maze_game_get_pace (game));

  /* Translators: each %s is a time, such as "0.42 s per move". */
  return g_strdup_printf (_ ("%s. Your best: %s"), pace, time);
}

static void
fw_maze_result_class_init (FwMazeResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (FW_TYPE_STARS);
  g_type_ensure (FW_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, "/fourways/maze/fw-maze-result.ui");
  gtk_widget_class_bind_template_child (widget_class, FwMazeResult, title);
  gtk_widget_class_bind_template_child (widget_class, FwMazeResult, stars);
  gtk_widget_class_bind_template_child (widget_class, FwMazeResult, turns);
  gtk_widget_class_bind_template_child (widget_class, FwMazeResult, note);
  gtk_widget_class_bind_template_child (widget_class, FwMazeResult, again);
  gtk_widget_class_bind_template_child (widget_class, FwMazeResult, next);
}

static void
fw_maze_result_init (FwMazeResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_level (FwMazeResult *self,
            FwMazeGame   *game,
            guint         level)
{
  gboolean is_last = level + 1 == FW_N_LEVELS;

  if (fw_level_ends_chapter (level))
    gtk_label_set_text (self->title, is_last ? _ ("Journey’s end!") : _ ("Chapter complete!"));
  else
    fw_label_take_text (self->title, fw_maze_words_level (level));

  fw_stars_set_count (self->stars, fw_journey_rate (game));
  gtk_widget_set_visible (GTK_WIDGET (self->stars), TRUE);
  gtk_button_set_label (self->next, is_last ? _ ("Journey") : _ ("Next Level"));

  /* With all three stars, only the time is left to beat. */
  gtk_button_set_label (self->again,
                        fw_journey_rate (game) < FW_MAX_STARS ? _ ("Try Again") : _ ("Race Ghost"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->again),
                                  fw_journey_rate (game) < FW_MAX_STARS ? "page.restart"
                                                                        : "page.race");
}

void
fw_maze_result_show (FwMazeResult *self,
                     FwMazeGame   *game,
                     FwScores     *scores)
{
  const FwRecord  *record;
  g_autofree char *note = NULL;
  gboolean         is_level, is_cheerful = FALSE;
  guint            level;

  g_return_if_fail (FW_IS_MAZE_RESULT (self));

  record = fw_game_get_record (FW_GAME (game));
  is_level = fw_level_find (&record->setup, &level);
  if (is_level)
    show_level (self, game, level);

  fw_label_take_text (self->turns, describe_turns (game));

  if (fw_maze_game_get_rival (game) != NULL)
    {
      note = describe_race (game);
      is_cheerful = fw_race_get_lead (game) > 0;
    }
  else if (is_level)
    {
      note = describe_next_star (game, level);
    }
  else
    {
      note = fw_labels_records (scores);
      is_cheerful = note != NULL;
      if (note == NULL)
        note = describe_standing (game, scores);
    }

  fw_label_show_text (self->note, note);
  fw_widget_set_class (GTK_WIDGET (self->note), "record", is_cheerful);
}

void
fw_maze_result_celebrate (FwMazeResult *self)
{
  g_return_if_fail (FW_IS_MAZE_RESULT (self));

  fw_stars_celebrate (self->stars);
}

char *
fw_maze_result_describe (FwMazeGame *game)
{
  GString *text = g_string_new (NULL);

  fw_labels_append_sentence (text, describe_turns (game));
  if (fw_maze_game_get_rival (game) != NULL)
    fw_labels_append_sentence (text, describe_race (game));
  if (fw_journey_rate (game) > 0)
    fw_labels_append_sentence (text, fw_maze_words_stars (fw_journey_rate (game), FW_MAX_STARS));

  return g_string_free (text, FALSE);
}
