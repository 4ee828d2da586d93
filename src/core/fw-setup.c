/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/fw-setup.h"

#include <glib/gi18n.h>

#include "core/fw-error.h"
#include "core/fw-text.h"

#define MAX_CODE_LENGTH 64

FwSetup
fw_setup_default (FwKind  kind,
                  guint64 seed)
{
  return (FwSetup){ .rules = fw_rules_default (kind), .seed = seed };
}

FwSetup
fw_setup_daily (FwKind     kind,
                GDateTime *date)
{
  int year, month, day;

  g_date_time_get_ymd (date, &year, &month, &day);

  return fw_setup_default (kind, (guint64) year * 10000 + (guint64) month * 100 + day);
}

gboolean
fw_setup_has_same_code (const FwSetup *a,
                        const FwSetup *b)
{
  return !a->has_board && !b->has_board && a->seed == b->seed &&
         fw_rules_equal (&a->rules, &b->rules);
}

void
fw_setup_set_board (FwSetup       *setup,
                    const FwBoard *board)
{
  setup->has_board = TRUE;
  setup->board = *board;
  setup->rules.size = board->size;
}

char *
fw_setup_to_code (const FwSetup *setup)
{
  g_autofree char *size = fw_size_to_string (setup->rules.size);
  g_autofree char *suffix = fw_rules_to_suffix (&setup->rules);

  if (setup->has_board)
    return NULL;

  return g_strdup_printf ("%s-%s-%" G_GUINT64_FORMAT "%s", fw_kind_to_string (setup->rules.kind), size,
                          setup->seed, suffix);
}

gboolean
fw_setup_parse_code (const char *text,
                     FwSetup    *setup,
                     GError    **error)
{
  g_autofree char *code = g_ascii_strdown (text, -1);
  g_auto (GStrv) parts = g_strsplit (code, "-", 4);
  FwSetup parsed;
  FwKind  kind;

  if (g_strv_length (parts) < 3 || strlen (code) > MAX_CODE_LENGTH)
    return fw_fail (error, _ ("a challenge code looks like 2048-4x4-42 or maze-20x20-7"));
  if (!fw_kind_parse (parts[0], &kind, error))
    return FALSE;

  parsed = fw_setup_default (kind, 0);
  if (!fw_rules_parse_size (&parsed.rules, parts[1], error) ||
      !fw_text_parse_number (parts[2], G_MAXUINT64, &parsed.seed, error) ||
      (parts[3] != NULL && !fw_rules_parse_words (&parsed.rules, parts[3], error)) ||
      !fw_rules_check (&parsed.rules, error))
    return FALSE;

  *setup = parsed;
  return TRUE;
}
