/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-daily-words.h"

#include <glib/gi18n.h>

#include "model/fw-today.h"
#include "model/history/fw-daily.h"
#include "model/history/fw-day.h"
#include "model/history/fw-streak.h"
#include "ui/learn/fw-endgame-words.h"
#include "ui/widgets/fw-labels.h"

char *
fw_daily_words_result (const FwSummary *summary)
{
  g_autofree char *result = fw_labels_result (&summary->rules, summary->result);

  if (summary->rules.kind == FW_KIND_TILES)
    return g_strdup_printf (ngettext ("%s point", "%s points", summary->result), result);

  return summary->status & FW_STATUS_WON ? g_steal_pointer (&result) : g_strdup (_ ("Unsolved"));
}

char *
fw_daily_words_details (const FwSummary *summary)
{
  GString *text = g_string_new (NULL);

  fw_labels_append_play (text, summary);
  if (summary->undos == 0 && summary->hints == 0)
    fw_labels_append (text, " · ", g_strdup (_ ("No undo or hint")));

  return g_string_free (text, FALSE);
}

char *
fw_daily_words_streak (guint n_days)
{
  return g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", n_days), n_days);
}

static void
append_game (GString         *text,
             const FwSummary *summary)
{
  fw_labels_append (text, "\n", g_strdup (summary->rules.kind == FW_KIND_MAZE ? _ ("Maze") : "2048"));
  fw_labels_append (text, " · ", fw_daily_words_result (summary));
  fw_labels_append (text, " · ", fw_daily_words_details (summary));
}

char *
fw_daily_words_share_day (FwDatabase *database,
                          guint       number)
{
  g_autoptr (GDateTime) date = fw_day_get_date (number);
  g_autofree char *when = fw_labels_day (date);
  FwDay            day = fw_day_load (database, number);
  guint            streak = fw_streak_count (database, number);
  GString         *text = g_string_new (NULL);
  char            *code = NULL;

  /* Translators: the first line of a result that is copied. %s is a date. */
  g_string_printf (text, _ ("Fourways Daily Game, %s"), when);
  for (const FwSummary *game = day.games; game < day.games + FW_N_KINDS; game++)
    {
      if (!fw_summary_is_over (game))
        continue;

      append_game (text, game);
      if (code == NULL)
        code = fw_setup_to_code (&(FwSetup){ game->rules, game->seed });
    }

  if (day.has_puzzle)
    fw_labels_append (text, "\n", g_strdup (_ ("Daily Puzzle solved")));
  if (day.endgame.is_over)
    {
      fw_labels_append (text, "\n", g_strdup (_ ("Endgame")));
      fw_labels_append (text, " · ", g_strdup (fw_endgame_words_verdict (&day.endgame)));
      fw_labels_append (text, " · ", fw_endgame_words_figures (&day.endgame));
    }
  if (streak > 1)
    fw_labels_append (text, "\n", fw_daily_words_streak (streak));
  if (code != NULL)
    fw_labels_append (text, "\n", code);

  return g_string_free (text, FALSE);
}

char *
fw_daily_words_share_game (FwSession *session)
{
  FwGame         *game = fw_session_get_game (session);
  const FwRecord *record = fw_game_get_record (game);
  GString        *text;
  FwSummary       summary;

  if (fw_session_shows_daily_game (session) && record->origin == FW_ORIGIN_DAILY &&
      fw_game_is_over (game))
    {
      g_autoptr (GDateTime) date = fw_daily_get_date (record->setup.seed);

      return fw_daily_words_share_day (fw_session_get_database (session), fw_today_number_date (date));
    }

  text = g_string_new (_ ("Fourways"));
  fw_summary_init (&summary, fw_session_get_id (session), record, game);
  append_game (text, &summary);
  fw_labels_append (text, "\n",
                    record->setup.has_board ? fw_labels_size (record->setup.rules.size)
                                            : fw_setup_to_code (&record->setup));

  return g_string_free (text, FALSE);
}
