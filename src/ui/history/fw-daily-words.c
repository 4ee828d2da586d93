/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ui/history/fw-daily-words.h"

#include <glib/gi18n.h>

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
fw_daily_words_share (const FwSummary *summary,
                      GDateTime       *day)
{
  g_autofree char *date = fw_labels_day (day);
  /* Translators: the first line of a result that is copied. %s is a date. */
  g_autofree char *title = g_strdup_printf (_ ("Fourways Daily Game, %s"), date);
  g_autofree char *result = fw_daily_words_result (summary);
  g_autofree char *details = fw_daily_words_details (summary);
  g_autofree char *code = fw_setup_to_code (&(FwSetup){ summary->rules, summary->seed });

  return g_strdup_printf ("%s\n%s · %s\n%s", title, result, details, code);
}
