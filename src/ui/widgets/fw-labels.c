/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The words and numbers that several screens show, so that each thing is written one way, in the
 * player's language and locale. */

#include "ui/widgets/fw-labels.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <math.h>

#include "core/fw-text.h"
#include "ui/widgets/fw-desktop.h"

#define LEFT_TO_RIGHT_MARK "\u200e"

char *
fw_labels_number (guint64 number)
{
  return g_strdup_printf ("%'" G_GUINT64_FORMAT, number);
}

char *
fw_labels_tile (guint rank)
{
  return g_strdup_printf ("%" G_GUINT64_FORMAT, fw_rank_to_value (rank));
}

char *
fw_labels_time (guint64 milliseconds)
{
  guint64 hours = milliseconds / 3600000;
  guint   minutes = milliseconds / 60000 % 60;
  guint   seconds = milliseconds / 1000 % 60;

  if (hours > 0)
    return g_strdup_printf ("%" G_GUINT64_FORMAT ":%02u:%02u", hours, minutes, seconds);

  return g_strdup_printf ("%u:%02u", minutes, seconds);
}

char *
fw_labels_pace (guint64 milliseconds)
{
  /* Translators: a pace: the seconds taken for each move of the shortest solution. */
  return g_strdup_printf (_ ("%.2f s per move"), milliseconds / 1000.0);
}

char *
fw_labels_result (const FwRules *rules,
                  guint64        result)
{
  if (fw_rules_go_by_par (rules))
    return fw_labels_pace (result);

  return rules->kind == FW_KIND_MAZE ? fw_labels_time (result) : fw_labels_number (result);
}

char *
fw_labels_percent (double share)
{
  /* Rounding must not turn a chance into a certainty. */
  int percent = share > 0 && share < 1 ? CLAMP (lround (share * 100), 1, 99) : lround (share * 100);

  /* Translators: a percentage. */
  return g_strdup_printf (_ ("%d%%"), percent);
}

static gboolean
is_right_to_left (const char *word)
{
  GUnicodeScript script = g_unichar_get_script (g_utf8_get_char (word));

  return script == G_UNICODE_SCRIPT_ARABIC || script == G_UNICODE_SCRIPT_HEBREW ||
         script == G_UNICODE_SCRIPT_THAANA || script == G_UNICODE_SCRIPT_SYRIAC;
}

/* A month that is written from the right would turn the rest of an English @format round. Such a
 * locale gets the format of @digits instead, with a mark that keeps it in order. */
static char *
format_date (GDateTime  *date,
             const char *format,
             const char *digits)
{
  g_autofree char *month = g_date_time_format (date, "%b");
  g_autofree char *marked = g_strconcat (LEFT_TO_RIGHT_MARK, digits, NULL);
  gboolean         clashes = month == NULL || (_ (format) == format && is_right_to_left (month));

  return g_date_time_format (date, clashes ? marked : _ (format));
}

char *
fw_labels_date (guint64 seconds)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (seconds);

  if (fw_desktop_has_12_hour_clock ())
    /* Translators: a date and time for g_date_time_format(), such as "Dec 25, 2026, 2:05 PM". */
    /* xgettext:no-c-format */
    return format_date (date, N_ ("%b %-d, %Y, %-I:%M %p"), "%F %-I:%M %p");

  /* Translators: a date and time for g_date_time_format(), such as "Dec 25, 2026, 14:05". */
  /* xgettext:no-c-format */
  return format_date (date, N_ ("%b %-d, %Y, %H:%M"), "%F %R");
}

char *
fw_labels_day (GDateTime *date)
{
  /* Translators: a date for g_date_time_format(), such as "Dec 25, 2026". */
  /* xgettext:no-c-format */
  return format_date (date, N_ ("%b %-d, %Y"), "%F");
}

char *
fw_labels_month (GDateTime *date)
{
  /* Translators: a month for g_date_time_format(), such as "December 2026". */
  /* xgettext:no-c-format */
  return format_date (date, N_ ("%OB %Y"), "%Y-%m");
}

char *
fw_labels_size (FwSize size)
{
  /* Isolated, or text that runs from right to left would swap the two. */
  return g_strdup_printf (
      gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL ? "\u2066%u × %u\u2069" : "%u × %u",
      size.cols, size.rows);
}

char *
fw_labels_game (FwKind kind,
                FwSize size)
{
  g_autofree char *sides = fw_labels_size (size);

  /* Translators: a game and its size, such as "Maze, 20 × 20". */
  return g_strdup_printf (C_ ("game and size", "%s, %s"),
                          kind == FW_KIND_MAZE ? _ ("Maze") : "2048", sides);
}

const char *
fw_labels_style (FwStyle style)
{
  static const char *const names[FW_N_STYLES] = {
    [FW_STYLE_CLASSIC] = NC_ ("maze style", "Classic"),
    [FW_STYLE_BRANCHING] = NC_ ("maze style", "Branching"),
    [FW_STYLE_ICE] = NC_ ("maze style", "Ice"),
    [FW_STYLE_GEMS] = NC_ ("maze style", "Gems"),
  };

  return g_dpgettext2 (NULL, "maze style", names[style]);
}

char *
fw_labels_rules (const FwRules *rules)
{
  GString *text = g_string_new (NULL);

  fw_labels_append (text, "", fw_labels_game (rules->kind, rules->size));
  if (rules->fours != fw_rules_default (rules->kind).fours)
    /* Translators: the share of new tiles that are 4. */
    fw_labels_append (text, " · ", g_strdup_printf (_ ("%u%% fours"), rules->fours));
  if (rules->style != FW_STYLE_CLASSIC)
    fw_labels_append (text, " · ", g_strdup (fw_labels_style (rules->style)));
  if (rules->fog)
    fw_labels_append (text, " · ", g_strdup (_ ("Fog")));

  return g_string_free (text, FALSE);
}

char *
fw_labels_moves (guint64 count)
{
  g_autofree char *number = fw_labels_number (count);

  /* Translators: moves in a maze. */
  return g_strdup_printf (ngettext ("%s move", "%s moves", count), number);
}

char *
fw_labels_error (const GError *error)
{
  GString *text = g_string_new (g_utf8_next_char (error->message));

  return g_string_free (
      g_string_prepend_unichar (text, g_unichar_totitle (g_utf8_get_char (error->message))), FALSE);
}

char *
fw_labels_records (FwScores *scores)
{
  static const char *const cheers[FW_N_BESTS] = {
    [FW_BEST_SCORE] = N_ ("New best score!"),
    [FW_BEST_TIME] = N_ ("New best time!"),
    [FW_BEST_EXTRA_MOVES] = N_ ("Fewest extra moves yet!"),
    [FW_BEST_PACE] = N_ ("Your fastest yet!"),
    [FW_BEST_EXTRA_SHARE] = N_ ("Closest to the shortest way yet!"),
  };
  GString *text = g_string_new (NULL);

  for (FwBest best = 0; best < FW_N_BESTS; best++)
    {
      if (cheers[best] != NULL && fw_scores_is_new (scores, best))
        fw_labels_append_sentence (text, g_strdup (_ (cheers[best])));
    }

  return g_string_free (text, text->len == 0);
}

void
fw_labels_append (GString    *text,
                  const char *separator,
                  char       *part)
{
  g_string_append_printf (text, "%s%s", text->len > 0 ? separator : "", part);
  g_free (part);
}

void
fw_labels_append_sentence (GString *text,
                           char    *sentence)
{
  fw_text_append_sentence (text, sentence);
  g_free (sentence);
}

/* Some languages have one word for a move in a maze and another for a move of 2048. */
static char *
count_moves (const FwSummary *summary)
{
  if (summary->rules.kind == FW_KIND_MAZE)
    return fw_labels_moves (summary->moves);

  /* Translators: moves of 2048. */
  return g_strdup_printf (ngettext ("%'u move", "%'u moves", summary->moves), summary->moves);
}

void
fw_labels_append_play (GString         *text,
                       const FwSummary *summary)
{
  guint            highest = fw_board_get_highest_rank (&summary->board);
  g_autofree char *tile = fw_labels_tile (highest);
  g_autofree char *undos = fw_labels_number (summary->undos);
  g_autofree char *hints = fw_labels_number (summary->hints);

  if (highest > 0)
    /* Translators: %s is the highest tile of a game. */
    fw_labels_append (text, " · ", g_strdup_printf (_ ("Tile %s"), tile));
  if (summary->moves > 0)
    fw_labels_append (text, " · ", count_moves (summary));
  if (summary->undos > 0)
    fw_labels_append (text, " · ",
                      g_strdup_printf (ngettext ("%s undo", "%s undos", summary->undos), undos));
  if (summary->hints > 0)
    fw_labels_append (text, " · ",
                      g_strdup_printf (ngettext ("%s hint", "%s hints", summary->hints), hints));
}
